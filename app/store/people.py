"""Queries about guests."""

import time

from sqlalchemy import RowMapping, insert, select, update

from app.store.database import Database
from app.store.schema import guests


async def add(database: Database, guest_id: str, name: str, token_hash: str) -> None:
    await database.write(
        insert(guests).values(id=guest_id, name=name, token_hash=token_hash, created_at=time.time())
    )


async def holding(database: Database, token_hash: str) -> RowMapping | None:
    rows = await database.rows(select(guests.c.id, guests.c.name).where(guests.c.token_hash == token_hash))
    return rows[0] if rows else None


async def rename(database: Database, guest_id: str, name: str) -> None:
    await database.write(update(guests).where(guests.c.id == guest_id).values(name=name))
