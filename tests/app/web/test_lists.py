"""What the lobby, My tables and Watch show, and what a result says to each reader."""

import sqlite3

from app.web.routes.lists import ON_A_PAGE
from tests.support.players import DUEL, RESIGN, Player, sit_down


def test_lessons_do_not_push_games_out_of_my_tables(site):
    match, host, _ = sit_down(site, position=DUEL)
    for _ in range(ON_A_PAGE):
        site.http.post("/games/slaughtership/lessons/1", headers=host.headers)
    assert match in host.page("/mine") and match in host.page("/")


def test_a_table_closed_before_play_is_listed_nowhere(server):
    host = Player(server)
    closed = host.open(options={"listed": True})["id"]
    played = host.open(position=DUEL, options={"listed": True}, here=2)["id"]
    for match in (closed, played):
        host.act(match, RESIGN).raise_for_status()
    for page in map(host.page, ("/watch", "/mine")):
        assert played in page and closed not in page


def test_my_tables_shows_the_time_left_and_a_waiting_question(site):
    match, host, friend = sit_down(site, position=DUEL, options={"pace": "days", "days": 1})
    host.act(match, {"type": "propose", "what": "draw"})
    assert "23 h left" in friend.page("/mine")
    assert "for a draw" in friend.page("/mine") and "for a draw" not in host.page("/mine")


def test_a_result_is_true_for_each_reader(site):
    match, host, friend = sit_down(site, position=DUEL)
    assert "other side" not in host.act(match, RESIGN).json()["outcome"]["reason"]
    assert "You resigned." in host.page(f"/tables/{match}")
    for reader in (friend, Player(site)):
        assert f"<p>{host.name} resigned.</p>" in reader.page(f"/tables/{match}")


def test_a_match_that_cannot_be_read_spoils_nothing_else(start_server):
    server = start_server()
    options = {"listed": True, "pace": "days"}
    broken, host, _ = sit_down(server, position=DUEL, options=options)
    sound = host.open(position=DUEL, options=options, here=2)["id"]
    server.stop()
    with sqlite3.connect(server.folder / "data" / "trestle.sqlite3") as database:
        database.execute("UPDATE matches SET game = 'gone' WHERE id = ?", [broken])
    database.close()
    server.start()
    for page in map(host.page, ("/", "/mine", "/watch")):
        assert sound in page and "Unavailable" in page
    assert server.http.get("/tv").status_code == 303
    assert server.http.patch("/api/v1/me", json={"name": "Renamed"}, headers=host.headers).is_success
    assert "unavailable" in host.get(f"/matches/{broken}").json()["message"]
    assert server.output.count(broken) == 1
