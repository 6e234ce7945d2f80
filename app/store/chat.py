"""Queries about what was said at tables."""

from collections.abc import Mapping

from sqlalchemy import RowMapping, insert, select

from app.store.database import Database
from app.store.schema import remarks


async def add(database: Database, match_id: str, guest_id: str, fields: Mapping[str, object]) -> int:
    number: int = await database.value(
        insert(remarks).values(match_id=match_id, guest_id=guest_id, **fields).returning(remarks.c.id)
    )
    return number


async def latest(database: Database, match_id: str, most: int, *, players_only: bool) -> list[RowMapping]:
    query = select(remarks).where(remarks.c.match_id == match_id).order_by(remarks.c.id.desc()).limit(most)
    return await database.rows(query.where(remarks.c.seat.is_not(None)) if players_only else query)
