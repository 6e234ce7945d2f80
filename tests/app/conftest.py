import asyncio

import pytest

from app.store.database import Database
from tests.support.in_process import worker
from tests.support.sources import FakeClock, fixed_sources


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def with_database(new_database_url, tmp_path, clock):
    """Runs an async test with a new database on each store."""

    def run(test):
        async def opened():
            database = Database(new_database_url(), tmp_path, clock)
            await database.migrate()
            try:
                await test(database)
            finally:
                await database.close()

        asyncio.run(opened())

    return run


@pytest.fixture
def with_matches(with_database, clock):
    """The same, with a worker's matches in place of the bare database."""
    return lambda test: with_database(lambda database: test(worker(database, fixed_sources(clock, "seeded"))))
