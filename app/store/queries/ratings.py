"""Queries about ratings and ladders."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import RowMapping, delete, insert, select

from app.store.database import Database
from app.store.schema import ladders, matches, people, ratings, recounts, results

Row = Mapping[Any, Any]


async def recounts_due(database: Database) -> list[RowMapping]:
    return await database.rows(select(recounts))


async def ask_to_recount_all(database: Database, games: Iterable[str]) -> None:
    await database.write(insert(recounts).values([{"game": game, "since": 0} for game in games]))


async def rated_results(database: Database, game: str, since: float) -> list[RowMapping]:
    """In the order in which they are rated."""
    counts = select(matches.c.rated & ~matches.c.void & (matches.c.game == game))
    query = select(results.c.match_id, results.c.person_id, results.c.place, results.c.ended_at).where(
        results.c.ended_at >= since,
        results.c.place.is_not(None),
        results.c.person_id.is_not(None),
        counts.where(matches.c.id == results.c.match_id).scalar_subquery(),
    )
    return await database.rows(query.order_by(results.c.ended_at, results.c.match_id, results.c.seat))


async def rated_since(database: Database, game: str, since: float) -> set[str]:
    query = select(ratings.c.person_id).where(ratings.c.game == game, ratings.c.ended_at >= since)
    return {row["person_id"] for row in await database.rows(query.distinct())}


async def latest(
    database: Database, game: str, person_id: str, most: int, before: float | None = None
) -> list[RowMapping]:
    """Newest first."""
    query = select(ratings).filter_by(person_id=person_id, game=game)
    query = query if before is None else query.where(ratings.c.ended_at < before)
    return await database.rows(query.order_by(ratings.c.games.desc()).limit(most))


async def replace(
    database: Database,
    game: str,
    since: float,
    rows: Sequence[Row],
    newest: Mapping[str, Row | None],
    recount_ids: Collection[int],
) -> None:
    """All of it or none. `newest` has the last rating of everyone concerned, if they still have one."""
    rungs = [
        {"game": game, "person_id": person, "rating": row["rating"], "games": row["games"]}
        for person, row in newest.items()
        if row
    ]
    async with database.long_job() as connection:
        await connection.execute(delete(ratings).where(ratings.c.game == game, ratings.c.ended_at >= since))
        await connection.execute(
            delete(ladders).where(ladders.c.game == game, ladders.c.person_id.in_(newest))
        )
        for table, new in ((ratings, rows), (ladders, rungs)):
            if new:
                await connection.execute(insert(table), new)
        await connection.execute(delete(recounts).where(recounts.c.id.in_(recount_ids)))


async def rungs(database: Database) -> list[RowMapping]:
    """Of every ladder, best first. Only today's members are on them."""
    query = select(ladders, people.c.name, people.c.name_id, people.c.kept_name).join(people)
    return await database.rows(
        query.where(people.c.key_hash.is_not(None), ~people.c.banned).order_by(
            ladders.c.rating.desc(), ladders.c.games.desc(), people.c.reserved_name
        )
    )


async def of_person(database: Database, person_id: str) -> list[RowMapping]:
    return await database.rows(select(ladders).filter_by(person_id=person_id))
