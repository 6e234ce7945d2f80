import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE
from tests.support.players import DUEL, HOP, SHOT, Player, sit_down
from tests.support.servers import until

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


@DEVICES
def test_a_shot_shows_its_odds_then_rolls_once_however_often_it_is_clicked(person, site, device):
    match, host, _ = sit_down(site, position=DUEL)
    me = person(site, device, player=host).at_table(match)
    expect(me.page.locator("#prompt")).to_contain_text("Pick one of your big rabbits")
    me.pick("B1")
    expect(me.page.locator(".hotspot")).to_have_count(5)
    me.tap_piece("s1")
    expect(me.page.locator("#marks")).to_contain_text("67% to hurt")
    expect(me.page.locator(".odds small")).to_have_text(["1/3", "1/6", "1/6", "1/6", "1/6"])
    expect(me.page.locator("#confirm")).to_be_in_viewport(ratio=1)
    assert host.frame(match)["seq"] == 2
    expect(me.page.locator("#confirm")).to_be_enabled()
    me.page.evaluate("() => { const fire = document.getElementById('confirm'); fire.click(); fire.click(); }")
    me.sees(3)
    frame = host.frame(match)
    assert frame["seq"] == 3
    expect(me.page.locator("#tray-dice svg")).to_have_attribute(
        "aria-label", str(frame["events"][-1]["dice"][0])
    )
    expect(me.page.locator("#notice")).to_be_hidden()


def test_dice_tumble_and_pieces_glide_for_a_spectator(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    watcher = person(site).at_table(match)
    watcher.page.evaluate("""() => {
        window.animated = new Set();
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            animated.add(this.id || this.parentElement.id);
            return animate.apply(this, how);
        };
    }""")
    before = watcher.centre(watcher.piece("B2"))
    host.act(match, [HOP, SHOT])
    watcher.sees(3)
    assert {"piece-B2", "roll"} <= set(watcher.page.evaluate("[...animated]"))
    assert watcher.centre(watcher.piece("B2"))[1] < before[1] - 50
    watcher.pick("B2")
    expect(watcher.page.locator("#decision")).to_contain_text("Major Mop")
    expect(watcher.page.locator(".hotspot, #confirm")).to_have_count(0)


def test_each_player_sees_the_board_from_their_own_side(person, site):
    match, *players = sit_down(site, position=DUEL)
    host, friend = (person(site, player=player).at_table(match) for player in players)
    assert host.centre(host.piece("B1"))[1] > host.centre(host.piece("s1"))[1]
    assert friend.centre(friend.piece("B1"))[1] < friend.centre(friend.piece("s1"))[1]


def test_a_refusal_is_given_in_the_games_words_and_the_rabbit_stays_picked(person, site):
    match, host, _ = sit_down(site, position=DUEL | {"brambles": ["e4"]})
    me = person(site, player=host).at_table(match)
    me.pick("B1")
    me.tap_piece("s1")
    expect(me.page.locator("#notice")).to_contain_text("Butterpine is hiding in a bramble.")
    expect(me.piece("B1")).to_contain_class("picked")


def test_a_rabbit_hops_where_it_is_dropped(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    me = person(site, player=host).at_table(match)
    x, y = me.centre(me.piece("B2"))
    me.fingers([(x, y), (x + 3, y - 40), (x + 6, y - 80)], lift=False)
    expect(me.page.locator("#decision h2")).to_have_text("Major Mop hops to a2")
    assert host.frame(match)["seq"] == 2
    with me.at_once():
        me.lift()


def test_a_move_can_be_made_by_keyboard(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    me = person(site, player=host).at_table(match)
    me.piece("B2").focus()
    me.keys("Enter")
    expect(me.hotspot("Hop to a2")).to_be_focused()
    me.keys("Enter")
    me.sees(3)
    assert host.frame(match)["position"]["pieces"]["B2"]["at"] == "a2"


def test_full_set_up_with_every_variant_is_played_by_tapping(person, site):
    host = Player(site)
    options = {"setup": "full", "sides": "host-big", "rocks": True, "roads": True, "carrots": True}
    match = host.open(options=options, bots={"1": "easy"})["id"]
    me = person(site, PHONE, player=host).at_table(match)
    me.press("Hedge instead")
    me.press("Up and down")
    expect(me.page.get_by_role("button", name="Up and down")).to_have_attribute("aria-pressed", "true")
    me.tap_hotspot("Place at d2")
    expect(me.page.locator("#confirm")).to_be_visible()
    me.screenshot("set-up")
    me.confirm()
    while (frame := until(lambda: (now := host.frame(match))["to_act"] == [0] and now))["position"]["setup"]:
        me.sees(frame["seq"])
        with me.playing():
            me.tap_screen(*me.centre(me.page.locator(".hotspot").first))
    assert frame["position"]["hedges"][0] == {"at": "d2", "runs": "north-south"}
    assert frame["position"]["carrots"] and len(frame["position"]["pieces"]) == 8


def test_the_moment_to_share_or_play_on_from_is_the_one_on_show(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    me = person(site, player=host).at_table(match)

    def points_at(seq):
        expect(me.page.locator("#moment-link")).to_have_value(re.compile(rf"/{match}\?at={seq}$"))
        expect(me.page.locator("#play-on-from")).to_have_value(str(seq))

    host.act(match, HOP)
    points_at(3)
    me.press("One step back")
    points_at(2)
    host.act(match, SHOT)
    me.sees(4)
    points_at(2)
    me.hit(me.page.locator("#to-live"))
    points_at(4)


def test_one_tap_starts_a_game_against_the_computer_with_hints_rules_and_resigning(person, site):
    me = person(site, PHONE).visit("/")
    me.hit(me.page.locator("#game-slaughtership").get_by_text("Play the computer"))
    me.connected().press("Hint")
    me.confirm()
    me.press("Rules")
    expect(me.page.locator("#rules")).to_contain_text("SD-23")
    me.press("Close")
    me.press("Menu")
    me.press("Resign")
    me.hit(me.page.locator("#resigning").get_by_role("button", name="Resign"))
    expect(me.page.locator("#prompt")).to_contain_text("Computer wins")


@DEVICES
def test_names_stay_text_and_the_longest_breaks_no_layout(person, site, device):
    name = "<img src=x onerror=alert(1)>ゆきWWWWWWWWW🐰"
    host = Player(site, name)
    opened = host.open(position=DUEL, options={"listed": True})
    friend = person(site, device).visit(f"/join/{opened['invite']}")
    expect(friend.page.locator("h1")).to_contain_text(name)
    assert not friend.overflows()
    friend.page.locator("#name").fill("W" * 40)
    friend.press("Take a seat")
    friend.connected()
    host.act(opened["id"], {"type": "end"})
    expect(friend.page.locator("#lines")).to_contain_text(f"{name} ended the turn.")
    assert not friend.overflows() and friend.page.locator("main img").count() == 0
    friend.screenshot(f"long-names-{friend.touch}")
    expect(friend.visit("/").page.locator("#mine")).to_contain_text(name)
    assert not friend.overflows()


def test_a_name_can_be_changed_and_a_wrong_code_is_explained_in_place(person, site):
    me = person(site).visit("/")
    me.page.locator(".me").click()
    me.page.locator("#my-name").fill("Robin")
    me.press("Save")
    expect(me.page.locator(".me")).to_contain_text("Robin")
    me.page.locator("#code").fill("abc")
    me.press("Join")
    expect(me.page.locator(".join .problem")).to_have_text("A table's code has 4 letters.")
    expect(me.page.locator("#code")).to_have_value("abc")


def test_the_api_docs_work_with_no_other_site(person, site):
    page = person(site).visit("/docs").page
    page.get_by_text("/api/v1/games").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("Slaughtership Down")
