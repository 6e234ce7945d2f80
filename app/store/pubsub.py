"""Messages between the workers on one PostgreSQL, by LISTEN and NOTIFY. SQLite has one worker, so none."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import ARRAY, Text, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import DEADLINE_SECONDS, FAILURES, Database, Unavailable

CHANNEL = "trestle"
ITEMS_A_MESSAGE = 60  # PostgreSQL carries 8,000 bytes
QUIET_SECONDS = 3  # then the line is tested
RETRY_SECONDS = 0.5
NOTIFY = select(func.pg_notify(CHANNEL, func.unnest(bindparam("payloads", type_=ARRAY(Text)))))


class News(NamedTuple):
    sender: str
    kind: str
    items: list[Any]


CONNECTED = News("", "connected", [])


class PubSub:
    def __init__(self, database: Database) -> None:
        self._database, self._name = database, secrets.token_hex(4)

    async def send_with(self, connection: AsyncConnection, kind: str, items: Sequence[object]) -> None:
        """The others hear it if the transaction commits."""
        if self._database.shared and items:
            await connection.execute(NOTIFY, self.notice(kind, items))

    def notice(self, kind: str, items: Sequence[object]) -> dict[str, list[str]]:
        """The parameters of `NOTIFY`."""
        portions = [items[start : start + ITEMS_A_MESSAGE] for start in range(0, len(items), ITEMS_A_MESSAGE)]
        return {"payloads": [json.dumps([self._name, kind, portion]) for portion in portions]}

    async def send(self, kind: str, items: Sequence[object]) -> None:
        """Never fails: when the database is back, the others catch up."""
        if self._database.shared and items:
            with suppress(Unavailable):
                async with self._database.transaction() as connection:
                    await self.send_with(connection, kind, items)

    async def listen(self) -> AsyncIterator[News]:
        """The others' news, for ever. CONNECTED comes whenever some may have been missed."""
        heard: asyncio.Queue[str | None] = asyncio.Queue()
        while self._database.shared:
            with suppress(*FAILURES):
                connection = await asyncio.wait_for(self._database.connect(), DEADLINE_SECONDS)
                try:
                    connection.add_termination_listener(lambda _: heard.put_nowait(None))
                    async with asyncio.timeout(DEADLINE_SECONDS):
                        await connection.add_listener(CHANNEL, lambda *told: heard.put_nowait(told[-1]))
                    yield CONNECTED
                    while True:
                        if (payload := await _next(heard)) is None:
                            await connection.execute("SELECT 1", timeout=DEADLINE_SECONDS)
                        elif (news := News(*json.loads(payload))).sender != self._name:
                            yield news
                finally:
                    connection.terminate()
            await asyncio.sleep(RETRY_SECONDS)


async def _next(heard: asyncio.Queue[str | None]) -> str | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(QUIET_SECONDS):
            return await heard.get()
    return None
