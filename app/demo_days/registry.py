"""The server's demo days. Each change is stored before it takes effect."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from app.demo_days.demo_day import LINGERING, DemoDay, Receipt
from app.demo_days.removed_games import without_removed_games
from app.demo_days.rows import Change, change_between, rows_of, settings_row, with_rows
from app.matches.options import ChosenScenario
from app.matches.storage.feed import Topic
from app.matches.storage.matches import Matches
from app.people.codes import new_code, tidy_code
from app.people.members import give_back_names
from app.people.person import Person, hashed
from app.people.typed_text import tidy_text
from app.refusals import Forbidden, NotFound, NotNow, TooMany
from app.store.pubsub import PubSub
from app.store.queries import demo_days as stored
from app.store.queries import erasing as stored_erasing
from games.kit.book.scenario import find_game
from games.kit.model import ensure
from games.kit.text import msg
from games.registry import GAMES

LONGEST_NAME = 60
OPEN_DAYS_A_HOST = 3


class DemoDays:
    def __init__(self, matches: Matches, pubsub: PubSub, *, whole_server: bool) -> None:
        """With `whole_server`, an open demo day's rules for children hold for everyone on this server."""
        self.matches, self.database, self.clock = matches, matches.database, matches.sources.clock
        self.whole_server, self._pubsub = whole_server, pubsub
        self.days: dict[str, DemoDay] = {}
        self.changed, self.erased = Topic[Change](), Topic[str]()
        self._versions: dict[str, int] = {}

    async def load(self) -> None:
        for code in dict.fromkeys([*await stored.codes(self.database), *self.days]):
            await self._refresh(code)

    async def refresh(self, code: str) -> None:
        """Another worker may have opened, changed or erased it."""
        if self.database.shared:
            await self._refresh(tidy_code(code))

    def day(self, code: str) -> DemoDay:
        if day := self.days.get(tidy_code(code)):
            return day
        raise NotFound(msg("There is no event with that code. It may have ended."))

    def day_of(self, person: Person | None) -> DemoDay | None:
        """The open event that the guest has most lately joined."""
        return next(
            (
                day
                for day in reversed(self.days.values())
                if not day.closed and day.number_of(person) is not None
            ),
            None,
        )

    def day_holding(self, match_id: str) -> DemoDay | None:
        return next((day for day in self.days.values() if match_id in day.tables), None)

    def day_visited(self, person: Person | None) -> DemoDay | None:
        """The event that the guest is at, if only to watch, or that has only just closed around them."""
        present = (
            day
            for day in reversed(self.days.values())
            if (self.whole_server and not day.closed)
            or (person and person.id in day.visitors and _is_lately_open(day, self.clock()))
        )
        return self.day_of(person) or next(present, None)

    def guarding(self, person: Person | None = None, match_id: str = "") -> DemoDay | None:
        """An event that allows only made-up names and ready-made phrases, for this guest or at this table."""
        covering = (
            day
            for day in self.days.values()
            if match_id in day.tables
            or (not day.closed and (self.whole_server or day.number_of(person) is not None))
        )
        return next((day for day in covering if not day.free_text), None)

    async def open(
        self,
        host: Person,
        name: str,
        games: Sequence[str] | None,
        short: bool,
        closes_at: float | None,
        utc_offset: int | None = None,
        scenarios: Mapping[str, ChosenScenario] | None = None,
    ) -> DemoDay:
        """Asking again for an event that is still open gives that one."""
        offered = tuple(
            dict.fromkeys(find_game(GAMES, game).about.id for game in (GAMES if games is None else games))
        )
        ensure(offered, "games", msg("offer at least one game"))
        name = tidy_text(name, "name", LONGEST_NAME)
        chosen = {game: one.as_json() for game, one in (scenarios or {}).items() if game in offered}
        async with self.database.alone("events"):
            await self.load()
            others = [day for day in self.days.values() if not day.closed]
            for day in others:
                same = (day.name, day.games, day.short, day.closes_at) == (name, offered, short, closes_at)
                if same and day.scenarios == chosen and host.id in day.hosts:
                    return day
            if self.whole_server and others:
                raise NotNow(msg("An event is already open on this server. Its host can close it."))
            if sum(host.id in day.hosts for day in others) >= OPEN_DAYS_A_HOST:
                raise TooMany(
                    msg(
                        "You have {most} events open. Close one first.",
                        most=OPEN_DAYS_A_HOST,
                    )
                )
            while (code := new_code()) in self.days:
                pass
            day = DemoDay(
                code=code,
                name=name,
                games=offered,
                short=short,
                scenarios=chosen,
                opened_at=self.clock(),
                closes_at=closes_at,
                utc_offset=utc_offset,
                whole_server=self.whole_server,
                hosts=(host.id,),
                helper_invite=secrets.token_urlsafe(16),
            )
            change = change_between(day, day.with_visitor(host, day.opened_at))
            rows = rows_of(change)._replace(settings=settings_row(day))
            await stored.write(self.database, self._pubsub, code, 1, rows)
            self._keep(change, 1)
            return change.after

    @asynccontextmanager
    async def changing(self, code: str) -> AsyncIterator[DemoDay]:
        """One change to a day at a time, each made with `save`. Readers never wait for it."""
        async with self.database.alone(f"event {tidy_code(code)}"):
            await self._refresh(
                tidy_code(code)
            )  # on SQLite too, as a write that seemed to fail may have held
            yield self.day(code)

    async def save(self, day: DemoDay) -> DemoDay:
        if day.closed and not self.days[day.code].closed:
            await give_back_names(self.database, day.visitors.keys())
        if change := change_between(self.days[day.code], day):
            version = self._versions[day.code] + 1
            await stored.write(self.database, self._pubsub, day.code, version, rows_of(change))
            self._keep(change, version)
        return day

    async def drop(self, code: str) -> None:
        """Once it has been erased."""
        await self._forget(code)
        await self._pubsub.send("demo-day", [code])

    async def receipt_for(self, code: str, host: Person) -> Receipt | None:
        receipt = await self._receipt(tidy_code(code))
        return receipt if receipt and host.id in receipt.hosts else None

    async def fresh_host_link(self, code: str) -> str:
        """Its token. Any earlier link stops working."""
        async with self.changing(code) as day:
            token = secrets.token_urlsafe(16)
            await self.save(day.but(host_link_hash=hashed(token)))
            return token

    async def enlist(self, code: str, person: Person, token: str) -> None:
        """Makes the guest a host or a helper, whichever the link is for. A host's link works once."""
        async with self.changing(code) as day:
            if person.id in day.hosts:
                return
            day = day.with_visitor(person, self.clock())
            if secrets.compare_digest(hashed(token), day.host_link_hash):
                await self.save(day.but(hosts=(*day.hosts, person.id), host_link_hash=""))
            elif secrets.compare_digest(hashed(token), hashed(day.helper_invite)):
                await self.save(day if day.is_staff(person) else day.but(helpers=(*day.helpers, person.id)))
            else:
                raise Forbidden(msg("This link is not one of the event's, or has been used already."))

    async def _refresh(self, code: str) -> None:
        known = self._versions.get(code, 0)
        version = await stored.version(self.database, code)
        if version is None and known:
            await self._forget(code)
        elif version and version > known and (rows := await stored.written_since(self.database, code, known)):
            before = self.days.get(code)
            if before or not known:  # or it was erased meanwhile
                day = without_removed_games(with_rows(before, rows))
                self._keep(change_between(before or day, day), rows.settings["version"])

    def _keep(self, change: Change, version: int) -> None:
        before, day = change.before.tables, change.after
        if version > self._versions.get(day.code, 0):
            self.days[day.code], self._versions[day.code] = day, version
            self.matches.note_rewritten(
                [
                    one
                    for one in change.tables
                    if one in before and before[one].edition != day.tables[one].edition
                ]
            )
            self.changed.publish(change)

    async def _forget(self, code: str) -> None:
        receipt = await self._receipt(code)
        if self.days.pop(code, None):
            del self._versions[code]
            self.matches.note_rewritten(receipt.changed if receipt else ())
            self.erased.publish(code)

    async def _receipt(self, code: str) -> Receipt | None:
        receipt = await stored_erasing.receipt(self.database, code)
        return Receipt.model_validate_json(receipt) if receipt else None


def _is_lately_open(day: DemoDay, now: float) -> bool:
    return day.closed_at is None or now < day.closed_at + LINGERING
