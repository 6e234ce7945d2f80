"""Limits that hold across workers and restarts, since they are counted in the database."""

import hashlib
import ipaddress
from typing import NamedTuple

from app.refusals import TooMany
from app.sources import Clock
from app.store.database import Database
from app.store.queries import buckets as stored
from games.kit.text import Text


class Limit(NamedTuple):
    name: str
    burst: int  # so many at once
    seconds: float  # and then one in so many seconds
    refusal: Text


class Limits:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def spend(self, limit: Limit, who: str) -> None:
        """`who` is a person's id or an address."""
        now = self._clock()
        if not await stored.pour(
            self._database, _bucket(limit, who), limit.seconds, now, _full_at(limit, now)
        ):
            raise TooMany(limit.refusal)

    async def check(self, limit: Limit, who: str) -> None:
        """Refuses as `spend` would, but spends nothing."""
        empty_at = await stored.empty_at(self._database, _bucket(limit, who))
        if empty_at + limit.seconds > _full_at(limit, self._clock()):
            raise TooMany(limit.refusal)

    async def guess(self, limit: Limit, who: str, *, right: bool) -> None:
        """Only a wrong one counts. Past the limit a right one is refused too, or it would stand out."""
        await (self.check if right else self.spend)(limit, who)

    async def forget_old(self) -> None:
        await stored.drop_empty(self._database, self._clock())


def network_of(address: str) -> str:
    """One household has a whole block of IPv6 addresses."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _full_at(limit: Limit, now: float) -> float:
    return now + limit.burst * limit.seconds + 0.001  # a sum of floats may be a hair over


def _bucket(limit: Limit, who: str) -> str:
    """Hashed, so that addresses are not there to be read."""
    return hashlib.sha256(f"{limit.name} {network_of(who)}".encode()).hexdigest()[:32]
