"""A backup is a SQLite database of its own, so the same migrations open an old one."""

import shutil
import sqlite3
import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import MetaData, Table, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store import revisions
from app.store.checksums import Damaged, add_checksum, check_and_unwrap
from app.store.database import FAILURES, FILE_NAME, Conflict, Database, Unavailable, cause_of
from app.store.schema import matches, metadata, people

ROWS_AT_ONCE = 500

Explain = Callable[[Exception], str]


class NotDone(Exception):
    """Nothing was changed. Its message is one line for the operator."""


async def back_up(database: Database, file: Path, *, overwrite: bool) -> int:
    """One moment's picture, taken while play goes on. Gives the number of matches."""
    if database.file and not database.file.exists():
        raise NotDone(f"There is no database at {database.file}.")
    if file.exists() and database.file and file.samefile(database.file):
        raise NotDone(f"{file} is the database itself.")
    if file.exists() and not overwrite:
        raise NotDone(f"{file} already exists. Choose another name, or add --overwrite.")
    async with _snapshot(database) as source:
        # At the source's own revision, since a backup is often taken just before an upgrade.
        if not (revision := await source.run_sync(revisions.current)):
            raise NotDone("The database is empty, so there is nothing to back up.")
        with (
            _explaining(lambda error: f"Cannot write {file}: {cause_of(error)}"),
            tempfile.TemporaryDirectory(dir=file.parent) as folder,
        ):
            async with _scratch(folder) as copy:
                await copy.migrate(revision)
                async with copy.long_job() as target:
                    shape = MetaData()
                    await target.run_sync(shape.reflect)
                    shape.remove(shape.tables["alembic_version"])
                    count = await _copy(source, target, shape, database.explain)
            add_checksum(Path(folder, FILE_NAME))
            Path(folder, FILE_NAME).replace(file)
    return count


async def restore(database: Database, file: Path, *, overwrite: bool) -> int:
    """All of it or none, and the whole file is checked first. Gives the number of matches."""

    def unreadable(error: Exception) -> str:
        return f"Nothing was restored from {file}: {cause_of(error)}"

    with tempfile.TemporaryDirectory() as folder:
        async with _scratch(folder) as copy:
            with _explaining(unreadable):
                shutil.copyfile(file, Path(folder, FILE_NAME))
                check_and_unwrap(Path(folder, FILE_NAME))
                await _bring_up_to_date(copy)
            await database.migrate()
            async with copy.long_job() as source, database.long_job() as target:
                await _check_unused(database, target)
                if not overwrite and await target.scalar(select(func.count()).select_from(people)):
                    raise NotDone("The database is not empty. Add --overwrite to replace all that it holds.")
                for table in reversed(metadata.sorted_tables):
                    await target.execute(delete(table))
                count = await _copy(source, target, metadata, unreadable)
                if database.shared:
                    await _move_sequences_on(target)
    return count


async def _bring_up_to_date(copy: Database) -> None:
    async with copy.long_job() as connection:
        if not await connection.run_sync(revisions.current):
            raise Damaged("it is not a backup of Trestle")
    await copy.migrate()
    for table in metadata.sorted_tables:
        await copy.rows(select(table).limit(1))  # fails if a column is missing


@contextmanager
def _explaining(explain: Explain) -> Iterator[None]:
    """Two databases are open at once, and the message must name the one that failed."""
    try:
        yield
    except (Damaged, Unavailable, Conflict, sqlite3.Error, *FAILURES) as error:
        raise NotDone(explain(error)) from None


@asynccontextmanager
async def _scratch(folder: str) -> AsyncIterator[Database]:
    database = Database(None, Path(folder))
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def _snapshot(database: Database) -> AsyncIterator[AsyncConnection]:
    async with database.long_job() as connection:
        await database.hold_still(connection)
        yield connection


async def _copy(
    source: AsyncConnection, target: AsyncConnection, shape: MetaData, unreadable: Explain
) -> int:
    for table in shape.sorted_tables:
        async with aclosing(_read(source, table, unreadable)) as batches:
            async for rows in batches:
                await target.execute(insert(table), rows)
    return await target.scalar(select(func.count()).select_from(matches)) or 0


async def _read(
    source: AsyncConnection, table: Table, unreadable: Explain
) -> AsyncGenerator[list[dict[str, Any]], None]:
    with _explaining(unreadable):
        async with source.stream(select(table)) as result:
            async for rows in result.mappings().partitions(ROWS_AT_ONCE):
                yield list(map(dict, rows))


async def _check_unused(database: Database, connection: AsyncConnection) -> None:
    """A running server would go on from the matches that it remembers."""
    if await database.in_use_elsewhere(connection):
        raise NotDone("A server is using the database. Stop it first.")


async def _move_sequences_on(connection: AsyncConnection) -> None:
    for table in metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            await connection.execute(select(func.setval(sequence, func.max(column))))
