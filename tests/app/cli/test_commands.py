import json
import socket

import pytest

from tests.support.players import DUEL, SHOT, play_out, sit_down
from tests.support.servers import free_port, run_trestle

pytestmark = pytest.mark.slow  # each runs the command

SCENARIO = {
    "title": "Café",
    "game": "slaughtership",
    "position": DUEL,
    "script": [{"seat": 0, "action": SHOT, "dice": [4]}],
}


def reports(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_referee_reads_what_notepad_saves(tmp_path, encoding):
    file = tmp_path / "shot.json"
    file.write_text(json.dumps(SCENARIO, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    status, output, _ = run_trestle("referee", file, "-", stdin=file.read_bytes())
    assert status == 0
    assert [report["position"]["pieces"]["s1"]["luck"] for report in reports(output)] == [5, 5]


def test_the_referee_exits_1_on_a_mismatch_and_lists_legal_actions():
    wrong = SCENARIO | {"expect": {"to_act": [1]}}
    status, output, _ = run_trestle("referee", "--legal", "-", stdin=json.dumps([SCENARIO, wrong]).encode())
    assert status == 1
    assert [report["mismatches"] for report in reports(output)] == [[], ["to_act.0: expected 1, found 0"]]
    assert len(reports(output)[0]["legal"]) == 3  # B2's two hops, and ending the turn


@pytest.mark.parametrize("text", [b"", b"{", b"\xff\xfe\xfd", b"7", pytest.param(b"[" * 100_000, id="deep")])
def test_the_referee_exits_2_on_an_error_and_goes_on_to_the_next_file(tmp_path, text):
    (tmp_path / "good.json").write_text(json.dumps(SCENARIO))
    status, output, errors = run_trestle(
        "referee", "-", tmp_path / "absent.json", tmp_path / "good.json", stdin=text
    )
    assert (status, errors) == (2, "")
    assert ["error" in report for report in reports(output)] == [True, True, False]


def test_verify_passes_a_true_record_and_names_an_altered_step(site):
    match, *players = sit_down(site, options={"hints": True, "rounds": 4})
    play_out(match, players)
    record = players[0].get(f"/matches/{match}/record").json()

    def verify(**changes):
        return run_trestle("verify", "-", stdin=json.dumps(record | changes).encode())[:2]

    def with_step(seq, **changes):
        return [step | changes if step["seq"] == seq else step for step in record["steps"]]

    setup = record["steps"][2]
    assert verify()[0] == 0
    assert verify(secret="0" * 64) == (1, "The secret does not match the commitment.\n")
    status, said = verify(steps=with_step(2, dice=[setup["dice"][0] + 1, *setup["dice"][1:]]))
    assert (status, said[:18]) == (1, "Step 2 was altered")
    status, said = verify(steps=with_step(3, seat=1 - record["steps"][3]["seat"]))
    assert (status, said[:18]) == (1, "Step 3 was altered")
    hop = next(step for step in record["steps"] if step["action"]["type"] == "move")
    status, said = verify(steps=with_step(hop["seq"], action={"type": "end"}, dice=[], sides=[]))
    assert (status, said.partition(":")[0]) == (1, f"Step {hop['seq']} was altered")
    assert verify(steps=record["steps"][:-1])[0] == 1
    assert verify(outcome={"winners": []})[0] == 1
    status, said = verify(steps=with_step(2, rules=0))
    assert status == 0 and "other rules" in said
    assert verify(steps=with_step(2, rules=0, dice=[0, *setup["dice"][1:]]))[0] == 1


def test_serve_says_where_it_is_and_how_to_let_others_in(site):
    assert f"Trestle is at {site.url}/" in site.output
    assert "--lan" in site.output


def fails_in_one_line(*arguments, **settings):
    status, output, errors = run_trestle("serve", *arguments, **settings)
    assert status != 0 and output == ""
    assert len(errors.splitlines()) == 1, errors
    return errors


def test_a_busy_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in fails_in_one_line("--port", port, data_dir=tmp_path)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@127.0.0.1:{}/x",
        "postgres://me:hunter2@127.0.0.1:no/x",
        "postgres://me:hunter2/x@127.0.0.1:{}/x",
        "postgres://me:hunter2#x@127.0.0.1:{}/x",
        "postgres://me:hunter2/x",
        "mysql://me:hunter2@127.0.0.1:{}/x",
    ],
)
def test_an_unusable_database_is_explained_without_its_password(url):
    said = fails_in_one_line("--port", 0, database_url=url.format(free_port()))
    assert "TRESTLE_DATABASE_URL" in said and "hunter2" not in said


def test_a_wrong_password_is_explained(postgres):
    url = postgres.new_database().replace("trestle:", "trestle:wrong")
    assert "password authentication failed" in fails_in_one_line("--port", 0, database_url=url)


def test_a_file_that_is_no_database_is_explained_and_left_alone(tmp_path):
    (tmp_path / "trestle.sqlite3").write_text("a shopping list " * 99)
    assert "not a database" in fails_in_one_line("--port", 0, data_dir=tmp_path)
    assert (tmp_path / "trestle.sqlite3").read_text() == "a shopping list " * 99


def test_a_second_server_on_one_sqlite_file_is_refused_until_the_first_has_gone(start_server, tmp_path):
    server = start_server(installed=True)
    (tmp_path / "alias").symlink_to(server.settings["data_dir"])
    assert "Another Trestle is using" in fails_in_one_line("--port", 0, data_dir=tmp_path / "alias")
    server.kill()
    server.start()


def test_output_does_not_depend_on_windows_code_page(start_server, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Łódź ▀▄█" in start_server(installed=True, data_dir=tmp_path / "Łódź ▀▄█").output
