"""What happens at an event as time passes."""

import asyncio
from contextlib import suppress

from app.demo_days.demo_day import DemoDay
from app.demo_days.hosting import call_last_round
from app.demo_days.queue import seat_the_queue, with_results
from app.demo_days.registry import DemoDays
from app.demo_days.tournaments import seat_the_fixtures, unfinished
from app.matches.storage.matches import logging_faults
from app.refusals import Refused
from app.store.database import Unavailable

TICK_SECONDS = 1


async def run_demo_days(demo_days: DemoDays) -> None:
    """Runs until cancelled."""
    while True:
        for code in [code for code, day in demo_days.days.items() if needs_ticking(day, demo_days.clock())]:
            # Refused: it may just have been erased.
            with suppress(Unavailable), logging_faults(code), suppress(Refused):
                await tick(demo_days, code)
        await asyncio.sleep(TICK_SECONDS)


def needs_ticking(day: DemoDay, now: float) -> bool:
    """A tick takes the event's lock and reads the database, and many events are never closed."""
    if day.last_round:
        return bool(day.in_play)
    fixtures = unfinished(day, day.tournament)
    return bool(day.in_play or day.queue or fixtures or (day.closes_at and day.closes_at <= now))


async def tick(demo_days: DemoDays, code: str) -> None:
    async with demo_days.changing(code) as day:
        day = await demo_days.save(await with_results(demo_days, day))
        if day.last_round:
            return
        if day.closes_at and day.closes_at <= demo_days.clock():
            await demo_days.save(await call_last_round(demo_days, day))
        else:
            await seat_the_queue(demo_days, await seat_the_fixtures(demo_days, day))
