import asyncio
import gzip
import random
import sqlite3
from contextlib import closing

import pytest

from app.store.backups import NotDone, back_up, restore
from app.store.database import Database
from tests.support import released
from tests.support.events import Event
from tests.support.players import DUEL, END, HOP, Player, sit_down
from tests.support.servers import run_trestle

RELEASED = gzip.decompress((released.RELEASED / "format-1/backup.gz").read_bytes())


def trestle(server, *arguments):
    return run_trestle(*arguments, **server.settings)


@pytest.mark.parametrize("onto", ["sqlite", "postgres"])
def test_a_running_server_is_carried_whole_to_either_store(
    start_server, new_database_url, postgres, tmp_path, onto
):
    old, file = start_server(new_database_url()), tmp_path / "club ü.backup"
    match, host, _ = sit_down(old, position=DUEL)
    host.act(match, HOP).raise_for_status()
    host.post(f"/matches/{match}/chat", text="Before").raise_for_status()
    event, frame = Event(old), host.frame(match)
    assert trestle(old, "backup", file)[0] == 0
    assert [(one, one.stat().st_mode & 0o77) for one in tmp_path.iterdir()] == [(file, 0)]

    new = start_server(postgres.new_database() if onto == "postgres" else None)
    new.stop()
    assert trestle(new, "restore", file) == (0, f"Restored 1 match from {file}.\n", "")
    new.start()
    host.server = event.host.server = new
    assert host.frame(match) == frame
    host.act(match, END).raise_for_status()
    host.post(f"/matches/{match}/chat", text="After").raise_for_status()
    assert [remark["text"] for remark in host.get(f"/matches/{match}/chat").json()] == ["Before", "After"]
    assert event.order("lock", on=True).is_success
    assert Event(new).code != event.code


def test_nothing_is_overwritten_unasked_or_under_a_running_server(start_server, new_database_url, tmp_path):
    server, file = start_server(new_database_url()), tmp_path / "backup"
    early = Player(server)
    trestle(server, "backup", file)
    late = Player(server)
    assert "already exists" in trestle(server, "backup", file)[2]
    assert "Stop it first" in trestle(server, "restore", file, "--overwrite")[2]
    assert late.get("/me").is_success
    server.stop()
    assert "not empty" in trestle(server, "restore", file)[2]
    assert trestle(server, "restore", file, "--overwrite")[0] == 0
    server.start()
    assert (early.get("/me").status_code, late.get("/me").status_code) == (200, 401)


@pytest.mark.parametrize("content", [None, b"", b"not a database" * 100])
def test_a_file_that_is_no_backup_is_named_in_one_line(tmp_path, content):
    file = tmp_path / "wrong"
    if content is not None:
        file.write_bytes(content)
    status, _, errors = run_trestle("restore", file, "--overwrite", data_dir=tmp_path / "data")
    assert (status, errors.count("\n"), str(file) in errors) == (1, 1, True)
    assert not (tmp_path / "data").exists()


def carry(job, folder, file):
    async def carried():
        database = Database(None, folder)
        try:
            return await job(database, file, overwrite=True)
        finally:
            await database.close()

    return asyncio.run(carried())


@pytest.fixture
def club(tmp_path):
    """The folder of a database that holds matches, chat and an event."""
    (tmp_path / "released").write_bytes(RELEASED)
    carry(restore, tmp_path / "club", tmp_path / "released")
    return tmp_path / "club"


def assert_all_refused(club, spoilt):
    file, before = club.parent / "spoilt", (club / "trestle.sqlite3").read_bytes()
    for content in spoilt:
        file.write_bytes(content)
        with pytest.raises(NotDone, match=r"^Nothing was restored from .+spoilt: .+$"):
            carry(restore, club, file)
    assert (club / "trestle.sqlite3").read_bytes() == before


def cuts(whole, chance):
    lost = [1, 31, 32, 33, 500, 2000, 4096, 4096 + 32, *chance.sample(range(1, len(whole)), 40)]
    return (whole[:-count] for count in lost)


def altered(whole, places, chance):
    for at in places:
        yield whole[:at] + bytes([whole[at] ^ chance.randrange(1, 256)]) + whole[at + 1 :]


def test_a_backup_cut_or_altered_anywhere_is_refused_and_changes_nothing(club):
    chance, file = random.Random(1), club.parent / "backup"
    count = carry(back_up, club, file)
    whole = file.read_bytes()
    places = [*range(100), *range(len(whole) - 33, len(whole)), *chance.sample(range(len(whole)), 150)]
    assert_all_refused(club, cuts(whole, chance))
    assert_all_refused(club, altered(whole, places, chance))
    assert_all_refused(club, [whole + b"\n", whole[:68] + bytes(4) + whole[72:]])
    assert carry(restore, club, file) == count > 0


def test_a_backup_without_a_checksum_is_refused_if_cut_or_if_any_position_is_altered(club):
    chance = random.Random(2)
    with closing(sqlite3.connect(club / "trestle.sqlite3")) as connection:
        states = [state for (state,) in connection.execute("SELECT state FROM steps")]
    in_one_piece = [state for state in states if RELEASED.count(state) == 1]
    places = [RELEASED.index(one) + chance.randrange(len(one)) for one in chance.sample(in_one_piece, 25)]
    assert_all_refused(club, cuts(RELEASED, chance))
    assert_all_refused(club, altered(RELEASED, places, chance))


def test_a_backup_without_a_checksum_is_refused_if_its_rows_make_no_sense(club):
    def after(statement):
        (file := club.parent / "edited").write_bytes(RELEASED)
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(statement)
        return file.read_bytes()

    statements = [
        "DELETE FROM guests",
        "DELETE FROM steps WHERE seq = 2",
        "UPDATE steps SET events = '[{' WHERE seq = 1",
        "UPDATE steps SET at = 'noon'",
        "UPDATE matches SET terms = ''",
        "UPDATE days SET state = '{'",
        "UPDATE guests SET name = CAST(x'ff' AS TEXT)",
        "ALTER TABLE guests RENAME COLUMN name TO nbme",
        "DROP TABLE alembic_version",
    ]
    assert_all_refused(club, map(after, statements))


@pytest.mark.parametrize("room", [40_000, len(RELEASED) // 2 + 60_000])
def test_a_backup_that_does_not_fit_names_its_own_file_and_keeps_the_last_one(club, room):
    (file := club.parent / "backup").write_text("last week's")
    status, _, errors = run_trestle("backup", file, "--overwrite", data_dir=club, largest_file=room)
    assert (status, errors.count("\n"), file.read_text()) == (1, 1, "last week's")
    assert errors.startswith(f"Cannot write {file}: ")
