import pytest

from tests.support.events import Event
from tests.support.players import DUEL, END, HOP, Player, sit_down
from tests.support.servers import run_trestle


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
