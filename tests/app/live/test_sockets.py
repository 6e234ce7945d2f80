import json
import os
import signal
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import CloseCode, Frame, Opcode

from tests.games.cannonbelles.fields import field
from tests.support.players import DUEL, END, HOP, SHOT, Player, hear, listen, sit_down
from tests.support.servers import until


def test_an_action_is_acknowledged_and_reaches_everyone(server):
    match, host, friend = sit_down(server, position=DUEL)
    with host.listen(match) as mine, friend.listen(match) as theirs, listen(server, match) as watching:
        sockets = (mine, theirs, watching)
        assert [hear(socket)["seat"] for socket in sockets] == [0, 1, None]
        mine.send(json.dumps(host.message(match, HOP, id="hop")))
        assert [hear(socket)["position"]["pieces"]["B2"]["at"] for socket in (theirs, watching)] == [
            "a2",
            "a2",
        ]
        assert hear(mine, "ack") == {"type": "ack", "id": "hop", "seq": 3}


def test_a_refusal_comes_back_with_its_id_and_the_socket_stays_open(site):
    match, host, _ = sit_down(site, position=DUEL)
    with host.listen(match) as mine, listen(site, match) as watching:
        mine.send(json.dumps(host.message(match, HOP | {"to": "h8"}, id="far")))
        assert hear(mine, "refused").items() >= {"id": "far", "status": 422, "rule": "SD-7"}.items()
        for nonsense in ("{", "[]", "NaN", '{"id": 7}', b"\xff", "[" * 5000):
            mine.send(nonsense)
            assert hear(mine, "refused")["status"] == 422
        mine.send(json.dumps(host.message(match, HOP, turn_key="old")))
        assert hear(mine, "refused")["status"] == 409
        assert hear(mine)["seq"] == 2
        watching.send(json.dumps(host.message(match, HOP)))
        assert hear(watching, "refused")["status"] == 403
        mine.send('{"type": "ping"}')
        assert hear(mine, "pong")


def test_a_socket_to_no_table_is_refused(site):
    with pytest.raises(InvalidStatus, match="404"):
        listen(site, "nope")


def test_two_hundred_spectators_hold_no_database_connection(server):
    match, host, _ = sit_down(server, position=DUEL)
    with ExitStack() as stack:
        crowd = [
            stack.enter_context(host.listen(match) if n % 10 == 0 else listen(server, match))
            for n in range(200)
        ]
        assert {hear(socket)["seq"] for socket in crowd} == {2}
        host.act(match, HOP).raise_for_status()
        assert {hear(socket)["seq"] for socket in crowd} == {3}


def test_a_page_gets_the_board_once_and_then_only_what_a_move_changed(site):
    match, host, _ = sit_down(site, position=DUEL)
    with listen(site, match, "/tables") as page:
        assert {"ground", "pieces", ".piece-B1"} <= hear(page)["parts"].keys()
        host.act(match, HOP)
        frame = hear(page)
        assert frame["parts"].keys() == {".piece-B2", ".roster-B2"}
        assert [line["seq"] for line in frame["lines"]] == [frame["seq"]]


def test_a_player_stays_present_when_an_old_socket_closes_after_the_new_one_opened(site):
    match, host, _ = sit_down(site, position=DUEL)
    with listen(site, match, "/tables") as page:
        assert hear(page, "presence")["away"] == [0, 1]
        with host.listen(match) as old, host.listen(match):
            assert hear(page, "presence")["away"] == [1]
            old.close()
            with listen(site, match):
                assert hear(page, "presence") == {"type": "presence", "watching": 2, "away": [1]}


def test_an_acknowledged_action_survives_a_kill_and_is_not_played_twice(start_server, new_database_url):
    server = start_server(new_database_url())
    match, host, _ = sit_down(server, position=DUEL)
    message = json.dumps(host.message(match, SHOT))
    with host.listen(match) as socket:
        socket.send(message)
        ack, before = hear(socket, "ack"), host.frame(match)
        server.kill()
    server.start()
    with host.listen(match) as socket:
        socket.send(message)
        assert hear(socket, "ack") == ack
    assert host.frame(match) == before


def test_the_computer_takes_up_its_turn_after_a_restart(start_server, new_database_url):
    server = start_server(new_database_url(), computer_pace=60)
    host = Player(server)
    match = host.open(position=DUEL, bots={"1": "easy"})["id"]
    with listen(server, match) as socket:
        assert host.act(match, END).json()["to_act"] == [1]
        server.kill()
    server.settings["computer_pace"] = 0
    server.advance(3 * 60)
    server.start()
    with listen(server, match) as socket:
        assert until(lambda: hear(socket)["to_act"] == [0])


def test_while_postgres_is_down_moves_are_refused_as_unsaved_and_then_play_resumes(
    start_server, own_postgres
):
    server = start_server(own_postgres.new_database())
    match, host, _ = sit_down(server, position=DUEL)
    message = host.message(match, HOP)
    with host.listen(match) as socket:
        own_postgres.stop()
        try:
            socket.send(json.dumps(message))
            assert hear(socket, "refused")["status"] == server.http.get("/healthz").status_code == 503
        finally:
            own_postgres.start()
        socket.send(json.dumps(message))
        assert hear(socket, "ack")["seq"] == 3


def test_a_move_is_broadcast_even_if_its_sender_hangs_up_in_the_same_breath(server):
    match, host, friend = sit_down(server, position=DUEL)
    with friend.listen(match) as theirs, host.listen(match) as mine:
        hear(theirs), hear(mine)
        texts = ('{"type": "ping"}', json.dumps(host.message(match, END)))
        frames = [*(Frame(Opcode.TEXT, text.encode()) for text in texts), Frame(Opcode.CLOSE, b"")]
        mine.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
        assert hear(theirs)["to_act"] == [1]


def test_a_match_whose_counters_pass_the_limits_on_input_still_opens_after_a_restart(start_server):
    server = start_server()
    position = field({"scores": [10_000, 0]}, a01=[30, 30], b01=[30, 31.5])
    match, host, _ = sit_down(server, game="cannonbelles", position=position, options={"pace": "live"})
    host.act(match, END).raise_for_status()
    server.kill()
    server.start()
    assert host.frame(match)["position"]["scores"] == [10_001, 1]


def test_stopping_finishes_a_move_on_its_way_and_tells_sockets_to_come_back(start_server, new_database_url):
    server = start_server(new_database_url())
    match, host, _ = sit_down(server, position=DUEL)
    body = json.dumps(host.message(match, HOP)).encode()
    with host.listen(match) as socket, closing(HTTPConnection("127.0.0.1", server.port)) as slow:
        slow.request("GET", "/healthz")
        slow.getresponse().read()
        headers = host.headers | {"Content-Type": "application/json", "Content-Length": str(len(body))}
        slow.request("POST", f"/api/v1/matches/{match}/actions", body[:5], headers)
        host.frame(match)  # by now the server has the start of that request
        os.kill(server.pid, signal.SIGTERM)
        with pytest.raises(ConnectionClosed) as closed:
            hear(socket, "nothing")
        slow.send(body[5:])
        assert (closed.value.rcvd.code, slow.getresponse().status) == (CloseCode.SERVICE_RESTART, 200)
    server.stop()
    server.start()
    assert host.frame(match)["seq"] == 3


def test_a_page_hears_of_its_action_once_and_nobody_else_learns_its_id(site):
    match, host, guest = sit_down(site, position=DUEL)
    pages = [listen(site, match, "/tables", additional_headers=one.headers) for one in (host, guest)]
    with pages[0] as mine, pages[1] as theirs:
        hear(mine), hear(theirs)
        mine.send(json.dumps(host.message(match, HOP, id="hop")))
        mine.send(json.dumps({"type": "ping"}))
        assert hear(mine, "frame", "ack", "pong")["answers"] == "hop"
        assert hear(mine, "frame", "ack", "pong")["type"] == "pong"
        assert hear(theirs)["answers"] is None
