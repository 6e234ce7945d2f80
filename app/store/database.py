"""Using SQLite or PostgreSQL. Every call has the same deadline, and one that fails begins an outage."""

import asyncio
import sqlite3
import ssl
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import asyncpg
from sqlalchemy import URL, Connection, Executable, RowMapping, event, func, literal, select, text
from sqlalchemy.exc import DBAPIError, DisconnectionError, IntegrityError, OperationalError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from app.sources import Clock
from app.store import revisions
from app.store.outages import Outages
from app.store.postgres_urls import UnusableUrl, for_asyncpg

FILE_NAME = "trestle.sqlite3"
POOL_SIZE = 5
DEADLINE_SECONDS = 10  # for each answer: a connection, a statement or a commit
IDLE_SECONDS = 120  # after which a router may have forgotten a connection without a word
RETRY_LOCK_SECONDS = 0.01
RETRY_SCRUB_SECONDS = 1
FAILURES = (
    OSError,
    SQLAlchemyError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    revisions.UnknownRevision,
    UnusableUrl,
)
_FAULTS_OF_ONE_CALL = ("22", "40")  # SQLSTATE classes: a bad value, and a deadlock

_NOTE_CHECK = text(
    "INSERT INTO notes (name, value) VALUES ('checked_at', :now) "
    "ON CONFLICT (name) DO UPDATE SET value = :now"
)
# On a full disk a row can often be rewritten where it lies, although none can be added.
_TAKE_ROOM = text(
    "CREATE TABLE spare_room AS WITH RECURSIVE numbers (n) AS "
    "(SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 20000) SELECT n FROM numbers"
)


class Conflict(Exception):
    """A unique key is taken. Nothing was written."""


class Unavailable(Exception):
    """The database did not answer. A write may or may not have happened."""


class Database:
    def __init__(self, url: str | None, data_dir: Path, clock: Clock = time.time) -> None:
        self.file = None if url else data_dir.expanduser() / FILE_NAME
        self.shared, self._url = bool(url), url or ""  # whether other workers may be using it
        self.outages = Outages(clock)
        self._missed_deadlines = 0
        self._direct: Any = None  # a connection outside the pool
        self._direct_used_at = 0.0
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # A lock takes a connection, and its holder needs another.
        self._locking = asyncio.Semaphore(POOL_SIZE - 2)
        self._checking: asyncio.Task[bool] | None = None
        self._scrubbing: asyncio.Task[None] | None = None
        # Parameters hold dice secrets and invites, so they stay out of error messages.
        settings: dict[str, Any] = {"pool_size": POOL_SIZE, "max_overflow": 0, "hide_parameters": True}
        if self.file:
            self._engine = create_async_engine(
                URL.create("sqlite+aiosqlite", database=str(self.file)), **settings
            )
            event.listen(self._engine.sync_engine, "connect", _make_durable)
        else:
            self._engine = create_async_engine(
                "postgresql+asyncpg://", async_creator=self.connect, **settings
            )
            event.listen(self._engine.sync_engine, "checkout", self._discard_if_suspect)
        event.listen(self._engine.sync_engine, "after_cursor_execute", _renew_deadline)

    async def connect(self) -> Any:
        """To PostgreSQL. The caller sets the deadline."""
        connection = await asyncpg.connect(
            for_asyncpg(self._url),
            connection_class=_QuickToClose,
            server_settings={"application_name": "trestle"},
        )
        try:
            # PostgreSQL keeps the deadline too, or a connection that we gave up on would hold its locks.
            await connection.execute(
                f"SET statement_timeout = '{DEADLINE_SECONDS}s';"
                f"SET idle_in_transaction_session_timeout = '{DEADLINE_SECONDS}s'"
            )
        except BaseException:
            connection.terminate()
            raise
        return connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        with self.outages.timing_a_call():
            async with self._transaction() as connection:
                yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """For several reads that must agree with each other."""
        async with self.transaction() as connection:
            await self.hold_still(connection)
            yield connection

    async def hold_still(self, connection: AsyncConnection) -> None:
        await connection.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.shared else "BEGIN"
        )

    @asynccontextmanager
    async def long_job(self) -> AsyncIterator[AsyncConnection]:
        """A transaction that may take any time once it has begun."""
        async with self._transaction() as connection:
            if self.shared:
                # PostgreSQL takes a snapshot at a query, but not at a SET, so the caller can still choose.
                for limit in ("statement_timeout", "idle_in_transaction_session_timeout"):
                    await connection.exec_driver_sql(f"SET LOCAL {limit} = 0")
            connection.info.pop("deadline").reschedule(None)
            yield connection

    @asynccontextmanager
    async def alone(self, name: str) -> AsyncIterator[None]:
        """Keeps everyone else out of whatever has this name."""
        async with self._locks.setdefault(name, asyncio.Lock()), self._alone_among_workers(name):
            yield

    @asynccontextmanager
    async def _alone_among_workers(self, name: str) -> AsyncIterator[None]:
        """For as long as the lock's connection answers."""
        if not self.shared:
            yield
            return
        async with self._locking, self._transaction() as connection:
            await _lock(connection, name)
            finished = asyncio.Event()
            keeping = asyncio.create_task(_keep_alive(connection, finished))
            try:
                yield
            except asyncio.CancelledError:
                keeping.cancel()
                raise
            finally:
                finished.set()
                await asyncio.gather(keeping, return_exceptions=True)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncConnection]:
        with self._naming_failures():
            async with asyncio.timeout(DEADLINE_SECONDS) as deadline, self._engine.begin() as connection:
                connection.info["deadline"] = deadline
                try:
                    yield connection
                except asyncio.CancelledError:
                    await connection.invalidate()  # a rollback would wait for an answer, with no deadline
                    raise

    async def commit_directly(self, statement: str, *parameters: object) -> None:
        """One statement for PostgreSQL, in one round trip where a transaction takes three. One at a time."""
        with self.outages.timing_a_call(), self._naming_failures():
            try:
                async with asyncio.timeout(DEADLINE_SECONDS):
                    if time.monotonic() - self._direct_used_at > IDLE_SECONDS:
                        self._drop_direct()
                    self._direct_used_at = time.monotonic()
                    if self._direct is None or self._direct.is_closed():
                        self._direct = await self.connect()
                    await self._direct.execute(statement, *parameters)
            except asyncpg.IntegrityConstraintViolationError as error:
                raise Conflict from error
            except BaseException:
                self._drop_direct()
                raise

    def _drop_direct(self) -> None:
        if self._direct:
            self._direct.terminate()
        self._direct = None

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        started = time.monotonic()
        try:
            yield
        except IntegrityError as error:
            raise Conflict from error
        except FAILURES as error:
            if isinstance(error, TimeoutError):
                self._missed_deadlines += 1
                self._drop_direct()  # as `_discard_if_suspect` does
            if not str(getattr(_original(error), "sqlstate", "")).startswith(_FAULTS_OF_ONE_CALL):
                self.outages.begin(cause_of(error), started)
            raise Unavailable(cause_of(error)) from error

    def _discard_if_suspect(self, _connection: object, entry: ConnectionPoolEntry, _proxy: object) -> None:
        """Whatever silenced one connection has probably silenced those that lay idle beside it."""
        if entry.info.setdefault("missed_deadlines", self._missed_deadlines) != self._missed_deadlines:
            raise DisconnectionError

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

    async def can_be_written(self) -> bool:
        """Finds out by writing. Only this ends an outage. Those who ask together share one try."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._try_writing())
        return await asyncio.shield(self._checking)

    async def _try_writing(self) -> bool:
        recovering = self.outages.cause is not None
        try:
            async with self.transaction() as connection:
                await connection.execute(_NOTE_CHECK, {"now": str(time.time())})
                if recovering:
                    await connection.execute(_TAKE_ROOM)
                    await connection.execute(text("DROP TABLE spare_room"))
        except Unavailable:
            return False
        if recovering:
            self.outages.end()
        return self.outages.cause is None

    async def scrub(self) -> None:
        """After erasing: SQLite's write-ahead log still holds the old pages until it is emptied."""
        if self.file and not await asyncio.to_thread(_empty_log, self.file):
            if self._scrubbing:
                self._scrubbing.cancel()
            self._scrubbing = asyncio.create_task(_empty_log_when_free(self.file))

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

    async def migrate(self, revision: str = "head") -> None:
        try:
            if self.file:
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.file.touch(mode=0o600)
            async with self.long_job() as connection:
                if self.file:
                    # Python's sqlite3 opens no transaction for DDL, and half a migration cannot be resumed.
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                else:
                    await _lock(connection, "migrations")
                await connection.run_sync(revisions.upgrade, revision)
        except (OSError, ValueError) as error:
            raise Unavailable(cause_of(error)) from error

    def explain(self, error: Exception) -> str:
        """The URL may hold a password, so it is named and not shown."""
        where = (
            f"the database {self.file}" if self.file else "the PostgreSQL database in TRESTLE_DATABASE_URL"
        )
        return f"Cannot use {where}: {cause_of(error)}"

    async def close(self) -> None:
        chores = [chore for chore in (self._checking, self._scrubbing) if chore]
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        self._drop_direct()
        await self._engine.dispose()


class _QuickToClose(asyncpg.Connection):  # type: ignore[misc]
    async def close(self, *, timeout: float | None = None) -> None:
        """A dead connection never says goodbye."""
        with suppress(*FAILURES):
            await super().close(timeout=0.25)


def _renew_deadline(connection: Connection, *_statement: object) -> None:
    deadline: asyncio.Timeout | None = connection.info.get("deadline")
    if deadline and not deadline.expired():
        deadline.reschedule(asyncio.get_running_loop().time() + DEADLINE_SECONDS)


async def _lock(connection: AsyncConnection, name: str) -> None:
    """Asks again and again, since one long wait could not be told from a dead connection."""
    while not await connection.scalar(
        select(func.pg_try_advisory_xact_lock(func.hashtext(f"trestle {name}")))
    ):
        await asyncio.sleep(RETRY_LOCK_SECONDS)


async def _keep_alive(connection: AsyncConnection, finished: asyncio.Event) -> None:
    """Each answer renews the deadline, at both ends."""
    deadline: asyncio.Timeout = connection.info["deadline"]
    try:
        while not finished.is_set():
            try:
                await asyncio.wait_for(finished.wait(), DEADLINE_SECONDS / 10)
            except TimeoutError:
                await connection.execute(select(literal(1)))
    except FAILURES:
        deadline.reschedule(0)  # the lock is lost, so its holder must stop


def _make_durable(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _empty_log(file: Path) -> bool:
    """Nobody can write while this waits for a reader, so it hardly waits."""
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(file, timeout=0.1)) as connection:
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy
    return False


async def _empty_log_when_free(file: Path) -> None:
    while not await asyncio.to_thread(_empty_log, file):
        await asyncio.sleep(RETRY_SCRUB_SECONDS)


def _original(error: Exception) -> BaseException | None:
    return error.orig if isinstance(error, DBAPIError) else error


def cause_of(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.verify_message}); name a trusted one with sslrootcert"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, Conflict):
        return "its rows contradict each other"
    return str(_original(error)).partition("\n")[0] or "it did not answer in time"
