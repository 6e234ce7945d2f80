"""Every page and state, light and dark, with the most awkward names. Faults fail the `person` fixture."""

import pytest
from playwright.sync_api import expect

from app.people.names import LONGEST
from games.registry import GAMES
from tests.support.auditing import audit
from tests.support.browsing import DESKTOP, PHONE
from tests.support.club import beat, keep_name, member, owner_of
from tests.support.events import Event
from tests.support.players import DUEL, END, RESIGN, SHOT, Player
from tests.support.proxy import Proxy

NAMES = ["W" * LONGEST, "寿限無五劫の擦り切れ" * (LONGEST // 10), "🐇🎲" * (LONGEST // 2)]
pytestmark = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


def seated(server, game="slaughtership", seats=2, **body):
    players = [Player(server, NAMES[seat % len(NAMES)]) for seat in range(seats)]
    opened = players[0].open(game, seats=seats, **body)
    for player in players[1:]:
        player.join(opened).raise_for_status()
    return opened["id"], *players


def look_at(me, pages):
    for name, path in pages.items():
        audit(me.visit(path), name)
        assert me.page.locator("main").get_by_role("link").or_(me.page.locator("main button")).count(), (
            f"{name} offers no next step"
        )


def open_dialog(me, button, name):
    me.press(button)
    expect(me.page.locator("dialog[open]")).to_be_visible()
    audit(me, name)


def test_the_lobby_and_its_pages_empty_and_full(person, start_server, device):
    server = start_server()
    me = person(server, device)
    empty = {"lobby": "/", "no-tables": "/mine", "nothing-on": "/watch", "about": "/about"}
    look_at(me, empty | {"not-found": "/nowhere", "dead-invite": "/join/gone"})
    match, host, friend = seated(server, position=DUEL, options={"listed": True})
    seated(server, "squig-hunt", 6, options={"listed": True})
    waiting = host.open("cannonbelles", seats=3)
    token = host.frame(match)["seat_token"]
    look_at(me, {"invite": f"/join/{waiting['invite']}", "recovery": f"/tables/{match}/seat/{token}"})
    host.act(match, SHOT), friend.act(match, RESIGN)
    full = {"lobby-full": "/", "mine": "/mine", "watch": "/watch", "dice": f"/tables/{match}/dice"}
    look_at(mine := person(server, device, player=host), full | {"new-table": "/games/cannonbelles"})
    open_dialog(mine, NAMES[0], "naming")
    audit(mine.at_table(waiting["id"]), "waiting")
    audit(me.at_table(waiting["id"]), "waiting-spectator")
    mine.press("Close the table")
    expect(mine.page.get_by_role("link", name="Open a new table")).to_be_visible()
    audit(mine, "closed")
    expect(me.visit("/docs").page.get_by_role("button", name="Authorize")).to_be_visible()
    audit(me, "api-docs")


def test_the_clubs_pages_empty_and_full(person, start_server, device):
    server = start_server()
    look_at(
        person(server, device), {"club-guest": "/club", "no-history": "/history", "offer": "/club/challenges"}
    )
    keep_name(owner := owner_of(server), NAMES[0])
    rival, third = (member(server, name) for name in NAMES[1:])
    owner.form("/manage/club", name=NAMES[0], motto="W" * 100).raise_for_status()
    (
        beat(owner, rival, rated=True),
        beat(rival, owner, rated=True),
        beat(third, owner, rival, game="squig-hunt"),
    )
    league = owner.post(
        "/leagues", name=NAMES[0], game="slaughtership", closes_at=server.clock() + 10**6
    ).json()["id"]
    for player in (owner, rival, third):
        player.post(f"/leagues/{league}/entries").raise_for_status()
    invited = rival.post(f"/leagues/{league}/games/1/2").json()["id"]
    owner.call(
        "PUT", f"/leagues/{league}/games/2/3/correction", ruling="first", note="W" * 140
    ).raise_for_status()
    (
        third.post("/challenges", game="squig-hunt", seats=6),
        owner.post("/challenges", game="stampede", to=third.name),
    )
    rival.join(owner.open("aussie-chess", options={"pace": "days"})).raise_for_status()
    pages = {"club": "", "members": "/members", "results": "/results", "member": f"/members/{rival.id}"}
    pages |= {
        "new-league": "/leagues",
        "league": f"/leagues/{league}",
        "fixture": f"/leagues/{league}/games/2/1",
    }
    look_at(
        me := person(server, device, player=owner), {name: f"/club{path}" for name, path in pages.items()}
    )
    look_at(me, {"history": f"/history?opponent={rival.id}", "challenged": f"/tables/{invited}"})
    audit(person(server, device, player=rival).at_table(invited), "challenging")
    me.page.set_viewport_size({"width": 260, "height": 440})
    assert [path for path in pages.values() if me.visit(f"/club{path}").overflows()] == []


def test_a_tables_dialogs_and_states(person, site, device):
    match, host, friend = seated(site, position=DUEL, options={"pace": "live", "seconds": 300})
    me = person(link := Proxy(site), device, player=host).at_table(match)
    me.pick("B1")
    me.tap_piece("s1")
    expect(me.page.locator("#confirm")).to_be_visible()
    audit(me, "odds")
    me.confirm()
    host.act(match, END), friend.act(match, {"type": "propose", "what": "draw"})
    friend.post(f"/matches/{match}/chat", text="W" * 200)
    me.sees(5)
    audit(me, "asked")
    me.press("Chat")
    audit(me, "chat")
    me.page.keyboard.press("Escape")
    for buttons in (["Menu"], ["Menu", "Carry on elsewhere"], ["Menu", "The board in words"]):
        for button in buttons[:-1]:
            me.press(button)
        open_dialog(me, buttons[-1], buttons[-1])
        me.page.keyboard.press("Escape")
    me.press("Agree")
    expect(me.page.locator(".result")).to_be_visible()
    audit(me, "result")
    me.press("Play by play")
    open_dialog(me, "This moment", "moment")
    me.page.keyboard.press("Escape")
    link.close()
    expect(me.page.locator("#offline")).to_be_visible()
    audit(me, "offline")


@pytest.mark.parametrize("game", GAMES)
def test_each_games_rules_set_up_and_full_table(person, site, device, game):
    seats = GAMES[game].about.seats[-1]
    match, *players = seated(site, game, seats, options={**GAMES[game].about.first_game, "hints": True})
    me = person(site, device, player=players[players[0].frame(match)["to_act"][0]]).at_table(match)
    audit(me, f"{game}-table")
    me.press("Hint")
    expect(me.page.locator("#confirm")).to_be_visible()
    audit(me, f"{game}-preview")
    player = Player(site, NAMES[1])
    setting_up = player.open(game, here=2, seats=2, options={"setup": "full"})["id"]
    me = person(site, device, player=player).at_table(setting_up)
    if me.page.locator("#curtain").is_visible():
        me.press("I am ready")
    audit(me, f"{game}-set-up")
    if device is PHONE:
        look_at(me, {f"{game}-rules": f"/games/{game}/rules"})


def test_a_demo_days_pages(person, site, device):
    event = Event(site, NAMES[0])
    host, day = person(site, device, player=event.host), f"/day/{event.code}"
    look_at(host, {"day-new": "/day", "console-empty": f"{day}/console"})
    event.order("free-text", on=True).raise_for_status()
    event.order("announce", text="W" * 100).raise_for_status()
    guests = [event.queue(player=Player(site, NAMES[number % 3][: LONGEST - number])) for number in range(5)]
    guests[0].act(event.table_of(guests[0]), RESIGN).raise_for_status()
    look_at(person(site, device, player=guests[4]), {"queue": day})
    look_at(person(site, device), {"hall": day, "back": f"{day}/back", "staff": f"{day}/staff/a"})
    look_at(host, {page: f"{day}/{page}" for page in ("console", "poster", "results")})
    audit(host.visit(f"{day}/wall"), "wall")
    audit(person(site, device, player=guests[2]).at_table(event.table_of(guests[2])), "day-table")
    event.order("close").raise_for_status()
    audit(host.visit(f"{day}/wall"), "wall-closed")


def test_large_text_which_makes_a_phone_narrow_scrolls_no_page_sideways(person, site, device):
    me = person(site, device | {"viewport": {"width": 260, "height": 440}})
    match, *_ = seated(site, position=DUEL, options={"listed": True})
    paths = [
        "/",
        "/mine",
        "/watch",
        "/day",
        "/games/cannonbelles",
        "/games/cannonbelles/rules",
        f"/tables/{match}",
    ]
    assert [path for path in paths if me.visit(path).overflows()] == []
