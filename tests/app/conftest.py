import asyncio
import time

import pytest

from app.store.database import Database


@pytest.fixture
def with_database(new_database_url, tmp_path):
    def run(test):
        async def opened():
            database = Database(new_database_url(), tmp_path)
            await database.migrate()
            try:
                await test(database)
            finally:
                await database.close()

        asyncio.run(opened())

    return run


@pytest.fixture
def later(monkeypatch):
    """Moves this process's clock on."""
    real, skipped = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(skipped))
    return skipped.append
