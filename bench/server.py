"""One worker on PostgreSQL, beside boardgame.io. Run as `python -m bench.server [PEER_FOLDER]`."""

import asyncio
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

import uvloop

from app.open_files import allow_many_sockets
from bench.driving import Table
from tests.support import programs
from tests.support.players import Player
from tests.support.postgres import Postgres
from tests.support.servers import TRESTLE, Server, free_port

Figures = dict[str, float]


@asynccontextmanager
async def tables(server: Server, count: int) -> AsyncIterator[list[Table]]:
    opened = [Table(server) for _ in range(count)]
    for table in opened:
        await table.sit()
    await asyncio.sleep(0.5)
    yield opened
    for table in opened:
        table.close()


def resident_kib(server: Server) -> int:
    return int(Path(f"/proc/{server.pid}/statm").read_text().split()[1]) * resource.getpagesize() // 1024


def cpu_ms(server: Server) -> float:
    return int(Path(f"/proc/{server.pid}/schedstat").read_text().split()[0]) / 1e6


async def throughput(server: Server, count: int = 100, actions: int = 100) -> Figures:
    async def play(table: Table) -> None:
        for _ in range(actions):
            await table.act()

    async with tables(server, count) as playing:
        start, cpu, own = time.perf_counter(), cpu_ms(server), time.process_time()
        await asyncio.gather(*map(play, playing))
        return {
            "actions a second": count * actions / (time.perf_counter() - start),
            "server CPU ms an action": (cpu_ms(server) - cpu) / count / actions,
            "driver CPU ms an action": (time.process_time() - own) * 1000 / count / actions,
            "frame bytes": sum(table.frame_bytes for table in playing) / count / (2 * actions + 2),
        }


async def delays(server: Server) -> list[float]:
    async with tables(server, 10) as playing:
        start, samples = time.perf_counter(), []
        for number in range(300):
            await asyncio.sleep(start + number / 50 - time.perf_counter())
            samples.append((await playing[number % 10].act())[0])
        return samples


async def delays_while_computers_think(server: Server) -> list[float]:
    hosts = [Player(server) for _ in range(10)]
    bots = dict.fromkeys("12345", "strong")
    matches = [host.open("squig-hunt", seats=6, bots=bots, options={"rounds": 30})["id"] for host in hosts]
    for host, match in zip(hosts, matches, strict=True):
        host.act(match, {"type": "resign"}).raise_for_status()
    await asyncio.sleep(3)
    samples = await delays(server)
    playing = sum(hosts[0].frame(match)["status"] == "playing" for match in matches)
    print(f"Computers were still thinking at {playing} of the 10 tables.")
    return samples


async def crowd(server: Server) -> Figures:
    guests = [Player(server) for _ in range(100)]
    async with tables(server, 1) as (table,):
        before, samples = resident_kib(server), []
        for _ in range(10):
            await table.connect(guests)
        await asyncio.sleep(1)
        for _ in range(30):
            samples.append((await table.act())[1])
            await asyncio.sleep(0.03)
        for _ in range(40):
            await table.connect(guests)
        await table.act()
        return {
            "last of 1,000 spectators, ms": median(samples),
            "KiB a socket, of 5,000": (resident_kib(server) - before) / 5000,
        }


async def late_over_early(server: Server) -> float:
    """One hop and its undo, over and over, since a match of 30 rounds is shorter than 1,000 actions."""
    async with tables(server, 1) as (table,):
        seat, hop = next(step for step in table.script if step[1]["type"] == "move")
        for step in table.script[: table.script.index((seat, hop))]:
            await table.act(step)
        samples = [(await table.act(step))[1] for step in [(seat, hop), (seat, {"type": "undo"})] * 550][::2]
        return median(samples[-50:]) / median(samples[10:60])


async def full_over_empty(server: Server, postgres: Postgres) -> float:
    """Around copying one stored match, with its first 20 steps, 10,000 times."""
    before = median(await delays(server))
    copies = """
        CREATE TEMP TABLE one AS SELECT match_id FROM steps WHERE seq = 20 LIMIT 1;
        INSERT INTO matches
            SELECT (jsonb_populate_record(matches, jsonb_build_object('id', n, 'invite', n))).*
            FROM matches JOIN one ON id = match_id, generate_series(1, 10000) n;
        INSERT INTO steps SELECT (jsonb_populate_record(steps, jsonb_build_object('match_id', n))).*
            FROM steps JOIN one USING (match_id), generate_series(1, 10000) n WHERE seq < 20;
    """
    postgres.ask(server.database_url, copies)
    postgres.ask(server.database_url, "VACUUM ANALYZE")
    postgres.ask(server.database_url, "CHECKPOINT")
    return median(await delays(server)) / before


async def trestle(server: Server, postgres: Postgres) -> Figures:
    await throughput(server, 20, 20)
    return {
        **await throughput(server),
        "to the opponent, median ms": median(await delays(server)),
        "cost at action 1,000 over action 50": await late_over_early(server),
        "cost with 10,000 stored matches over few": await full_over_empty(server, postgres),
        "99th percentile with 10 computers, ms": quantiles(await delays_while_computers_think(server), n=100)[
            -1
        ],
    }


def peer(folder: Path, database_url: str) -> Figures:
    port = str(free_port())
    with subprocess.Popen(
        ["node", "server.js", port, database_url], cwd=folder, stdout=subprocess.DEVNULL
    ) as node:
        try:
            time.sleep(5)
            load = ["--moves", "100", "--latency", "300", "--spectators", "1000"]
            command = ["node", "driver.js", "--proto", "peer", "--port", port, "--pid", str(node.pid), *load]
            found = json.loads(subprocess.check_output(command, cwd=folder))
        finally:
            node.kill()
    return {
        "actions a second": found["load"]["per_s"],
        "server CPU ms an action": found["load"]["server_ms"],
        "to the opponent, median ms": median(found["latency"]["samples"]),
        "last of 1,000 spectators, ms": median(found["fanout"]["samples"]),
    }


@contextmanager
def fresh_server(postgres: Postgres, command: str = TRESTLE) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder), postgres.new_database(), installed=True, command=command)) as server,
    ):
        yield server


def main() -> None:
    allow_many_sockets()
    postgres = Postgres(programs.postgres_bin())
    try:
        theirs = peer(Path(sys.argv[1]), postgres.new_database()) if sys.argv[1:] else {}
        with fresh_server(postgres) as server:
            ours = uvloop.run(trestle(server, postgres))
        with fresh_server(postgres) as server:  # which has no freed memory for the sockets to reuse
            ours |= uvloop.run(crowd(server))
    finally:
        postgres.remove()
    for measure, figure in ours.items():
        beside = (
            f"  peer {theirs[measure]:.2f}  ratio {figure / theirs[measure]:.2f}" if measure in theirs else ""
        )
        print(f"{measure:42}{figure:9.2f}{beside}")


if __name__ == "__main__":
    main()
