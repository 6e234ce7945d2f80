"""A day from poster to export. The `person` fixture fails it on any request to another origin."""

import csv
import re
from datetime import datetime, timedelta, timezone

from playwright.sync_api import expect

from tests.support.auditing import audit
from tests.support.browsing import PHONE
from tests.support.club import owner_of
from tests.support.events import Event
from tests.support.players import RESIGN, Player, play_out
from tests.support.reports import play_as_computers
from tests.support.servers import until

INDIA = timezone(timedelta(hours=5, minutes=30))
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
ACROSS_THE_HALL = {"extra_http_headers": {"X-Forwarded-For": "192.168.1.77"}}


def test_a_day_from_poster_to_export(person, start_server):
    server = start_server(lan=True)
    host = person(server, player=owner_of(server)).visit("/")
    host.page.on("dialog", lambda dialog: dialog.accept())
    host.press("Demo day")
    host.page.get_by_label("The event's name").fill("Games <b>& cake")
    host.screenshot("day-new")
    host.press("Open the event")
    expect(host.page.locator("#reached")).to_contain_text("No other device")
    code = host.page.locator("#event-code").inner_text()
    host.press("Poster")
    host.page.get_by_label("Wi-Fi name").fill("Village hall")
    host.press("Add it")
    expect(host.page.locator(".poster .qr")).to_have_count(2)
    host.screenshot("day-poster")
    link = host.page.locator("#poster-link").get_attribute("href")
    host.press("Console")
    wall = person(server, PROJECTOR).visit(f"/day/{code}/wall")
    expect(wall.page.locator("h1")).to_have_text("Games <b>& cake")
    wall.screenshot("wall-empty")

    # One scans the poster and learns while waiting. The other types the code.
    players = [Player(server) for _ in range(2)]
    first, second = (person(server, PHONE, player=player, **ACROSS_THE_HALL) for player in players)
    first.visit(link).press("New name")
    expect(first.page.locator("#own-name")).not_to_have_text(players[0].name)
    name = first.page.locator("#own-name").inner_text()
    assert not first.overflows()
    first.screenshot("day-hall")
    first.press("Slaughtership Down")
    expect(first.page.locator("main")).to_contain_text("number 1 in the queue")
    first.screenshot("day-queue")
    expect(host.page.locator("#reached")).to_contain_text("has got through")
    expect(wall.page.locator("#up-next")).to_contain_text(name)
    first.press("Learn while you wait")
    expect(first.page.locator("#table")).to_contain_class("learning")
    second.visit("/").page.locator("[name=code]").fill(code.lower())
    second.press("Join")
    second.press("Anything")
    match = second.connected().match
    first.page.wait_for_url(f"**/{match}")
    expect(wall.page.locator(f"#featured-{match}")).to_be_visible()

    # Others fill more tables, and the host keeps order.
    for game in ("aussie-chess", "stampede", *["squig-hunt"] * 3):
        for _ in range(2):
            Player(server).post(f"/events/{code}/queue", game=game).raise_for_status()
    expect(wall.page.locator(".others figure")).to_have_count(3)
    host.page.locator(f"#table-{match}").get_by_role("button", name="Pin to the wall").click()
    host.page.locator("#announcement").fill("Cake at three")
    host.press("Announce")
    for one in (first, wall):
        expect(one.page.get_by_text("Cake at three")).to_be_visible()
    host.press("Take it down")
    expect(host.page.locator("#announcement")).to_have_value("")
    expect(wall.page.get_by_text("Cake at three")).to_be_hidden()
    host.press("Pause all")
    expect(first.page.locator("#prompt")).to_contain_text("The host will resume")
    first.screenshot("day-paused")
    host.press("Resume all")
    expect(first.page.locator("#prompt")).not_to_contain_text("Paused")
    host.screenshot("day-console")
    first.press("Chat")
    expect(first.page.locator("#remark")).to_be_hidden()

    # A phone dies.
    host.page.locator("#guests").get_by_role("button", name=name).click()
    own_code = host.page.locator("#member-code").inner_text()
    host.screenshot("day-member")
    expect(first.page.locator("#own-code")).to_have_text(own_code)
    host.page.keyboard.press("Escape")
    players[0] = Player(server)
    borrowed = person(server, PHONE, player=players[0]).visit(link)
    borrowed.press("I was here before")
    borrowed.page.locator("#member").fill(own_code)
    borrowed.press("Carry on")
    assert borrowed.connected().match == match
    expect(borrowed.page.locator("#seat-0")).to_contain_text("You")

    play_as_computers(
        match, players, "normal", most=borrowed.seq + 8
    )  # a leader who never moved gets no points
    host.press("Call the last round")
    expect(wall.page.locator(".ticker")).to_contain_text("Last round")
    play_out(match, players)
    expect(wall.page.locator("#standings")).to_contain_text(name)
    wall.screenshot("wall-result")
    borrowed.screenshot("day-over")
    borrowed.press("Back to the event")
    expect(borrowed.page.locator("main")).to_contain_text("No new games are starting")
    assert "/staff/" not in wall.page.content()

    host.press("Close the event")
    expect(wall.page.locator(".finale")).to_contain_text("Thank you for playing!")
    wall.screenshot("wall-closed")
    host.press("Results, and erasing")
    with host.page.expect_download() as download:
        host.press("Download as CSV")
    with download.value.path().open(encoding="utf-8-sig") as file:
        assert {row["Name"]: row["Played"] for row in csv.DictReader(file)}[name] == "1"
    host.screenshot("day-results")
    host.page.locator("#confirm-code").fill(code)
    host.press("Erase it all")
    expect(host.page.locator("h1")).to_have_text("Host a demo day")
    expect(host.page.get_by_role("status")).to_contain_text("has been erased")
    host.screenshot("day-erased")
    expect(wall.page.locator("main")).to_contain_text("It may have ended")
    assert players[0].get("/me").status_code == 401


def test_the_hall_says_when_the_server_is_away_and_carries_on_when_it_is_back(person, start_server):
    server = start_server()
    event = Event(server)
    event.queue("stampede")
    me = person(server, PHONE).visit(f"/day/{event.code}")
    expect(me.page.get_by_role("button", name="Stampede!")).to_contain_text("1 waiting")
    server.kill()
    expect(me.page.locator("#unreachable")).to_be_visible()
    me.press("Stampede!")
    audit(me, "hall-offline")
    server.start()
    expect(me.page.locator("#unreachable")).to_be_hidden()
    me.press("Stampede!")
    expect(me.connected().page.locator("h1")).to_have_text("Stampede!")


def test_a_watcher_on_a_small_phone_gets_each_announcement_and_can_dismiss_it(person, site):
    event = Event(site)
    match, player, _ = event.pair()
    watcher, seated = (person(site, PHONE, player=one).at_table(match) for one in (None, player))
    expect(seated.page.locator("#own-code")).to_be_in_viewport()
    seated.screenshot("day-code")
    seated.press("I was here before")
    expect(seated.page.locator("main")).to_contain_text(f"This device will stop being {player.name}")
    event.order("announce", text="Fire drill! Leave by the blue door.").raise_for_status()
    event.order("last-round").raise_for_status()
    drill, last_round = (watcher.page.locator("#call p", has_text=text) for text in ("Fire", "Last round!"))
    for notice in (drill, last_round):
        expect(notice).to_be_in_viewport(ratio=1)
    watcher.screenshot("day-notices")
    drill.get_by_role("button", name="Dismiss").tap()
    watcher.page.reload()
    expect(last_round).to_be_visible()
    expect(drill).to_be_hidden()
    for text in ("", "Fire drill! Leave by the blue door."):
        event.order("announce", text=text).raise_for_status()
    expect(drill).to_be_visible()
    event.order("free-text", on=True).raise_for_status()
    watcher.press("Chat")
    expect(watcher.page.locator("#remark")).to_be_visible()

    event.order("close").raise_for_status()
    event.order("erase", confirm=event.code).raise_for_status()
    expect(watcher.page.locator("main")).to_contain_text("There is no such table")


def test_a_closing_time_is_by_the_clock_of_the_hosts_browser(person, site):
    host = person(site, PHONE, timezone_id="Asia/Kolkata").visit("/day")
    host.page.get_by_label("Closing time").fill("16:30")
    host.page.get_by_label("That time is tomorrow").check()
    host.press("Open the event")
    expect(host.page.locator("#closes")).to_have_text("The last round is at 16:30 tomorrow.")
    host.page.get_by_text("Change the closing time").tap()
    host.screenshot("day-closing-time")
    host.visit(f"/day/{host.page.locator('#event-code').inner_text()}/wall")
    expect(host.page.locator(".ticker b")).to_have_text(
        re.compile("|".join(f"{datetime.now(INDIA) + timedelta(minutes=n):%H:%M}" for n in (0, 1)))
    )


def test_a_tournament_has_no_hints_shows_each_result_and_names_its_winner(person, site):
    event, entrants = Event(site), [Player(site) for _ in range(3)]
    event.order("open-tournament", text="slaughtership").raise_for_status()
    for entrant in entrants:
        entrant.post(f"{event.path}/tournament").raise_for_status()
    event.order("start-tournament").raise_for_status()
    winner, loser, resting = entrants  # in the first round, the last to enter has the bye
    hall = person(site, PHONE, player=resting).visit(f"/day/{event.code}")
    expect(hall.page.locator("main")).to_contain_text(f"{winner.name} is playing a tournament game")
    hall.screenshot("tournament-waiting")
    me = person(site, PHONE, player=winner).at_table(first := event.table_of(winner))
    assert winner.get(f"/matches/{first}/hint").status_code == 403
    loser.act(first, RESIGN).raise_for_status()
    expect(me.page.locator("#call")).to_contain_text("Your next game is ready")
    expect(me.page.locator("#prompt")).to_contain_text("You win!")
    me.screenshot("tournament-result")
    me.press("Go to it")
    resting.act(second := event.table_of(resting), RESIGN).raise_for_status()
    third = until(lambda: (match := event.seen_by(resting)["match"]) != second and match)
    resting.act(third, RESIGN).raise_for_status()
    me.press("Back to the event")
    expect(me.page.locator("#champions")).to_have_text(
        f"{winner.name} won the Slaughtership Down tournament!"
    )
    me.screenshot("tournament-won")
