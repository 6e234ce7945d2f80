"""The only queries that change what a step or a remark once held."""

from collections.abc import Callable, Mapping
from functools import cache

from sqlalchemy import bindparam, select, update

from app.store.database import Database
from app.store.schema import remarks, steps


async def rewrite_states(
    database: Database, match_id: str, since: float, rewrite: Callable[[bytes, int], bytes | None]
) -> bool:
    """Whether any changed. `rewrite` is given a state and its format, and gives None to leave it be."""
    rewrite = cache(rewrite)
    ours = steps.c.match_id == match_id
    query = select(steps.c.seq, steps.c.state, steps.c.format, steps.c.at).where(ours).order_by(steps.c.seq)
    changes, was, now = [], b"", b""
    for row in await database.rows(query):
        # An empty state stands for the one before it.
        was, inherited = row["state"] or was, now
        now = (rewrite(was, row["format"]) if row["at"] >= since else None) or was
        if now != (row["state"] or inherited):
            changes.append({"step": row["seq"], "state": now})
    if changes:
        async with database.transaction() as connection:
            await connection.execute(update(steps).where(ours, steps.c.seq == bindparam("step")), changes)
    return bool(changes)


async def rename_in_remarks(
    database: Database, person_id: str, old: Mapping[str, str], new: Mapping[str, str], since: float
) -> set[str]:
    """The matches at which any changed."""
    theirs = update(remarks).filter_by(person_id=person_id, **old).where(remarks.c.at >= since)
    return {
        row["match_id"] for row in await database.rows(theirs.values(**new).returning(remarks.c.match_id))
    }
