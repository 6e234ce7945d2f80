"""Turn timers. A deadline is part of the stored match, so it fires once, with or without anyone connected."""

import asyncio
import time
from contextlib import suppress

from app.matches.match import Match
from app.matches.submit import played
from app.matches.tables import Tables
from app.store import matches as stored
from app.store.database import Unavailable
from games.kit.events import Event


class Timers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._ringing: set[asyncio.Task[None]] = set()

    def notice(self, match: Match) -> None:
        if alarm := self._alarms.pop(match.id, None):
            alarm.cancel()
        if timer := match.table.timer:
            self._alarms[match.id] = asyncio.get_running_loop().call_later(
                timer.deadline - time.time(), self._ring, match.id
            )

    async def give_back_downtime(self) -> None:
        """For start-up. The server went down some time after the last step, so all since is returned."""

        def extend(match: Match) -> list[Match]:
            timer, lost = match.table.timer, time.time() - match.recent[-1].at
            return (
                [match.after_table_step("resume", timer=timer.but(deadline=timer.deadline + lost))]
                if timer
                else []
            )

        for match_id in await stored.due(self._tables.database, float("inf")):
            await self._tables.change(match_id, extend)

    def _ring(self, match_id: str) -> None:
        del self._alarms[match_id]
        task = asyncio.create_task(self._expire(match_id))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _expire(self, match_id: str) -> None:
        with suppress(Unavailable):  # the sweep will find it again
            await self._tables.change(match_id, _run_out)


def _run_out(match: Match) -> list[Match]:
    """The game's default is played for whoever is asked, until the turn is over."""
    steps: list[Match] = []
    timer = match.table.timer
    while timer and timer.deadline <= time.time() and match.table.timer == timer:
        seat = min(match.prompts)
        action = match.game.default_action(match.view(seat), seat)
        assert action, "a game that times its turns has a default for every prompt in them"
        match = played(match, seat, [action], None, () if steps else (Event("time", timer.seat),))
        steps.append(match)
    return steps
