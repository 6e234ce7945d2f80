"""The server's events. Each change is stored before it takes effect."""

import asyncio
import hashlib
import secrets
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager

from app.demo_days.demo_day import LINGERING, Day, Receipt
from app.matches.storage.service import Tables
from app.people.codes import new_code, tidy_code
from app.people.names import tidy_text
from app.people.person import Guest
from app.refusals import Refused
from app.store import demo_days as stored
from app.store import erasing as stored_erasing
from games.kit.book.scenario import find_game
from games.kit.model import ensure
from games.registry import GAMES

LONGEST_NAME = 60
OPEN_EVENTS_A_HOST = 3


class Club:
    def __init__(self, tables: Tables, *, whole_server: bool) -> None:
        """With `whole_server`, an open event's rules for children hold for everyone on this server."""
        self.tables, self.whole_server = tables, whole_server
        # Told of matches whose past has been erased or reworded, which no new step announces.
        self.forgetters: list[Callable[[Collection[str]], None]] = [tables.forget]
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

    def day_holding(self, match_id: str) -> Day | None:
        return next((day for day in self.days.values() if match_id in day.tables), None)

    def day_visited(self, guest: Guest | None) -> Day | None:
        """The event that the guest is at, if only to watch, or that has only just closed around them."""
        present = (
            day
            for day in reversed(self.days.values())
            if (self.whole_server and not day.closed)
            or (guest and guest.id in day.visitors and _is_lately_open(day))
        )
        return self.day_of(guest) or next(present, None)

    def guarding(self, guest: Guest | None = None, match_id: str = "") -> Day | None:
        """An event that allows only made-up names and ready-made phrases, for this guest or at this table."""
        covering = (
            day
            for day in self.days.values()
            if match_id in day.tables
            or (not day.closed and (self.whole_server or day.number_of(guest) is not None))
        )
        return next((day for day in covering if not day.free_text), None)

    async def open(
        self,
        host: Guest,
        name: str,
        games: Sequence[str] | None,
        short: bool,
        closes_at: float | None,
        utc_offset: int | None = None,
    ) -> Day:
        """Asking again for an event that is still open gives that one."""
        offered = tuple(
            dict.fromkeys(find_game(GAMES, game).about.id for game in (GAMES if games is None else games))
        )
        ensure(offered, "games", "offer at least one game")
        name = tidy_text(name, "name", LONGEST_NAME)
        async with self._lock, self.tables.database.alone("events"):
            await self._load()
            others = [day for day in self.days.values() if not day.closed]
            for day in others:
                same = (day.name, day.games, day.short, day.closes_at) == (name, offered, short, closes_at)
                if same and host.id in day.hosts:
                    return day
            if self.whole_server and others:
                raise Refused(409, "An event is already open on this server. Its host can close it.")
            if sum(host.id in day.hosts for day in others) >= OPEN_EVENTS_A_HOST:
                raise Refused(429, f"You have {OPEN_EVENTS_A_HOST} events open. Close one first.")
            while (code := new_code()) in self.days:
                pass
            day = Day(
                code=code,
                name=name,
                games=offered,
                short=short,
                opened_at=time.time(),
                closes_at=closes_at,
                utc_offset=utc_offset,
                whole_server=self.whole_server,
                hosts=(host.id,),
                helper_invite=secrets.token_urlsafe(16),
            )
            day = day.with_visitor(host, day.opened_at)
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
            self._keep(day)
            await self.tables.wire.send("event", [day.code])
        return day

    async def drop(self, code: str) -> None:
        """Once it has been erased."""
        await self._forget(code)
        await self.tables.wire.send("event", [code])

    async def receipt_for(self, code: str, host: Guest) -> Receipt | None:
        receipt = await self._receipt(tidy_code(code))
        return receipt if receipt and host.id in receipt.hosts else None

    async def fresh_host_link(self, code: str) -> str:
        """Its token. Any earlier link stops working."""
        async with self.changing(code) as day:
            token = secrets.token_urlsafe(16)
            await self.save(day.but(host_link_hash=_hash(token)))
            return token

    async def enlist(self, code: str, guest: Guest, token: str) -> None:
        """Makes the guest a host or a helper, whichever the link is for. A host's link works once."""
        async with self.changing(code) as day:
            if guest.id in day.hosts:
                return
            day = day.with_visitor(guest, time.time())
            if secrets.compare_digest(_hash(token), day.host_link_hash):
                await self.save(day.but(hosts=(*day.hosts, guest.id), host_link_hash=""))
            elif secrets.compare_digest(_hash(token), _hash(day.helper_invite)):
                await self.save(day if day.is_staff(guest) else day.but(helpers=(*day.helpers, guest.id)))
            else:
                raise Refused(403, "This link is not one of the event's, or has been used already.")

    async def _load(self) -> None:
        days = list(map(Day.model_validate_json, await stored.every(self.tables.database)))
        for code in self.days.keys() - {day.code for day in days}:
            await self._forget(code)
        for day in days:
            self._keep(day)
        self.days = {day.code: day for day in days}  # in the order that they were opened

    async def _refresh(self, code: str) -> None:
        if state := await stored.one(self.tables.database, code):
            self._keep(Day.model_validate_json(state))
        elif code in self.days:
            await self._forget(code)

    def _keep(self, day: Day) -> None:
        before = self.days.get(day.code, day).tables
        self.days[day.code] = day
        self._forget_matches(
            [
                one
                for one, sitting in day.tables.items()
                if sitting.edition != before.get(one, sitting).edition
            ]
        )

    async def _forget(self, code: str) -> None:
        receipt = await self._receipt(code)
        del self.days[code]
        self._forget_matches(receipt.changed if receipt else ())

    def _forget_matches(self, match_ids: Collection[str]) -> None:
        for forget in self.forgetters:
            forget(match_ids)

    async def _receipt(self, code: str) -> Receipt | None:
        receipt = await stored_erasing.receipt(self.tables.database, code)
        return Receipt.model_validate_json(receipt) if receipt else None


def _is_lately_open(day: Day) -> bool:
    return day.closed_at is None or time.time() < day.closed_at + LINGERING


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
