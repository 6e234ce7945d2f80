"""Clocks. A deadline is part of the stored match, so it fires once, with or without anyone connected."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from app.matches.clocks.time_outs import overdue_steps
from app.matches.match import Match
from app.matches.steps import TimeGivenBack
from app.matches.storage.matches import Matches, logging_faults
from app.refusals import Refused
from app.store.database import Unavailable
from app.store.queries import matches as stored
from app.store.queries import notes

RETRY_SECONDS = 0.25
# Less lost time than this goes only to a clock that runs out, to spare a slow database a step at each table.
GIVE_BACK_TO_ALL_SECONDS = 10
_ALIVE = "alive_at"


class Timers:
    def __init__(self, matches: Matches) -> None:
        self._matches, self._database, self._outages = matches, matches.database, matches.database.outages
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._ringing: dict[str, asyncio.Task[None]] = {}
        self._clock, self._given_back_until = matches.sources.clock, 0.0
        matches.feed.changed.subscribe(self.notice)

    def notice(self, match: Match) -> None:
        if alarm := self._alarms.pop(match.id, None):
            alarm.cancel()
        if due := match.table.alarm_at:
            self._set_alarm(match.id, due - self._clock())

    async def note_alive(self) -> None:
        """So that after a crash it is known how long the running clocks went unattended."""
        if self._outages.cause and not await self._database.can_be_written():
            raise Unavailable(self._outages.cause)
        if self._outages.seconds_lost_since(self._given_back_until) >= GIVE_BACK_TO_ALL_SECONDS:
            now = self._clock()
            await self._give_back(self._seconds_owed)
            self._given_back_until = now
        if self._alarms:
            await notes.put(self._database, _ALIVE, str(self._clock()))

    async def give_back_downtime(self) -> None:
        """For start-up."""
        alive_at = float(await notes.get(self._database, _ALIVE) or 0)
        await self._give_back(lambda match: self._clock() - max(alive_at, match.recent[-1].at))

    async def _give_back(self, seconds_owed: Callable[[Match], float]) -> None:
        for match_id in await stored.due(self._database, float("inf")):
            with logging_faults(match_id), suppress(Refused):  # it may just have been erased
                await self._matches.change(
                    match_id, lambda match, now: _restarted(match, seconds_owed(match), now)
                )

    def _seconds_owed(self, match: Match) -> float:
        """What the database has cost this turn, apart from what any worker has given back already."""
        settled = [
            entry.at
            for entry in match.recent
            if entry.seq <= match.table.turn_since or isinstance(entry.step, TimeGivenBack)
        ]
        return self._outages.seconds_lost_since(max(self._given_back_until, match.recent[0].at, *settled))

    def _set_alarm(self, match_id: str, seconds: float) -> None:
        self._alarms[match_id] = asyncio.get_running_loop().call_later(seconds, self._ring, match_id)

    def _ring(self, match_id: str) -> None:
        if self._outages.holding_up_play or match_id in self._ringing:
            self._set_alarm(match_id, RETRY_SECONDS)
        else:
            del self._alarms[match_id]
            self._ringing[match_id] = asyncio.create_task(self._expire(match_id))

    async def _expire(self, match_id: str) -> None:
        try:
            await self._database.ping()  # a freeze that has only just begun may be holding up a move
            match = await self._matches.change(match_id, self._steps_due)
            if match_id not in self._alarms and (due := match.table.alarm_at):  # it rang early, or must wait
                self._set_alarm(match_id, max(due - self._clock(), RETRY_SECONDS))
        except Unavailable:
            if self._outages.cause and match_id not in self._alarms:  # otherwise the sweep will find it
                self._set_alarm(match_id, RETRY_SECONDS)
        except Refused:
            pass  # It was erased.
        finally:
            del self._ringing[match_id]

    def _steps_due(self, match: Match, now: float) -> list[Match]:
        due, owed = match.table.alarm_at, self._seconds_owed(match)
        if due is None or due > now or self._outages.holding_up_play:
            return []
        if due + owed > now:
            return _restarted(match, owed, now)
        return list(overdue_steps(match, now))


def _restarted(match: Match, seconds: float, now: float) -> list[Match]:
    if match.table.alarm_at and seconds > 0:
        return [match.after(TimeGivenBack(), match.table.delayed(seconds), now)]
    return []
