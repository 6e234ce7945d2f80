"""Queries about blocks, reports, and what an owner removes."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import RowMapping, delete, insert, select, update

from app.store.database import Conflict, Database
from app.store.schema import blocks, matches, people, remarks, reports, results, seats, steps
from app.store.tallies import changing_results


async def block(database: Database, person_id: str, blocked_id: str) -> None:
    with suppress(Conflict):
        await database.write(insert(blocks).values(person_id=person_id, blocked_id=blocked_id))


async def unblock(database: Database, person_id: str, blocked_id: str) -> None:
    await database.write(delete(blocks).filter_by(person_id=person_id, blocked_id=blocked_id))


async def blocks_on(database: Database, blocked_ids: Collection[str]) -> list[RowMapping]:
    return await database.rows(select(blocks).where(blocks.c.blocked_id.in_(blocked_ids)))


async def blocked_by(database: Database, person_id: str) -> list[RowMapping]:
    query = select(people.c.id, people.c.name, people.c.name_id).join(
        blocks, blocks.c.blocked_id == people.c.id
    )
    return await database.rows(query.where(blocks.c.person_id == person_id))


async def report(database: Database, remark_id: int, now: float) -> None:
    with suppress(Conflict):
        await database.write(insert(reports).values(remark_id=remark_id, at=now))


async def reported(database: Database, most: int) -> list[RowMapping]:
    return await database.rows(select(remarks).join(reports).order_by(reports.c.at).limit(most))


async def dismiss_report(database: Database, remark_id: int) -> None:
    await database.write(delete(reports).filter_by(remark_id=remark_id))


async def delete_remark(database: Database, remark_id: int) -> list[str]:
    """Gives the match that it was made at, if it was still there."""
    rows = await database.rows(delete(remarks).filter_by(id=remark_id).returning(remarks.c.match_id))
    return [row["match_id"] for row in rows]


async def delete_match(database: Database, match_id: str) -> None:
    """Raises Conflict if a move or a remark arrives meanwhile."""
    async with database.transaction() as connection, changing_results(connection, [match_id]):
        for table in (steps, seats, remarks, results):
            await connection.execute(delete(table).filter_by(match_id=match_id))
        await connection.execute(delete(matches).filter_by(id=match_id))


async def set_void(database: Database, match_id: str, *, void: bool) -> None:
    async with database.transaction() as connection, changing_results(connection, [match_id]):
        await connection.execute(update(matches).filter_by(id=match_id).values(void=void))
