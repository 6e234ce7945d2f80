"""Clocks. A deadline is part of the stored match, so it fires once, with or without anyone connected."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from app.matches.advancing import fresh_timer, played, time_called
from app.matches.match import Match
from app.matches.refusals import Refused
from app.matches.tables import Tables, logging_faults
from app.matches.telling import table_event
from app.store import matches as stored
from app.store import notes
from app.store.database import Unavailable
from games.kit.play import Resign

TIME_OUTS_TO_FORFEIT = 3
TIME_OUTS_TO_STAND_IN = 2
_ALIVE = "alive_at"


class Timers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._ringing: set[asyncio.Task[None]] = set()
        self._interrupted = False  # the database went away, so nobody could move

    def notice(self, match: Match) -> None:
        if alarm := self._alarms.pop(match.id, None):
            alarm.cancel()
        if due := match.table.alarm_at:
            self._alarms[match.id] = asyncio.get_running_loop().call_later(
                due - time.time(), self._ring, match.id
            )

    async def note_alive(self) -> None:
        """So that after a crash it is known how long the running clocks went unattended."""
        async with self._minding_outages():
            if self._alarms:
                await notes.put(self._tables.database, _ALIVE, str(time.time()))

    async def give_back_downtime(self) -> None:
        """For start-up, and for when the database comes back."""
        alive_at = float(await notes.get(self._tables.database, _ALIVE) or 0)

        def extend(match: Match) -> list[Match]:
            lost = time.time() - max(alive_at, match.recent[-1].at)
            return (
                [match.after({"type": "restart"}, match.table.delayed(lost))] if match.table.alarm_at else []
            )

        for match_id in await stored.due(self._tables.database, float("inf")):
            with logging_faults(match_id):
                await self._tables.change(match_id, extend)

    def _ring(self, match_id: str) -> None:
        del self._alarms[match_id]
        task = asyncio.create_task(self._expire(match_id))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _expire(self, match_id: str) -> None:
        with suppress(Unavailable, Refused):  # the sweep will find it again, unless it was erased
            async with self._minding_outages():
                match = await self._tables.change(match_id, lambda match: list(_overdue(match)))
            if match_id not in self._alarms:  # the loop's timers can ring a millisecond early
                self.notice(match)

    @asynccontextmanager
    async def _minding_outages(self) -> AsyncIterator[None]:
        try:
            if self._interrupted:
                await self.give_back_downtime()
                self._interrupted = False
            yield
        except Unavailable:
            self._interrupted = True
            raise


def _overdue(match: Match) -> Iterator[Match]:
    if match.table.paused_at:
        return
    if match.table.limit_at and match.table.limit_at <= time.time():
        yield (match := time_called(match))
    timer = match.table.timer
    if timer is None or timer.deadline > time.time():
        return
    for seat in sorted(match.prompts.keys() - match.computers.keys()):
        if match.table.timer == timer and seat in match.prompts:
            *_, match = steps = list(_timed_out(match, seat))
            yield from steps
    if match.table.timer == timer:  # the turn has no default, so it starts again
        yield match.after({"type": "new-clock"}, match.table.but(timer=fresh_timer(match, match.position)))


def _timed_out(match: Match, seat: int) -> Iterator[Match]:
    sitter, timer = match.table.sitters[seat], match.table.timer
    count, crowded = 1 + (sitter.time_outs if sitter else 0), match.terms.seats > 2
    if not crowded and count >= TIME_OUTS_TO_FORFEIT:
        over = played(match, seat, [Resign()], None)
        outcome = over.table.outcome and over.table.outcome.but(
            reason="The other side ran out of time three turns running."
        )
        last = replace(over.recent[-1], events=(table_event("forfeit", seat),))
        yield replace(over, table=over.table.but(outcome=outcome), recent=(*over.recent[:-1], last))
        return
    stands_in = crowded and count >= TIME_OUTS_TO_STAND_IN
    table = match.table.changing(seat, time_outs=count, computer="easy" if stands_in else None)
    events = (table_event("time-out", seat), *[table_event("stand-in", seat)] * stands_in)
    yield (match := match.after({"type": "time-out"}, table, events=events))
    while (
        not stands_in
        and seat in match.prompts
        and match.table.timer == timer
        and (default := match.game.default_action(match.view(seat), seat))
    ):
        yield (match := played(match, seat, [default], None))
