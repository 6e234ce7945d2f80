"""The server's events. Each change is stored before it takes effect."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from app.club.day import Day
from app.matches.codes import new_code, tidy_code
from app.matches.guests import Guest
from app.matches.names import tidy_text
from app.matches.refusals import Refused
from app.matches.tables import Tables
from app.store import days as stored
from games.kit.model import ensure
from games.kit.scenario import find_game
from games.registry import GAMES

LONGEST_NAME = 60
OPEN_EVENTS_A_HOST = 3


class Club:
    def __init__(self, tables: Tables, *, whole_server: bool) -> None:
        """With `whole_server`, an open event's rules for children hold for everyone on this server."""
        self.tables, self._whole_server = tables, whole_server
        self.days: dict[str, Day] = {}
        self._lock = asyncio.Lock()

    async def load(self) -> None:
        async with self._lock:
            await self._load()

    async def refresh(self, code: str) -> None:
        """Another worker may have opened, changed or erased it."""
        if self.tables.database.shared:
            async with self._lock:
                await self._refresh(tidy_code(code))

    def day(self, code: str) -> Day:
        if day := self.days.get(tidy_code(code)):
            return day
        raise Refused(404, "There is no event with that code. It may have ended.")

    def day_of(self, guest: Guest | None) -> Day | None:
        """The open event that the guest has most lately joined."""
        return next(
            (
                day
                for day in reversed(self.days.values())
                if not day.closed and day.number_of(guest) is not None
            ),
            None,
        )

    def guarding(self, guest: Guest | None = None, match_id: str = "") -> Day | None:
        """An event that allows only made-up names and ready-made phrases, for this guest or at this table."""
        covering = (
            day
            for day in self.days.values()
            if match_id in day.tables
            or (not day.closed and (self._whole_server or day.number_of(guest) is not None))
        )
        return next((day for day in covering if not day.free_text), None)

    async def open(
        self, host: Guest, name: str, games: Sequence[str] | None, short: bool, closes_at: float | None
    ) -> Day:
        offered = tuple(
            dict.fromkeys(find_game(GAMES, game).about.id for game in (GAMES if games is None else games))
        )
        ensure(offered, "games", "offer at least one game")
        async with self._lock, self.tables.database.alone("events"):
            await self._load()
            others = [day for day in self.days.values() if not day.closed]
            if self._whole_server and any(host.id not in day.hosts for day in others):
                raise Refused(409, "An event is already open on this server. Its host can close it.")
            if sum(host.id in day.hosts for day in others) >= OPEN_EVENTS_A_HOST:
                raise Refused(429, f"You have {OPEN_EVENTS_A_HOST} events open. Close one first.")
            while (code := new_code()) in self.days:
                pass
            day = Day(
                code=code,
                name=tidy_text(name, "name", LONGEST_NAME),
                games=offered,
                short=short,
                closes_at=closes_at,
                hosts=(host.id,),
                helper_invite=secrets.token_urlsafe(16),
            )
            await stored.add(self.tables.database, code, day.model_dump_json())
            self.days[code] = day
            await self.tables.wire.send("event", [code])
            return day

    @asynccontextmanager
    async def changing(self, code: str) -> AsyncIterator[Day]:
        """One change at a time, each made with `save`."""
        async with self._lock, self.tables.database.alone(f"event {tidy_code(code)}"):
            if self.tables.database.shared:
                await self._refresh(tidy_code(code))
            yield self.day(code)

    async def save(self, day: Day) -> Day:
        if day != self.days[day.code]:
            await stored.put(self.tables.database, day.code, day.model_dump_json())
            self.days[day.code] = day
            await self.tables.wire.send("event", [day.code])
        return day

    async def fresh_host_link(self, code: str) -> str:
        """Its token. Any earlier link stops working."""
        async with self.changing(code) as day:
            token = secrets.token_urlsafe(16)
            await self.save(day.but(host_link_hash=_hash(token)))
            return token

    async def enlist(self, code: str, guest: Guest, token: str) -> None:
        """Makes the guest a host or a helper, whichever the link is for. A host's link works once."""
        async with self.changing(code) as day:
            if secrets.compare_digest(_hash(token), day.host_link_hash):
                await self.save(day.but(hosts=(*day.hosts, guest.id), host_link_hash=""))
            elif secrets.compare_digest(_hash(token), _hash(day.helper_invite)):
                await self.save(day if day.is_staff(guest) else day.but(helpers=(*day.helpers, guest.id)))
            else:
                raise Refused(403, "This link is not one of the event's, or has been used already.")

    async def _load(self) -> None:
        days = map(Day.model_validate_json, await stored.every(self.tables.database))
        self.days = {day.code: day for day in days}

    async def _refresh(self, code: str) -> None:
        if state := await stored.one(self.tables.database, code):
            self.days[code] = Day.model_validate_json(state)
        else:
            self.days.pop(code, None)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
