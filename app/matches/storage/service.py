"""The matches in play. Every change is committed before anyone hears of it."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from cachetools import TTLCache

from app.matches.match import RECENT, Entry, Match
from app.matches.storage.rows import header_row, read_entry, read_match, step_row
from app.refusals import REFUSALS, Refused, Unreadable
from app.store import matches as stored
from app.store.database import Conflict, Database, Unavailable
from app.store.journal import Append, Journal
from app.store.pubsub import Wire

KEY = re.compile(r"[A-Za-z0-9_-]{1,64}")  # ids and invites

# Given the match as it stands, the match after each new step. It may be asked more than once.
Decision = Callable[[Match], Sequence[Match]]


@contextmanager
def logging_faults(match_id: str) -> Iterator[None]:
    """For work on many matches, which one that cannot be read must not stop."""
    try:
        yield
    except Unavailable:
        raise
    except Unreadable:
        pass  # logged when it was read
    except Exception:
        logging.getLogger(__name__).exception("Table or event %s could not be read or changed", match_id)


class Tables:
    def __init__(self, database: Database, computer_pace: float) -> None:
        self.database, self.wire = database, Wire(database)
        self.listeners: list[Callable[[Match], None]] = []
        self.own_listeners: list[Callable[[Match], None]] = []  # for work that one worker should do
        self.commit_listeners: list[Callable[[Match], None]] = []  # not told again when a table is overdue
        self._pace = computer_pace
        self._changing: set[asyncio.Task[Match]] = set()
        self._journal = Journal(database, self.wire)
        self._cache: TTLCache[str, Match] = TTLCache(maxsize=5000, ttl=600)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def current(self, match_id: str) -> Match:
        """Checked against the stored head, which another writer may have moved."""
        head = await stored.head(self.database, match_id) if KEY.fullmatch(match_id) else None
        if head is None:
            raise Refused(404, "There is no such table.")
        cached = self._cache.get(match_id)
        return cached if cached and cached.seq >= head else self._remember(await self.at(match_id, head))

    async def at(self, match_id: str, seq: int) -> Match:
        header = await stored.header(self.database, match_id)
        assert header, "a step cannot be stored without its match"
        return read_match(header, await stored.last_steps(self.database, match_id, RECENT, seq))

    async def moments(self, match: Match) -> list[Match]:
        """The match after each of its steps."""
        header = await stored.header(self.database, match.id)
        assert header, "a step cannot be stored without its match"
        rows = await stored.last_steps(self.database, match.id, match.seq + 1, match.seq)
        return await asyncio.to_thread(lambda: [read_match(header, [row]) for row in rows])

    async def history(self, match: Match, after: int = -1) -> list[Entry]:
        return list(map(read_entry, await stored.steps_between(self.database, match.id, after, match.seq)))

    async def open(self, steps: Sequence[Match]) -> Match:
        match = steps[-1]
        header = header_row(match) | self._summary(match)
        await self._journal.append(
            Append(
                match.id,
                list(map(step_row, steps)),
                header,
                guests=match.guests,
                rematch_of=match.rematch_news,
            )
        )
        return self._remember(match, own=True)

    async def change(self, match_id: str, decide: Decision) -> Match:
        """Raises Conflict only if the step repeats an action's id."""
        # In a task of its own: if the caller's socket closes meanwhile, a commit must still be announced.
        task = asyncio.create_task(self._change(match_id, decide))
        self._changing.add(task)
        task.add_done_callback(self._changed)
        return await asyncio.shield(task)

    def _changed(self, task: asyncio.Task[Match]) -> None:
        self._changing.remove(task)
        if not task.cancelled():
            task.exception()  # a refusal that nobody is left to hear is no fault

    async def _change(self, match_id: str, decide: Decision) -> Match:
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            match = self._cache.get(match_id) or await self.current(match_id)
            while True:
                try:
                    if steps := decide(match):
                        return await self._commit(match, steps)
                    failure = None
                except (Conflict, *REFUSALS) as error:
                    failure = error
                # Whatever was judged against an old head is judged again.
                judged, match = match, await self.current(match_id)
                if match.seq == judged.seq:
                    if failure:
                        raise failure
                    return match

    async def note_hint(self, match_id: str, seat: int) -> None:
        """Not a step: a step would change `seq`, and with it the dice of the action that was hinted at."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            match = await self.current(match_id)
            keys = match.hinted & {match.turn_key(other) for other in match.guests} | {match.turn_key(seat)}
            await stored.note_hints(self.database, match_id, " ".join(sorted(keys)))
            self._cache[match_id] = replace(match, hinted=keys)
            await self.wire.send("hint", [match_id])

    def forget(self, match_ids: Iterable[str]) -> None:
        for match_id in match_ids:
            self._cache.pop(match_id, None)

    def announce(self, match: Match, *, own: bool) -> None:
        for listener in self.listeners + self.own_listeners * own:
            listener(match)

    def computer_due(self, match: Match) -> float | None:
        """When a computer is to act: after people have had time to watch the last step's dice."""
        if not match.computers_to_act:
            return None
        last = match.recent[-1]
        return last.at + self._pace * (2.5 if last.dice else 1)

    async def _commit(self, before: Match, steps: Sequence[Match]) -> Match:
        match, summary = steps[-1], self._summary(steps[-1])
        append = Append(
            match.id,
            list(map(step_row, steps)),
            summary=summary if summary != self._summary(before) else None,
            guests=match.guests if match.guests != before.guests else None,
            rematch_of=match.rematch_news,
        )
        try:
            await self._journal.append(append)
        except BaseException:
            self._cache.pop(match.id, None)
            raise
        return self._remember(match, own=True)

    def _summary(self, match: Match) -> dict[str, Any]:
        times = (self.computer_due(match), match.table.alarm_at)
        wake_at = min(filter(None, times), default=None)
        return {
            "status": match.status,
            "code": match.table.code,
            "wake_at": wake_at,
            "computers": len(match.computers),
        }

    def _remember(self, match: Match, *, own: bool = False) -> Match:
        for listener in self.commit_listeners if own else ():
            listener(match)
        cached = self._cache.get(match.id)
        if cached is None or cached.seq < match.seq or (own and cached.seq == match.seq):
            self._cache[match.id] = match
            self.announce(match, own=own)
        return match
