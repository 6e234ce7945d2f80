"""A backup is a SQLite database of its own, so the same migrations open an old one."""

import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import MetaData, delete, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import FILE_NAME, Database, Unavailable
from app.store.schema import guests, matches, metadata

ROWS_AT_ONCE = 500
_REVISION = text("SELECT version_num FROM alembic_version")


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
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        async with _scratch(folder) as copy, _snapshot(database) as source:
            # At the source's own revision, since a backup is often taken just before an upgrade.
            await copy.migrate(await source.scalar(_REVISION))
            async with copy.transaction() as target:
                shape = MetaData()
                await target.run_sync(shape.reflect)
                shape.remove(shape.tables["alembic_version"])
                count = await _copy(source, target, shape)
        Path(folder, FILE_NAME).replace(file)
    return count


async def restore(database: Database, file: Path, *, overwrite: bool) -> int:
    """All of it or none. Gives the number of matches."""
    with tempfile.TemporaryDirectory() as folder:
        async with _scratch(folder) as copy:
            shutil.copyfile(file, Path(folder, FILE_NAME))
            try:
                await copy.value(_REVISION)
                await copy.migrate()
            except Unavailable as error:
                raise NotDone(f"{file} is not a backup that this Trestle can read: {error}") from None
            await database.migrate()
            async with copy.transaction() as source, database.transaction() as target:
                await _check_unused(database, target)
                if not overwrite and await target.scalar(select(func.count()).select_from(guests)):
                    raise NotDone("The database is not empty. Add --overwrite to replace all that it holds.")
                for table in reversed(metadata.sorted_tables):
                    await target.execute(delete(table))
                count = await _copy(source, target, metadata)
                if database.shared:
                    await _move_sequences_on(target)
    return count


@asynccontextmanager
async def _scratch(folder: str) -> AsyncIterator[Database]:
    database = Database(None, Path(folder))
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def _snapshot(database: Database) -> AsyncIterator[AsyncConnection]:
    async with database.transaction() as connection:
        await connection.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if database.shared else "BEGIN"
        )
        yield connection


async def _copy(source: AsyncConnection, target: AsyncConnection, shape: MetaData) -> int:
    for table in shape.sorted_tables:
        async with source.stream(select(table)) as result:
            async for rows in result.mappings().partitions(ROWS_AT_ONCE):
                await target.execute(insert(table), list(map(dict, rows)))
    return await target.scalar(select(func.count()).select_from(matches)) or 0


async def _check_unused(database: Database, connection: AsyncConnection) -> None:
    """A running server would go on from the matches that it remembers."""
    if await database.in_use_elsewhere(connection):
        raise NotDone("A server is using the database. Stop it first.")


async def _move_sequences_on(connection: AsyncConnection) -> None:
    for table in metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            await connection.execute(select(func.setval(sequence, func.max(column))))
