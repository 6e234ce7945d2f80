"""A demo day, with its pages open as browsers hold them. Run as `python -m bench.hall [ANOTHER_COMMAND]`."""

import asyncio
import html
import re
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from statistics import median

import httpx
import uvloop

from app.open_files import allow_many_sockets
from app.simulation.browser import TABLE_PING, Browser, Page, Socket, network
from bench.server import cpu_ms, fresh_server
from tests.support import programs
from tests.support.players import END, RESIGN
from tests.support.postgres import Postgres
from tests.support.servers import TRESTLE, Server

GAME = "slaughtership"
WINDOW = 16  # seconds; a multiple of the pages' periods
POLL = re.compile(r'hx-get="([^"]+)"[^>]*hx-trigger="[^"]*every (\d+)s')


class Phone:
    """One browser, which keeps its latest page open."""

    def __init__(self, http: httpx.AsyncClient) -> None:
        self.browser, self._holding = Browser(http), list[asyncio.Task[None]]()
        self.page, self.frame = Page("", ""), {}
        self._heard = asyncio.Event()

    def show(self, page: Page) -> None:
        self.close()
        self.page, self.frame = page, {}
        work = [self._poll(html.unescape(path), int(every)) for path, every in POLL.findall(page.html)]
        work += [self._follow(page.live)] if page.live else []
        work += [self._sit()] if page.is_table else []
        self._holding = list(map(asyncio.create_task, work))

    def close(self) -> None:
        for task in self._holding:
            task.cancel()

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(60):
            while not condition():
                self._heard.clear()
                await self._heard.wait()

    async def act(self, action: object) -> None:
        await self.until(lambda: self.frame)
        await self._table.say({"id": str(time.time()), "turn_key": self.frame["turn_key"], "action": action})

    async def _poll(self, path: str, every: int) -> None:
        while True:
            await asyncio.sleep(every)
            with suppress(httpx.HTTPError):
                await self.browser.ask("GET", path)

    async def _follow(self, path: str) -> None:
        async with self.browser.socket(path) as socket:
            while (message := await socket.hear())["type"] != "go":
                pass
        self.show(await self.browser.open(message["url"]))

    async def _sit(self) -> None:
        async with self.browser.socket(f"{self.page.path}/live", TABLE_PING) as socket:
            self._table: Socket = socket
            while True:
                if (message := await socket.hear())["type"] == "frame":
                    self.frame = message
                    self._heard.set()


class Hall:
    def __init__(self, server: Server, http: httpx.AsyncClient) -> None:
        self.server, self._http, self.phones = server, http, list[Phone]()

    def phone(self) -> Phone:
        self.phones.append(Phone(self._http))
        return self.phones[-1]

    async def open(self) -> None:
        self.host, wall = self.phone(), self.phone()
        console = await self.host.browser.submit("/day", name="Open day", games=[GAME], short=True)
        self.path = console.path.removesuffix("/console")
        self._screens = {self.host: console.path, wall: f"{self.path}/wall"}

    async def fill(self, guests: int) -> list[Phone]:
        """Four in five are at a table, and the rest are looking at the hall's page. Gives the seated."""
        phones, seated = [self.phone() for _ in range(guests)], guests * 4 // 10 * 2
        for number, phone in enumerate(phones):
            await phone.browser.ask("POST", f"{self.path}/queue", data={"game": GAME})
            if number >= seated:
                await phone.browser.ask("POST", f"{self.path}/leave")
        await self.show_pages(phones)
        return phones[:seated]

    async def show_pages(self, phones: Iterable[Phone]) -> None:
        paths = dict.fromkeys(phones, self.path) | self._screens
        pages = {phone: await phone.browser.open(path) for phone, path in paths.items()}
        for phone, page in pages.items():
            phone.show(page)
            await asyncio.sleep(4 / len(pages))  # so that their pings and polls are spread out
        await asyncio.sleep(5)

    async def order(self, do: str, **fields: object) -> None:
        await self.host.browser.ask("POST", f"{self.path}/orders", data={"do": do, **fields})

    async def cpu_ms_for(self, deeds: list[Awaitable[object]]) -> float:
        """Over one window, in the first half of which they are spread."""
        started, before = time.monotonic(), cpu_ms(self.server)
        for number, deed in enumerate(deeds):
            await asyncio.sleep(started + number * WINDOW / 2 / len(deeds) - time.monotonic())
            await deed
        await asyncio.sleep(started + WINDOW - time.monotonic())
        return cpu_ms(self.server) - before


@asynccontextmanager
async def hall_on(postgres: Postgres, command: str = TRESTLE) -> AsyncIterator[Hall]:
    with fresh_server(postgres, command) as server:
        async with network(server.url, 60) as http:
            await (hall := Hall(server, http)).open()
            yield hall
            for phone in hall.phones:
                phone.close()
            await asyncio.sleep(1)


async def idle(postgres: Postgres, command: str) -> float:
    async with hall_on(postgres, command) as hall:
        await hall.fill(400)
        return await hall.cpu_ms_for([]) / WINDOW / 1000


async def comings_and_goings(postgres: Postgres, guests: int) -> tuple[float, float]:
    """CPU for a newcomer's join, and for a result, with their pages, less what the idle hall takes."""

    async def join(phone: Phone) -> None:
        await phone.browser.open(hall.path)
        phone.show(await phone.browser.submit(f"{hall.path}/queue", game=GAME))

    async def finish(loser: Phone, winner: Phone) -> None:
        await loser.act(RESIGN)
        await loser.until(lambda: loser.frame["status"] == "over")
        for phone in (loser, winner):
            phone.show(await phone.browser.open(hall.path))

    async with hall_on(postgres) as hall:
        seated = await hall.fill(guests - 24)
        at_rest = await hall.cpu_ms_for([])
        newcomers = [hall.phone() for _ in range(24)]
        joins = await hall.cpu_ms_for(list(map(join, newcomers)))
        playing = (seated + newcomers)[-44:]
        results = await hall.cpu_ms_for(list(map(finish, playing[::2], playing[1::2])))
        return (joins - at_rest) / len(newcomers), (results - at_rest) / (len(playing) / 2)


async def move_delay(phones: list[Phone], moves: int = 200) -> float:
    """From a move to its opponent's frame, at 25 a second, table after table."""
    tables: dict[str, list[Phone]] = {}
    for phone in phones:
        await phone.until(lambda phone=phone: phone.frame)
        tables.setdefault(phone.page.path, []).append(phone)
    pairs, delays = list(tables.values()), []
    for number in range(moves):
        await asyncio.sleep(0.04)
        other, mover = sorted(pairs[number % len(pairs)], key=lambda phone: phone.frame["acting"])
        seq, started = other.frame["seq"], time.perf_counter()
        await mover.act(END)
        await other.until(lambda other=other, seq=seq: other.frame["seq"] > seq)
        delays.append((time.perf_counter() - started) * 1000)
    return median(delays)


async def swiss(postgres: Postgres) -> tuple[float, float]:
    """A move's delay in round 5 of a Swiss of 64, and at as many tables on a server with no demo day."""
    async with hall_on(postgres) as hall:
        await hall.order("open-tournament", text=GAME)
        phones = [hall.phone() for _ in range(64)]
        for phone in phones:
            await phone.browser.ask("POST", f"{hall.path}/tournament", data={"playing": True})
        await hall.order("start-tournament")
        event = hall.path.replace("/day/", "/api/v1/events/")
        for _ in range(4):
            seen = [(await phone.browser.ask("GET", event)).json()["match"] for phone in phones]
            for match, phone in dict(zip(seen, phones, strict=True)).items():
                await phone.browser.ask(
                    "POST", f"/api/v1/matches/{match}/actions", json={"id": "1", "action": RESIGN}
                )
            while len(set((await hall.host.browser.ask("GET", event)).json()["tables"]) - set(seen)) < 32:
                await asyncio.sleep(0.2)
        await hall.show_pages(phones)
        assert "Round 5 of 6" in hall.host.page.html
        in_round_five = await move_delay(phones)
    with fresh_server(postgres) as server:
        async with network(server.url, 60) as http:
            phones = [Phone(http) for _ in range(64)]
            for host, friend in zip(phones[::2], phones[1::2], strict=True):
                table = await host.browser.submit(f"/games/{GAME}", rounds=6)
                friend.show(await friend.browser.submit(re.search(r"/join/[\w-]+", table.html)[0]))
                host.show(table)
            await asyncio.sleep(2)
            alone = await move_delay(phones)
            for phone in phones:
                phone.close()
            await asyncio.sleep(1)
    return in_round_five, alone


def report(name: str, ours: float, other: float) -> None:
    print(f"{name:62}{ours:8.3f} {other:8.3f}  ratio {ours / other:.3f}", flush=True)


async def measure(postgres: Postgres) -> None:
    if sys.argv[1:]:
        report(
            "Cores for 400 idle guests, and the other's",
            await idle(postgres, TRESTLE),
            await idle(postgres, sys.argv[1]),
        )
    large, small = await comings_and_goings(postgres, 500), await comings_and_goings(postgres, 50)
    report("CPU ms for a join, at 500 guests and at 50", large[0], small[0])
    report("CPU ms for a result, at 500 guests and at 50", large[1], small[1])
    report("A move's delay in ms, in round 5 of a Swiss of 64 and with none", *await swiss(postgres))


def main() -> None:
    allow_many_sockets()
    postgres = Postgres(programs.postgres_bin())
    try:
        uvloop.run(measure(postgres))
    finally:
        postgres.remove()


if __name__ == "__main__":
    main()
