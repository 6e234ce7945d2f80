"""A set-up that is not yet locked in outlives a reload, and is seen only by its own seat."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.players import Player, sit_down
from tests.support.previews import Previews

FULL = {"setup": "full", "hints": True}


def swap_dingo(me):
    me.tap_hotspot("Pick up the dingo on f2")
    me.tap_hotspot("Swap with the crocodile on d2")
    expect(me.hotspot("Pick up the dingo on d2")).to_be_attached()


def stored_drafts(me):
    return me.page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('draft:'))")


def test_an_arrangement_outlives_a_reload_and_an_unanswered_preview_until_it_is_played(person, site):
    match, host, friend = sit_down(site, game="aussie-chess", options=FULL)
    me = person(site, PHONE, player=host).at_table(match)
    swap_dingo(me)
    me.page.reload()
    expect(me.connected().hotspot("Pick up the dingo on d2")).to_be_attached()
    me.settle()

    Previews(me.page, "lost")
    friend.act(match, friend.hint(match)).raise_for_status()
    me.sees(host.frame(match)["seq"])
    me.settle()
    me.confirm()
    pieces = host.frame(match)["position"]["pieces"].values()
    assert [one["at"] for one in pieces if (one["seat"], one["kind"]) == (0, "dingo")] == ["d2"]
    assert stored_drafts(me) == []


def test_start_again_forgets_the_draft_and_another_table_never_had_it(person, site):
    host = Player(site)
    first, second = (host.open("aussie-chess", here=2, options=FULL)["id"] for _ in range(2))
    me = person(site, player=host).at_table(first)
    me.hit(me.page.locator("#curtain button"))
    swap_dingo(me)
    expect(me.at_table(second).hotspot("Pick up the dingo on f2")).to_be_attached()
    me.at_table(first).hit(me.page.locator("#curtain button"))
    me.press("Start again")
    expect(me.at_table(first).hotspot("Pick up the dingo on f2")).to_be_attached()


def test_on_a_shared_device_the_next_seat_does_not_get_the_last_seats_draft(person, site):
    host = Player(site)
    match = host.open("aussie-chess", here=2, options=FULL)["id"]
    me = person(site, PHONE, player=host).at_table(match)
    me.hit(me.page.locator("#curtain button"))
    swap_dingo(me)
    previews = Previews(me.page)
    me.confirm()
    assert previews.asked() == {"verb": "arrange"}
    assert stored_drafts(me) == []


def test_an_army_outlives_a_reload(person, site):
    match, *players = sit_down(site, game="cannonbelles", options=FULL)
    while (frame := players[0].frame(match))["to_act"] != [0, 1]:
        player = players[frame["to_act"][0]]
        player.act(match, player.hint(match)).raise_for_status()
    me = person(site, PHONE, player=players[0]).at_table(match)
    me.press("Flying Column")
    expect(me.page.locator(".steppers output")).to_have_text(["1", "10", "15"])
    me.page.reload()
    expect(me.page.locator(".steppers output")).to_have_text(["1", "10", "15"])
