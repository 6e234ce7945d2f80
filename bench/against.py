"""This checkout beside another Trestle, turn about. Run as `python -m bench.against ITS_COMMAND`."""

import sys
from statistics import median

import uvloop

from app.open_files import allow_many_sockets
from bench.server import Figures, crowd, delays, fresh_server, throughput
from tests.support import programs
from tests.support.postgres import Postgres
from tests.support.servers import TRESTLE, Server

ROUNDS = 5


async def measure(server: Server) -> Figures:
    await throughput(server, 20, 20)
    return {
        **await throughput(server, 100, 50),
        "to the opponent, median ms": median(await delays(server)),
        "last of 1,000 spectators, ms": (await crowd(server))["last of 1,000 spectators, ms"],
    }


def main() -> None:
    allow_many_sockets()
    postgres, commands = Postgres(programs.postgres_bin()), (TRESTLE, sys.argv[1])
    runs: dict[str, list[Figures]] = {command: [] for command in commands}
    try:
        for command in commands * ROUNDS:
            with fresh_server(postgres, command) as server:
                runs[command].append(uvloop.run(measure(server)))
                print(command, [round(figure, 2) for figure in runs[command][-1].values()], flush=True)
    finally:
        postgres.remove()
    for name in runs[TRESTLE][0]:
        ours, theirs = (median(run[name] for run in runs[command]) for command in commands)
        print(f"{name:42}{ours:9.2f}  other {theirs:9.2f}  ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
