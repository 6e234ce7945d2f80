"""Queries about leagues."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import RowMapping, and_, delete, insert, select, update

from app.store.database import Database
from app.store.schema import challenges, league_corrections, league_entries, leagues, matches, people, results
from app.store.upsert import upsert


class LeagueRows(NamedTuple):
    league: RowMapping
    entries: list[RowMapping]
    tables: list[RowMapping]  # oldest first, each with its first seat's result
    corrections: list[RowMapping]


async def every(database: Database) -> list[RowMapping]:
    """The latest deadline first."""
    return await database.rows(select(leagues).order_by(leagues.c.closes_at.desc(), leagues.c.id))


async def whole(database: Database, league_id: str) -> LeagueRows | None:
    entries = select(league_entries, people.c.name, people.c.name_id, people.c.kept_name).join(people)
    first_seat = and_(results.c.match_id == matches.c.id, results.c.seat == 0)
    tables = (
        select(challenges, results.c.result, results.c.ended_at)
        .add_columns(*(matches.c[name] for name in ("status", "void", "closed_because", "created_at")))
        .select_from(challenges.join(matches).outerjoin(results, first_seat))
    )
    queries = (
        select(leagues).filter_by(id=league_id),
        entries.where(league_entries.c.league_id == league_id).order_by(league_entries.c.number),
        tables.where(challenges.c.league_id == league_id).order_by(matches.c.created_at),
        select(league_corrections).filter_by(league_id=league_id),
    )
    async with database.snapshot() as connection:
        found, *parts = [list((await connection.execute(query)).mappings()) for query in queries]
    return LeagueRows(found[0], *parts) if found else None


async def entered_by(database: Database, person_id: str) -> list[RowMapping]:
    query = select(leagues, league_entries.c.withdrawn).join(league_entries)
    return await database.rows(query.where(league_entries.c.person_id == person_id))


async def add(database: Database, row: Mapping[str, object]) -> None:
    await database.write(insert(leagues).values(row))


async def change(database: Database, league_id: str, **columns: object) -> None:
    await database.write(update(leagues).filter_by(id=league_id).values(columns))


async def remove(database: Database, league_id: str) -> None:
    await database.write(delete(leagues).filter_by(id=league_id))


async def put_entry(database: Database, row: Mapping[str, object]) -> None:
    async with database.transaction() as connection:
        await connection.execute(upsert(league_entries, connection), row)


async def put_correction(database: Database, row: Mapping[str, object]) -> None:
    async with database.transaction() as connection:
        await connection.execute(upsert(league_corrections, connection), row)


async def remove_correction(database: Database, league_id: str, first: int, second: int) -> None:
    await database.write(
        delete(league_corrections).filter_by(league_id=league_id, first=first, second=second)
    )
