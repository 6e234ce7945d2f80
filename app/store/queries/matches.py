"""Queries about matches. `journal` writes their steps."""

import json
from collections.abc import Collection

from sqlalchemy import Integer, RowMapping, Select, exists, func, literal_column, select, update

from app.store.database import Database
from app.store.schema import matches, results, seats, steps

_HAS_RESULT = exists().where(results.c.match_id == matches.c.id)


async def header(database: Database, match_id: str) -> RowMapping | None:
    rows = await database.rows(select(matches).where(matches.c.id == match_id))
    return rows[0] if rows else None


async def head(database: Database, match_id: str) -> int | None:
    seq: int | None = await database.value(select(func.max(steps.c.seq)).where(steps.c.match_id == match_id))
    return seq


async def heads(database: Database, match_ids: Collection[str]) -> dict[str, int]:
    latest = select(func.max(steps.c.seq)).where(steps.c.match_id == matches.c.id).scalar_subquery()
    rows = await database.rows(select(matches.c.id, latest.label("seq")).where(matches.c.id.in_(match_ids)))
    return {row["id"]: row["seq"] for row in rows}


async def still_playing(database: Database, match_ids: Collection[str]) -> set[str]:
    query = select(matches.c.id).where(matches.c.id.in_(match_ids), matches.c.status == "playing")
    return {row["id"] for row in await database.rows(query)}


async def steps_from(database: Database, match_id: str, first: int, last: int) -> list[RowMapping]:
    wanted = select(steps).where(steps.c.match_id == match_id, steps.c.seq.between(first, last))
    return await database.rows(wanted.order_by(steps.c.seq))


async def seq_of_action(database: Database, match_id: str, seat: int, action_id: str) -> int | None:
    same = (steps.c.match_id == match_id, steps.c.seat == seat, steps.c.action_id == action_id)
    seq: int | None = await database.value(select(steps.c.seq).where(*same))
    return seq


async def invited_to(database: Database, invite: str) -> str | None:
    match_id: str | None = await database.value(select(matches.c.id).where(matches.c.invite == invite))
    return match_id


async def with_code(database: Database, code: str) -> str | None:
    match_id: str | None = await database.value(select(matches.c.id).where(matches.c.code == code))
    return match_id


async def of_person(database: Database, person_id: str) -> list[RowMapping]:
    mine = select(seats.c.match_id).where(seats.c.person_id == person_id)
    query = select(matches.c.id, matches.c.game, matches.c.status).where(matches.c.id.in_(mine))
    return await database.rows(query.order_by(matches.c.created_at.desc()))


async def unfinished_games_of(database: Database, person_id: str) -> list[str]:
    """Newest first, without lessons."""
    query = select(matches.c.id, matches.c.terms).where(matches.c.id.in_(_unfinished_seats(person_id)))
    rows = await database.rows(query.order_by(matches.c.created_at.desc()))
    return [row["id"] for row in rows if not json.loads(row["terms"])["lesson"]]


def _unfinished_seats(person_id: str) -> Select[str]:
    return select(seats.c.match_id).filter_by(person_id=person_id, over=False)


async def rematches(database: Database, match_id: str) -> list[str]:
    """Every one that has been offered, oldest first."""
    query = select(matches.c.id).where(matches.c.rematch_of == match_id).order_by(matches.c.created_at)
    return [row["id"] for row in await database.rows(query)]


async def results_back_from(database: Database, match_id: str) -> list[RowMapping]:
    """Each seat's result in a match, in the one that it was a rematch of, and so on. Newest first."""
    first = select(matches.c.id, matches.c.rematch_of, literal_column("0", Integer).label("games_ago"))
    chain = first.where(matches.c.id == match_id).cte("chain", recursive=True)
    earlier = select(matches.c.id, matches.c.rematch_of, chain.c.games_ago + literal_column("1"))
    chain = chain.union_all(earlier.where(matches.c.id == chain.c.rematch_of))
    query = select(results).join(chain, chain.c.id == results.c.match_id)
    return await database.rows(query.order_by(chain.c.games_ago, results.c.seat))


async def waiting_rematches(database: Database, person_id: str) -> list[RowMapping]:
    """Of matches that the guest played."""
    played = exists().where(seats.c.match_id == matches.c.rematch_of, seats.c.person_id == person_id)
    query = select(matches.c.id, matches.c.rematch_of).where(matches.c.status == "waiting", played)
    return await database.rows(query.order_by(matches.c.created_at.desc()))


async def unfinished_of(database: Database, person_id: str, since: float) -> tuple[int, int]:
    """How many of the guest's matches are unfinished, and how many computers play in them."""
    query = select(matches.c.computers).where(
        matches.c.id.in_(_unfinished_seats(person_id)), matches.c.created_at >= since
    )
    rows = await database.rows(query)
    return len(rows), sum(row["computers"] for row in rows)


async def listed(database: Database, most: int) -> list[str]:
    query = select(matches.c.id).where(matches.c.listed, matches.c.status == "playing")
    return [row["id"] for row in await database.rows(query.order_by(matches.c.created_at.desc()).limit(most))]


async def due(database: Database, now: float) -> list[str]:
    return [row["id"] for row in await database.rows(select(matches.c.id).where(matches.c.wake_at <= now))]


async def note_hints(database: Database, match_id: str, keys: str) -> None:
    await database.write(update(matches).where(matches.c.id == match_id).values(hinted=keys))


async def latest_finished(database: Database, most: int) -> list[str]:
    query = select(matches.c.id).where(matches.c.listed, _HAS_RESULT)
    return [row["id"] for row in await database.rows(query.order_by(matches.c.created_at.desc()).limit(most))]


async def liveliest(database: Database, since: float) -> str | None:
    """The listed match in play with the most steps lately."""
    playing = select(matches.c.id).where(matches.c.listed, matches.c.status == "playing")
    query = select(steps.c.match_id).where(steps.c.match_id.in_(playing), steps.c.at >= since)
    match_id: str | None = await database.value(
        query.group_by(steps.c.match_id).order_by(func.count().desc()).limit(1)
    )
    return match_id


async def newest(database: Database, most: int) -> list[str]:
    rows = await database.rows(select(matches.c.id).order_by(matches.c.created_at.desc()).limit(most))
    return [row["id"] for row in rows]


async def count_by_status(database: Database) -> dict[str, int]:
    query = select(matches.c.status, func.count().label("number")).group_by(matches.c.status)
    return {row["status"]: row["number"] for row in await database.rows(query)}
