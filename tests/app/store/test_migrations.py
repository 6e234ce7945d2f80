"""Bringing a released database up to date, on each store."""

import asyncio
import json

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, select, text

from app.store.backups import back_up, restore
from app.store.database import Database
from app.store.schema import metadata
from tests.support.released import HELD, RELEASED, unmigrated

FRAMES = {name: table["guests"][0]["frame"] for name, table in HELD["tables"].items()}
CAUSES = {
    "forfeit": "forfeit",
    "drawn": "agreed-draw",
    "resigned": "resignation",
    "event finished": "resignation",
    "tournament finished": "resignation",
}


@pytest.fixture
def with_released(new_database_url, tmp_path):
    def run(test, **which):
        async def opened():
            database = await unmigrated(new_database_url(), tmp_path, **which)
            try:
                await test(database)
            finally:
                await database.close()

        asyncio.run(opened())

    return run


def differences_from_the_schema(connection):
    """Alembic does not compare primary keys."""
    keys = {
        name: inspect(connection).get_pk_constraint(name)["constrained_columns"] for name in metadata.tables
    }
    wrong_keys = [
        name for name, table in metadata.tables.items() if keys[name] != table.primary_key.columns.keys()
    ]
    return compare_metadata(MigrationContext.configure(connection), metadata) + wrong_keys


async def assert_up_to_date(database):
    await database.migrate()
    async with database.transaction() as connection:
        assert await connection.run_sync(differences_from_the_schema) == []


async def everything_in(database):
    return {
        table.name: await database.rows(select(table).order_by(*table.primary_key))
        for table in metadata.sorted_tables
    }


def test_the_migrations_build_the_schema_and_can_run_twice(with_database):
    with_database(assert_up_to_date)


def test_a_released_database_is_given_the_same_schema(with_released):
    with_released(assert_up_to_date)


def test_every_released_game_that_was_played_to_its_end_gets_its_result_rows(with_released):
    async def test(database):
        await database.migrate()
        rows = await database.rows(text("SELECT * FROM results ORDER BY seat"))
        games = {
            name: frame
            for name, frame in FRAMES.items()
            if frame["outcome"] and name not in ("lesson finished", "closed before play")
        }
        assert {row["match_id"] for row in rows} == {frame["id"] for frame in games.values()}
        for name, frame in games.items():
            own = [row for row in rows if row["match_id"] == frame["id"]]
            winners, guests = frame["outcome"]["winners"], HELD["tables"][name]["guests"]
            assert {row["seat"]: row["person_id"] for row in own} == {
                guest["frame"]["seat"]: guest["me"]["id"] for guest in guests
            }
            assert [row["seat"] for row in own if row["place"] == 1] == winners
            assert {own[seat]["result"] for seat in winners} == {"won" if len(winners) == 1 else "drawn"}
            assert [row["score"] for row in own] == (frame["outcome"].get("scores") or [None] * len(own))
            assert {row["cause"] for row in own} == {CAUSES.get(name, "played-out")}
        # Its scores were 2, 0 and 3.
        assert [row["place"] for row in rows if row["match_id"] == games["squig-hunt finished"]["id"]] == [
            2,
            3,
            1,
        ]

    with_released(test)


def test_so_does_every_one_in_the_earlier_backup(with_released):
    async def test(database):
        await database.migrate()
        held = json.loads((RELEASED / "format-1/backup-holds.json").read_text())["matches"]
        rows = await database.rows(text("SELECT DISTINCT match_id FROM results"))
        assert (
            {row["match_id"] for row in rows}
            == {one["id"] for one in held if one["status"] == "over"}
            != set()
        )

    with_released(test, packed=RELEASED / "format-1/backup.gz")


def test_a_backup_taken_before_migrating_leaves_the_database_be_and_restores_whole(with_released, tmp_path):
    async def test(database):
        revision, file = text("SELECT version_num FROM alembic_version"), tmp_path / "before the upgrade"
        assert await back_up(database, file, overwrite=False) == len(FRAMES)
        assert await database.value(revision) == "0001"
        copy = Database(None, tmp_path / "copy")
        try:
            assert await restore(copy, file, overwrite=False) == len(FRAMES)
            await copy.close()  # restoring keeps the file to its own connection
            await database.migrate()
            assert await everything_in(copy) == await everything_in(database)
        finally:
            await copy.close()

    with_released(test)
