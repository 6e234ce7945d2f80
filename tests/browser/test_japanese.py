"""A phone whose browser asks for Japanese."""

import pytest
from playwright.sync_api import expect

from games.kit.book.rulebook import shelf
from games.registry import GAMES
from tests.support.auditing import audit, check_nothing_is_clipped
from tests.support.browsing import DESKTOP, PHONE
from tests.support.club import beat, keep_name, member, owner_of
from tests.support.events import Event
from tests.support.players import DUEL, RESIGN, SHOT, Player, sit_down


@pytest.fixture
def reader(person):
    return lambda server, player=None, device=PHONE: person(server, device, player=player, locale="ja-JP")


def look_at(me, *paths):
    for path in paths:
        expect(me.visit(path).page.locator("html")).to_have_attribute("lang", "ja")
        check_nothing_is_clipped(me, "-".join(part[:12] for part in path.split("/")))


def test_the_switch_overrides_the_browser_and_is_remembered(reader, site):
    match, host, _ = sit_down(site, position=DUEL)
    me = reader(site, host).visit("/?lang=ja")
    audit(me, "lobby-japanese")
    me.press("English")
    expect(me.page.locator("h1")).to_have_text("Pull up a chair.")
    me.at_table(match).pick("B1")
    expect(me.page.locator("#prompt")).to_contain_text("Your turn")
    me.press("Menu")
    me.press("日本語")
    expect(me.page.locator("#prompt")).to_contain_text("あなたの番")
    expect(me.visit("/mine").page.locator("html")).to_have_attribute("lang", "ja")


def test_two_people_at_one_table_each_read_their_own_language(reader, person, site):
    host, friend = Player(site, "Brave Otter"), Player(site)
    friend.join(opened := host.open(position=DUEL)).raise_for_status()
    english = person(site, PHONE, player=friend).at_table(opened["id"])
    japanese = reader(site, host).at_table(opened["id"])
    japanese.pick("B2")
    with japanese.at_once():
        japanese.hit(japanese.page.locator(".hotspot[data-gesture*='a2']"))
    expect(english.page.locator("#lines")).to_contain_text("hopped to a2")
    expect(english.page.locator("#seat-0")).to_contain_text("Brave Otter")
    expect(japanese.page.locator("#seat-0")).to_contain_text("カワウソ")
    expect(japanese.page.locator("#lines")).to_contain_text("a2")
    expect(japanese.page.locator("#lines")).not_to_contain_text("hopped")


def test_enter_inside_an_input_method_sends_nothing(reader, site):
    match, host, _ = sit_down(site, position=DUEL)
    me = reader(site, host, DESKTOP).at_table(match)
    me.press("チャット")
    field = me.page.locator("#remark")
    field.focus()
    me.devtools.send("Input.imeSetComposition", {"text": "よろしく", "selectionStart": 4, "selectionEnd": 4})
    me.devtools.send("Input.insertText", {"text": "よろしく"})
    # As Safari sends it, just after the word has been settled.
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    me.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    field.press_sequentially("!")
    field.press("Enter")
    expect(me.page.locator("#remarks")).to_contain_text("よろしく!")
    assert [remark["text"] for remark in host.get(f"/matches/{match}/chat").json()] == ["よろしく!"]


def test_nothing_is_clipped_in_the_lobby_the_club_or_the_workshop(reader, start_server):
    server = start_server()
    keep_name(owner := owner_of(server), "さくら")
    rival = member(server, "はると")
    match = beat(owner, rival, rated=True, listed=True)
    terms = {"name": "冬のリーグ戦", "game": "slaughtership", "closes_at": server.clock() + 10**6}
    league = owner.post("/leagues", **terms).json()["id"]
    for player in (owner, rival):
        player.post(f"/leagues/{league}/entries").raise_for_status()
    rival.post("/challenges", game="squig-hunt", seats=6).raise_for_status()
    owner.join(rival.open("aussie-chess", options={"pace": "days", "listed": True})).raise_for_status()
    me, waiting = reader(server, owner), owner.open("cannonbelles")
    look_at(reader(server), "/", f"/join/{waiting['invite']}", "/sign-in", "/nowhere")
    look_at(me, "/mine", "/watch", "/about", "/me", "/manage", "/history", "/games/cannonbelles")
    look_at(me, "/club", "/club/challenges", f"/club/members/{rival.id}", f"/club/leagues/{league}")
    look_at(me, f"/tables/{waiting['id']}", f"/tables/{match}", f"/tables/{match}/dice", "/workshop")
    look_at(me, "/workshop/stampede", f"/workshop/scenarios/stampede.{next(iter(shelf(GAMES['stampede'])))}")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_clipped_at_a_table_or_in_its_rules(reader, site, game):
    match, *players = sit_down(site, game=game, options={"hints": True})
    me = reader(site, players[players[0].frame(match)["to_act"][0]]).at_table(match)
    me.settle()
    check_nothing_is_clipped(me, f"{game}-table")
    me.press("ヒント")
    expect(me.page.locator("#confirm")).to_be_visible()
    check_nothing_is_clipped(me, f"{game}-preview")
    me.confirm()
    me.press("メニュー")
    check_nothing_is_clipped(me, f"{game}-menu")
    look_at(me, f"/games/{game}/rules")
    expect(me.page.locator("main")).not_to_contain_text("**")


def test_a_report_and_a_broadcast(reader, site):
    match, host, friend = sit_down(site, position=DUEL)
    host.act(match, SHOT), friend.act(match, RESIGN)
    me = reader(site, host).visit(f"/tables/{match}/report")
    me.page.wait_for_selector("#report:not(.writing)", timeout=120_000)
    check_nothing_is_clipped(me, "report")
    look_at(me, f"/tables/{match}/broadcast")


def test_a_demo_day_and_its_wall_and_poster_in_both_languages(reader, site):
    event = Event(site, "ゲームの日")
    day, host, visitor = f"/day/{event.code}", reader(site, event.host), reader(site).visit("/")
    visitor.page.locator("#code").fill("".join(chr(ord(one) + 0xFEE0) for one in event.code.lower()))
    visitor.hit(visitor.page.locator(".join button"))
    expect(visitor.page.locator(".event-name")).to_have_text("ゲームの日")
    look_at(visitor, day)
    look_at(reader(site, event.queue()), day)
    look_at(host, "/day", f"{day}/console", f"{day}/results", f"{day}/poster")
    host.press("Englishもつける")
    expect(host.page.locator(".poster h2 .also")).to_have_text("Scan to play")
    check_nothing_is_clipped(host, "poster-in-both")

    wall = reader(site, event.host, DESKTOP).visit(f"{day}/wall?also=en")
    event.order("announce", text="おやつは3時").raise_for_status()
    expect(wall.page.locator(".announcement")).to_have_text("おやつは3時")
    expect(wall.page.locator(".invite h2 .also")).to_have_text("Scan to play")
    check_nothing_is_clipped(wall, "wall-in-both")
