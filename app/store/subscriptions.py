"""Queries about turn alerts. A guest is one browser, so each has at most one subscription."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import delete, insert, select, update

from app.store.database import Conflict, Database
from app.store.schema import matches, subscriptions


async def put(database: Database, guest_id: str, endpoint: str, subscription: str) -> None:
    with suppress(Conflict):  # another tab of the same browser has just stored it
        async with database.transaction() as connection:
            replaced = (subscriptions.c.guest_id == guest_id) | (subscriptions.c.endpoint == endpoint)
            await connection.execute(delete(subscriptions).where(replaced))
            await connection.execute(
                insert(subscriptions).values(guest_id=guest_id, endpoint=endpoint, subscription=subscription)
            )


async def remove(database: Database, endpoint: str) -> None:
    await database.write(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))


async def of_guests(database: Database, guest_ids: Collection[str]) -> dict[str, str]:
    rows = await database.rows(select(subscriptions).where(subscriptions.c.guest_id.in_(guest_ids)))
    return {row["guest_id"]: row["subscription"] for row in rows}


async def claim_alert(database: Database, match_id: str, seq: int) -> bool:
    """True for the first to ask about this turn."""
    return bool(
        await database.write(
            update(matches).where(matches.c.id == match_id, matches.c.alerted < seq).values(alerted=seq)
        )
    )
