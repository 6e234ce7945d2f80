"""A demo day's queue, its host's orders and its closing."""

import csv
import io
import re
import time

import pytest

from app.matches.verifying import verify
from tests.support.events import Event
from tests.support.players import END, RESIGN, Player, sit_down
from tests.support.servers import until


def test_two_who_want_the_same_game_are_seated_at_a_short_one(server):
    event = Event(server)
    first, chess = event.queue(), event.queue("aussie-chess")
    assert [event.seen_by(player)["place"] for player in (first, chess)] == [1, 2]
    second = event.queue()
    frame = second.frame(event.table_of(second))
    assert (frame["status"], frame["seat"], frame["options"]["rounds"]) == ("playing", 1, 6)
    assert event.table_of(first) == event.table_of(second)
    assert event.seen_by(chess)["place"] == 1


def test_queueing_again_keeps_the_place_or_the_seat(site):
    event = Event(site)
    first, _ = event.queue(), event.queue("aussie-chess")
    assert event.seen_by(event.queue("stampede", first))["place"] == 1
    match = event.table_of(event.queue("any"))
    assert event.seen_by(event.queue("any", first))["match"] == match
    assert event.seen_by(first)["tables"] == [match]


def test_six_fill_a_squig_hunt_at_once(site):
    event = Event(site)
    hunters = [event.queue("squig-hunt") for _ in range(7)]
    assert len({event.table_of(hunter) for hunter in hunters[:6]}) == 1
    assert event.seen_by(hunters[6])["place"] == 1


def test_a_lone_guest_can_play_the_computer_or_leave_the_queue(site):
    event = Event(site, games=["stampede"])
    lone = event.queue("any")
    assert site.http.delete(f"/api/v1{event.path}/queue", headers=lone.headers).json()["place"] is None
    assert lone.post(f"{event.path}/computers").status_code == 409
    match = event.queue("any", lone).post(f"{event.path}/computers").json()["match"]
    assert lone.frame(match)["game"] == "stampede"
    assert "stampede" in Player(site).post(f"{event.path}/queue", game="aussie-chess").text


def test_results_reach_the_standings_and_players_can_go_again(server):
    event = Event(server)
    match, loser, winner = event.pair()
    loser.act(match, RESIGN).raise_for_status()
    lines = until(lambda: event.seen_by(loser)["standings"])
    assert [(line["name"], line["points"]) for line in lines] == [(winner.name, 2), (loser.name, 0)]
    event.queue(player=winner)
    assert event.table_of(event.queue(player=loser)) != match


ORDERS = [
    {"do": "pause"},
    {"do": "lock", "on": True},
    {"do": "announce", "text": "Hello"},
    {"do": "remove", "member": 0},
    {"do": "rename", "member": 0},
    {"do": "free-text", "on": True},
    {"do": "last-round"},
    {"do": "close"},
]


def test_neither_a_guest_nor_another_events_host_gives_orders_or_sees_the_console(site):
    event, other = Event(site), Event(site)
    _, guest, _ = event.pair()
    before = event.seen_by(event.host)
    for outsider in (guest, other.host):
        assert {event.order(by=outsider, **order).status_code for order in ORDERS} == {403}
        for page in ("/console", "/members/0", "/poster", "/results", "/results.csv"):
            assert event.page(page, outsider).status_code == 403
        assert event.seen_by(outsider)["members"] is None
    assert event.seen_by(event.host) == before


def test_orders_reach_the_events_own_tables_alone(site):
    event, other = Event(site), Event(site)
    event.pair()
    for match, player, _ in (other.pair(), sit_down(site)):
        seq = player.frame(match)["seq"]
        for order in ({"do": "pause"}, {"do": "pin"}, {"do": "stand-in", "seat": 0}):
            assert event.order(table=match, **order).status_code == 404
        for do in ("pause", "last-round", "close"):
            event.order(do).raise_for_status()
        assert player.frame(match)["seq"] == seq
        assert match not in event.page("/wall").text


def test_a_helper_runs_tables_until_dismissed_but_cannot_close(site):
    event, helper = Event(site), Player(site)
    link = re.search(r"/staff/[\w-]+", event.page("/console").text)[0]
    assert event.page("/staff/guess", helper, "POST").status_code == 403
    event.page(link, helper, "POST")
    assert event.order("pause", helper).status_code == 204
    assert link not in event.page("/console", helper).text + event.page("/wall").text
    assert event.order("close", helper).status_code == 403
    event.order("dismiss-helpers").raise_for_status()
    assert event.order("resume", helper).status_code == 403
    assert event.page(link, helper, "POST").status_code == 403


def test_the_hosts_pause_holds_until_the_host_lifts_it(site):
    event = Event(site)
    match, *players = event.pair()
    mover = players[players[0].frame(match)["to_act"][0]]
    event.order("pause").raise_for_status()
    assert mover.act(match, END).status_code == 409
    event.order("resume", table=match).raise_for_status()
    assert mover.act(match, END).is_success


def test_the_computer_stands_in_and_gives_the_seat_back(site):
    event = Event(site)
    match, *players = event.pair()
    away = players[0].frame(match)["to_act"][0]
    event.order("stand-in", table=match, seat=away).raise_for_status()
    until(lambda: players[0].frame(match)["to_act"] == [1 - away])
    event.order("give-back", table=match, seat=away).raise_for_status()
    players[1 - away].act(match, END).raise_for_status()
    assert players[away].act(match, END).is_success


def test_a_removed_guest_loses_the_seat_and_a_locked_door_stops_only_newcomers(site):
    event = Event(site)
    match, removed, stays = event.pair()
    event.order("remove", member=0).raise_for_status()
    assert removed.frame(match)["seat"] is None
    assert removed.post(f"{event.path}/queue").status_code == 403
    event.order("lock", on=True).raise_for_status()
    assert Player(site).post(f"{event.path}/queue").status_code == 403
    stays.act(match, RESIGN).raise_for_status()
    assert stays.post(f"{event.path}/queue").json()["place"] == 1


def test_closing_time_calls_the_last_round(site):
    event = Event(site, closes_at=time.time() + 4)
    match, *players = event.pair()
    waiting = event.queue()
    until(lambda: event.seen_by(waiting)["status"] == "last-round")
    assert event.seen_by(waiting)["place"] is None
    assert waiting.post(f"{event.path}/queue").status_code == 409
    for _ in players:
        players[players[0].frame(match)["to_act"][0]].act(match, END).raise_for_status()
    assert players[0].frame(match)["status"] == "over"


def test_a_closing_time_in_milliseconds_is_refused(site):
    refused = Player(site).post("/events", name="Open day", closes_at=time.time() * 1000)
    assert (refused.status_code, "closes_at" in refused.text) == (422, True)


def test_queueing_and_entering_the_tournament_need_no_body(site):
    event, guest = Event(site), Player(site)
    event.order("open-tournament", text="stampede").raise_for_status()
    for call in ("queue", "tournament"):
        assert site.http.post(f"/api/v1{event.path}/{call}", headers=guest.headers).json()["place"] == 1


def test_renaming_a_removed_guest_leaves_the_computer_in_their_seat_alone(site):
    event = Event(site)
    match, _, stays = event.pair()
    for do in ("remove", "rename"):
        event.order(do, member=0).raise_for_status()
    assert stays.frame(match)["players"][0]["name"] == "Computer"


def test_a_tournament_of_three_has_byes_and_a_drop_out_gives_walkovers(site):
    event, players = Event(site), [Player(site) for _ in range(3)]
    event.order("open-tournament", text="aussie-chess").raise_for_status()
    for player in players:
        player.post(f"{event.path}/tournament").raise_for_status()
    event.order("start-tournament").raise_for_status()
    quitter, other, bye = players
    match = event.table_of(quitter)
    assert (event.table_of(other), event.seen_by(bye)["match"]) == (match, None)
    assert bye.post(f"{event.path}/queue").status_code == 409
    quitter.post(f"{event.path}/tournament", playing=False).raise_for_status()
    other.act(event.table_of(bye), RESIGN).raise_for_status()
    until(lambda: not event.seen_by(bye)["tables"])
    rows = [(row["Name"], row["Points"]) for row in results(event) if row["Table"] == "Tournament"]
    assert rows == [(bye.name, "4"), (other.name, "2"), (quitter.name, "0")]


def results(event):
    body = event.page("/results.csv").raise_for_status().content
    assert body.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("@x", "'@x"), ("007", "'007"), ("Mar 1", "'Mar 1"), ('Zoë, "Z"', 'Zoë, "Z"')],
)
def test_names_stay_text_in_the_spreadsheet(site, name, cell):
    event = Event(site)
    event.order("free-text", on=True).raise_for_status()
    event.queue(player=Player(site, name))
    loser = event.queue()
    loser.act(event.table_of(loser), RESIGN).raise_for_status()
    assert until(lambda: results(event))[0]["Name"] == cell


def test_erasing_needs_a_closed_event_and_its_code_and_spares_other_games(server):
    event = Event(server)
    match, visitor, regular = event.pair()
    own = regular.open()["id"]
    assert event.order("erase", confirm=event.code).status_code == 409
    event.order("close").raise_for_status()
    assert visitor.frame(match)["status"] == "over"
    assert event.order("erase", confirm="yes").status_code == 422
    event.order("erase", confirm=event.code.lower()).raise_for_status()
    assert [regular.get(path).status_code for path in (event.path, f"/matches/{match}")] == [404, 404]
    assert visitor.get("/me").status_code == 401
    assert regular.frame(own)["seat"] == 0


def test_erased_names_leave_the_database_file(start_server):
    server = start_server()
    event = Event(server)
    _, visitor, _ = event.pair()

    def stored():
        return b"".join(file.read_bytes() for file in (server.folder / "data").iterdir() if file.is_file())

    assert visitor.name.encode() in stored()
    event.order("close").raise_for_status()
    event.order("erase", confirm=event.code).raise_for_status()
    assert visitor.name.encode() not in stored()


def test_closing_scores_a_game_as_it_stands_unless_nobody_has_moved(site):
    event = Event(site)
    (untouched, idler, _), (begun, *players) = event.pair(), event.pair()
    players[players[0].frame(begun)["to_act"][0]].act(begun, {"type": "end"}).raise_for_status()
    event.order("close").raise_for_status()
    assert idler.frame(untouched)["outcome"]["winners"] == []
    assert idler.frame(begun)["outcome"]["winners"] == [0, 1]
    assert verify(idler.get(f"/matches/{untouched}/record").json()).endswith("steps are right.")
