"""The link that `trestle owner` prints. It needs the address that the server last had."""

import time
from contextlib import suppress

from app.people.links import make_link
from app.settings import Settings
from app.store.database import Database, Unavailable
from app.store.queries import notes

_USUAL_ADDRESS = "http://127.0.0.1:8000"


async def note_address(settings: Settings, url: str) -> None:
    database = Database(settings.database_url, settings.data_dir)
    try:
        with suppress(Unavailable):
            await notes.put(
                database, "address", settings.public_base or (_USUAL_ADDRESS if settings.container else url)
            )
    finally:
        await database.close()


async def owner_link(settings: Settings, database: Database) -> str:
    await database.migrate()
    base = settings.public_base or await notes.get(database, "address") or _USUAL_ADDRESS
    return f"{base}/owner/{await make_link(database, 'owner', time.time())}"
