"""Queries about events."""

from sqlalchemy import insert, select, update

from app.store.database import Database
from app.store.schema import days


async def every(database: Database) -> list[str]:
    return [row["state"] for row in await database.rows(select(days.c.state).order_by(days.c.number))]


async def one(database: Database, code: str) -> str | None:
    state: str | None = await database.value(select(days.c.state).where(days.c.code == code))
    return state


async def add(database: Database, code: str, state: str) -> None:
    await database.write(insert(days).values(code=code, state=state))


async def put(database: Database, code: str, state: str) -> None:
    await database.write(update(days).where(days.c.code == code).values(state=state))
