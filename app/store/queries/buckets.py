"""Queries about the rate limits that every worker shares."""

from sqlalchemy import case, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from app.store.database import Database
from app.store.schema import buckets


async def pour(database: Database, name: str, seconds: float, now: float, latest: float) -> bool:
    """Makes the bucket take so much longer to empty. False, with no change, if that would pass `latest`."""
    empty_at = case((buckets.c.empty_at > now, buckets.c.empty_at), else_=now) + seconds
    adding = (
        (postgresql if database.shared else sqlite).insert(buckets).values(name=name, empty_at=now + seconds)
    )
    return bool(
        await database.write(
            adding.on_conflict_do_update(
                index_elements=[buckets.c.name], set_={"empty_at": empty_at}, where=empty_at <= latest
            )
        )
    )


async def empty_at(database: Database, name: str) -> float:
    moment: float | None = await database.value(select(buckets.c.empty_at).filter_by(name=name))
    return moment or 0


async def drop_empty(database: Database, now: float) -> None:
    await database.write(delete(buckets).where(buckets.c.empty_at <= now))
