"""Queries about people's scenarios."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import RowMapping, delete, select, update

from app.store.database import Database
from app.store.schema import people, scenarios
from app.store.upsert import inserting

_WITH_AUTHORS = (
    select(scenarios, people.c.name, people.c.name_id, people.c.kept_name)
    .join(people)
    .where(~people.c.banned)
)


async def get(database: Database, scenario_id: str) -> RowMapping | None:
    rows = await database.rows(_WITH_AUTHORS.where(scenarios.c.id == scenario_id))
    return rows[0] if rows else None


async def saved(database: Database) -> list[RowMapping]:
    """Newest first."""
    query = _WITH_AUTHORS.where(scenarios.c.saved)
    return await database.rows(query.order_by(scenarios.c.created_at.desc()))


async def of_person(database: Database, person_id: str) -> list[RowMapping]:
    return await database.rows(
        select(scenarios).filter_by(author_id=person_id).order_by(scenarios.c.created_at)
    )


async def add(database: Database, row: Mapping[str, Any], most_unsaved: int) -> None:
    """It counts as new even if it was there. The author's oldest unsaved ones make room."""
    unsaved = select(scenarios.c.id).filter_by(author_id=row["author_id"], saved=False)
    oldest = unsaved.order_by(scenarios.c.created_at.desc()).offset(most_unsaved).correlate(None)
    async with database.transaction() as connection:
        adding = inserting(scenarios, connection).values(row)
        await connection.execute(
            adding.on_conflict_do_update(index_elements=["id"], set_={"created_at": row["created_at"]})
        )
        await connection.execute(delete(scenarios).where(scenarios.c.id.in_(oldest)))


async def save(database: Database, scenario_id: str, in_place_of: list[str]) -> None:
    changed = update(scenarios).where(scenarios.c.id.in_([scenario_id, *in_place_of]))
    await database.write(changed.values(saved=scenarios.c.id == scenario_id))


async def remove(database: Database, scenario_id: str) -> None:
    await database.write(delete(scenarios).filter_by(id=scenario_id))
