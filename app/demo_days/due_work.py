"""What happens at an event as time passes."""

import asyncio
import time
from contextlib import suppress

from app.demo_days.demo_day import Day
from app.demo_days.hosting import call_last_round
from app.demo_days.queue import seat_the_queue, with_results
from app.demo_days.registry import Club
from app.demo_days.tournaments import seat_the_fixtures, unfinished
from app.matches.storage.service import logging_faults
from app.refusals import Refused
from app.store.database import Unavailable

TICK_SECONDS = 1


async def run(club: Club) -> None:
    """Runs until cancelled."""
    while True:
        for code in [code for code, day in club.days.items() if needs_ticking(day, time.time())]:
            # Refused: it may just have been erased.
            with suppress(Unavailable), logging_faults(code), suppress(Refused):
                await tick(club, code)
        await asyncio.sleep(TICK_SECONDS)


def needs_ticking(day: Day, now: float) -> bool:
    """A tick takes the event's lock and reads the database, and many events are never closed."""
    if day.last_round:
        return bool(day.in_play)
    fixtures = unfinished(day, day.tournament)
    return bool(day.in_play or day.queue or fixtures or (day.closes_at and day.closes_at <= now))


async def tick(club: Club, code: str) -> None:
    async with club.changing(code) as day:
        day = await club.save(await with_results(club, day))
        if day.last_round:
            return
        if day.closes_at and day.closes_at <= time.time():
            await club.save(await call_last_round(club, day))
        else:
            await seat_the_queue(club, await seat_the_fixtures(club, day))
