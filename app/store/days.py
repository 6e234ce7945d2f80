"""Queries about events."""

import json
from collections.abc import Collection

from sqlalchemy import delete, insert, select, update

from app.store.database import Database
from app.store.schema import days, guests, matches, remarks, seats, steps, subscriptions


async def every(database: Database) -> list[str]:
    return [row["state"] for row in await database.rows(select(days.c.state).order_by(days.c.number))]


async def one(database: Database, code: str) -> str | None:
    state: str | None = await database.value(select(days.c.state).where(days.c.code == code))
    return state


async def add(database: Database, code: str, state: str) -> None:
    await database.write(insert(days).values(code=code, state=state))


async def put(database: Database, code: str, state: str) -> None:
    await database.write(update(days).where(days.c.code == code).values(state=state))


async def erase(
    database: Database, code: str, match_ids: Collection[str], guest_ids: Collection[str]
) -> set[str]:
    """The event, its tables, and its guests with their lessons. A guest with other games is kept."""
    async with database.transaction() as connection:
        held = (
            select(seats.c.guest_id, matches.c.id, matches.c.terms)
            .join(matches)
            .where(seats.c.guest_id.in_(guest_ids))
        )
        others = [row for row in await connection.execute(held) if row.id not in match_ids]
        going = set(guest_ids) - {row.guest_id for row in others if not json.loads(row.terms)["lesson"]}
        erased = {*match_ids, *(row.id for row in others if row.guest_id in going)}
        for table in (steps, seats, remarks):
            await connection.execute(delete(table).where(table.c.match_id.in_(erased)))
        for table in (remarks, subscriptions):
            await connection.execute(delete(table).where(table.c.guest_id.in_(going)))
        await connection.execute(delete(matches).where(matches.c.id.in_(erased)))
        await connection.execute(delete(guests).where(guests.c.id.in_(going)))
        await connection.execute(delete(days).where(days.c.code == code))
    await database.scrub()
    return erased
