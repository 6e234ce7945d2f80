"""Queries about turn alerts. Each device has at most one subscription."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import RowMapping, delete, insert, select, update

from app.store.database import Conflict, Database
from app.store.schema import devices, matches, subscriptions


async def put(database: Database, device_id: str, endpoint: str, subscription: str, language: str) -> None:
    row = {"device_id": device_id, "endpoint": endpoint, "subscription": subscription, "language": language}
    with suppress(Conflict):  # another tab of the same browser has just stored it
        async with database.transaction() as connection:
            replaced = (subscriptions.c.device_id == device_id) | (subscriptions.c.endpoint == endpoint)
            await connection.execute(delete(subscriptions).where(replaced))
            await connection.execute(insert(subscriptions).values(row))


async def remove(database: Database, endpoint: str) -> None:
    await database.write(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))


async def of_people(database: Database, person_ids: Collection[str]) -> list[RowMapping]:
    query = select(subscriptions, devices.c.person_id).join(devices)
    return await database.rows(query.where(devices.c.person_id.in_(person_ids)))


async def claim_alert(database: Database, match_id: str, seq: int) -> bool:
    """True for the first to ask about this turn."""
    return bool(
        await database.write(
            update(matches).where(matches.c.id == match_id, matches.c.alerted < seq).values(alerted=seq)
        )
    )
