"""A person has devices, each with a token. Nobody signs up: holding a token is being that person."""

import hashlib
import secrets
from dataclasses import dataclass

from app.people.names import Name, made_up_name, name_columns, name_in_row
from app.store.database import Conflict, Database
from app.store.queries import people as stored


@dataclass(frozen=True)
class Person:
    id: str
    name: Name
    device: str  # the one that they are calling from


async def create_person(
    database: Database, now: float, name: Name | None = None, *, token: str | None = None
) -> tuple[Person, str]:
    """With their device's token, of which only a hash is kept. A token already held gives its holder."""
    person = Person(secrets.token_hex(8), name or made_up_name(), secrets.token_hex(8))
    token = token or secrets.token_urlsafe(32)
    try:
        await stored.add(database, person.id, name_columns(person.name), person.device, _hash(token), now)
    except Conflict:
        holder = await person_with_token(database, token)
        if holder is None:
            raise
        return holder, token
    return person, token


async def person_with_token(database: Database, token: str) -> Person | None:
    row = await stored.holding(database, _hash(token))
    return Person(row["id"], name_in_row(row), row["device_id"]) if row else None


async def set_name(database: Database, person_id: str, name: Name) -> None:
    await stored.rename(database, person_id, name_columns(name))


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
