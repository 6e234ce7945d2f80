"""How much one person may ask of the server. No person comes near these; a runaway program does."""

import time
from collections.abc import Callable

from cachetools import TTLCache

from app.people.person import Person
from app.refusals import TooMany
from games.kit.text import msg

BURST, A_SECOND = 2000, 100
READING = 0.2  # what a GET costs, where anything else costs 1
PEOPLE_AN_ADDRESS = 5  # before they have tokens, a hall counts as this many people


class RateLimiter:
    """A bucket for each caller, which requests fill and time drains."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._empty_at: TTLCache[str, float] = TTLCache(100_000, BURST / A_SECOND, timer=clock)

    def spend(self, person: Person | None, address: str, cost: float = 1) -> None:
        caller, now = person.id if person else address, self._clock()
        share = cost / A_SECOND / (1 if person else PEOPLE_AN_ADDRESS)
        empty_at = max(now, self._empty_at.get(caller, now)) + share
        if empty_at - now > BURST / A_SECOND:
            raise TooMany(
                msg(
                    "That is more than {most} requests a second. Slow down, and try again.",
                    most=A_SECOND,
                )
            )
        self._empty_at[caller] = empty_at
