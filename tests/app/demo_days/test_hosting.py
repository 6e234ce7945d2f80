"""A demo day's queue, its host's orders and its closing."""

import re
import time
from datetime import datetime, timedelta, timezone

import pytest
import segno

from app.matches.records.verification import verify
from tests.support.events import Event
from tests.support.players import END, RESIGN, Player, sit_down
from tests.support.pushed import follow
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


def test_a_lone_guest_can_leave_the_queue_but_not_skip_it(site):
    event = Event(site, games=["stampede"])
    lone = event.queue("any")
    assert lone.post(f"{event.path}/computers").status_code == 409
    assert site.http.delete(f"/api/v1{event.path}/queue", headers=lone.headers).json()["place"] is None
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
    {"do": "readmit", "member": 0},
    {"do": "closing-time"},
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
    with follow(site, f"/day/{event.code}/console/live", helper.headers) as console:
        assert console.hear() == {"type": "reload"}
    assert "The host has dismissed the helpers" in event.page("/console", helper).text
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


def test_closing_time_calls_the_last_round(start_server):
    server = start_server()
    event = Event(server, closes_at=server.clock() + 3600)
    match, *players = event.pair()
    waiting = event.queue()
    assert event.seen_by(waiting)["status"] == "open"
    server.advance(3600)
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
    assert until(event.results)[0]["Name"] == cell


def test_pause_all_stops_new_tables_until_resume_all(site):
    event, entrants = Event(site), [Player(site), Player(site)]
    event.order("pause").raise_for_status()
    event.tournament(entrants)
    queued = [event.queue(), event.queue()]
    # Another event's tournament is seated by the same ticks, so this one has had its chance.
    other, watched = Event(site), Player(site)
    other.tournament([watched, Player(site)])
    other.table_of(watched)
    assert event.seen_by(event.host)["tables"] == []
    assert "The host has paused" in event.page("", queued[0]).text
    event.order("resume").raise_for_status()
    assert len({event.table_of(player) for player in (*entrants, *queued)}) == 2


def test_a_removed_guest_is_told_and_can_be_given_their_seat_back(site):
    event = Event(site)
    match, removed, stays = event.pair()
    event.order("pause").raise_for_status()
    event.order("remove", member=0).raise_for_status()
    for one in (removed, stays):
        with follow(site, f"/day/{event.code}/call/live?table={match}", one.headers) as call:
            assert ("sit this one out" in call.hear()["parts"]["call"]) == (one is removed)
    event.order("readmit", member=0).raise_for_status()
    frame = removed.frame(match)
    assert (frame["seat"], frame["players"][0]["name"], event.table_of(removed)) == (0, removed.name, match)


def test_the_computers_win_in_a_removed_guests_seat_is_not_theirs(site):
    event = Event(site)
    _, _, stays = event.pair()
    event.order("remove", member=0).raise_for_status()
    event.give_up(stays)
    event.order("readmit", member=0).raise_for_status()
    assert [(row["Name"], row["Points"]) for row in event.results()] == [(stays.name, "0")]
    assert "Games with a result: 1. Players: 1." in event.page("/results").text


def test_a_locked_door_offers_no_way_in_and_a_stale_form_leads_back_to_the_hall(site):
    event, late = Event(site), Player(site)
    event.order("open-tournament", text="stampede").raise_for_status()
    assert ">Enter<" in event.page("", late).text
    event.order("lock", on=True).raise_for_status()
    hall = event.page("", late).text
    assert (">Enter<" in hall, "The door is closed" in hall) == (False, True)
    for path in ("/tournament", "/queue"):
        answer = event.page(path, late, "POST", data={"playing": True})
        assert answer.headers["location"] == f"/day/{event.code}"
    assert event.seen_by(event.host)["members"] == []


def test_every_table_that_a_visitor_looks_at_leads_back_even_after_closing(site):
    event, watcher = Event(site), Player(site)
    match, player, _ = event.pair()
    event.page("", watcher)
    elsewhere = sit_down(site)[0]
    event.order("close").raise_for_status()

    def leads_back(table, reader):
        return "back-to-day" in site.http.get(f"/tables/{table}", headers=reader.headers).text

    assert leads_back(match, player) and leads_back(match, watcher) and leads_back(elsewhere, watcher)
    assert not leads_back(elsewhere, Player(site))


@pytest.mark.parametrize("hour", [12, 1])
def test_a_closing_time_is_by_the_hosts_clock_and_is_never_past(site, hour):
    event, now = Event(site), datetime.now(timezone(timedelta(0)))
    # A zone in which it is now that hour.
    offset = ((hour - now.hour + 12) % 24 - 12) * 60

    def send(path, **form):
        headers = {"Cookie": f"trestle={event.host.token}", "Origin": site.url}
        answer = site.http.post(path, data={"utc_offset": offset, **form}, headers=headers)
        site.http.cookies.clear()
        return answer

    past, orders = f"{hour - 1:02}:30", f"/day/{event.code}/orders"
    for refused in (
        send("/day", name="Another", games="stampede", closes=past),
        send(orders, do="closing-time", closes=past),
    ):
        assert (refused.status_code, "already passed" in refused.text) == (422, True)
    send(orders, do="closing-time", closes=f"{hour + 2:02}:00").raise_for_status()
    assert f"is at {hour + 2:02}:00 today" in event.page("/console").text
    send(orders, do="closing-time", closes=past, tomorrow=True).raise_for_status()
    assert f"is at {past} tomorrow" in event.page("/console").text
    send(orders, do="closing-time", closes="").raise_for_status()
    assert "The last round is at" not in event.page("/console").text


def test_the_wifi_code_holds_utf_8(site):
    network = "Sam\N{RIGHT SINGLE QUOTATION MARK}s iPhone"
    code = segno.make_qr(f"WIFI:S:{network};;".encode(), error="m")
    drawn = re.search(r' d="[^"]+"/></svg>', code.svg_inline(border=3))[0]
    assert drawn in Event(site).page("/poster", method="POST", data={"network": network}).text


def take_turns(match, players, turns, movers):
    """Those in `movers` play a hint or two in each turn. The others only end theirs."""
    for _ in range(turns):
        seat = players[0].frame(match)["to_act"][0]
        if seat in movers:
            players[seat].act(match, players[seat].hint(match)).raise_for_status()
        while players[0].frame(match)["to_act"] == [seat]:
            if not players[seat].act(match, END).is_success:
                players[seat].act(match, players[seat].hint(match)).raise_for_status()


@pytest.mark.parametrize(
    ("game", "turns", "movers", "counts"),
    [
        ("stampede", 0, (), False),
        ("stampede", 2, (0, 1), False),
        ("stampede", 4, (), False),
        ("stampede", 4, (0, 1), True),
        ("aussie-chess", 2, (0, 1), False),
        ("aussie-chess", 10, (0, 1), True),
    ],
)
def test_closing_scores_only_a_game_that_its_winner_has_really_played(site, game, turns, movers, counts):
    event = Event(site)
    match, *players = event.pair(game)
    take_turns(match, players, turns, movers)
    event.order("close").raise_for_status()
    assert bool(players[0].frame(match)["outcome"]["winners"]) == bool(event.results()) == counts
    assert verify(players[0].get(f"/matches/{match}/record").json()).endswith("steps are right.")


def test_the_last_round_gives_no_points_for_a_head_start(site):
    event = Event(site)
    match, *players = event.pair("stampede")
    event.order("last-round").raise_for_status()
    take_turns(match, players, 2, ())
    until(lambda: not event.seen_by(event.host)["tables"])
    assert event.results() == []
