"""A move that Undo can take back is played on its tap. Anything else is confirmed."""

import pytest
from playwright.sync_api import expect

from tests.games.squig_hunt.test_rules import cavern
from tests.support.browsing import PHONE
from tests.support.players import DUEL, sit_down
from tests.support.previews import Previews

TRIO = {"pieces": DUEL["pieces"] | {"B3": {"seat": 0, "at": "h1"}}}


def seated(person, site, position=TRIO):
    match, host, _ = sit_down(site, position=position)
    return match, host, person(site, PHONE, player=host).at_table(match)


def test_a_hop_is_two_taps_and_undo_takes_it_back(person, site):
    match, host, me = seated(person, site)
    me.pick("B2")
    with me.at_once():
        me.tap_hotspot("Hop to a2")
    assert me.taps == 2
    with me.at_once():
        me.press("Undo")
    assert host.frame(match)["position"]["pieces"]["B2"]["at"] == "a1"


def test_the_last_figure_is_already_in_hand_and_its_move_asks_since_it_ends_the_turn(person, site):
    _, _, me = seated(person, site, TRIO | {"acted": ["B1", "B3"]})
    expect(me.piece("B2")).to_contain_class("picked")
    me.tap_hotspot("Hop to a2")
    expect(me.page.locator("#confirm")).to_be_enabled()
    assert me.seq == 2


def test_a_setting_brings_back_confirming_and_is_remembered(person, site):
    match, _, me = seated(person, site)
    me.press("Menu")
    me.press("Confirm every move")
    me.at_table(match).pick("B2")
    me.tap_hotspot("Hop to a2")
    expect(me.page.locator("#confirm")).to_be_enabled()
    assert me.seq == 2
    with me.at_once():
        me.tap_hotspot("Hop to a2")


def test_a_pick_shows_its_marks_while_the_server_is_silent(person, site):
    match, host, _ = sit_down(site, position=TRIO)
    me = person(site, PHONE, player=host).at_table(match)
    Previews(me.page, "held")
    for piece, mark in (("B2", "Hop to a2"), ("B3", "Hop to h2")):
        me.pick(piece)
        expect(me.hotspot(mark)).to_be_attached()


def near_miss(me, x, y):
    me.tap_screen(x + 25, y - 30)


def slip(me, x, y):
    me.fingers([(x, y - 20), (x, y - 30), (x, y - 42)])


def drag_off_the_board(me, x, y):
    me.fingers([(x, y), (x, y + 40), (x, 640)])


def pan_from_beside(me, x, y):
    me.fingers([(x - 10, y + 12), (x - 10, y - 30), (x - 10, y - 70)])


def tap_on_a_friend_who_has_moved(me, _x, _y):
    me.tap_piece("a2")


@pytest.mark.parametrize(
    "fumble", [near_miss, slip, drag_off_the_board, pan_from_beside, tap_on_a_friend_who_has_moved]
)
def test_a_touch_that_may_have_been_meant_otherwise_only_previews(person, site, fumble):
    position = cavern(a1=[0, -15], a2=[9, -12], a3=[-9, -20], b1=[0, 25], q01=[15, 15])
    position["pieces"]["a2"] |= {"moved": True, "acted": True}
    match, host, _ = sit_down(site, game="squig-hunt", position=position)
    me = person(site, PHONE, player=host).at_table(match)
    me.pick("a1")
    fumble(me, *me.centre(me.piece("a1")))
    expect(me.page.locator("#confirm")).to_be_enabled()
    assert host.frame(match)["seq"] == 2
