"""Queries about demo days. Each row notes the day's version at which it was last written."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, select, update

from app.store.database import Database
from app.store.pubsub import PubSub
from app.store.schema import day_fixtures, day_members, day_tables, day_tournaments, day_visitors, demo_days
from app.store.upsert import upsert

Rows = Sequence[Mapping[Any, Any]]


class DayRows(NamedTuple):
    settings: Mapping[Any, Any]
    visitors: Rows = ()
    members: Rows = ()
    tables: Rows = ()
    tournaments: Rows = ()
    fixtures: Rows = ()


_PARTS = (day_visitors, day_members, day_tables, day_tournaments, day_fixtures)  # as in DayRows
_VERSION = select(demo_days.c.version).where(demo_days.c.code == bindparam("code"))


async def codes(database: Database) -> list[str]:
    """In the order that they were opened."""
    return [row["code"] for row in await database.rows(select(demo_days.c.code).order_by(demo_days.c.number))]


async def version(database: Database, code: str) -> int | None:
    async with database.transaction() as connection:
        found: int | None = await connection.scalar(_VERSION, {"code": code})
        return found


async def written_since(database: Database, code: str, known_version: int) -> DayRows | None:
    """All from one moment. None if there is no such day."""
    async with database.snapshot() as connection:
        settings = (await connection.execute(select(demo_days).filter_by(code=code))).mappings().first()
        parts = []
        for table in _PARTS:
            query = select(table).where(table.c.day == code, table.c.version > known_version)
            parts.append((await connection.execute(query.order_by(*table.primary_key))).mappings().all())
    return DayRows(settings, *parts) if settings else None


async def write(database: Database, pubsub: PubSub, code: str, version: int, rows: DayRows) -> None:
    """Version 1 is a new day."""
    async with database.transaction() as connection:
        day = insert(demo_days) if version == 1 else update(demo_days).filter_by(code=code)
        await connection.execute(day, {**rows.settings, "version": version})
        for table, changed in zip(_PARTS, rows[1:], strict=True):
            if changed:
                await connection.execute(
                    upsert(table, connection), [{**row, "day": code, "version": version} for row in changed]
                )
        await pubsub.send_with(connection, "demo-day", [code])
