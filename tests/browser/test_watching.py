"""The battle report and the broadcast, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.auditing import audit
from tests.support.browsing import DESKTOP, PHONE
from tests.support.players import DUEL, END, Player, sit_down
from tests.support.reports import play_as_computers, report_of


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_from_the_result_to_the_report_a_turning_point_and_a_better_move(person, seeded_site, device):
    players = [Player(seeded_site, "W" * 40), Player(seeded_site, "🐇🎲" * 20)]
    players[1].join(opened := players[0].open())
    play_as_computers(match := opened["id"], players, "random")
    me = person(seeded_site, device, player=players[0]).at_table(match)
    me.press("Report")
    report = report_of(players[0], match)
    expect(me.page.locator("h1")).to_have_text(report["headline"])
    expect(me.page.get_by_role("button", name="Try it from here").first).to_be_visible(timeout=120_000)
    audit(me, "report")
    me.press("Share")
    expect(me.page.locator("#report-link")).to_have_value(me.page.url)
    me.page.wait_for_function("() => document.querySelector('#sharing img').naturalWidth === 1200")
    me.press("Close")
    me.press("Watch this")
    expect(me.page.locator("#scrubber")).to_have_value(str(report["turning_points"][0]["seq"]))
    me.visit(f"/tables/{match}/report").press("Try it from here")
    assert me.connected().match != match


@pytest.mark.parametrize(("game", "seats"), [("slaughtership", 2), ("squig-hunt", 6)])
def test_a_report_prints_on_one_page(person, seeded_site, game, seats):
    match, *players = sit_down(seeded_site, seats, game=game, options={"rounds": 6})
    play_as_computers(match, players)
    report_of(players[0], match)
    me = person(seeded_site, player=players[0]).visit(f"/tables/{match}/report")
    expect(me.page.locator(".graph")).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", me.page.pdf(format=paper))) == 1


def test_between_people_an_aim_is_shown_only_once_its_player_ticks_it(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    screen = person(site).visit(f"/tables/{match}/broadcast").connected()
    me, sent = person(site, PHONE, player=host), []
    me.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    expect(me.at_table(match).page.locator("#watching")).to_have_text("1")
    me.pick("B1")
    me.tap_piece("s1")
    expect(me.page.locator("#confirm")).to_be_visible()
    me.press("Menu")
    expect(me.page.get_by_role("button", name="Spectators see my aim")).to_have_attribute(
        "aria-pressed", "false"
    )
    me.page.wait_for_timeout(400)
    assert not any('"aim"' in text for text in sent)
    me.press("Spectators see my aim")
    expect(screen.page.locator("#commentary")).to_contain_text("is lining up")
    expect(screen.page.locator("#marks .arrow")).to_have_count(1)
    audit(screen, "broadcast")
    me.press("Close")
    me.confirm()
    screen.sees(me.seq)
    expect(screen.page.locator("#marks .arrow")).to_have_count(0)

    alone = host.open(position=DUEL, bots={"1": "easy"})["id"]
    me.at_table(alone).press("Menu")
    expect(me.page.get_by_role("button", name="Spectators see my aim")).to_have_attribute(
        "aria-pressed", "true"
    )


def test_a_lull_brings_a_replay_which_gives_way_to_the_next_move(person, seeded_site):
    pieces = {"s1": {"seat": 1, "at": "e3", "luck": 1}, "s2": {"seat": 1, "at": "h8"}}
    match, *players = sit_down(
        seeded_site, position={"pieces": DUEL["pieces"] | pieces}, options={"rounds": 30}
    )
    while "s1" in players[0].frame(match)["position"]["pieces"]:
        players[0].act(match, {"type": "shoot", "piece": "B1", "target": "s1"})
        players[0].act(match, END), players[1].act(match, END)
    screen = person(seeded_site, PHONE)
    screen.page.clock.install()
    screen.visit(f"/tables/{match}/broadcast").connected()
    audit(screen, "broadcast-phone")
    expect(screen.piece("s1")).to_have_count(0)
    screen.page.clock.run_for(15_000)
    expect(screen.page.locator("#replay-label")).to_be_visible()
    expect(screen.piece("s1")).to_have_count(1)
    screen.sees(players[0].act(match, END).json()["seq"])
    expect(screen.page.locator("#replay-label")).to_be_hidden()
    expect(screen.piece("s1")).to_have_count(0)
