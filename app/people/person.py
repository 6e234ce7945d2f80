"""A person has devices, each with a token. Nobody has to sign up: holding a token is being that person."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from app.people.names import Name, made_up_name, name_columns, name_in_row
from app.store.database import Conflict, Database
from app.store.queries import people as stored

Role = Literal["", "organiser", "owner"]  # an organiser may open demo days
Notice = Literal["", "new-key", "way-back"]


@dataclass(frozen=True)
class Person:
    id: str
    name: Name
    device: str  # the one that they are calling from, if they are
    role: Role = ""
    member: bool = False  # their name is reserved, and they have a key
    vouched: bool = False  # they came by an owner's invitation, which passes any door
    muted: bool = False
    banned: bool = False
    notice: Notice = ""  # what an owner has done, that this device has yet to acknowledge


async def create_person(
    database: Database, now: float, name: Name | None = None, *, token: str | None = None, label: str = ""
) -> tuple[Person, str]:
    """With their device's token, of which only a hash is kept. A token already held gives its holder."""
    person = Person(secrets.token_hex(8), name or made_up_name(), secrets.token_hex(8))
    token = token or secrets.token_urlsafe(32)
    row = {"id": person.id, "created_at": now, **name_columns(person.name)}
    try:
        await stored.add(database, row, device_row(person, token, label, now))
    except Conflict:
        holder = await person_with_token(database, token)
        if holder is None:
            raise
        return holder, token
    return person, token


def device_row(person: Person, token: str, label: str, now: float) -> dict[str, object]:
    return {
        "id": person.device,
        "person_id": person.id,
        "token_hash": hashed(token),
        "label": label,
        "created_at": now,
    }


async def person_with_token(database: Database, token: str) -> Person | None:
    row = await stored.holding(database, hashed(token))
    return person_in_row(row) if row else None


async def person_with(database: Database, **columns: object) -> Person | None:
    return next(map(person_in_row, await stored.matching(database, **columns)), None)


def person_in_row(row: Mapping[Any, Any]) -> Person:
    standing = {column: row[column] for column in ("role", "vouched", "muted", "banned", "notice")}
    return Person(row["id"], name_in_row(row), row["device_id"], member=bool(row["key_hash"]), **standing)


async def set_name(database: Database, person_id: str, name: Name) -> None:
    await stored.change(database, person_id, **name_columns(name))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
