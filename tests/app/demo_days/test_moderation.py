"""Made-up names and ready-made phrases only, until the host allows more."""

import pytest
from websockets.exceptions import ConnectionClosed

from app.matches.records.verification import verify
from app.people.names import name_from_english
from tests.support.events import Event
from tests.support.players import DUEL, Player, hear, listen, sit_down

READY_MADE = "Good luck!"


def is_made_up(name):
    return not name_from_english(name).typed


def say(player, match, text):
    return player.post(f"/matches/{match}/chat", text=text).status_code


def rename(player, name):
    return player.server.http.patch("/api/v1/me", json={"name": name}, headers=player.headers).status_code


def test_a_typed_name_does_not_get_in(site):
    event, typed = Event(site), Player(site, "My Real Name")
    event.queue(player=typed)
    match = event.table_of(event.queue())
    assert is_made_up(typed.get("/me").json()["name"])
    assert rename(typed, "My Real Name") == 403
    assert "My Real Name" not in typed.get(f"/matches/{match}").text + event.page("/wall").text


def test_only_ready_made_phrases_until_the_host_allows_typing(site):
    event = Event(site)
    match, player, _ = event.pair()
    assert say(player, match, "typed words") == say(Player(site), match, "typed words") == 403
    assert say(player, match, READY_MADE) < 300
    event.order("free-text", on=True).raise_for_status()
    assert say(player, match, "typed words") < 300
    assert rename(player, "Typed") < 300


def test_on_a_public_server_an_event_leaves_other_people_alone(site):
    Event(site)
    match, player, _ = sit_down(site)
    assert say(player, match, "typed words") < 300


def test_an_events_guest_does_not_overhear_typed_words_at_other_tables(site):
    visitor = Event(site).queue()
    match, player, _ = sit_down(site)
    with listen(site, match, "/tables", additional_headers=visitor.headers) as page:
        hear(page)
        assert say(player, match, "typed words") == say(player, match, READY_MADE) == 200
        assert hear(page, "remark")["text"] == READY_MADE
    assert [remark["text"] for remark in visitor.get(f"/matches/{match}/chat").json()] == [READY_MADE]


def test_under_lan_the_whole_server_is_covered_while_the_event_is_open(start_server):
    server = start_server(lan=True)
    match, player, _ = sit_down(server)
    event = Event(server)
    assert say(player, match, "typed words") == rename(player, "Typed") == 403
    assert server.http.post("/api/v1/guests", json={"name": "Typed"}).status_code == 403
    assert player.post("/matches", game="slaughtership", position=DUEL).status_code == 403
    assert event.host.post("/events", name="A second").status_code == 409
    event.order("close").raise_for_status()
    assert say(player, match, "typed words") < 300


def with_a_typed_name(server, name):
    """An event, a finished table at which the guest spoke under that name, and the guest."""
    event = Event(server)
    event.order("free-text", on=True).raise_for_status()
    guest = event.queue(player=Player(server, name))
    match = event.table_of(event.queue())
    assert say(guest, match, "Hello") == 200
    assert name in event.page("/wall").text
    event.give_up(guest)
    return event, match, guest


def on_show(event, match):
    paths = (f"/tables/{match}", f"/tables/{match}/moments/1", f"/day/{event.code}/wall")
    calls = (f"/api/v1/matches/{match}{end}" for end in ("", "/chat", "/record", "/events"))
    return "".join(event.server.http.get(path).raise_for_status().text for path in (*paths, *calls))


def test_a_name_that_the_host_changes_is_gone_from_everywhere_and_stays_gone(server):
    event, match, guest = with_a_typed_name(server, "Rude Word")
    with guest.listen(match) as socket:
        hear(socket)
        event.order("rename", member=0, name="Fresh Start").raise_for_status()
        with pytest.raises(ConnectionClosed):
            hear(socket)
    assert rename(guest, "Rude Word") == rename(guest, "Rude W0rd") == 403
    assert "Rude Word" not in on_show(event, match)
    assert guest.get(f"/matches/{match}/chat").json()[0]["name"] == "Fresh Start"
    assert verify(guest.get(f"/matches/{match}/record").json()).endswith("steps are right.")


def test_stopping_typing_takes_every_typed_name_off_show(site):
    event, match, guest = with_a_typed_name(site, "First Typed")
    assert rename(guest, "Second Typed") == 200
    event.order("free-text", on=False).raise_for_status()
    assert "Typed" not in on_show(event, match)
    assert is_made_up(guest.get("/me").json()["name"])


def test_no_two_members_can_be_taken_for_each_other(site):
    event = Event(site)
    event.order("free-text", on=True).raise_for_status()
    _, second = (event.queue(player=Player(site, name)) for name in ("Sam", "SAM"))
    assert rename(second, "sam") == event.order("rename", member=1, name="Sam").status_code == 409
    assert [member["name"] for member in event.seen_by(event.host)["members"]] == ["Sam", "SAM 2"]


def test_spectators_of_a_tournament_game_cannot_type_until_it_is_over(site):
    event, player, watcher = Event(site), Player(site), Player(site, "Take his dingo")
    event.order("free-text", on=True).raise_for_status()
    event.tournament([player, Player(site)])
    match, casual = event.table_of(player), event.pair()[0]
    assert say(watcher, match, "Go left") == 403
    assert is_made_up(watcher.post(f"/matches/{match}/chat", text="Oops!").json()["name"])
    assert say(player, match, "Hello") == say(watcher, casual, "Go left") == 200
    event.give_up(player)
    assert say(watcher, match, "Go left") == 200
