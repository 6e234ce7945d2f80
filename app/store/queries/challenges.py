"""Queries about open seats and challenges. `journal` writes them, with their tables."""

from sqlalchemy import RowMapping, exists, select

from app.store.database import Database
from app.store.schema import blocks, challenges, leagues, matches, people, seats

DECLINED = "challenge-declined"
_TO = people.alias("challenged")
_A_WEEK = 7 * 24 * 3600


async def open_for(database: Database, person_id: str | None, now: float, most: int) -> list[RowMapping]:
    """Those that are the person's to see, oldest first: open seats, theirs, and theirs that were declined."""
    seated = exists().where(seats.c.match_id == matches.c.id, seats.c.person_id == person_id)
    blocked = exists().where(
        seats.c.match_id == matches.c.id,
        blocks.c.blocked_id == seats.c.person_id,
        blocks.c.person_id == person_id,
    )
    open_to_them = (challenges.c.to_id.is_(None) & ~blocked) | (challenges.c.to_id == (person_id or ""))
    query = (
        select(
            challenges.c.match_id, _TO.c.name, _TO.c.name_id, _TO.c.kept_name, leagues.c.name.label("league")
        )
        .select_from(challenges.join(matches))
        .outerjoin(_TO, _TO.c.id == challenges.c.to_id)
        .outerjoin(leagues, leagues.c.id == challenges.c.league_id)
        .where(
            challenges.c.until > now,
            ((matches.c.status == "waiting") & (open_to_them | seated))
            | ((matches.c.closed_because == DECLINED) & seated & (matches.c.created_at > now - _A_WEEK)),
        )
    )
    return await database.rows(query.order_by(challenges.c.to_id.is_(None), matches.c.created_at).limit(most))


async def lapsed(database: Database, now: float) -> list[str]:
    until = select(challenges.c.until).where(challenges.c.match_id == matches.c.id).scalar_subquery()
    query = select(matches.c.id).where(matches.c.status == "waiting", until <= now)
    return [row["id"] for row in await database.rows(query)]


async def waiting_for(database: Database, person_id: str) -> list[str]:
    query = (
        select(matches.c.id)
        .join(challenges)
        .where(matches.c.status == "waiting", challenges.c.to_id == person_id)
    )
    return [row["id"] for row in await database.rows(query)]
