"""How much one guest may ask of the server. No person comes near these; a runaway program does."""

import time
from collections.abc import Callable

from cachetools import TTLCache

from app.people.person import Guest
from app.refusals import Refused
from app.store import matches as stored
from app.store.database import Database

BURST, A_SECOND = 2000, 100
READING = 0.2  # what a GET costs, where anything else costs 1
GUESTS_AN_ADDRESS = 5  # before they have tokens, a hall counts as this many guests
MOST_TABLES, MOST_COMPUTERS = 200, 100
DAY = 24 * 3600


class Pace:
    """A bucket for each caller, which requests fill and time drains."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._empty_at: TTLCache[str, float] = TTLCache(100_000, BURST / A_SECOND, timer=clock)

    def spend(self, guest: Guest | None, address: str, cost: float = 1) -> None:
        caller, now = guest.id if guest else address, self._clock()
        share = cost / A_SECOND / (1 if guest else GUESTS_AN_ADDRESS)
        empty_at = max(now, self._empty_at.get(caller, now)) + share
        if empty_at - now > BURST / A_SECOND:
            raise Refused(429, f"That is more than {A_SECOND} requests a second. Slow down, and try again.")
        self._empty_at[caller] = empty_at


async def check_room(database: Database, guest_id: str, *, tables: int, computers: int) -> None:
    """For that many more. Tables from earlier days are idle, and do not count."""
    has_tables, has_computers = await stored.unfinished_of(database, guest_id, time.time() - DAY)
    if tables and has_tables + tables > MOST_TABLES:
        raise Refused(
            429, f"You have {MOST_TABLES} unfinished tables from today. Finish or resign one first."
        )
    if computers and has_computers + computers > MOST_COMPUTERS:
        raise Refused(429, f"You can play {MOST_COMPUTERS} computers at once. Finish or resign a game first.")
