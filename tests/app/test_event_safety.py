"""Made-up names and ready-made phrases only, until the host allows more."""

from app.matches.chat import REACTIONS
from app.matches.names import is_friendly
from tests.support.events import Event
from tests.support.players import DUEL, Player, hear, listen, sit_down
from tests.support.servers import until


def say(player, match, text):
    return player.post(f"/matches/{match}/chat", text=text).status_code


def rename(player, name):
    return player.server.http.patch("/api/v1/me", json={"name": name}, headers=player.headers).status_code


def test_a_typed_name_does_not_get_in(site):
    event, typed = Event(site), Player(site, "My Real Name")
    event.queue(player=typed)
    match = event.table_of(event.queue())
    assert is_friendly(typed.get("/me").json()["name"])
    assert rename(typed, "My Real Name") == 403
    assert "My Real Name" not in typed.get(f"/matches/{match}").text + event.page("/wall").text


def test_only_ready_made_phrases_until_the_host_allows_typing(site):
    event = Event(site)
    match, player, _ = event.pair()
    assert say(player, match, "typed words") == say(Player(site), match, "typed words") == 403
    assert say(player, match, REACTIONS[0]) < 300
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
        assert say(player, match, "typed words") == say(player, match, REACTIONS[0]) == 200
        assert hear(page, "remark")["text"] == REACTIONS[0]
    assert [remark["text"] for remark in visitor.get(f"/matches/{match}/chat").json()] == [REACTIONS[0]]


def test_under_lan_the_whole_server_is_covered_while_the_event_is_open(start_server):
    server = start_server(lan=True)
    match, player, _ = sit_down(server)
    event = Event(server)
    assert say(player, match, "typed words") == rename(player, "Typed") == 403
    assert server.http.post("/api/v1/guests", json={"name": "Typed"}).status_code == 403
    assert player.post("/matches", game="slaughtership", position=DUEL).status_code == 403
    assert player.post("/events", name="A way round").status_code == 409
    event.order("close").raise_for_status()
    assert say(player, match, "typed words") < 300


def test_a_name_that_the_host_changes_leaves_the_wall_even_after_its_game(site):
    event = Event(site)
    match, guest, _ = event.pair()
    assert guest.name in event.page("/wall").text
    guest.act(match, {"type": "resign"}).raise_for_status()
    until(lambda: "The other side resigned" in event.page("/wall").text and event.seen_by(guest)["standings"])
    event.order("rename", member=0, name="Fresh Start").raise_for_status()
    assert guest.name not in event.page("/wall").text
