"""Queries about battle reports."""

from typing import Any, NamedTuple

from sqlalchemy import RowMapping, and_, or_, select, update

from app.store.database import Database
from app.store.schema import battle_reports as reports
from app.store.upsert import inserting


class Key(NamedTuple):
    match_id: str
    part: str
    edition: str


async def get(database: Database, key: Key) -> RowMapping | None:
    rows = await database.rows(select(reports).filter_by(**key._asdict()))
    return rows[0] if rows else None


async def claim(database: Database, key: Key, now: float, until: float) -> bool:
    """Of several workers that try at once, one may write it. Raises Conflict if the match has gone."""
    fresh = {"edition": key.edition, "progress": 0, "claimed_until": until, "body": None}
    abandoned = and_(reports.c.body.is_(None), reports.c.claimed_until < now)
    async with database.transaction() as connection:
        adding = inserting(reports, connection).values(key._asdict() | fresh)
        claimed = await connection.execute(
            adding.on_conflict_do_update(
                index_elements=list(reports.primary_key),
                set_=fresh,
                where=or_(reports.c.edition != key.edition, abandoned),
            )
        )
    return bool(claimed.rowcount)


async def note(database: Database, key: Key, **values: Any) -> None:
    await database.write(update(reports).filter_by(**key._asdict()).values(values))
