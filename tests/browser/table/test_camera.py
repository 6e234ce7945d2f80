"""The camera keeps what matters in view and large enough, and gives way to the player."""

import math

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.games.cannonbelles.fields import field, rank
from tests.games.squig_hunt.test_rules import cavern
from tests.games.stampede.farm import BYSTANDERS, animal, soldier
from tests.support.browsing import DESKTOP, PHONE, place_of
from tests.support.players import END, sit_down
from tests.support.servers import until

HUNT = cavern(a1=[0, -25], a2=[8, -26], b1=[0, 28], b2=[6, 28], q01=[-20, 0])
SMALLEST_FIGURE = 28
_BODIES = """(selector) => [...document.querySelectorAll(selector)].map((piece) => {
  const { left, top, right, bottom } = piece.querySelector(".painted").getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return { height: bottom - top, seen: Boolean(onTop?.closest("#board")) };
})"""


def hunting(person, site, device=PHONE, **options):
    match, host, friend = sit_down(site, game="squig-hunt", position=HUNT)
    return match, host, friend, person(site, device, player=host, **options).at_table(match)


def view_of(me):
    me.steady()
    return [round(float(number)) for number in me.page.locator("#board").get_attribute("viewBox").split()]


def bodies(me, selector):
    me.steady()
    return me.page.evaluate(_BODIES, selector)


def sees(me, piece):
    return bodies(me, f"#piece-{piece}")[0]["seen"]


def scale_bar(me):
    """The centimetres that it says, once it is found to be that long on the board."""
    pixels = me.on_screen(1000 / 88, 0)[0] - me.on_screen(0, 0)[0]
    bar = me.page.locator("#scale-bar")
    length = int(bar.inner_text().removesuffix(" cm"))
    assert bar.bounding_box()["width"] == pytest.approx(length * pixels, abs=2)
    return length


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_opens_on_figures_large_enough_to_pick_and_a_board_from_edge_to_edge(person, site, game):
    match, *players = sit_down(site, game=game, options=dict(GAMES[game].about.first_game))
    me = person(site, PHONE, player=players[players[0].frame(match)["to_act"][0]]).at_table(match)
    ready = bodies(me, ".piece.ready:not(.rider)")
    assert sum(body["seen"] for body in ready) >= 0.75 * len(ready) > 0
    assert min(body["height"] for body in ready) >= SMALLEST_FIGURE - 1
    box = me.page.locator(".board-box").bounding_box()
    assert box["width"] == 390 and box["height"] >= 400


def test_it_closes_on_the_figure_in_hand_and_its_reach(person, site):
    *_, me = hunting(person, site)
    me.pick("a2")
    me.steady()
    reach, board = (me.page.locator(one).bounding_box() for one in ("#zones .zone", ".board-box"))
    assert board["x"] <= reach["x"] and reach["x"] + reach["width"] <= board["x"] + board["width"]
    assert board["y"] <= reach["y"] and reach["width"] > 0.6 * board["width"]


@pytest.mark.parametrize("watching", [False, True], ids=["opponent", "spectator"])
def test_it_follows_the_other_sides_move(person, site, watching):
    match, host, friend = sit_down(site, game="cannonbelles", position=field(a01=[10, 8], b01=[60, 66]))
    me = person(site, PHONE, player=None if watching else host).at_table(match)
    host.act(match, {"type": "move", "to": {"a01": [10, 12]}}).raise_for_status()
    host.act(match, END)
    me.sees(4)
    assert sees(me, "a01") and not sees(me, "b01")
    friend.act(match, {"type": "move", "to": {"b01": [58, 60]}}).raise_for_status()
    me.sees(5)
    assert sees(me, "b01")


def test_it_never_moves_under_a_finger(person, site):
    match, host, friend, me = hunting(person, site)
    host.act(match, END)
    me.sees(3)
    before = view_of(me)
    me.fingers([(200, 200)], lift=False)
    friend.act(match, {"type": "move", "piece": "b1", "to": [0, 22]}).raise_for_status()
    me.sees(4)
    assert view_of(me) == before


def test_a_pinch_and_a_drag_take_it_over_until_the_player_hands_it_back(person, site):
    match, host, friend, me = hunting(person, site)
    host.act(match, END)
    me.sees(3)
    opening, (x, y) = view_of(me), (195, 260)
    length = scale_bar(me)
    me.fingers([(x - 30, y), (x - 50, y), (x - 75, y)], [(x + 30, y), (x + 50, y), (x + 75, y)])
    pinched = view_of(me)
    assert pinched[2] == pytest.approx(opening[2] / 2.5, rel=0.05) and scale_bar(me) < length
    me.fingers([(x, y - 90), (x + 30, y - 90), (x + 60, y - 90)])
    panned = view_of(me)
    assert panned[0] < pinched[0] - 15
    friend.act(match, {"type": "move", "piece": "b1", "to": [0, 22]}).raise_for_status()
    me.sees(4)
    assert view_of(me) == panned
    me.press("Follow the action")
    assert view_of(me) != panned


def test_the_wheel_zooms_about_the_pointer_and_the_buttons_show_the_whole_field(person, site):
    *_, me = hunting(person, site, DESKTOP)
    wide, under = view_of(me)[2], me.on_screen(550, 600)
    me.page.mouse.move(*under)
    me.page.mouse.wheel(0, -300)
    until(lambda: view_of(me)[2] < 0.6 * wide)
    assert me.on_screen(550, 600) == pytest.approx(under, abs=2)
    for _ in range(4):
        me.press("Zoom out")
    left, top, width, height = view_of(me)
    assert left <= 0 and top <= 0 and left + width >= 1000 and top + height >= 1000


def test_the_map_and_the_marks_at_the_edge_lead_to_what_is_out_of_view(person, site):
    *_, me = hunting(person, site)
    me.pick("a1")
    me.put_down()
    assert not sees(me, "b1")
    me.bring_into_view(*place_of(me.piece("b1")))
    assert sees(me, "b1") and not sees(me, "a1")
    me.hit(me.page.locator(".edge-mark").first)
    assert sees(me, "a1")


def test_with_reduced_motion_it_cuts(person, site):
    *_, me = hunting(person, site, reduced_motion="reduce")
    me.page.evaluate("""() => {
      const board = document.getElementById("board");
      window.glides = [];
      board.animate = (frames, timing) => {
        glides.push(...frames);
        return Element.prototype.animate.call(board, frames, timing);
      };
    }""")
    before = view_of(me)
    me.page.keyboard.press("+")
    assert view_of(me) != before and me.page.evaluate("glides") == []


def test_a_tap_on_a_crowd_asks_who_was_meant(person, site):
    pieces = {"a1": soldier(0, 45, 40), "a2": soldier(0, 47.6, 40), "ox1": animal("ox", 45, 70)} | BYSTANDERS
    match, host, _ = sit_down(site, game="stampede", position={"pieces": pieces})
    me = person(site, PHONE, player=host).at_table(match)
    (left, y), (right, _) = (me.centre(me.piece(piece)) for piece in ("a1", "a2"))
    me.tap_screen((left + right) / 2, y - 16)
    choices = me.page.get_by_role("group", name="Which one?").get_by_role("button")
    expect(choices).to_have_count(2)
    me.hit(choices.last)
    expect(me.piece("a2")).to_contain_class("picked")


def test_a_figure_is_picked_by_its_head(person, site):
    *_, me = hunting(person, site)
    x, y = me.centre(me.piece("a2"))
    me.tap_screen(x, y - 0.8 * bodies(me, "#piece-a2")[0]["height"])
    expect(me.piece("a2")).to_contain_class("picked")


def test_a_tap_on_the_board_does_not_press_the_card_that_it_brings_up(person, site):
    match, host, _ = sit_down(site, game="cannonbelles", position=field(**rank("a", 6, 32, 30)))
    me = person(site, PHONE, player=host).at_table(match)
    x, y = me.centre(me.piece("a01"))
    foot = me.page.locator(".sheet").bounding_box()["y"] - 8
    me.fingers([(300, 130), (300, 140), (300 + 115 - x, 130 + foot - y)])
    assert math.dist(me.centre(me.piece("a01")), (115, foot)) < 3
    me.tap_screen(115, foot)
    me.settle()
    expect(me.page.locator(".piece.picked")).to_have_count(6)
    expect(me.page.locator('#decision [aria-pressed="true"]').first).to_have_text("All 6")
