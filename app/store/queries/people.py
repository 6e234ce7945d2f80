"""Queries about people and their devices."""

from collections.abc import Mapping

from sqlalchemy import RowMapping, bindparam, insert, select, update

from app.store.database import Database
from app.store.schema import devices, people

_HOLDING = (
    select(people.c.id, people.c.name, people.c.name_id, devices.c.id.label("device_id"))
    .join(devices)
    .where(devices.c.token_hash == bindparam("token_hash"))
)


async def add(
    database: Database, person_id: str, name: Mapping[str, str], device_id: str, token_hash: str, now: float
) -> None:
    async with database.transaction() as connection:
        await connection.execute(insert(people).values(id=person_id, created_at=now, **name))
        await connection.execute(
            insert(devices).values(id=device_id, person_id=person_id, token_hash=token_hash, created_at=now)
        )


async def holding(database: Database, token_hash: str) -> RowMapping | None:
    async with database.transaction() as connection:
        return (await connection.execute(_HOLDING, {"token_hash": token_hash})).mappings().first()


async def rename(database: Database, person_id: str, name: Mapping[str, str]) -> None:
    await database.write(update(people).where(people.c.id == person_id).values(**name))
