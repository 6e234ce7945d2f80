"""What happens at an event as time passes."""

import asyncio
import time
from contextlib import suppress

from app.club.club import Club
from app.club.hosting import call_last_round
from app.club.queueing import seat_the_queue, with_results
from app.club.tournaments import seat_the_round
from app.matches.refusals import Refused
from app.matches.tables import logging_faults
from app.store.database import Unavailable

TICK_SECONDS = 1


async def run(club: Club) -> None:
    """Runs until cancelled."""
    while True:
        for code in [code for code, day in club.days.items() if not day.closed]:
            # Refused: it may just have been erased.
            with suppress(Unavailable), logging_faults(code), suppress(Refused):
                await tick(club, code)
        await asyncio.sleep(TICK_SECONDS)


async def tick(club: Club, code: str) -> None:
    async with club.changing(code) as day:
        day = await club.save(await with_results(club, day))
        if day.last_round:
            return
        if day.closes_at and day.closes_at <= time.time():
            await club.save(await call_last_round(club, day))
        else:
            await seat_the_queue(club, await seat_the_round(club, day))
