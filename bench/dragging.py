"""One person dragging the largest army, beside ten other tables. Run as `python -m bench.dragging`."""

import asyncio
import json
import time
from statistics import median, quantiles

import uvloop
from websockets.asyncio.client import connect

from bench.cannonbelles import armies
from bench.server import Figures, cpu_ms, delays, fresh_server, throughput
from tests.support import programs
from tests.support.players import sit_down
from tests.support.postgres import Postgres
from tests.support.servers import Server

ROUNDS, SECONDS = 3, 5
FINGER = 1 / 60  # seconds between a phone's reports of it


async def drag(server: Server, answered: list[float]) -> None:
    """As the page does: it asks about the finger's newest place as soon as it has an answer."""
    match, host, _ = sit_down(server, game="cannonbelles", position=armies(guns=False).as_json())
    address = f"ws://127.0.0.1:{server.port}/tables/{match}/live"
    async with connect(address, additional_headers=host.headers, proxy=None) as socket:
        for number in range(10_000):
            asked = time.perf_counter()
            gesture = {"pieces": ["a01"], "point": [300 + 3.1 * (number % 127), 640 + 1.7 * (number % 89)]}
            await socket.send(json.dumps({"type": "preview", "number": number, "gesture": gesture}))
            while (answer := json.loads(await socket.recv()))["type"] != "answer":
                pass
            assert len(answer["action"]["to"]) > 60, answer
            answered.append(time.perf_counter())
            await asyncio.sleep(asked + FINGER - time.perf_counter())


async def measure(server: Server) -> Figures:
    await throughput(server, 10, 20)
    idle, answered = quantiles(await delays(server), n=100)[-1], []
    dragging = asyncio.create_task(drag(server, answered))
    await asyncio.sleep(1)
    cpu, count = cpu_ms(server), len(answered)
    await asyncio.sleep(SECONDS)
    cpu, count = cpu_ms(server) - cpu, len(answered) - count
    beside = quantiles(await delays(server), n=100)[-1]
    assert not dragging.done(), dragging.exception()
    dragging.cancel()
    return {
        "share of a core, %": cpu / SECONDS / 10,
        "previews a second": count / SECONDS,
        "neighbours' 99th percentile, idle, ms": idle,
        "the same, during the drag": beside,
        "over idle": beside / idle,
    }


def main() -> None:
    postgres = Postgres(programs.postgres_bin())
    try:
        with fresh_server(postgres) as server:
            rounds = [uvloop.run(measure(server)) for _ in range(ROUNDS)]
    finally:
        postgres.remove()
    for name in rounds[0]:
        figures = [one[name] for one in rounds]
        print(f"{name:40}{median(figures):7.1f}  of {[round(figure, 1) for figure in figures]}")


if __name__ == "__main__":
    main()
