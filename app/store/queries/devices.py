"""Queries about the browsers and programs that hold people's tokens."""

from collections.abc import Mapping

from sqlalchemy import RowMapping, delete, insert, select, update

from app.store.database import Database
from app.store.schema import devices, subscriptions


async def add(database: Database, device: Mapping[str, object]) -> None:
    await database.write(insert(devices).values(**device))


async def of_person(database: Database, person_id: str) -> list[RowMapping]:
    query = select(devices.c.id, devices.c.label, devices.c.created_at).filter_by(person_id=person_id)
    return await database.rows(query.order_by(devices.c.created_at))


async def remove(database: Database, person_id: str, device_id: str) -> bool:
    theirs = select(devices.c.id).filter_by(id=device_id, person_id=person_id)
    async with database.transaction() as connection:
        await connection.execute(delete(subscriptions).where(subscriptions.c.device_id.in_(theirs)))
        removed = await connection.execute(delete(devices).filter_by(id=device_id, person_id=person_id))
        return bool(removed.rowcount)


async def set_notice(database: Database, new: str, /, **which: str) -> None:
    await database.write(update(devices).filter_by(**which).values(notice=new))


async def any_told(database: Database, person_id: str, notice: str) -> bool:
    return bool(await database.rows(select(devices.c.id).filter_by(person_id=person_id, notice=notice)))
