import pytest
from playwright.sync_api import expect

from tests.games.aussie_chess.positions import written
from tests.support.browsing import DESKTOP, PHONE
from tests.support.players import sit_down
from tests.support.previews import Previews


def draft(person):
    """As in "Pick up the dingo on f2", totem by totem."""
    spots = person.page.get_by_role("button", name="Pick up the")
    expect(spots).to_have_count(8)
    return [spot.get_attribute("aria-label") for spot in spots.all()]


def shuffle(person):
    before, previews = draft(person), Previews(person.page)
    # One shuffle in 40,320 changes nothing, and then it is pressed again.
    while draft(person) == before:
        person.press("Shuffle")
        animals = previews.answered()["action"]["animals"]
        for kind, totem in animals.items():
            expect(person.page.locator(f"[aria-label*='{kind}'][aria-label$='on {totem}']")).to_have_count(1)
    return animals


def play(person, cell, label):
    person.pick(person.page.locator(f".piece[aria-label*=', {cell} ']").get_attribute("data-piece"))
    person.tap_hotspot(label)
    person.confirm()


def test_two_friends_play_from_a_secret_set_up_to_a_win_in_the_den(person, site):
    match, host, friend = sit_down(site, game="aussie-chess", options={"setup": "full"})
    red, blue = person(site, player=host).at_table(match), person(site, PHONE, player=friend).at_table(match)

    shuffled, drafted = shuffle(blue), draft(blue)
    red.tap_hotspot("Pick up the dingo on f2")
    expect(red.page.locator("#decision")).to_contain_text("Real dingoes")
    red.tap_hotspot("Swap with the crocodile on d2")
    expect(red.hotspot("Pick up the dingo on d2")).to_have_count(1)
    red.confirm()
    blue.sees(red.seq)
    expect(red.page.locator(".piece")).to_have_count(8)
    expect(blue.page.locator(".piece")).to_have_count(0)
    assert draft(blue) == drafted
    blue.screenshot("aussie-set-up")
    blue.confirm()
    pieces = host.frame(match)["position"]["pieces"].values()
    assert {one["kind"]: one["at"] for one in pieces if one["seat"] == 1} == shuffled

    for mover, cell, label in [
        (red, "d2", "Dash to e4"),
        (blue, "d7", "Step to d8"),
        (red, "e4", "Dash to e6"),
        (blue, "f7", "Step to f8"),
        (red, "e6", "Dash to e8"),
        (blue, "b6", "Step to a5"),
        (red, "e8", "Step to e9"),
    ]:
        mover.sees(host.frame(match)["seq"])
        play(mover, cell, label)
    expect(red.page.locator("#prompt")).to_contain_text("You win!")
    for name, one in (("red", red), ("blue", blue)):
        expect(one.page.locator("#idle")).to_contain_text("Red's dingo got into Blue's den.")
        assert not one.overflows()
        one.screenshot(f"aussie-result-{name}")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_jump_and_a_kick_are_previewed_and_played_with_one_aim(person, site, device):
    match, host, _ = sit_down(site, game="aussie-chess", position=written("S7:d3 S1:h2 N8:d7"))
    me = person(site, device, player=host).at_table(match)
    me.pick("N8")
    expect(me.page.locator("#decision")).to_contain_text("real crocodile")
    me.pick("S7")
    me.tap_piece("N8")
    expect(me.page.locator(".reckoning")).to_contain_text("Crocodile hurt, pushed to d8")
    expect(me.page.locator("#confirm")).to_be_in_viewport(ratio=1)
    me.screenshot(f"aussie-kick-{'phone' if me.touch else 'desktop'}")
    me.confirm()
    expect(me.piece("N8")).to_have_attribute(
        "aria-label", "Crocodile, Blue, d8 · level 8 · counts as 0 in a trap · hurt"
    )
    assert host.frame(match)["to_act"] == [1]


def test_dragging_through_a_cell_chooses_the_way_of_two_steps(person, site):
    match, host, _ = sit_down(site, game="aussie-chess", position=written("S3:e3 N8:a5"))
    me = person(site, player=host).at_table(match)
    mouse = me.page.mouse
    me.pick("S3")
    mouse.move(*me.centre(me.piece("S3")))
    mouse.down()
    mouse.move(*me.centre(me.hotspot("Step to f3")))
    expect(me.page.locator("#decision")).to_contain_text("Dingo steps to f3")
    mouse.move(*me.centre(me.hotspot("Dash to f4")))
    mouse.up()
    expect(me.page.locator("#decision")).to_contain_text("By way of f3")
    me.confirm()
    assert host.frame(match)["position"]["trail"] == ["e3", "f3", "f4"]


def test_a_stronger_neighbour_s_card_says_why_it_is_kicked_and_not_captured(person, site):
    match, host, _ = sit_down(site, game="aussie-chess", position=written("S3:e4 S7:d8 N8:e5"))
    me = person(site, PHONE, player=host).at_table(match)
    me.pick("S3")
    me.tap_piece("N8")
    why = me.page.locator(".reckoning > div").first
    expect(why).to_contain_text("A level 3 cannot capture a level 8.")
    expect(why.get_by_role("link", name="Rule AC-9")).to_be_visible()
    me.screenshot("aussie-barred-capture")
    me.confirm()
    expect(me.page.locator("a[data-rule='AC-13']")).to_have_count(1)


def test_tapping_the_besieged_enemy_does_not_confirm_the_step_on_show(person, site):
    match, host, _ = sit_down(site, game="aussie-chess", position=written("S8:e3 S4:e6 N7:e5 N8:a5"))
    me = person(site, PHONE, player=host).at_table(match)
    me.pick("S8")
    me.tap_hotspot("Step to e4")
    expect(me.hotspot("Step to e4")).to_contain_class("chosen")
    me.tap_piece("N7")
    expect(me.hotspot("Besiege the cassowary on e5")).to_contain_class("chosen")
    assert "N7" in host.frame(match)["position"]["pieces"]
    me.confirm()
    expect(me.piece("N7")).to_have_count(0)
