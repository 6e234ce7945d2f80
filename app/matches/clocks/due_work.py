"""Finds what fell due with nobody to notice, as after a restart or while the database was away."""

import asyncio
from contextlib import suppress

from app.matches.clocks.timers import Timers
from app.matches.storage.matches import Matches, logging_faults
from app.store.database import Unavailable
from app.store.outages import UNWATCHED_SECONDS
from app.store.queries import matches as stored

SWEEP_SECONDS = UNWATCHED_SECONDS
GRACE_SECONDS = 2  # the worker that made the last step may still be thinking


async def run_due_work(matches: Matches, timers: Timers) -> None:
    """Runs until cancelled."""
    while True:
        with suppress(Unavailable):
            await timers.note_alive()
            for match_id in await stored.due(matches.database, matches.sources.clock() - GRACE_SECONDS):
                with logging_faults(match_id):
                    match = await matches.current(match_id)
                    timers.notice(match)
                    matches.feed.needs_work.publish(match)
        await asyncio.sleep(SWEEP_SECONDS)
