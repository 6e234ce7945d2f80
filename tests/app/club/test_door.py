"""Who gets in, and what a stranger can see or store."""

import sqlite3
from contextlib import closing

import pytest

from app.http.rate_limits import NEW_GUESTS, REMARKS
from app.main import PAGES
from app.people.codes import GUESSES_BY_ADDRESS
from tests.support.club import keep_name, owner_link, owner_of, path_in, signed_in, stranger, who_is
from tests.support.players import DUEL, RESIGN, Player, hear, listen
from tests.support.servers import until

PUBLIC = {"public_url": "http://club.test"}
TABLE, MATCH = "/tables/{match_id}", "/api/v1/matches/{match_id}"
# All that answers a stranger with anything but a refusal. None names any other table.
OPEN_TO_STRANGERS = {
    *("/about", "/docs", "/sign-in", "/games/{game_id}/rules", "/manifest.webmanifest", "/service-worker.js"),
    *("/alerts", "/healthz", "/api/v1/games", MATCH, f"{MATCH}/events", f"{MATCH}/chat", TABLE),
    *(f"{TABLE}/{part}" for part in ("lines", "moments/{seq}", "words", "series", "preview", "picture.png")),
    *(f"{TABLE}/broadcast{part}" for part in ("", "/lines", "/moments/{seq}")),
}


def rows_in(server, *tables):
    with closing(sqlite3.connect(server.folder / "data" / "trestle.sqlite3")) as database:
        return [database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]


def every_call(server):
    described = server.http.get("/openapi.json").json()["paths"]
    yield from ((method.upper(), path) for path in described for method in described[path])
    for route in (route for router in PAGES for route in router.routes):
        yield from ((method, route.path_format) for method in getattr(route, "methods", ()))


def guest_status(server, **body):
    return server.http.post("/api/v1/guests", json=body).status_code


@pytest.mark.parametrize("door", ["invited", "members"])
def test_a_stranger_gets_one_watched_table_and_nothing_else_from_any_route(start_server, door):
    server = start_server(door=door)
    owner = owner_of(server)
    owner.server.http.patch("/api/v1/me", json={"name": "Unseen"}, headers=owner.headers)
    hidden = owner.open(options={"listed": True}, bots={"1": "easy"}, position=DUEL)["id"]
    token = path_in(owner.form("/manage/invitation")).rpartition("/")[2]
    watched = Player(server, "Seen", invite=token).open(bots={"1": "easy"}, position=DUEL)["id"]
    before, answered = rows_in(server, "people", "matches", "demo_days", "remarks"), set()
    guesses = dict.fromkeys(
        (
            "invite",
            "token",
            "person_id",
            "device_id",
            "blocked_id",
            "name",
            "league_id",
            "scenario_id",
            "how",
        ),
        "guess",
    )
    known = {"match_id": watched, "game_id": "stampede", "code": "BCDF", "purpose": "device", "seq": 1}
    for number, (method, path) in enumerate(every_call(server)):
        url = path.format(**guesses, **known, number=1, remark_id=1, first=1, second=2, sheet="table")
        answer = stranger(server, f"192.0.2.{number}").request(method, url, params={"after": 0}, json={})
        assert "Unseen" not in answer.text and hidden not in answer.text, path
        if answer.status_code < 400:
            answered.add(path)
    assert answered == OPEN_TO_STRANGERS
    assert rows_in(server, "people", "matches", "demo_days", "remarks") == before
    with listen(server, watched) as socket:
        assert hear(socket)["id"] == watched


def test_loading_pages_stores_no_guest_and_the_name_on_show_is_the_one_they_get(start_server):
    server = start_server()
    code = Player(server).post("/events", name="Open day").json()["code"]
    visitor = stranger(server)
    for path in ("/", "/games/stampede", "/me", "/day", f"/day/{code}", f"/day/{code}/back", "/mine"):
        page = visitor.get(path).raise_for_status().text
    assert f'action="/day/{code}/name"' in visitor.get(f"/day/{code}").text
    assert rows_in(server, "people") == [1]
    visitor.post("/games/stampede")
    assert rows_in(server, "people") == [2]
    assert f"<bdi>{visitor.get('/api/v1/me').json()['name']}</bdi>" in page


def test_a_public_server_lets_in_by_a_tables_link_or_code_or_a_days_code(start_server):
    server = start_server(**PUBLIC)
    assert guest_status(server) == guest_status(server, invite="a guess") == 403
    owner = owner_of(server)
    opened, day = owner.open("squig-hunt", seats=3), owner.post("/events", name="Open day").json()["code"]
    assert [guest_status(server, invite=one) for one in (opened["invite"], opened["code"], day)] == [200] * 3
    ways = [(f"/join/{opened['invite']}", {}), ("/join", {"code": opened["code"]}), (f"/day/{day}/queue", {})]
    for path, form in ways:
        friend = stranger(server)
        assert "Knock, knock." in friend.get("/").text
        assert friend.post(path, data=form).status_code == 303 and friend.get("/").is_success

    # Once the table is full and the day is closed, neither lets anybody in.
    owner.post(f"/events/{day}/orders", do="close").raise_for_status()
    assert [guest_status(server, invite=one) for one in (opened["invite"], opened["code"], day)] == [403] * 3
    for path, form in ways:
        late = stranger(server)
        assert late.post(path, data=form).status_code >= 400 and who_is(late) is None


def test_a_watch_link_to_a_days_table_does_not_give_away_its_code(start_server):
    server = start_server(**PUBLIC)
    day = owner_of(server).post("/events", name="Open day").json()["code"]
    for guest in [Player(server, invite=day) for _ in range(2)]:
        guest.post(f"/events/{day}/queue", game="stampede").raise_for_status()
    match = until(lambda: guest.get(f"/events/{day}").json()["match"])
    assert f"/day/{day}" in guest.page(f"/tables/{match}")
    assert f"/day/{day}" not in stranger(server).get(f"/tables/{match}").raise_for_status().text


def test_the_owner_shuts_the_door_on_every_worker_and_games_in_play_can_be_finished(start_server, postgres):
    database = postgres.new_database()
    one, other = start_server(database), start_server(database)
    owner, guest, member = owner_of(one), Player(other), Player(other)
    key, match = keep_name(member), guest.open(bots={"1": "easy"}, position=DUEL)["id"]
    owner.form("/manage/club", name="Otter <Club>", door="members").raise_for_status()
    until(lambda: guest.get("/me").status_code == 403)
    assert "Otter &lt;Club&gt;" in signed_in(other, key).page("/")
    assert guest.post("/members", name="Gatecrasher").status_code == 403
    assert guest_status(other, invite=owner.open()["invite"]) == 403
    assert guest.act(match, RESIGN).is_success

    link, invited = path_in(owner.form("/manage/invitation")), stranger(other)
    assert invited.get(link).is_success and invited.post(link).status_code == 303
    assert invited.get("/").is_success and stranger(other).post(link).status_code == 404


def test_an_owners_link_works_once_for_a_day_and_can_bring_an_owner_back(start_server):
    server = start_server(**PUBLIC)
    assert "trestle owner" in server.output and "/owner/" not in server.output
    link, first = owner_link(server), stranger(server)
    assert link.startswith("http://club.test/owner/")
    path = link.removeprefix("http://club.test")
    assert first.get(path).is_success and who_is(first) is None
    assert first.post(path, data={"name": "Olive"}).status_code == 303 and first.get("/manage").is_success
    assert stranger(server).post(path).status_code == 404

    path, second = owner_link(server).removeprefix("http://club.test"), stranger(server)
    assert "Carry on as <bdi>Olive</bdi>" in second.get(path).text
    second.post(path, data={"returning": who_is(first)})
    assert who_is(second) == who_is(first)

    token = owner_link(server).rpartition("/")[2]
    server.advance(25 * 3600)
    assert server.http.post("/api/v1/owner", json={"token": token}).status_code == 404


def test_where_others_can_reach_it_only_owners_and_organisers_open_demo_days(start_server):
    server = start_server(lan=True)
    owner, guest = owner_of(server), Player(server)
    assert (
        guest.post("/events", name="Mine").status_code == guest.form("/day", name="Mine").status_code == 403
    )
    assert "Open the event" not in guest.page("/day")
    owner.form(f"/manage/people/{guest.id}/role", role="organiser").raise_for_status()
    assert guest.post("/events", name="Mine").is_success and guest.get("/me").json()["role"] == "organiser"
    assert guest.form("/manage/club", door="members").status_code == 403


def test_limits_hold_across_workers_and_against_new_guests(start_server, postgres):
    database = postgres.new_database()
    servers = [start_server(database, door="open", **PUBLIC) for _ in range(2)]
    match = Player(servers[0]).open()["id"]
    # One household's IPv6 addresses count as one.
    clients = [stranger(server, f"2001:db8::{number + 1}") for number, server in enumerate(servers)]

    def until_refused(send, most):
        answers = []
        while (
            len(answers) < most
            and (answer := send(clients[len(answers) % 2], len(answers))).status_code != 429
        ):
            answers.append(answer)
        return answers

    guests = until_refused(lambda client, _: client.post("/api/v1/guests"), 200)
    assert NEW_GUESTS.burst <= len(guests) < NEW_GUESTS.burst + 3
    tokens = [{"Authorization": f"Bearer {guest.json()['token']}"} for guest in guests]

    def chat(client, number):
        return client.post(f"/api/v1/matches/{match}/chat", json={"text": "Hi"}, headers=tokens[number % 100])

    assert REMARKS.burst <= len(until_refused(chat, 400)) < 2 * REMARKS.burst

    def guess(client, _):
        client.cookies.clear()
        return client.post("/join", data={"code": "AAAA"})

    assert len(until_refused(guess, 100)) in (GUESSES_BY_ADDRESS.burst, GUESSES_BY_ADDRESS.burst + 1)
    assert stranger(servers[1], "192.0.2.1").post("/api/v1/guests").is_success
