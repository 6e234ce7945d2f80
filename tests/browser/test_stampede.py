import pytest
from playwright.sync_api import expect

from tests.games.stampede.farm import END, animal, flock, soldier
from tests.support.browsing import DESKTOP, PHONE, place_of
from tests.support.players import sit_down

# Whatever the dice do: the ox is ringed by soldiers, so each of its eight ways meets one, and nothing that
# it can reach matters to the donkey by the pen or to the flock in the far corner. The other ox keeps
# the field from emptying.
LAST_ROUND = {
    "round": 10,
    "lamb": [1, 0],
    "pieces": {
        "ox1": animal("ox", 60, 50),
        "ox2": animal("ox", 85, 5),
        "a1": soldier(0, 60, 40),
        "a2": soldier(0, 50, 50),
        "b1": soldier(1, 70, 50),
        "b2": soldier(1, 60, 60),
        "donkey1": animal("donkey", 34, 24),
        "a3": soldier(0, 20, 30),
        **flock((12, 76), (15, 76)),
        "b3": soldier(1, 14, 87),
        "a4": soldier(0, 13, 60),
    },
}


def end_turn(player):
    player.press("End turn")
    expect(player.page.locator("#decision")).to_contain_text("End your turn?")
    player.confirm()


@pytest.mark.parametrize(
    "devices", [(PHONE, DESKTOP), (DESKTOP, PHONE)], ids=["phone-first", "desktop-first"]
)
def test_a_match_is_clicked_to_its_end_with_a_pen_a_shot_and_a_trampling(person, site, devices):
    match, *players = sit_down(site, game="stampede", position=LAST_ROUND)
    red, blue = (
        person(site, device, player=player).at_table(match)
        for device, player in zip(devices, players, strict=True)
    )
    name = "phone" if red.touch else "desktop"
    card, log = red.page.locator("#decision"), red.page.locator("#lines")

    red.pick("a3")
    with red.playing():
        red.tap_hotspot("Herd Ned the donkey")
    expect(red.page.locator("#seat-0 .tally b")).to_have_text("3")
    expect(red.page.locator('#board [href*="donkey"]')).to_have_count(1)

    red.pick("a1")
    red.tap_hotspot("Attack Gosling")
    expect(card).to_contain_text("40%")
    expect(card.locator(".warning")).to_have_text("Frightens Bruno the ox.")
    expect(card.locator(".warning")).to_be_in_viewport(ratio=1)
    expect(red.page.locator("#confirm")).to_be_in_viewport(ratio=1)
    red.screenshot(f"stampede-aiming-{name}")
    red.confirm()
    expect(red.piece("ox1")).to_have_attribute("aria-label", "Bruno the ox, bolts as this turn ends")
    expect(red.page.locator('#ground [href="#st-way"]')).to_have_count(8)

    end_turn(red)
    expect(log).to_contain_text("and bolted")
    assert "trample" in [event["kind"] for event in players[0].frame(match)["events"]]

    blue.sees(red.seq)
    blue.pick("b3")
    blue.tap_hotspot("Herd Dot the sheep")
    expect(blue.page.locator("#decision")).to_contain_text("Inkpen herds the flock")
    blue.press("Drive")
    expect(blue.page.locator("#decision")).to_contain_text("Inkpen drives the flock")
    blue.tap_piece("a4")
    expect(blue.page.locator("#decision")).to_contain_text("Dunnock's d10 + 0, outnumbered")
    expect(blue.page.locator(".odds li")).to_have_count(5)
    blue.screenshot(f"stampede-driving-against-{name}")
    blue.confirm()
    end_turn(blue)

    red.sees(blue.seq)
    expect(log).to_contain_text("Here come the Provosts")
    expect(red.page.locator("#tray-title")).to_have_text("Roast lamb")
    expect(red.page.locator("#idle")).to_contain_text("The last round is over.")
    assert players[0].frame(match)["status"] == "over"
    assert not red.overflows() and not blue.overflows()
    red.screenshot(f"stampede-end-{name}")


def test_the_compass_points_the_way_that_each_player_sees_the_animal_go(person, site):
    pieces = {"a1": soldier(0, 5, 5), "b1": soldier(1, 85, 85), "ox1": animal("ox", 45, 45, bolts_in=1)}
    match, *players = sit_down(site, game="stampede", position={"pieces": pieces})
    red, blue = (person(site, player=player).at_table(match) for player in players)
    end_turn(red)
    way = next(event for event in players[0].frame(match)["events"] if event["kind"] == "bolt")["dice"][0]
    blue.sees(red.seq)
    for viewer, facing in ((red, 0), (blue, 180)):
        needle = viewer.page.locator('#tray-dice [href="#compass"]')
        expect(needle).to_have_attribute("transform", f"rotate({45 * (way - 1) - facing})")


def test_full_set_up_takes_a_tap_or_two_and_the_page_says_whose_rules_are_whose(person, site):
    match, *players = sit_down(site, game="stampede", options={"setup": "full"})
    first = players[0].frame(match)["to_act"][0]
    starter, other = (
        person(site, PHONE, player=players[seat]).at_table(match) for seat in (first, 1 - first)
    )
    mover, seq = f"{'ab'[first]}3", starter.seq
    starter.pick(mover)
    x, y = place_of(starter.piece(mover))
    starter.tap_board(x + 60, y + 60)
    starter.sees(seq + 1)
    _, north = players[0].frame(match)["position"]["pieces"][mover]["at"]
    assert 2 < min(north, 90 - north) < 6
    starter.press("Ready")
    other.sees(seq + 2)
    other.press("Ready")
    expect(starter.page.locator("#stage")).to_have_text("Round 1 of 10")
    other.visit("/games/stampede")
    expect(other.page.locator("main")).to_contain_text("are Ed Protor's")


def test_tapping_a_far_ox_gets_him_there_to_herd_it_next_turn(person, site):
    pieces = {"a1": soldier(0, 45, 10), "b1": soldier(1, 85, 85), "ox1": animal("ox", 45, 45)}
    match, host, friend = sit_down(site, game="stampede", position={"pieces": pieces})
    me = person(site, PHONE, player=host).at_table(match)
    card = me.page.locator("#decision")
    me.pick("a1")
    with me.playing():
        me.tap_piece("ox1")
    before = me.seq
    me.press("End turn")
    me.sees(before + 1)
    friend.act(match, END)
    me.sees(before + 2)

    me.pick("a1")
    expect(me.hotspot("Herd Bruno the ox")).to_be_attached()
    expect(me.page.locator("#marks .tag")).to_have_count(0)
    me.screenshot("stampede-ringed-ox")
    me.tap_piece("ox1")
    expect(card).to_contain_text("Abbot herds Bruno the ox")
    me.screenshot("stampede-herding-ox")
    me.confirm()
    assert host.frame(match)["position"]["pieces"]["ox1"]["at"] == [45, 35]


def test_the_last_turn_and_a_bolt_are_warned_of_when_every_soldier_is_done(person, site):
    done = soldier(0, 45, 30, moved=True, acted=True)
    pieces = {"a1": done, "b1": soldier(1, 85, 85), "ox1": animal("ox", 45, 45, bolts_in=1)}
    match, host, _ = sit_down(site, game="stampede", position={"round": 10, "first": 1, "pieces": pieces})
    me = person(site, PHONE, player=host).at_table(match)
    me.press("End turn")
    expect(me.page.locator("#choice-facts")).to_contain_text("Bruno the ox bolts")
    expect(me.page.locator("#choice-warning")).to_have_text("This is the last turn of the game.")
    me.screenshot("stampede-last-turn")
    me.confirm()
    assert host.frame(match)["status"] == "over"
