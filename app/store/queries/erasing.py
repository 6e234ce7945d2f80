"""Queries for finding what was made under an event, and deleting it."""

from collections.abc import Collection

from sqlalchemy import Column, RowMapping, bindparam, delete, exists, insert, or_, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.queries import notes as stored_notes
from app.store.schema import (
    challenges,
    demo_days,
    devices,
    matches,
    notes,
    people,
    remarks,
    results,
    scenarios,
    seats,
    steps,
    subscriptions,
)
from app.store.tallies import changing_results


async def people_at(database: Database, match_ids: Collection[str]) -> set[str]:
    """Those who sat or spoke there."""
    query = union(
        select(seats.c.person_id).where(seats.c.match_id.in_(match_ids)),
        select(remarks.c.person_id).where(remarks.c.match_id.in_(match_ids)),
    )
    return {row["person_id"] for row in await database.rows(query)}


async def people_active(database: Database, since: float, until: float) -> set[str]:
    """Those who first came, sat at a new table or spoke in that time."""
    query = union(
        select(seats.c.person_id).join(matches).where(matches.c.created_at.between(since, until)),
        select(remarks.c.person_id).where(remarks.c.at.between(since, until)),
        select(people.c.id).where(people.c.created_at.between(since, until)),
    )
    return {row["person_id"] for row in await database.rows(query)}


async def people_among(database: Database, person_ids: Collection[str]) -> list[RowMapping]:
    query = select(people)
    return await database.rows(query.where(people.c.id.in_(person_ids)))


async def seats_beside(database: Database, person_ids: Collection[str]) -> list[RowMapping]:
    """Every seat at every table where one of them sits, with when and why the table was opened."""
    theirs = select(seats.c.match_id).where(seats.c.person_id.in_(person_ids))
    in_a_league = exists().where(challenges.c.match_id == matches.c.id, challenges.c.league_id.is_not(None))
    counts = or_(matches.c.rated, in_a_league).label("counts_in_the_club")
    query = select(seats, matches.c.created_at, matches.c.rematch_of, counts).join(matches)
    return await database.rows(query.where(matches.c.id.in_(theirs.correlate(None))))


async def remarks_of(database: Database, person_ids: Collection[str]) -> list[RowMapping]:
    query = select(remarks.c.id, remarks.c.match_id, remarks.c.person_id, remarks.c.at)
    return await database.rows(query.where(remarks.c.person_id.in_(person_ids)))


async def unsaved_scenarios_of(database: Database, person_ids: Collection[str]) -> list[RowMapping]:
    query = select(scenarios.c.id, scenarios.c.author_id, scenarios.c.created_at)
    return await database.rows(query.where(scenarios.c.author_id.in_(person_ids), ~scenarios.c.saved))


async def erase(
    database: Database,
    code: str,
    receipt: str,
    *,
    match_ids: Collection[str],
    remark_ids: Collection[int],
    scenario_ids: Collection[str],
    person_ids: Collection[str],
) -> None:
    """All of it or none. Raises Conflict if one of the guests has just made something new."""
    async with database.transaction() as connection, changing_results(connection, match_ids):
        await _delete(connection, remarks.c.id, remark_ids)
        await _delete(connection, scenarios.c.id, scenario_ids)
        for column in (
            steps.c.match_id,
            seats.c.match_id,
            remarks.c.match_id,
            results.c.match_id,
            matches.c.id,
        ):
            await _delete(connection, column, match_ids)
        theirs = select(devices.c.id).where(devices.c.person_id.in_(person_ids))
        await connection.execute(delete(subscriptions).where(subscriptions.c.device_id.in_(theirs)))
        for column in (devices.c.person_id, people.c.id):
            await _delete(connection, column, person_ids)
        await _delete(connection, demo_days.c.code, [code])
        await _delete(connection, notes.c.name, [_receipt_name(code)])
        await connection.execute(insert(notes).values(name=_receipt_name(code), value=receipt))


async def receipt(database: Database, code: str) -> str | None:
    return await stored_notes.get(database, _receipt_name(code))


def _receipt_name(code: str) -> str:
    return f"erased {code}"


async def _delete(connection: AsyncConnection, column: Column[str], keys: Collection[object]) -> None:
    if keys:
        statement = delete(column.table).where(column == bindparam("key"))
        await connection.execute(statement, [{"key": key} for key in keys])
