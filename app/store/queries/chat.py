"""Queries about what was said at tables."""

from collections.abc import Mapping

from sqlalchemy import RowMapping, insert, select

from app.store.database import Conflict, Database
from app.store.schema import remarks


async def add(
    database: Database, match_id: str, person_id: str, sent_id: str | None, fields: Mapping[str, object]
) -> RowMapping:
    """The new remark, or the one that already has its `sent_id`."""
    keys = {"match_id": match_id, "person_id": person_id, "sent_id": sent_id}
    try:
        rows = await database.rows(insert(remarks).values(**keys, **fields).returning(remarks))
    except Conflict:
        rows = await database.rows(select(remarks).filter_by(**keys))
        if sent_id is None or not rows:
            raise
    return rows[0]


async def latest(database: Database, match_id: str, most: int, *, players_only: bool) -> list[RowMapping]:
    query = select(remarks).where(remarks.c.match_id == match_id).order_by(remarks.c.id.desc()).limit(most)
    return await database.rows(query.where(remarks.c.seat.is_not(None)) if players_only else query)


async def one(database: Database, match_id: str, remark_id: int) -> RowMapping | None:
    return next(iter(await database.rows(select(remarks).filter_by(match_id=match_id, id=remark_id))), None)
