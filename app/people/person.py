"""Guests need no sign-up: holding a token is being that guest."""

import hashlib
import secrets
from dataclasses import dataclass

from app.people.names import friendly_name, tidy_name
from app.store import people as stored
from app.store.database import Conflict, Database


@dataclass(frozen=True)
class Guest:
    id: str
    name: str


async def welcome(
    database: Database, name: str | None = None, *, token: str | None = None
) -> tuple[Guest, str]:
    """A new guest and their token, of which only a hash is kept. A token already held gives its holder."""
    guest = Guest(secrets.token_hex(8), tidy_name(name) if name and name.strip() else friendly_name())
    token = token or secrets.token_urlsafe(32)
    try:
        await stored.add(database, guest.id, guest.name, _hash(token))
    except Conflict:
        holder = await recognise(database, token)
        if holder is None:
            raise
        return holder, token
    return guest, token


async def recognise(database: Database, token: str) -> Guest | None:
    row = await stored.holding(database, _hash(token))
    return Guest(row["id"], row["name"]) if row else None


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
