"""The club's pages, by touch."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.club import beat, member
from tests.support.players import RESIGN


def sees(person, text):
    expect(person.page.get_by_text(text).filter(visible=True).first).to_be_visible()


def test_a_challenge_is_sent_turned_down_sent_again_and_rated(person, start_server):
    server = start_server()
    ana, ben = member(server, "Ana"), member(server, "Ben")
    hers, his = person(server, PHONE, player=ana).visit("/"), person(server, PHONE, player=ben).visit("/club")
    for answer in ("Not now", "Accept"):
        hers.visit("/club").press("Challenge a member")
        hers.hit(hers.page.get_by_role("link", name="Challenge", exact=True))
        hers.press("Send the challenge")
        sees(hers, "Your challenge has been sent")
        sees(his, "Ana challenges you to Slaughtership Down")
        his.press(answer)
        if answer == "Not now":
            sees(hers, "The challenge was declined.")
    match = his.connected().match
    assert hers.match == match
    ben.act(match, RESIGN).raise_for_status()
    sees(hers, "Your rating: 1553")
    hers.press("Your rating")
    expect(hers.page.locator("#ladder tr.own")).to_contain_text("1553?")
    sees(hers, "Ana beat Ben")


def test_a_newcomer_takes_an_open_seat_that_appears_while_they_look(person, start_server):
    server = start_server()
    looking, offering = person(server, PHONE).visit("/club"), person(server, PHONE).visit("/club")
    offering.press("Offer a game")
    offering.hit(offering.page.get_by_label("Squig Hunt"))
    offering.hit(offering.page.get_by_label("No clock"))
    offering.press("Offer it")
    sees(looking, "is looking for a game of Squig Hunt")
    looking.press("Join")
    assert looking.connected().match == offering.connected().match


def test_a_league_is_started_entered_played_and_corrected(person, start_server):
    server = start_server()
    ana, ben = member(server, "Ana"), member(server, "Ben")
    hers = person(server, PHONE, player=ana, timezone_id="Pacific/Auckland").visit("/club")
    his = person(server, PHONE, player=ben).visit("/club")
    hers.press("Start a league")
    hers.page.fill("#name", "Winter")
    hers.hit(hers.page.get_by_role("radio", name="Stampede!"))
    last_day = date.fromtimestamp(server.clock()) + timedelta(days=30)
    hers.page.fill("#closes", last_day.isoformat())
    hers.press("Start the league")
    sees(hers, f"{last_day.day} {last_day:%B %Y} at 23:59")
    for one in (hers, his):
        one.press("Enter the league")
        sees(one, "Your fixtures")
    his.press("Invite")
    his.press("Send the invitation")
    match = his.connected().match
    hers.visit(hers.page.url).press("Answer")
    hers.press("Accept")
    assert hers.connected().match == match
    ana.act(match, RESIGN).raise_for_status()
    hers.press("Your rating")
    hers.press("Correct")
    hers.hit(hers.page.get_by_label("A draw"))
    hers.page.fill("#note", "The cat sat on the board")
    hers.press("Save")
    sees(hers, re.compile("A draw · Corrected by the organiser.*The cat sat"))


def test_a_history_grows_and_is_filtered_in_place(person, start_server):
    server = start_server()
    ana, ben = member(server, "Ana"), member(server, "Ben")
    for _ in range(21):
        beat(ana, ben)
    beat(ben, ana, game="stampede")
    me = person(server, PHONE, player=ana).visit("/history")
    games = me.page.locator("#past .chip")
    me.press("Show older games")
    expect(games).to_have_count(22)
    me.hit(me.page.get_by_label("Lost"))
    expect(games).to_have_text(["Lost"])
    me.page.get_by_label("Opponent").select_option("Ben")
    sees(me, "21 – 1")
    me.page.reload()
    expect(games).to_have_text(["Lost"])


def test_a_pushed_page_catches_up_after_the_server_has_been_away(person, start_server):
    server = start_server()
    ana = member(server, "Ana")
    me = person(server, PHONE).visit("/club")
    server.stop()
    sees(me, "Reconnecting")
    server.start()
    ana.post("/challenges", game="stampede").raise_for_status()
    sees(me, "Ana is looking for a game")
    expect(me.page.locator("#unreachable")).to_be_hidden()
