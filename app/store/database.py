"""Opening SQLite or PostgreSQL, and bringing it up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Executable, RowMapping, event, func, literal, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.paths import MIGRATIONS

FILE_NAME = "trestle.sqlite3"
POOL_SIZE = 5
CONNECT_SECONDS = 8
FAILURES = (OSError, SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError)


class Conflict(Exception):
    """A unique key is taken. Nothing was written."""


class Unavailable(Exception):
    """The database did not answer. A write may or may not have happened."""


class Database:
    def __init__(self, url: str | None, data_dir: Path) -> None:
        self.file = None if url else data_dir.expanduser() / FILE_NAME
        self.shared, self._url = bool(url), url  # whether other workers may be using it
        # Parameters hold dice secrets and invites, so they stay out of error messages.
        settings: dict[str, Any] = {"pool_size": POOL_SIZE, "max_overflow": 0, "hide_parameters": True}
        if self.file:
            self._engine = create_async_engine(
                URL.create("sqlite+aiosqlite", database=str(self.file)), **settings
            )
            event.listen(self._engine.sync_engine, "connect", _make_durable)
        else:
            self._engine = create_async_engine(
                "postgresql+asyncpg://",
                async_creator=self.connect,
                **settings,
            )

    async def connect(self) -> Any:
        """asyncpg reads the URL itself, so options such as ?sslmode= mean what they do in psql."""
        return await asyncpg.connect(
            self._url, timeout=CONNECT_SECONDS, server_settings={"application_name": "trestle"}
        )

    @asynccontextmanager
    async def alone(self, name: str) -> AsyncIterator[None]:
        """Keeps other workers out of whatever has this name. It holds one of the pool's connections."""
        if not self.shared:
            yield
            return
        async with self.transaction() as connection:
            await _lock(connection, name)
            yield

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            raise Conflict from error
        except FAILURES as error:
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

    async def scrub(self) -> None:
        """After erasing: SQLite's write-ahead log still holds the old pages until it is emptied."""
        if self.file:
            await self.value(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def in_use_elsewhere(self, connection: AsyncConnection) -> bool:
        """For a process that has only this connection. On SQLite, it then keeps others out."""
        if self.shared:
            ours = "datname = current_database() AND application_name = 'trestle' AND pid <> pg_backend_pid()"
            return bool(await connection.scalar(text(f"SELECT count(*) FROM pg_stat_activity WHERE {ours}")))
        await connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
        try:
            await connection.exec_driver_sql("BEGIN EXCLUSIVE")
        except OperationalError:
            return True
        return False

    async def ping(self) -> None:
        await self.value(select(literal(1)))

    async def migrate(self, revision: str = "head") -> None:
        try:
            if self.file:
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.file.touch(mode=0o600)
            async with self.transaction() as connection:
                if self.file:
                    # Python's sqlite3 opens no transaction for DDL, and half a migration cannot be resumed.
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                else:
                    await _lock(connection, "migrations")
                await connection.run_sync(_upgrade, revision)
        except CommandError as error:
            raise Unavailable("it was written by a newer Trestle") from error
        except (OSError, ValueError) as error:
            raise Unavailable(_cause(error)) from error

    def explain(self, error: Unavailable) -> str:
        """The URL may hold a password, so it is named and not shown."""
        where = (
            f"the database {self.file}" if self.file else "the PostgreSQL database in TRESTLE_DATABASE_URL"
        )
        return f"Cannot use {where}: {error}"

    async def close(self) -> None:
        await self._engine.dispose()


async def _lock(connection: AsyncConnection, name: str) -> None:
    await connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"trestle {name}"))))


def _make_durable(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _upgrade(connection: Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _cause(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or "it did not answer in time"
