"""Queries about one-use links."""

from sqlalchemy import ColumnElement, RowMapping, and_, delete, insert, select

from app.store.database import Database
from app.store.schema import links


async def add(
    database: Database, token_hash: str, purpose: str, person_id: str | None, now: float, expires_at: float
) -> None:
    async with database.transaction() as connection:
        await connection.execute(delete(links).where(links.c.expires_at <= now))
        await connection.execute(
            insert(links).values(
                token_hash=token_hash, purpose=purpose, person_id=person_id, expires_at=expires_at
            )
        )


async def find(database: Database, token_hash: str, purpose: str, now: float) -> RowMapping | None:
    return next(iter(await database.rows(select(links).where(_works(token_hash, purpose, now)))), None)


async def take(database: Database, token_hash: str, purpose: str, now: float) -> RowMapping | None:
    taking = delete(links).where(_works(token_hash, purpose, now)).returning(links)
    return next(iter(await database.rows(taking)), None)


def _works(token_hash: str, purpose: str, now: float) -> ColumnElement[bool]:
    return and_(links.c.token_hash == token_hash, links.c.purpose == purpose, links.c.expires_at > now)
