import asyncio
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from pydantic import ValidationError
from sqlalchemy import text

from app.matches.clocks.due_work import run_due_work
from app.matches.clocks.timers import Timers
from app.matches.commands.submit import Stale, submit
from app.matches.steps import SeatsChanged
from app.matches.storage.rows import step_row
from app.store.database import Conflict, Database, Unavailable
from app.store.journal import Append, Journal
from app.store.pubsub import PubSub
from tests.support.in_process import Sitting, worker
from tests.support.players import DUEL, END, HOP


async def started(matches):
    return await (await Sitting.at(matches, position=DUEL)).now()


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


def test_one_conflict_in_a_shared_commit_does_not_fail_the_rest(with_matches):
    async def test(matches):
        journal = Journal(matches.database, PubSub(matches.database))
        one, two = await started(matches), await started(matches)
        appends = [
            Append(one.id, [step_row(one)]),
            Append(two.id, [step_row(two.after(SeatsChanged(type="rename"), two.table, 0))]),
        ]
        results = await asyncio.gather(*map(journal.append, appends), return_exceptions=True)
        assert [type(result) for result in results] == [Conflict, type(None)]
        assert (await matches.current(two.id)).seq == two.seq + 1

    with_matches(test)


def test_workers_that_write_the_same_matches_in_opposite_orders_do_not_deadlock(with_matches):
    async def test(matches):
        both = [await started(matches) for _ in range(2)]
        # Enough steps that each worker is still writing its first match when the other starts.
        appends = [
            Append(match.id, [step_row(match) | {"seq": match.seq + ahead} for ahead in range(1, 300)])
            for match in both
        ]
        await asyncio.gather(
            matches.database.ping(), matches.database.ping()
        )  # so that neither waits to connect
        here, there = (Journal(matches.database, PubSub(matches.database)) for _ in range(2))
        results = await asyncio.gather(
            *map(here.append, appends), *map(there.append, reversed(appends)), return_exceptions=True
        )
        assert Counter(map(type, results)) == {type(None): 2, Conflict: 2}

    with_matches(test)


def test_a_writer_with_an_old_head_reloads_and_judges_again(with_matches):
    async def test(matches):
        table, there = await Sitting.at(matches, position=DUEL), worker(matches.database, matches.sources)
        match, (host, friend) = await table.now(), table.people
        moved = await submit(there, match.id, host, HOP, match.turn_key(0), "a")
        with pytest.raises(Stale):
            await submit(matches, match.id, host, END, match.turn_key(0), "b")
        ended = await submit(there, match.id, host, END, moved.turn_key(0), "c")
        assert (await submit(matches, match.id, friend, END, ended.turn_key(1), "d")).seq == match.seq + 3

    with_matches(test)


def test_listeners_hear_only_of_what_is_committed(with_matches):
    async def test(matches):
        table, heard = await Sitting.at(matches, position=DUEL), []
        match = await table.now()
        for topic in (matches.feed.changed, matches.feed.committed, matches.feed.needs_work):
            topic.subscribe(heard.append)
        async with matches.database.transaction() as connection:
            await connection.execute(text("ALTER TABLE steps RENAME COLUMN rules TO broken"))
        with pytest.raises(Unavailable):
            await submit(matches, match.id, table.people[0], HOP, match.turn_key(0), "a")
        async with matches.database.transaction() as connection:
            await connection.execute(text("ALTER TABLE steps RENAME COLUMN broken TO rules"))
        assert heard == []
        assert (await table.now()).position == match.position

    with_matches(test)


def test_announcing_an_overdue_table_again_is_no_commit(with_matches, clock):
    async def test(matches):
        table, commits, found = (
            await Sitting.at(matches, position=DUEL, bots={1: "easy"}),
            [],
            asyncio.Event(),
        )
        matches.feed.committed.subscribe(commits.append)
        ended = await table.act(0, END)
        matches.feed.needs_work.subscribe(lambda _: found.set())
        clock.advance(60)
        sweep = asyncio.create_task(run_due_work(matches, Timers(matches)))
        await asyncio.wait_for(found.wait(), 20)
        sweep.cancel()
        assert commits == [ended]

    with_matches(test)


def test_a_position_that_could_not_be_read_back_is_never_committed(with_matches):
    def spoil(match, now):
        position = match.position.model_copy(update={"pieces": {"B1": "nowhere"}})
        return [match.after(SeatsChanged(type="rename"), match.table, now, position=position)]

    async def test(matches):
        table, heard = await Sitting.at(matches, position=DUEL), []
        before = await table.now()
        matches.feed.changed.subscribe(heard.append)
        with pytest.raises(ValidationError):
            await matches.change(table.id, spoil)
        assert heard == []
        assert await worker(matches.database, matches.sources).current(table.id) == before
        assert (await table.act(0, HOP)).seq == before.seq + 1

    with_matches(test)
