"""Undo, offers, rematches, seats and chat."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.chat.remarks import CHATTING
from app.matches.records.verification import verify
from games.registry import GAMES
from tests.games.cannonbelles.fields import field
from tests.support.players import DUEL, END, HOP, RESIGN, SHOT, Player, hear, listen, sit_down

UNDO = {"type": "undo"}
THREE_RABBITS = {"pieces": DUEL["pieces"] | {"B3": {"seat": 0, "at": "h1"}}}


def propose(what):
    return {"type": "propose", "what": what}


def verifies(player, match):
    return verify(player.get(f"/matches/{match}/record").json()).endswith("steps are right.")


def test_undo_goes_back_to_the_last_roll_and_no_further(server):
    match, host, friend = sit_down(server, position=THREE_RABBITS)
    rolled = host.act(match, SHOT).json()
    assert not rolled["can_undo"] and host.act(match, UNDO).status_code == 409
    stale = host.message(match, HOP)
    assert host.act(match, HOP).json()["can_undo"]
    assert friend.act(match, UNDO).status_code == 409
    message = host.message(match, UNDO)
    undone = host.post(f"/matches/{match}/actions", **message).json()
    assert undone["position"] == rolled["position"] and not undone["can_undo"]
    assert host.post(f"/matches/{match}/actions", **message).json() == undone
    assert host.post(f"/matches/{match}/actions", **stale).status_code == 409, "a key is never used twice"
    host.act(match, RESIGN)
    assert verifies(host, match)


def test_a_turn_that_has_passed_needs_consent_to_take_back_and_never_past_dice(site):
    match, host, friend = sit_down(site, position=DUEL)
    before = host.act(match, HOP).json()["position"]
    host.act(match, END)
    assert host.act(match, UNDO).status_code == 409
    assert host.act(match, propose("takeback")).json()["proposal"] == {
        "id": 5,
        "what": "takeback",
        "by": 0,
        "waiting": [1],
    }
    assert host.answer(match).status_code == 409
    assert friend.answer(match).json()["position"] == before
    host.act(match, END)
    friend.act(match, {"type": "shoot", "piece": "s1", "target": "B1"})
    assert "past a roll" in host.act(match, propose("takeback")).json()["message"]
    host.act(match, RESIGN)
    assert verifies(host, match)


def test_nothing_is_undone_past_a_secret_or_a_reveal(site):
    match, *players = sit_down(site, game="aussie-chess", options={"setup": "full", "hints": True})
    for player in players:
        player.act(match, player.hint(match)).raise_for_status()
        assert (
            player.act(match, UNDO).status_code == player.act(match, propose("takeback")).status_code == 409
        )


def test_a_refused_offer_cannot_be_repeated_until_someone_moves_and_playing_on_refuses_it(site):
    match, host, friend = sit_down(site, position=DUEL)
    friend.act(match, propose("draw"))
    assert host.answer(match, False).json()["proposal"] is None
    assert friend.act(match, propose("draw")).status_code == 409
    host.act(match, HOP)
    friend.act(match, propose("draw")).raise_for_status()
    assert host.act(match, END).json()["proposal"] is None


@pytest.mark.parametrize("what", ["draw", "score", "last-round"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_ended_by_agreement_and_its_record_verifies(site, game, what):
    match, *players = sit_down(
        site, seats=GAMES[game].about.seats[:2][-1], game=game, options={"hints": True}
    )
    frame = players[0].act(match, propose(what)).json()
    for player in players[1:]:
        assert frame["status"] == "playing"
        frame = player.answer(match).json()
    for _ in range(40):
        if frame["to_act"]:
            player = players[frame["to_act"][0]]
            frame = (
                player.act(match, player.hint(match) if game == "aussie-chess" else END)
                .raise_for_status()
                .json()
            )
    assert frame["status"] == "over" and verifies(players[0], match)
    assert what != "draw" or frame["outcome"]["winners"] == list(range(len(players)))


def test_early_scoring_gives_the_standing_as_it_is(site):
    match, host, friend = sit_down(
        site, game="cannonbelles", position=field({"scores": [4, 9], "objectives": [[3, 16]]})
    )
    host.act(match, propose("score"))
    assert friend.answer(match).json()["outcome"].items() >= {"winners": [0], "scores": [34, 9]}.items()


def test_a_rematch_is_one_table_with_the_sides_swapped(server):
    match, host, friend = sit_down(server)
    assert host.post(f"/matches/{match}/rematch").status_code == 409
    big = host.act(match, RESIGN).json()["position"]["big"]
    first, again = (host.post(f"/matches/{match}/rematch").json() for _ in range(2))
    assert (first["status"], first["seat"], first) == ("waiting", 1, again)
    assert Player(server).post(f"/matches/{match}/rematch").status_code == 403
    second = friend.post(f"/matches/{match}/rematch").json()
    assert (second["id"], second["seat"], second["position"]["big"]) == (first["id"], 0, big)


def test_one_guest_can_play_both_seats_and_a_resend_is_not_the_next_seats_move(server):
    host = Player(server)
    opened = host.open(position=DUEL, here=2)
    match, message = opened["id"], host.message(opened["id"], END)
    assert (opened["status"], opened["seats"]) == ("playing", [0, 1])
    answers = [host.post(f"/matches/{match}/actions", **message).json() for _ in range(2)]
    assert answers[0] == answers[1] and answers[0]["seat"] == 1
    assert host.act(match, RESIGN, seat=0).json()["outcome"]["winners"] == [1]


def test_a_resignation_sent_again_without_a_key_is_not_the_next_seats(site):
    host = Player(site)
    match = host.open("squig-hunt", seats=3, here=3)["id"]
    first, again = (host.post(f"/matches/{match}/actions", id="a", action=RESIGN).json() for _ in range(2))
    assert first == again and len(first["position"]["resigned"]) == 1


def test_a_shared_device_speaks_for_a_seat_that_has_not_resigned(site):
    host, friend = Player(site), Player(site)
    opened = host.open("cannonbelles", seats=3, here=2, position=field({"turn": 2}, c01=[3, 40]))
    match = friend.join(opened).json()["id"]
    assert host.act(match, RESIGN, seat=0).json()["seat"] == 1
    friend.act(match, propose("draw")).raise_for_status()
    assert host.answer(match).json()["outcome"]["winners"] == [1, 2]


def test_a_rematch_uses_the_name_that_a_player_has_now(site):
    match, host, _ = sit_down(site, position=DUEL)
    host.act(match, RESIGN).raise_for_status()
    site.http.patch("/api/v1/me", json={"name": "Renamed"}, headers=host.headers).raise_for_status()
    assert host.post(f"/matches/{match}/rematch").json()["players"][1]["name"] == "Renamed"


def test_a_seats_token_lets_a_second_browser_in_and_is_shown_to_nobody_else(server):
    match, host, friend = sit_down(server, position=DUEL)
    token, phone = host.frame(match)["seat_token"], Player(server)
    assert (
        token
        not in friend.get(f"/matches/{match}").text
        + server.http.get(f"/tables/{match}", headers=host.headers).text
    )
    assert server.http.get(f"/tables/{match}/seat/{token}", headers=phone.headers).is_success
    assert phone.frame(match)["seat"] is None, "a GET claims no seat"
    assert phone.post(f"/matches/{match}/recover", seat_token="0" * 32).status_code == 404
    assert friend.post(f"/matches/{match}/recover", seat_token=token).status_code == 409
    assert phone.post(f"/matches/{match}/recover", seat_token=token).json()["seat"] == 0
    assert phone.act(match, HOP).is_success and host.act(match, END).is_success
    assert [one["id"] for one in phone.get("/me").json()["matches"]] == [match]


def test_players_hear_the_spectators_only_after_the_end(server):
    match, host, friend = sit_down(server, position=DUEL)
    watcher = Player(server)

    def heard(guest):
        return [remark["text"] for remark in guest.get(f"/matches/{match}/chat").json()]

    with listen(server, match, "/tables", additional_headers=host.headers) as page:
        hear(page)
        watcher.post(f"/matches/{match}/chat", text="Shoot the bunny!").raise_for_status()
        friend.post(f"/matches/{match}/chat", text="  Good   luck 👍 ").raise_for_status()
        assert hear(page, "remark")["text"] == "Good luck 👍"
    assert (heard(host), heard(watcher)) == (["Good luck 👍"], ["Shoot the bunny!", "Good luck 👍"])
    host.act(match, RESIGN)
    assert heard(host) == heard(watcher)


def test_chat_is_limited_in_length_and_in_rate_for_each_guest(site):
    match, host, friend = sit_down(site, position=DUEL)
    assert [
        host.post(f"/matches/{match}/chat", text=text).status_code for text in ("x" * 201, " ", "a\0")
    ] == [422] * 3
    assert [
        host.post(f"/matches/{match}/chat", text="hi").status_code for _ in range(CHATTING.burst + 1)
    ] == [200] * CHATTING.burst + [429]
    assert friend.post(f"/matches/{match}/chat", text="hi").is_success


def test_my_tables_puts_those_that_await_me_first(site):
    me = Player(site)
    mine, theirs = (me.open(position=DUEL | {"turn": turn}) for turn in (0, 1))
    for opened in (mine, theirs):
        Player(site).join(opened)
    page = site.http.get("/mine", headers=me.headers).text
    assert page.index(mine["id"]) < page.index(theirs["id"])


def test_sixty_people_behind_one_address_reconnect_together(site):
    match = sit_down(site, position=DUEL)[0]
    with ThreadPoolExecutor(60) as pool:

        def reconnect(guest):
            with guest.listen(match) as socket:
                return hear(socket)["seq"]

        assert set(pool.map(reconnect, [Player(site) for _ in range(60)])) == {2}
