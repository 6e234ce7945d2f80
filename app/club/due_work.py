"""What the club does as time passes. Readers need neither: they check the time, and settle the ladders."""

import asyncio
from contextlib import suppress

from app.club.challenges import close_lapsed
from app.club.club import Club
from app.matches.storage.matches import logging_faults
from app.store.database import Unavailable

SWEEP_SECONDS = 5


async def run_club(club: Club) -> None:
    """Runs until cancelled."""
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        with suppress(Unavailable), logging_faults("of the club"):
            await close_lapsed(club)
            await club.ladders.settle()
