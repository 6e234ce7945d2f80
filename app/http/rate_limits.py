"""How much one person, and one address, may ask of the server. No person comes near these; a program does."""

import time
from collections.abc import Callable

from cachetools import TTLCache

from app.people.limits import Limit, network_of
from app.people.person import Person
from app.refusals import TooMany
from games.kit.text import msg

BURST, A_SECOND = 2000, 100
READING = 0.2  # what a GET costs, where anything else costs 1
PEOPLE_AN_ADDRESS = 5  # before they have tokens, a hall counts as this many people
GUESTS_AN_ADDRESS = 20  # and all the guests at one address, as this many

# By address, so that becoming a new guest gains nothing.
NEW_GUESTS = Limit("guests", 100, 30, msg("Too many new guests have come from your address. Wait a minute."))
NEW_VISITORS = NEW_GUESTS._replace(name="visitors", burst=600)  # to a demo day, whose hall has one address
NEW_TABLES = Limit(
    "tables", 400, 10, msg("Too many tables have been opened from your address. Wait a minute.")
)
REMARKS = Limit("remarks", 120, 1, msg("There is too much chat from your address. Wait a minute."))
REPORTS = Limit("reports", 20, 60, msg("Too many reports have come from your address. Wait a minute."))


class RateLimiter:
    """A bucket for each caller, which requests fill and time drains. Each worker guards its own time."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._empty_at: TTLCache[str, float] = TTLCache(100_000, BURST / A_SECOND, timer=clock)

    def spend(self, person: Person | None, address: str, cost: float = 1) -> None:
        if person:
            self._pour(person.id, cost)
        people = GUESTS_AN_ADDRESS if person else PEOPLE_AN_ADDRESS
        self._pour(f"{people} at {network_of(address)}", cost / people)

    def _pour(self, caller: str, cost: float) -> None:
        now = self._clock()
        empty_at = max(now, self._empty_at.get(caller, now)) + cost / A_SECOND
        if empty_at - now > BURST / A_SECOND:
            raise TooMany(
                msg("That is more than {most} requests a second. Slow down, and try again.", most=A_SECOND)
            )
        self._empty_at[caller] = empty_at
