"""Clocks. A deadline is part of the stored match, so it fires once, with or without anyone connected."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from app.matches.match import Match
from app.matches.refusals import Refused
from app.matches.tables import Tables, logging_faults
from app.matches.time_outs import overdue_steps
from app.store import matches as stored
from app.store import notes
from app.store.database import Unavailable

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
                match = await self._tables.change(match_id, lambda match: list(overdue_steps(match)))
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
