import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.kit.dice import FairDice
from games.registry import GAMES
from tests.support.players import DUEL, END, HOP, RESIGN, SHOT, Player, play_out, sit_down
from tests.support.servers import until


def test_games_are_listed_with_their_seats_and_options(site):
    games = {game["id"]: game for game in site.http.get("/api/v1/games").json()}
    assert list(games) == list(GAMES)
    assert games["slaughtership"]["seats"] == {"min": 2, "max": 2}
    assert games["slaughtership"]["options"]["rounds"]["default"] == 10


def test_a_guest_gets_a_name_and_can_change_it_at_their_tables(server):
    assert len(server.http.post("/api/v1/guests").json()["name"].split()) == 2
    match, host, friend = sit_down(server, position=DUEL)
    key = host.frame(match)["turn_key"]
    server.http.patch(
        "/api/v1/me", json={"name": "  Zoe\u0308   ゆき 👩‍🚀 "}, headers=host.headers
    ).raise_for_status()
    assert friend.frame(match)["players"][0]["name"] == host.get("/me").json()["name"] == "Zoë ゆき 👩‍🚀"
    assert host.frame(match)["turn_key"] == key
    assert host.get("/me").json()["matches"] == [{"id": match, "game": "slaughtership", "status": "playing"}]


@pytest.mark.parametrize(
    "name", ['"' + "x" * 41 + '"', '"a\\u0000b"', '"\\ud800"', '"\\u202eabc"', '"\\u200b"', "7"]
)
def test_a_name_that_cannot_be_shown_is_refused(server, name):
    answer = server.http.post(
        "/api/v1/guests", content=f'{{"name": {name}}}', headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == 422
    assert answer.json()["message"].startswith("name:")


def test_play_starts_when_the_seats_are_full(server):
    host, friend, late = Player(server), Player(server), Player(server)
    opened = host.open()
    assert (opened["status"], opened["seat"], opened["to_act"]) == ("waiting", 0, [])
    assert host.act(opened["id"], END).status_code == 409
    assert host.join(opened).json()["status"] == "waiting"
    joined = friend.join(opened).json()
    assert (joined["status"], joined["seat"], len(joined["position"]["pieces"])) == ("playing", 1, 8)
    assert friend.join(opened).json()["seq"] == joined["seq"]
    assert late.join(opened).status_code == 409


def test_of_many_who_take_the_last_seat_at_once_exactly_one_gets_it(server):
    opened, crowd = Player(server).open(), [Player(server) for _ in range(12)]
    with ThreadPoolExecutor(12) as pool:
        assert sorted(pool.map(lambda guest: guest.join(opened).status_code, crowd)) == [200] + [409] * 11


def test_the_watch_link_gives_no_seat_and_no_say(server):
    opened, watcher = Player(server).open(position=DUEL), Player(server)
    match = opened["id"]
    for path in (f"/api/v1/matches/{match}", f"/tables/{match}"):
        seen = server.http.get(path, headers=watcher.headers).text
        assert opened["invite"] not in seen and f'"{opened["code"]}"' not in seen and "join-code" not in seen
    assert [
        watcher.post(f"/matches/{match}/join", invite=guess).status_code for guess in (match, "", "é")
    ] == [403] * 3
    assert server.http.post(f"/tables/{match}/computers", headers=watcher.headers).status_code == 403
    Player(server).join(opened)
    assert watcher.frame(match)["seat"] is None
    assert (
        watcher.act(match, RESIGN).status_code == watcher.act(match, HOP, turn_key="0-2").status_code == 403
    )
    assert watcher.post(f"/matches/{match}/preview", action=HOP).status_code == 403
    assert watcher.get(f"/matches/{match}/hint").status_code == 403


def test_a_refusal_gives_the_rule_and_changes_nothing(server):
    match, host, friend = sit_down(server, position=DUEL)
    before = host.frame(match)
    refused = host.act(match, HOP | {"to": "b2"})
    assert (refused.status_code, refused.json()) == (
        422,
        {"rule": "SD-7", "message": "Major Mop is too big to hop diagonally."},
    )
    assert friend.act(match, END).json()["rule"] == "SD-5"
    assert host.act(match, [HOP, HOP]).json()["rule"] == "SD-5"
    assert host.act(match, {"type": "move"}).json()["message"] == "action.piece: is missing"
    assert host.frame(match) == before


def test_a_stale_key_gets_the_current_frame(server):
    match, host, _ = sit_down(server, position=DUEL)
    late = host.message(match, END)
    moved = host.act(match, HOP).json()
    answer = host.post(f"/matches/{match}/actions", **late)
    assert answer.status_code == 409
    assert answer.json().items() >= moved.items()


def test_an_id_sent_again_gets_its_first_answer_and_rolls_nothing(server):
    match, host, friend = sit_down(server, position=DUEL)
    message = host.message(match, SHOT, id="once")
    with ThreadPoolExecutor(6) as pool:
        first, *others = pool.map(
            lambda _: host.post(f"/matches/{match}/actions", **message).json(), range(6)
        )
    assert others == [first] * 5
    assert host.act(match, HOP, id="once").json() == first
    assert host.act(match, HOP).json()["seq"] == first["seq"] + 1
    assert host.post(f"/matches/{match}/actions", **message).json() == first
    assert friend.act(match, END, id="once").json()["seq"] == first["seq"] + 2


def test_a_preview_gives_exact_odds_and_plays_nothing(site):
    match, host, _ = sit_down(site, position=DUEL)
    before = host.frame(match)
    preview = host.post(f"/matches/{match}/preview", action=SHOT).json()
    assert preview["action"] == SHOT | {"reroll": True}
    assert [row["chance"] for row in preview["odds"]] == ["1/3", "1/6", "1/6", "1/6", "1/6"]
    assert host.post(f"/matches/{match}/preview", action=HOP | {"to": "a5"}).json()["rule"] == "SD-7"
    assert host.frame(match) == before


def test_resigning_needs_no_key_or_turn_and_ends_the_match_for_good(server):
    match, host, friend = sit_down(server, position=DUEL)
    over = friend.post(f"/matches/{match}/actions", id="r", action=RESIGN).json()
    assert (over["status"], over["outcome"]["winners"], over["to_act"]) == ("over", [0], [])
    assert [host.act(match, action).json()["rule"] for action in (HOP, RESIGN)] == ["SD-19", "SD-19"]


def test_the_host_can_close_a_table_that_never_started(server):
    host = Player(server)
    opened = host.open()
    assert [host.act(opened["id"], RESIGN, id="once").json()["status"] for _ in range(2)] == ["over"] * 2
    assert Player(server).join(opened).status_code == 409


def test_the_dice_are_committed_to_at_the_start_and_published_at_the_end(server):
    match, host, friend = sit_down(server, position=DUEL)
    shown = [
        host.act(match, SHOT, id="my-shot"),
        host.get(f"/matches/{match}/record"),
        host.get(f"/matches/{match}/events"),
    ]
    shown.append(server.http.get(f"/tables/{match}", headers=host.headers))
    assert shown[1].status_code == 409
    secret = friend.act(match, RESIGN).json()["secret"]
    assert hashlib.sha256(secret.encode()).hexdigest() == shown[0].json()["commitment"]
    assert all(secret not in answer.text for answer in shown)
    assert all(private not in server.output for private in (secret, host.token))
    steps = server.http.get(f"/api/v1/matches/{match}/record").json()["steps"]
    assert [step["seat"] for step in steps] == [None, None, None, 0, 1]
    assert steps[3]["dice"] == [FairDice(secret, 3, "my-shot").roll()]


def test_hints_are_off_between_people_unless_the_table_allows_them(site):
    match, host, _ = sit_down(site, position=DUEL)
    assert host.get(f"/matches/{match}/hint").status_code == 403


def test_two_guests_can_play_from_full_set_up_to_the_end_by_hints(server):
    options = {"hints": True, "setup": "full", "rounds": 2, "rocks": True, "roads": True, "carrots": True}
    match, *players = sit_down(server, options=options)
    assert play_out(match, players)["position"]["round"] == 3


def test_the_computer_fills_a_seat_and_plays_to_the_end(server):
    host = Player(server)
    match = host.open(bots={"1": "easy"}, options={"rounds": 2})["id"]
    while until(lambda: (frame := host.frame(match))["to_act"] != [1] and frame)["status"] != "over":
        host.act(match, host.hint(match)).raise_for_status()
    steps = host.get(f"/matches/{match}/record").json()["steps"]
    assert {step["id"] for step in steps if step["seat"] == 1} == {None}


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"seats": 3}, "seats"),
        ({"options": {"rounds": 99}}, "options.rounds"),
        ({"options": {"hints": "yes"}}, "options.hints"),
        ({"bots": {"0": "easy"}}, "bots.0"),
        ({"bots": {"1": "genius"}}, "bots.1"),
        ({"position": {"pieces": {}}}, "position.pieces"),
    ],
)
def test_a_table_that_cannot_be_opened_names_the_field(site, body, field):
    answer = Player(site).post("/matches", **{"game": "slaughtership"} | body)
    assert (answer.status_code, answer.json()["message"].partition(":")[0]) == (422, field)


@pytest.mark.parametrize(
    ("action", "status"),
    [
        ("NaN", 422),
        ('{"type": "\\ud800"}', 422),
        ('{"type": "stand", "piece": "\\u0000"}', 422),
        ("[]", 422),
        ("{", 422),
        pytest.param("[" * 900 + "]" * 900, 422, id="deep"),
        pytest.param("[" * 9000 + "]" * 9000, 422, id="deeper than Python reads"),
        pytest.param('"' + "x" * 200_000 + '"', 413, id="long"),
    ],
)
def test_broken_input_is_refused_with_a_message(server, action, status):
    match, host, _ = sit_down(server, position=DUEL)
    body = f'{{"id": "a", "turn_key": "{host.frame(match)["turn_key"]}", "action": {action}}}'
    answer = server.http.post(
        f"/api/v1/matches/{match}/actions",
        content=body,
        headers=host.headers | {"Content-Type": "application/json"},
    )
    assert answer.status_code == status
    assert answer.json()["message"]


def test_unknown_tables_and_tokens_are_refused(server):
    assert [server.http.get(f"/api/v1/matches/{match}").status_code for match in ("nope", "a%00b")] == [
        404,
        404,
    ]
    assert server.http.get("/api/v1/me").status_code == 401
    assert server.http.get("/api/v1/me", headers={"Authorization": "Bearer wrong"}).status_code == 401
