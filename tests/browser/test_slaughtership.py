from playwright.sync_api import expect

from tests.games.slaughtership.test_rules import meadow
from tests.support.browsing import PHONE
from tests.support.players import sit_down


def test_a_barred_kick_and_a_spent_rabbit_each_name_their_rule(person, site):
    position = meadow("B1:d3 B2:f3 B3:a1 s1:d4 s2:d5", acted=["B2"])
    match, host, _ = sit_down(site, game="slaughtership", position=position)
    me = person(site, PHONE, player=host).at_table(match)
    me.pick("B1")
    me.tap_piece("s1")
    why = me.page.locator("#choice-facts > div", has_text="There is no room behind Butterpine.")
    expect(why.get_by_role("link", name="Rule SD-16")).to_be_visible()
    me.screenshot("slaughtership-barred-kick")
    me.tap_piece("B2")
    expect(me.page.locator("#notice")).to_contain_text("Major Mop has already acted this turn.")
    expect(me.page.locator("#notice").get_by_role("button", name="Rule SD-5")).to_be_visible()


def test_a_rabbit_is_shown_on_its_square_before_it_is_placed(person, site):
    match, host, friend = sit_down(site, game="slaughtership", options={"setup": "full", "sides": "host-big"})
    for what, *squares in (
        ("tree", "b2", "b6"),
        ("hedge", "e3", "e6"),
        *(("bramble", f"{f}4", f"{f}5") for f in "gh"),
    ):
        for player, at in zip((host, friend), squares, strict=True):
            player.act(match, {"type": "place", "what": what, "at": at, "runs": "east-west"})
    me = person(site, PHONE, player=host).at_table(match)
    me.tap_hotspot("Place at d1")
    expect(me.page.locator("#marks .drafted")).to_have_count(1)
    me.screenshot("slaughtership-placing")
    assert host.frame(match)["position"]["pieces"] == {}
    me.confirm()
    assert host.frame(match)["position"]["pieces"]["B1"]["at"] == "d1"
