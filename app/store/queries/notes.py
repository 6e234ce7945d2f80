"""A few named values that belong to the whole server."""

from contextlib import suppress

from sqlalchemy import insert, select, update

from app.store.database import Conflict, Database
from app.store.schema import notes


async def get(database: Database, name: str) -> str | None:
    value: str | None = await database.value(select(notes.c.value).where(notes.c.name == name))
    return value


async def first(database: Database, name: str, value: str) -> str:
    """The value that was stored first: this one, unless there already is one."""
    with suppress(Conflict):
        await database.write(insert(notes).values(name=name, value=value))
    return await get(database, name) or value


async def put(database: Database, name: str, value: str) -> None:
    if not await database.write(update(notes).where(notes.c.name == name).values(value=value)):
        await first(database, name, value)


async def swap(database: Database, name: str, old: str, new: str) -> bool:
    """Of several who try at once, one succeeds."""
    return bool(await database.write(update(notes).filter_by(name=name, value=old).values(value=new)))
