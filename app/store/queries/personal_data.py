"""Queries that read, move or erase all that is one person's."""

from collections.abc import Mapping

from sqlalchemy import RowMapping, delete, select, update

from app.store.database import Database
from app.store.schema import blocks, devices, links, people, remarks, results, scenarios, seats, subscriptions
from app.store.tallies import changing_results


async def results_of(database: Database, person_id: str) -> list[RowMapping]:
    return await database.rows(select(results).filter_by(person_id=person_id).order_by(results.c.ended_at))


async def remarks_of(database: Database, person_id: str) -> list[RowMapping]:
    return await database.rows(select(remarks).filter_by(person_id=person_id).order_by(remarks.c.id))


async def move_seats(database: Database, match_id: str, from_id: str, to_id: str) -> None:
    async with database.transaction() as connection, changing_results(connection, [match_id]):
        for table in (seats, results):
            theirs = update(table).filter_by(match_id=match_id, person_id=from_id)
            await connection.execute(theirs.values(person_id=to_id))


async def move_writings(database: Database, from_id: str, to_id: str) -> None:
    """Their remarks and scenarios, and the blocks by them and on them."""
    async with database.transaction() as connection:
        await connection.execute(update(scenarios).filter_by(author_id=from_id).values(author_id=to_id))
        await connection.execute(
            update(remarks).filter_by(person_id=from_id).values(person_id=to_id, sent_id=None)
        )
        for own, other in (("person_id", "blocked_id"), ("blocked_id", "person_id")):
            already = select(blocks.c[other]).where(blocks.c[own] == to_id).correlate(None)
            new = update(blocks).where(blocks.c[own] == from_id, blocks.c[other] != to_id)
            await connection.execute(new.where(blocks.c[other].not_in(already)).values({own: to_id}))


async def erase(database: Database, person_id: str, name: Mapping[str, str]) -> set[str]:
    """Leaves a nameless row for seats and results to point at. Gives the matches that lost a remark."""
    async with database.transaction() as connection:
        theirs = select(devices.c.id).filter_by(person_id=person_id)
        await connection.execute(delete(subscriptions).where(subscriptions.c.device_id.in_(theirs)))
        for column in (
            devices.c.person_id,
            links.c.person_id,
            blocks.c.person_id,
            blocks.c.blocked_id,
            scenarios.c.author_id,
        ):
            await connection.execute(delete(column.table).where(column == person_id))
        nobody = {**name, "role": "", "vouched": False} | dict.fromkeys(
            ("kept_name", "reserved_name", "key_hash")
        )
        await connection.execute(update(people).filter_by(id=person_id).values(nobody))
        said = delete(remarks).filter_by(person_id=person_id).returning(remarks.c.match_id)
        return set(await connection.scalars(said))
