"""Queries about people."""

from collections.abc import Collection, Mapping

from sqlalchemy import RowMapping, bindparam, exists, func, insert, literal, or_, select, update

from app.store.database import Database
from app.store.schema import devices, people

_HOLDING = (
    select(people, devices.c.id.label("device_id"), devices.c.notice)
    .join(devices)
    .where(devices.c.token_hash == bindparam("token_hash"))
)
_WITHOUT_DEVICE = select(people, literal("").label("device_id"), literal("").label("notice"))
# Someone who has been erased has neither.
_CAN_COME_BACK = or_(exists().where(devices.c.person_id == people.c.id), people.c.key_hash.is_not(None))


async def add(database: Database, person: Mapping[str, object], device: Mapping[str, object]) -> None:
    async with database.transaction() as connection:
        await connection.execute(insert(people).values(**person))
        await connection.execute(insert(devices).values(**device))


async def holding(database: Database, token_hash: str) -> RowMapping | None:
    async with database.transaction() as connection:
        return (await connection.execute(_HOLDING, {"token_hash": token_hash})).mappings().first()


async def matching(database: Database, **columns: object) -> list[RowMapping]:
    return await database.rows(_WITHOUT_DEVICE.filter_by(**columns).where(_CAN_COME_BACK))


async def newest(database: Database, words: str, most: int) -> list[RowMapping]:
    """Those whose name holds the words. A made-up one is matched by its id."""
    typed = people.c.name.icontains(words, autoescape=True)
    made_up = people.c.name_id.icontains(words.replace(" ", "-"), autoescape=True)
    query = _WITHOUT_DEVICE.where(_CAN_COME_BACK, typed | made_up)
    return await database.rows(query.order_by(people.c.created_at.desc()).limit(most))


async def count(database: Database) -> int:
    number: int = await database.value(select(func.count()).select_from(people).where(_CAN_COME_BACK))
    return number


async def change(database: Database, person_id: str, **columns: object) -> None:
    await database.write(update(people).where(people.c.id == person_id).values(**columns))


async def make_member(database: Database, person_id: str, **columns: str) -> bool:
    """False if they are one already. Raises Conflict if the name is reserved."""
    joining = update(people).where(people.c.id == person_id, people.c.key_hash.is_(None))
    return bool(await database.write(joining.values(**columns)))


async def members(database: Database) -> list[RowMapping]:
    query = _WITHOUT_DEVICE.where(people.c.key_hash.is_not(None), ~people.c.banned)
    return await database.rows(query.order_by(people.c.reserved_name))


async def count_members(database: Database) -> int:
    query = select(func.count()).where(people.c.key_hash.is_not(None), ~people.c.banned)
    number: int = await database.value(query)
    return number


async def members_among(database: Database, person_ids: Collection[str]) -> list[RowMapping]:
    return await database.rows(
        select(people).where(people.c.id.in_(person_ids), people.c.key_hash.is_not(None))
    )
