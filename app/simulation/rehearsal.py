"""A whole event with simulated guests, who open the pages that real ones do, on a throwaway server."""

import asyncio
import json
import os
import random
import re
import secrets
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

import httpx
from websockets.exceptions import WebSocketException

from app.open_files import allow_many_sockets
from app.simulation.browser import TABLE_PING, Browser, Page, Socket, network
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import write_actions
from games.registry import GAMES

PATIENCE = 60  # seconds without a seat, or without news at a table, after which a guest counts as stranded
ARRIVING = 0.25  # the share of the rehearsal over which guests turn up


@dataclass
class Report:
    seatings: list[float] = field(default_factory=list)  # seconds from joining the queue to a seat
    delays: list[float] = field(default_factory=list)  # seconds from sending a move to its answer
    finished: set[str] = field(default_factory=set)
    stranded: list[str] = field(default_factory=list)

    def lines(self, guests: int) -> Iterator[str]:
        yield f"{guests} guests finished {len(self.finished)} games, with {len(self.delays)} moves."
        for label, times, scale, unit in (
            ("Seated in", self.seatings, 1, "s"),
            ("Moves answered in", self.delays, 1000, "ms"),
        ):
            if times:
                median, worst = statistics.median(times) * scale, max(times) * scale
                yield f"{label} {median:.1f} {unit} at the median, and {worst:.1f} {unit} at worst."
        yield from [f"Stranded {why}" for why in self.stranded] or ["Nobody was stranded."]


async def rehearse(guests: int, seconds: float, thinking: float, say: Callable[[str], None]) -> Report:
    report = Report()
    allow_many_sockets()
    async with (
        _throwaway_server(thinking) as url,
        network(url, PATIENCE) as http,
        AsyncExitStack() as screens,
    ):
        host = Browser(http)
        console = await host.submit("/day", name="Rehearsal", games=list(GAMES), short=True)
        hall = console.path.removesuffix("/console")
        say(f"Watch the wall at {url}{hall}/wall")
        for page in (console, await host.open(f"{hall}/wall")):
            await screens.enter_async_context(_left_open(host, page))
        async with asyncio.TaskGroup() as crowd:
            for number in range(guests):
                guest = _Guest(Browser(http), hall, report, thinking, random.Random(number))
                crowd.create_task(guest.attend(after=seconds * ARRIVING * number / guests))
            await asyncio.sleep(seconds)
            say("Calling the last round.")
            await host.ask("POST", f"{hall}/orders", data={"do": "last-round"})
    return report


@asynccontextmanager
async def _left_open(browser: Browser, page: Page) -> AsyncIterator[None]:
    async with browser.socket(page.live) as socket:
        listening = asyncio.create_task(socket.stay())
        try:
            yield
        finally:
            listening.cancel()


class _Guest:
    def __init__(
        self, browser: Browser, hall: str, report: Report, thinking: float, tastes: random.Random
    ) -> None:
        self._browser, self._hall, self._report, self._thinking = browser, hall, report, thinking
        self._tastes = tastes  # seeded, so that one rehearsal can be held against another

    async def attend(self, after: float) -> None:
        await asyncio.sleep(after)
        doing = "waiting for a seat"
        try:
            while table := await asyncio.wait_for(self._seat(), PATIENCE):
                doing = f"at {table.path}"
                async with _left_open(self._browser, table):
                    await self._play(table.path)
                doing = "waiting for a seat"
        except (TimeoutError, OSError, httpx.HTTPError, WebSocketException) as error:
            self._report.stranded.append(f"{doing}: {str(error) or 'nothing happened for a minute'}")

    async def _seat(self) -> Page | None:
        """None once the last round has been called."""
        browser, page = self._browser, await self._browser.open(self._hall)
        if not self._offers(page.html, "queue"):
            return None
        async with _left_open(browser, page):
            await self._think()
        start = time.monotonic()
        page = await browser.submit(f"{self._hall}/queue", game=self._tastes.choice([*GAMES, "any"]))
        while not page.is_table:
            if not self._offers(page.html, "leave"):
                return None
            page = await self._wait_in_the_queue(page)
        self._report.seatings.append(time.monotonic() - start)
        return page

    async def _wait_in_the_queue(self, page: Page) -> Page:
        async with self._browser.socket(page.live) as socket:
            while (message := await socket.hear())["type"] == "parts":
                shown = message["parts"].get("hall-next", page.html)
                if self._offers(shown, "computers"):
                    return await self._browser.submit(f"{self._hall}/computers")
                if not self._offers(shown, "leave"):
                    break
        return await self._browser.open(message.get("url", self._hall))

    def _offers(self, html: str, form: str) -> bool:
        return f'action="{self._hall}/{form}"' in html

    async def _play(self, table: str) -> None:
        async with self._browser.socket(f"{table}/live", TABLE_PING) as socket:
            sent_at, played_on = 0.0, None
            while (message := await asyncio.wait_for(socket.hear(), PATIENCE)).get("status") != "over":
                if sent_at and (message["type"] in ("ack", "refused") or message.get("answers")):
                    self._report.delays.append(time.monotonic() - sent_at)
                    sent_at = 0
                if message["type"] == "refused":
                    played_on = None
                elif message.get("acting") and message["turn_key"] != played_on:
                    sent_at, played_on = await self._move(socket, table), message["turn_key"]
        self._report.finished.add(table)

    async def _move(self, socket: Socket, table: str) -> float:
        """A person reads the board from the page. A program needs the position, which is one request more."""
        await socket.say({"type": "picks", "number": 0})
        await self._think()
        frame = (await self._browser.ask("GET", table.replace("/tables/", "/api/v1/matches/"))).json()
        if frame["seat"] not in frame["to_act"]:
            return 0
        game = GAMES[frame["game"]]
        view = game.positions.validate_json(json.dumps(frame["position"]))
        actions = choose(game, view, frame["seat"], "random", SeededDice(secrets.token_hex(8)))
        sent_at = time.monotonic()
        await socket.say(
            {"id": secrets.token_hex(8), "turn_key": frame["turn_key"], "action": write_actions(actions)}
        )
        return sent_at

    async def _think(self) -> None:
        await asyncio.sleep(self._thinking * random.uniform(0.5, 1.5))


@asynccontextmanager
async def _throwaway_server(pace: float) -> AsyncIterator[str]:
    with tempfile.TemporaryDirectory(prefix="trestle-rehearsal-") as folder:
        # None of the operator's settings, so that it can never touch their real database.
        environment = {
            name: value for name, value in os.environ.items() if not name.upper().startswith("TRESTLE_")
        }
        environment |= {"TRESTLE_DATA_DIR": folder, "TRESTLE_COMPUTER_PACE": str(min(pace, 1))}
        server = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-m",
            "app",
            "serve",
            "--port",
            "0",
            env=environment,
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            assert server.stdout
            address = re.search(r"http://\S+(?=/)", (await server.stdout.readline()).decode())
            if address is None:
                raise OSError("The rehearsal's server did not start.")
            yield address[0]
        finally:
            if server.returncode is None:
                server.terminate()
            await server.wait()
