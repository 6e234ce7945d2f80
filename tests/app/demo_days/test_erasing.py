"""Erasing an event takes all that was made under it, and nothing else."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from app.matches.records.verification import verify
from tests.support.events import Event
from tests.support.players import RESIGN, Player, hear, sit_down
from tests.support.servers import until
from tests.support.stored import all_that_is_stored

TYPED = "Xyzzy"  # in everything that is typed under the event


def say(player, match, text):
    player.post(f"/matches/{match}/chat", text=text).raise_for_status()


def rename(player, name):
    player.server.http.patch("/api/v1/me", json={"name": name}, headers=player.headers).raise_for_status()


def lesson(player):
    url = f"{player.server.url}/games/slaughtership/lessons/1"
    return httpx.post(url, headers=player.headers, trust_env=False).headers["location"].rpartition("/")[2]


def erase(event):
    """The page that the host is shown."""
    event.order("close").raise_for_status()
    form = {"do": "erase", "confirm": event.code.lower()}
    (page,) = {event.page("/orders", method="POST", data=form).headers["location"] for _ in range(2)}
    return httpx.get(event.server.url + page, headers=event.host.headers, trust_env=False).text


def test_erasing_needs_a_closed_event_its_code_and_its_host(site):
    event = Event(site)
    assert event.order("erase", confirm=event.code).status_code == 409
    event.order("close").raise_for_status()
    assert event.order("erase", confirm="yes").status_code == 422
    event.order("erase", confirm=event.code).raise_for_status()
    assert event.order("erase", Player(site), confirm=event.code).status_code == 404


def test_nothing_typed_under_the_event_is_left_and_earlier_games_are(server):
    earlier, regular, friend = sit_down(server)
    say(regular, earlier, "From before")
    event = Event(server, f"{TYPED} day")
    event.order("free-text", on=True).raise_for_status()
    event.order("announce", text=TYPED).raise_for_status()

    child = event.queue(player=Player(server, f"{TYPED} child"))
    match = event.table_of(event.queue(player=regular))
    rename(regular, f"{TYPED} regular")
    watcher, browser = Player(server, f"{TYPED} watcher"), Player(server, f"{TYPED} browser")
    event.page("", browser)
    for speaker in (child, regular, watcher):
        for table in (match, earlier):
            say(speaker, table, TYPED)
    event.give_up(child)
    rematch = child.post(f"/matches/{match}/rematch").json()["id"]
    regular.post(f"/matches/{match}/rematch").raise_for_status()
    made = [match, rematch, lesson(child), lesson(browser), browser.open(bots={"1": "easy"})["id"]]
    cousin = event.queue(player=Player(server, f"{TYPED} cousin"))
    shared = cousin.open()
    friend.join(shared).raise_for_status()
    assert TYPED in all_that_is_stored(server)

    with friend.listen(rematch) as socket:
        hear(socket)
        receipt = erase(event)
        with pytest.raises(ConnectionClosed):
            hear(socket)

    assert TYPED not in all_that_is_stored(server)
    assert {friend.get(f"/matches/{one}").status_code for one in made} == {404}
    assert {one.get("/me").status_code for one in (child, watcher, browser)} == {401}
    assert [remark["text"] for remark in regular.get(f"/matches/{earlier}/chat").json()] == ["From before"]
    assert regular.get("/me").json()["name"] == friend.frame(earlier)["players"][0]["name"] == regular.name
    assert TYPED not in friend.get(f"/matches/{shared['id']}").text
    regular.act(earlier, RESIGN).raise_for_status()
    assert verify(regular.get(f"/matches/{earlier}/record").json()).endswith("steps are right.")
    assert "Games and lessons erased: 5. Guests erased: 3." in receipt
    assert "not at the event played in them: 1." in receipt
    assert "from outside the event: 2." in receipt


def test_a_strangers_event_cannot_take_the_games_of_someone_who_only_looked_in(site):
    regular, event = Player(site), Event(site)
    event.page("", regular)
    own = regular.open(bots={"1": "easy"})["id"]
    erase(event)
    assert regular.frame(own)["seat"] == 0


def test_a_rematch_goes_with_its_game_even_if_it_began_after_closing(site):
    players = [Player(site), Player(site)]
    event = Event(site)
    for player in players:
        event.queue(player=player)
    match = event.give_up(players[0])
    event.order("close").raise_for_status()
    (rematch,) = {player.post(f"/matches/{match}/rematch").json()["id"] for player in players}
    own = players[0].open()["id"]
    erase(event)
    assert [players[0].get(f"/matches/{one}").status_code for one in (rematch, own)] == [404, 200]


def test_another_events_guests_and_tables_are_left_alone(site):
    event, other = Event(site), Event(site)
    match, *players = other.pair()
    for player in players:
        event.page("", player)
    assert "part of another event: 2." in erase(event)
    assert players[0].frame(match)["seat"] == 0


def test_under_lan_it_reaches_those_who_never_opened_its_pages_and_the_file_itself(start_server):
    server = start_server(lan=True)
    earlier, regular, _ = sit_down(server)
    event = Event(server)
    event.order("free-text", on=True).raise_for_status()
    match, visitor, _ = sit_down(server)
    rename(visitor, TYPED)
    say(regular, match, TYPED)

    def on_disk():
        return b"".join(file.read_bytes() for file in (server.folder / "data").iterdir() if file.is_file())

    assert TYPED.encode() in on_disk()
    erase(event)
    assert TYPED.encode() not in on_disk()
    assert (visitor.get("/me").status_code, regular.get(f"/matches/{match}").status_code) == (401, 404)
    assert regular.frame(earlier)["seat"] == 0


def test_another_worker_forgets_what_is_renamed_or_erased(start_server, postgres):
    url = postgres.new_database()
    one, other = start_server(url), start_server(url)
    event = Event(one)
    event.order("free-text", on=True).raise_for_status()
    guest = event.queue(player=Player(one, TYPED))
    event.queue()
    match, watcher = event.give_up(guest), Player(other)
    assert TYPED in watcher.get(f"/matches/{match}").text
    watcher.get(event.path).raise_for_status()
    event.order("rename", member=0).raise_for_status()
    until(lambda: TYPED not in watcher.get(f"/matches/{match}").text)
    with watcher.listen(match) as socket:
        hear(socket)
        erase(event)
        with pytest.raises(ConnectionClosed):
            hear(socket)
