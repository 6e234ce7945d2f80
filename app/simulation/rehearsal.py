"""A whole event with simulated guests, over real sockets, against a throwaway server on this machine."""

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
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from app.demo_days.arrivals import COMPUTERS_AFTER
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
    async with (
        _throwaway_server(thinking) as url,
        httpx.AsyncClient(base_url=f"{url}/api/v1", trust_env=False, timeout=PATIENCE) as http,
    ):
        host = await _new_guest(http)
        code = (
            (await http.post("/events", json={"name": "Rehearsal"}, headers=host))
            .raise_for_status()
            .json()["code"]
        )
        say(f"Watch the wall at {url}/day/{code}/wall")
        async with asyncio.TaskGroup() as crowd:
            for number in range(guests):
                guest = _Guest(http, code, report, thinking, random.Random(number))
                crowd.create_task(guest.attend(after=seconds * ARRIVING * number / guests))
            await asyncio.sleep(seconds)
            say("Calling the last round.")
            (
                await http.post(f"/events/{code}/orders", json={"do": "last-round"}, headers=host)
            ).raise_for_status()
    return report


class _Guest:
    def __init__(
        self, http: httpx.AsyncClient, code: str, report: Report, thinking: float, tastes: random.Random
    ) -> None:
        self._http, self._event, self._report, self._thinking = http, f"/events/{code}", report, thinking
        self._tastes = tastes  # seeded, so that one rehearsal can be held against another
        self._headers: dict[str, str] = {}

    async def attend(self, after: float) -> None:
        await asyncio.sleep(after)
        doing = "waiting for a seat"
        try:
            self._headers = await _new_guest(self._http)
            while match_id := await asyncio.wait_for(self._seat(), PATIENCE):
                doing = f"at table {match_id}"
                await self._play(match_id)
                doing = "waiting for a seat"
        except (TimeoutError, OSError, httpx.HTTPError, WebSocketException) as error:
            self._report.stranded.append(f"{doing}: {str(error) or 'nothing happened for a minute'}")

    async def _seat(self) -> str | None:
        """None once the last round has been called."""
        start, wish = time.monotonic(), {"game": self._tastes.choice([*GAMES, "any"])}
        answer = await self._http.post(f"{self._event}/queue", json=wish, headers=self._headers)
        if answer.status_code == 409:
            return None
        while not (event := answer.raise_for_status().json())["match"]:
            if event["status"] != "open":
                return None
            await asyncio.sleep(0.5)
            if time.monotonic() - start > COMPUTERS_AFTER:
                await self._http.post(f"{self._event}/computers", headers=self._headers)
            answer = await self._http.get(self._event, headers=self._headers)
        self._report.seatings.append(time.monotonic() - start)
        return str(event["match"])

    async def _play(self, match_id: str) -> None:
        address = f"{self._http.base_url}matches/{match_id}/live".replace("http", "ws", 1)
        async with connect(address, additional_headers=self._headers, proxy=None) as socket:
            sent_at, played_on = 0.0, None
            while (message := json.loads(await asyncio.wait_for(socket.recv(), PATIENCE))).get(
                "status"
            ) != "over":
                if message["type"] != "frame":
                    self._report.delays.append(time.monotonic() - sent_at)
                    played_on = None if message["type"] == "refused" else played_on
                elif message["seat"] in message["to_act"] and message["turn_key"] != played_on:
                    sent_at, played_on = await self._move(socket, message), message["turn_key"]
        self._report.finished.add(match_id)

    async def _move(self, socket: ClientConnection, frame: dict[str, Any]) -> float:
        await asyncio.sleep(self._thinking * random.uniform(0.5, 1.5))
        game = GAMES[frame["game"]]
        view = game.positions.validate_json(json.dumps(frame["position"]))
        actions = choose(game, view, frame["seat"], "random", SeededDice(secrets.token_hex(8)))
        message = {
            "id": secrets.token_hex(8),
            "turn_key": frame["turn_key"],
            "action": write_actions(actions),
        }
        sent_at = time.monotonic()
        await socket.send(json.dumps(message))
        return sent_at


async def _new_guest(http: httpx.AsyncClient) -> dict[str, str]:
    return {"Authorization": f"Bearer {(await http.post('/guests')).raise_for_status().json()['token']}"}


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
