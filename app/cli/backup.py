"""`trestle backup` and `trestle restore`."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import fail, read_settings


def backup(
    file: Path, overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False
) -> None:
    """Copy the whole database to a file. The server can be running."""
    from app.store.backups import back_up

    print(f"Saved {_carry(back_up, file, overwrite)} to {file}. It holds dice secrets, so keep it private.")


def restore(
    file: Path,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace what the database holds.")] = False,
) -> None:
    """Fill the database, SQLite or PostgreSQL, from a backup of either. The server must be stopped."""
    from app.store.backups import restore

    print(f"Restored {_carry(restore, file, overwrite)} from {file}.")


def _carry(job: Callable[..., Awaitable[int]], file: Path, overwrite: bool) -> str:
    from app.store.backups import NotDone
    from app.store.database import Database, Unavailable

    settings = read_settings()
    database = Database(settings.database_url, settings.data_dir)

    async def carried() -> int:
        try:
            return await job(database, file, overwrite=overwrite)
        finally:
            await database.close()

    try:
        count = asyncio.run(carried())
    except NotDone as error:
        fail(str(error), 1)
    except Unavailable as error:
        fail(database.explain(error), 1)
    except OSError as error:
        fail(f"{file}: {error.strerror}.", 1)
    return "1 match" if count == 1 else f"{count} matches"
