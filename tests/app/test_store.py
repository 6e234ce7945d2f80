import asyncio
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from app.matches.commands.submit import submit
from app.matches.options import read_match_options
from app.matches.seating.joining import join, open_table
from app.matches.storage.rows import step_row
from app.matches.storage.matches import Matches
from app.people.person import Person, welcome
from app.refusals import Stale
from app.store.database import Conflict, Database, Unavailable
from app.store.journal import Append, Journal
from app.store.pubsub import PubSub
from app.store.schema import metadata
from games.registry import GAMES
from tests.support.in_process import Sitting
from tests.support.players import DUEL, END, HOP


def guest_in(match, seat):
    return Person(match.guests[seat][0], "")


async def started(tables):
    game, (host, _), (friend, _) = (
        GAMES["slaughtership"],
        await welcome(tables.database),
        await welcome(tables.database),
    )
    match = await open_table(tables, host, game, read_match_options(game, 2, {}, DUEL), {})
    return await join(tables, match.id, friend, match.invite)


def test_the_migrations_build_the_schema_and_can_run_twice(with_database):
    async def test(database):
        await database.migrate()
        async with database.transaction() as connection:
            assert (
                await connection.run_sync(
                    lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
                )
                == []
            )

    with_database(test)


def test_a_database_from_a_newer_release_is_refused(with_database):
    async def test(database):
        async with database.transaction() as connection:
            await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        with pytest.raises(Unavailable, match="newer Trestle"):
            await database.migrate()

    with_database(test)


@pytest.mark.parametrize("revision", ["ae1027a6acf", "0001", "0002"])
def test_another_programs_database_is_refused_as_that(new_database_url, tmp_path, revision):
    async def test(database):
        await database.write(text("CREATE TABLE alembic_version (version_num TEXT)"))
        await database.write(text(f"INSERT INTO alembic_version VALUES ('{revision}')"))
        with pytest.raises(Unavailable, match="another program"):
            await database.migrate()
        await database.close()

    asyncio.run(test(Database(new_database_url(), tmp_path)))


def test_erased_text_leaves_sqlites_files_once_a_reader_has_finished(tmp_path):
    def on_disk():
        return any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())

    async def test(database):
        await database.migrate()
        await database.write(text("INSERT INTO notes VALUES ('name', 'Wilhelmina')"))
        with closing(sqlite3.connect(database.file)) as reader:
            reader.executescript("BEGIN; SELECT * FROM notes")
            await database.write(text("DELETE FROM notes"))
            await database.scrub()
            assert await database.can_be_written() and on_disk()
        async with asyncio.timeout(20):
            while on_disk():
                await asyncio.sleep(0.05)
        await database.close()

    asyncio.run(test(Database(None, tmp_path)))


def test_sqlite_waits_for_the_disk_and_is_private(tmp_path):
    async def pragmas():
        database = Database(None, tmp_path / "odd ? % name")
        await database.migrate()
        found = [await database.value(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]
        await database.close()
        return found, database.file.stat().st_mode & 0o777

    assert asyncio.run(pragmas()) == (["wal", 2], 0o600)


def test_one_conflict_in_a_shared_commit_does_not_fail_the_rest(with_database):
    async def test(database):
        tables, journal = Matches(database, 0), Journal(database, PubSub(database))
        one, two = await started(tables), await started(tables)
        appends = [
            Append(one.id, [step_row(one)]),
            Append(two.id, [step_row(two.after({"type": "rename"}, two.table))]),
        ]
        results = await asyncio.gather(*map(journal.append, appends), return_exceptions=True)
        assert [type(result) for result in results] == [Conflict, type(None)]
        assert (await tables.current(two.id)).seq == two.seq + 1

    with_database(test)


def test_workers_that_write_the_same_matches_in_opposite_orders_do_not_deadlock(with_database):
    async def test(database):
        matches = [await started(Matches(database, 0)) for _ in range(2)]
        # Enough steps that each worker is still writing its first match when the other starts.
        appends = [
            Append(match.id, [step_row(match) | {"seq": match.seq + ahead} for ahead in range(1, 300)])
            for match in matches
        ]
        await asyncio.gather(database.ping(), database.ping())  # so that neither waits to connect
        here, there = (Journal(database, PubSub(database)) for _ in range(2))
        results = await asyncio.gather(
            *map(here.append, appends), *map(there.append, reversed(appends)), return_exceptions=True
        )
        assert Counter(map(type, results)) == {type(None): 2, Conflict: 2}

    with_database(test)


def test_a_writer_with_an_old_head_reloads_and_judges_again(with_database):
    async def test(database):
        here, there = Matches(database, 0), Matches(database, 0)
        match = await started(here)
        moved = await submit(there, match.id, guest_in(match, 0), HOP, match.turn_key(0), "a")
        with pytest.raises(Stale):
            await submit(here, match.id, guest_in(match, 0), END, match.turn_key(0), "b")
        ended = await submit(there, match.id, guest_in(match, 0), END, moved.turn_key(0), "c")
        assert (
            await submit(here, match.id, guest_in(match, 1), END, ended.turn_key(1), "d")
        ).seq == match.seq + 3

    with_database(test)


def test_listeners_hear_only_of_what_is_committed(with_database):
    async def test(database):
        tables, heard = Matches(database, 0), []
        match = await started(tables)
        tables.listeners.append(heard.append)
        async with database.transaction() as connection:
            await connection.execute(text("ALTER TABLE steps RENAME COLUMN rules TO broken"))
        with pytest.raises(Unavailable):
            await submit(tables, match.id, guest_in(match, 0), HOP, match.turn_key(0), "a")
        async with database.transaction() as connection:
            await connection.execute(text("ALTER TABLE steps RENAME COLUMN broken TO rules"))
        assert heard == []
        assert (await tables.current(match.id)).position == match.position

    with_database(test)


def test_announcing_an_overdue_table_again_is_no_commit(with_database):
    async def test(database):
        table, commits = await Sitting.at(database, position=DUEL), []
        table.tables.commit_listeners.append(commits.append)
        moved = await table.act(0, HOP)
        table.tables.announce(moved, own=True)
        assert commits == [moved]

    with_database(test)
