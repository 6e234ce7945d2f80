"""Finds what fell due with nobody to notice, as after a restart or while the database was away."""

import asyncio
import time
from contextlib import suppress

from app.matches.tables import Tables
from app.store import matches as stored
from app.store.database import Unavailable

SWEEP_SECONDS = 2


async def sweep(tables: Tables) -> None:
    """Runs until cancelled."""
    while True:
        with suppress(Unavailable):
            for match_id in await stored.due(tables.database, time.time()):
                tables.announce(await tables.current(match_id))
        await asyncio.sleep(SWEEP_SECONDS)
