"""`trestle owner`."""

import asyncio

from app.cli.console import fail, read_settings


def owner() -> None:
    """Print a link that makes whoever opens it an owner. The server can be running."""
    from app.serving.owner_link import owner_link
    from app.store.database import Database, Unavailable

    settings = read_settings()
    database = Database(settings.database_url, settings.data_dir)

    async def made() -> str:
        try:
            return await owner_link(settings, database)
        finally:
            await database.close()

    try:
        link = asyncio.run(made())
    except Unavailable as error:
        fail(database.explain(error), 1)
    print(
        "This link makes you an owner, or brings an owner back. It works once, within a day.", link, sep="\n"
    )
