"""Opening SQLite or PostgreSQL, and bringing it up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Executable, RowMapping, event, literal, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.paths import MIGRATIONS

POOL_SIZE = 5
CONNECT_SECONDS = 8
_FAILURES = (OSError, SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError)


class Conflict(Exception):
    """A unique key is taken. Nothing was written."""


class Unavailable(Exception):
    """The database did not answer. A write may or may not have happened."""


class Database:
    def __init__(self, url: str | None, data_dir: Path) -> None:
        self.file = None if url else data_dir.expanduser() / "trestle.sqlite3"
        # Parameters hold dice secrets and invites, so they stay out of error messages.
        settings: dict[str, Any] = {"pool_size": POOL_SIZE, "max_overflow": 0, "hide_parameters": True}
        if self.file:
            self._engine = create_async_engine(
                URL.create("sqlite+aiosqlite", database=str(self.file)), **settings
            )
            event.listen(self._engine.sync_engine, "connect", _make_durable)
        else:
            # asyncpg reads the URL itself, so options such as ?sslmode= mean what they do in psql.
            self._engine = create_async_engine(
                "postgresql+asyncpg://",
                async_creator=lambda: asyncpg.connect(url, timeout=CONNECT_SECONDS),
                **settings,
            )

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            raise Conflict from error
        except _FAILURES as error:
            raise Unavailable(_cause(error)) from error

    async def rows(self, query: Executable) -> list[RowMapping]:
        async with self.transaction() as connection:
            return list((await connection.execute(query)).mappings())

    async def value(self, query: Executable) -> Any:
        async with self.transaction() as connection:
            return await connection.scalar(query)

    async def write(self, statement: Executable) -> int:
        """The number of rows that it changed."""
        async with self.transaction() as connection:
            return (await connection.execute(statement)).rowcount

    async def ping(self) -> None:
        await self.value(select(literal(1)))

    async def migrate(self) -> None:
        try:
            if self.file:
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.file.touch(mode=0o600)
            async with self.transaction() as connection:
                if self.file:
                    # Python's sqlite3 opens no transaction for DDL, and half a migration cannot be resumed.
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                await connection.run_sync(_upgrade)
        except CommandError as error:
            raise Unavailable("it was written by a newer Trestle") from error
        except (OSError, ValueError) as error:
            raise Unavailable(_cause(error)) from error

    async def close(self) -> None:
        await self._engine.dispose()


def _make_durable(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _cause(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or "it did not answer in time"
