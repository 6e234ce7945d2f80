"""Links that work once, and only for a while. Only their hashes are kept."""

import secrets
from typing import Literal, NamedTuple

from app.people.person import hashed
from app.store.database import Database
from app.store.queries import links as stored

Purpose = Literal["owner", "invitation", "device", "way-back"]
MINUTE, DAY = 60, 24 * 3600
LIFETIMES: dict[Purpose, float] = {
    "owner": DAY,
    "invitation": 7 * DAY,
    "device": 5 * MINUTE,
    "way-back": 7 * DAY,
}


class Link(NamedTuple):
    person_id: str | None  # whom it is about, if anyone


async def make_link(database: Database, purpose: Purpose, now: float, person_id: str | None = None) -> str:
    """Gives its token."""
    token = secrets.token_urlsafe(24)
    await stored.add(database, hashed(token), purpose, person_id, now, now + LIFETIMES[purpose])
    return token


async def find_link(database: Database, purpose: Purpose, token: str, now: float) -> Link | None:
    """Uses nothing up, since chat apps fetch links to preview them."""
    row = await stored.find(database, hashed(token), purpose, now)
    return Link(row["person_id"]) if row else None


async def use_link(database: Database, purpose: Purpose, token: str, now: float) -> Link | None:
    """Of several who try at once, one gets it."""
    row = await stored.take(database, hashed(token), purpose, now)
    return Link(row["person_id"]) if row else None
