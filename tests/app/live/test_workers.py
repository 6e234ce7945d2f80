"""Several servers on one PostgreSQL act as one. Two ports let a test choose the worker."""

import copy
import json
import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.support.events import Event
from tests.support.players import DUEL, END, HOP, Player, hear, sit_down
from tests.support.servers import Server, children_of, run_trestle, until


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """Started together on an empty database, so both try to migrate it."""
    url, folders = postgres.new_database(), [tmp_path_factory.mktemp("worker") for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        servers = list(pool.map(lambda folder: Server(folder, url, metrics_token="sesame"), folders))
    yield servers
    for server in servers:
        server.close()


def at(server, caller):
    moved = copy.copy(caller)
    moved.server = server
    return moved


def page_socket(player, match):
    address = f"ws://127.0.0.1:{player.server.port}/tables/{match}/live"
    return connect(address, additional_headers=player.headers, proxy=None)


def test_moves_chat_and_presence_cross_between_workers(pair):
    match, host, friend = sit_down(pair[0], position=DUEL)
    with page_socket(at(pair[1], friend), match) as far:
        with page_socket(host, match), page_socket(Player(pair[0]), match):
            until(lambda: hear(far, "presence") == {"type": "presence", "watching": 1, "away": []})
            seq = host.act(match, HOP).json()["seq"]
            assert hear(far)["seq"] == seq
            host.post(f"/matches/{match}/chat", text="Hello over there")
            assert hear(far, "remark")["text"] == "Hello over there"
        until(lambda: hear(far, "presence") == {"type": "presence", "watching": 0, "away": [0]})


def test_a_dropped_listener_catches_up(pair, postgres):
    match, host, friend = sit_down(pair[0], position=DUEL)
    with page_socket(at(pair[1], friend), match) as far:
        hear(far)
        listeners = "datname = current_database() AND (query LIKE 'LISTEN%' OR query = 'SELECT 1')"
        postgres.ask(
            pair[0].database_url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {listeners}"
        )
        seq = host.act(match, HOP).json()["seq"]
        host.post(f"/matches/{match}/chat", text="Still there?")
        assert hear(far)["seq"] == seq
        assert hear(far, "remark")["text"] == "Still there?"


def test_one_message_sent_to_both_workers_is_played_once(pair):
    match, host, _ = sit_down(pair[0], position=DUEL)
    before, message = host.frame(match)["seq"], host.message(match, HOP)
    with ThreadPoolExecutor() as pool:
        answers = list(
            pool.map(lambda one: at(one, host).post(f"/matches/{match}/actions", **message), pair * 3)
        )
    assert {answer.json()["seq"] for answer in answers} == {before + 1} == {host.frame(match)["seq"]}


def test_a_hint_on_one_worker_is_told_of_by_the_other(pair):
    match, host, _ = sit_down(pair[0], position=DUEL, options={"hints": True})
    at(pair[1], host).hint(match)
    assert "hint" in str(host.act(match, END).json()["events"])


def test_a_crowd_queueing_at_both_workers_is_seated_once_each(pair):
    event = Event(pair[0])
    guests = [Player(server) for server in pair * 6]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda guest: event.queue(player=guest), guests))
    tables = [event.table_of(guest) for guest in guests]
    assert sorted(tables) == sorted(event.seen_by(event.host)["tables"] * 2)
    event.order("announce", text="Cake at three").raise_for_status()
    assert "Cake at three" in at(pair[1], event).page("/wall").text
    assert guests[1].post(f"/matches/{tables[1]}/chat", text="typed words").status_code == 403


def test_any_worker_gives_the_figures_of_all(pair):
    def sockets():
        page = pair[0].http.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
        return sorted(map(float, re.findall(r"^trestle_sockets\S+ (.+)", page, re.MULTILINE)))

    match, host, _ = sit_down(pair[0], position=DUEL)
    with page_socket(at(pair[1], host), match):
        until(lambda: sockets() == [0, 1])


def test_workers_that_are_slow_to_start_are_waited_for_and_one_that_dies_is_told_of(
    start_server, postgres, tmp_path, monkeypatch
):
    # Longer than uvicorn waits by default.
    slow = "import sys, time\nif '--multiprocessing-fork' in sys.orig_argv: time.sleep(6)"
    (tmp_path / "sitecustomize.py").write_text(slow)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    server = start_server(postgres.new_database(), workers=2, installed=True)
    assert "was replaced" not in server.output
    workers = [
        pid for pid in children_of(server.pid) if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()
    ]
    until(lambda: all(len(list(Path(f"/proc/{pid}/task").iterdir())) > 1 for pid in workers))  # both answer
    os.kill(workers[0], signal.SIGSTOP)
    time.sleep(1.5)  # It is asked twice a second, so it now dies with a question unanswered.
    os.kill(workers[0], signal.SIGKILL)
    until(lambda: f"Worker {workers[0]} ended with status -9" in server.output)


def test_one_command_runs_several_workers(start_server, postgres):
    server = start_server(postgres.new_database(), workers=2, installed=True)
    host = Player(server)
    match = host.open(position=DUEL, bots={"1": "easy"})["id"]
    seq = host.act(match, END).json()["seq"]
    until(lambda: host.frame(match)["seq"] > seq)
    server.stop()


def test_several_workers_on_sqlite_are_refused(tmp_path):
    status, _, errors = run_trestle("serve", "--workers", 2, "--port", 0, data_dir=tmp_path)
    assert (status, errors.count("\n")) == (1, 1)
    assert "PostgreSQL" in errors


def test_an_aim_crosses_to_another_workers_spectator(pair):
    match, host, _ = sit_down(pair[0], position=DUEL)
    aim = {"type": "aim", "seq": host.frame(match)["seq"], "gesture": {"pieces": ["B1"], "target": "s1"}}
    with page_socket(Player(pair[1]), match) as far, page_socket(host, match) as own:
        until(lambda: hear(own, "presence")["watching"] == 1)
        own.send(json.dumps(aim))
        assert "is lining up" in hear(far, "aim")["text"]
