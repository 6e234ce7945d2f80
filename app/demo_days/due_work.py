"""What happens at an event when a game ends, and as time passes."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from itertools import count

from app.demo_days import tournaments
from app.demo_days.demo_day import DemoDay
from app.demo_days.fixtures import can_pair_again, seatable
from app.demo_days.hosting import call_last_round
from app.demo_days.queue import next_table, seat_the_queue
from app.demo_days.registry import DemoDays
from app.demo_days.results.noting import is_news, with_results
from app.matches.match import Match
from app.matches.storage.matches import logging_faults
from app.refusals import Refused
from app.store.database import Unavailable
from app.store.queries import matches as stored

TICK_SECONDS = 1  # it looks only at memory, unless something is due
RECOVERY_SECONDS = 10


class DueWork:
    def __init__(self, demo_days: DemoDays) -> None:
        self._demo_days = demo_days
        self._news: dict[str, set[str]] = defaultdict(set)  # by day: the tables that it has yet to note
        self._woken = asyncio.Event()
        demo_days.matches.feed.committed.subscribe(self._notice)

    async def run(self) -> None:
        """Runs until cancelled."""
        while True:
            self._woken.clear()
            for code, day in list(self._demo_days.days.items()):
                if (news := self._news.pop(code, set())) or is_due(day, self._demo_days.clock()):
                    # Refused: it may just have been erased.
                    with suppress(Unavailable), logging_faults(code), suppress(Refused):
                        await catch_up(self._demo_days, code, news)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), TICK_SECONDS)

    async def recover(self) -> None:
        """Finds the results whose worker died before it had told their day. Runs until cancelled."""
        for sweep in count():
            for code, day in list(self._demo_days.days.items()):
                with suppress(Unavailable):
                    # The first time, all: a seat may have been left at a table that plays on.
                    looked_up = sweep and day.in_play
                    playing = (
                        await stored.still_playing(self._demo_days.database, day.in_play) if looked_up else ()
                    )
                    self._note(code, day.in_play.keys() - playing)
            await asyncio.sleep(RECOVERY_SECONDS)

    def _notice(self, match: Match) -> None:
        if (day := self._demo_days.day_holding(match.id)) and is_news(day.tables[match.id], match):
            self._note(day.code, {match.id})

    def _note(self, code: str, match_ids: Collection[str]) -> None:
        if match_ids:
            self._news[code].update(match_ids)
            self._woken.set()


def is_due(day: DemoDay, now: float) -> bool:
    if day.last_round:
        return False
    if day.closes_at and day.closes_at <= now:
        return True
    return not day.paused and bool(next_table(day, now) or seatable(day) or can_pair_again(day))


async def catch_up(demo_days: DemoDays, code: str, tables: Collection[str]) -> None:
    async with demo_days.changing(code) as day:
        day = await demo_days.save(await with_results(demo_days, day, tables))
        if day.last_round:
            return
        if day.closes_at and day.closes_at <= demo_days.clock():
            await demo_days.save(await call_last_round(demo_days, day))
        else:
            await seat_the_queue(demo_days, await demo_days.save(await tournaments.moved_on(demo_days, day)))
