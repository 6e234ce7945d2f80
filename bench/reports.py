"""What a crowd costs that opens a fresh report of a long match. Run as `python -m bench.reports`."""

import asyncio
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import httpx
import uvloop

from app.open_files import allow_many_sockets
from app.simulation.browser import Browser, network
from bench.server import tables
from tests.support import programs
from tests.support.players import DUEL, RESIGN, Player, sit_down
from tests.support.postgres import Postgres
from tests.support.reports import play_as_computers, report_of
from tests.support.servers import Server, children_of

ROUNDS, CROWD = 3, 100
ARRIVING_OVER = 3  # seconds, as when a link lands in a group's chat
MOVES = 400


def cpu_seconds(server: Server) -> float:
    """With that of the processes that it has started."""
    pids = [server.pid, *children_of(server.pid)]
    threads = [thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir()]
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


async def read(http: httpx.AsyncClient, match: str, after: float) -> float:
    """Gives the seconds until the report is on the page."""
    await asyncio.sleep(after)
    browser, start = Browser(http), time.perf_counter()
    page = await browser.open(f"/tables/{match}/report")
    if page.live:
        async with browser.socket(page.live) as socket:
            while 'class="account"' not in (await socket.hear())["parts"].get("report", ""):
                pass
    return time.perf_counter() - start


async def crowd(url: str, match: str, people: int) -> list[float]:
    async with network(url, 120, connections=people) as http:
        return await asyncio.gather(
            *(read(http, match, ARRIVING_OVER * one / people) for one in range(people))
        )


async def neighbours_delay(server: Server) -> float:
    """The 99th percentile, at ten tables that make 50 moves a second between them."""
    async with tables(server, 10) as playing:
        start, samples = time.perf_counter(), []
        for number in range(MOVES):
            await asyncio.sleep(start + number / 50 - time.perf_counter())
            samples.append((await playing[number % 10].act())[0])
    return quantiles(samples, n=100)[-1]


def cost(server: Server, match: str, people: int) -> dict[str, float]:
    before = cpu_seconds(server)
    waits = uvloop.run(crowd(server.url, match, people))
    return {f"CPU s, {people}": cpu_seconds(server) - before, f"longest wait s, {people}": max(waits)}


def disturbance(server: Server, match: str) -> dict[str, float]:
    idle = uvloop.run(neighbours_delay(server))
    # The crowd has a process of its own, so that reading a hundred pages does not hold up the stopwatch.
    with ProcessPoolExecutor(1, initializer=os.nice, initargs=(10,)) as elsewhere:
        reading = elsewhere.submit(arrive_later, server.url, match)
        beside = uvloop.run(neighbours_delay(server))
        reading.result()
    return {"99th percentile ms, idle": idle, "99th percentile ms, beside the crowd": beside}


def arrive_later(url: str, match: str) -> None:
    time.sleep(2)  # while the neighbours sit down
    uvloop.run(crowd(url, match, CROWD))


def afresh(postgres: Postgres, url: str, folder: Path) -> closing[Server]:
    """A server that has written one small report, so that starting its process is not counted."""
    postgres.ask(url, "DELETE FROM battle_reports")
    server = Server(folder, url, installed=True)
    match, host, _ = sit_down(server, position=DUEL)
    host.act(match, RESIGN)
    report_of(host, match), Player(server).page(f"/tables/{match}/report")
    return closing(server)


def measure(postgres: Postgres, folder: Path) -> list[dict[str, float]]:
    url, rounds = postgres.new_database(), []
    with closing(Server(folder, url, installed=True)) as server:
        match, *players = sit_down(server, 4, game="cannonbelles")
        print(f"The match has {play_as_computers(match, players)['seq']} steps.")
    for _ in range(ROUNDS):
        rounds.append({})
        for people in (1, CROWD):
            with afresh(postgres, url, folder) as server:
                rounds[-1] |= cost(server, match, people)
        with afresh(postgres, url, folder) as server:
            rounds[-1] |= disturbance(server, match)
    return rounds


def main() -> None:
    allow_many_sockets()
    postgres = Postgres(programs.postgres_bin())
    try:
        with tempfile.TemporaryDirectory() as folder:
            rounds = measure(postgres, Path(folder))
    finally:
        postgres.remove()
    for name in rounds[0]:
        figures = [one[name] for one in rounds]
        print(f"{name:40}{median(figures):8.2f}   of {', '.join(f'{one:.2f}' for one in figures)}")


if __name__ == "__main__":
    main()
