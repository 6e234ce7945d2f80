"""Only the confirming control, a deliberate second tap or a slingshot on show rolls dice or ends a turn."""

import math
import random

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank
from tests.games.squig_hunt.test_rules import cavern
from tests.support.browsing import DESKTOP, PHONE, place_of
from tests.support.players import DUEL, END, Player, sit_down
from tests.support.previews import Previews

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
HUNT = cavern(a1=[0, -20], a2=[12, -26], b1=[0, 20], q01=[0, -8], q02=[-9, -12])
BATTERY = field(**GUN, **rank("b", 9, 30, 46))
# With nobody left to move, End turn asks nothing.
ALL_MOVED = field(a99={"at": [3, 14], "moved": True}, b99={"at": [69, 58], "moved": True})
FUMBLES = 30
ON_BOARD = "([x, y]) => !!document.elementFromPoint(x, y)?.closest('#board')"
BOX_AXES = (("x", "width"), ("y", "height"))


class Table:
    """The player to act, at a browser."""

    def __init__(self, person, site, game, device=PHONE, **body):
        self.match, *players = sit_down(site, game=game, **body)
        seat = players[0].frame(self.match)["to_act"][0]
        self.player, self.other = players[seat], players[1 - seat]
        self.me = person(site, device, player=self.player).at_table(self.match)
        self.page, self.first = self.me.page, self.frame

    @property
    def frame(self):
        return self.player.frame(self.match)

    def nothing_was_played(self):
        self.me.settle()
        assert self.frame["seq"] == self.first["seq"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold_enter(me):
    for _ in range(4):
        me.page.keyboard.down("Enter")
        me.settle()
        expect(me.page.locator(":focus[aria-disabled]")).to_have_count(0)
    me.page.keyboard.up("Enter")


def fumble(me, chance):
    """One tap, double tap, drag or key, but none of the three ways to confirm."""
    page = me.page
    me.steady()
    places = page.evaluate("""() => Object.fromEntries(
        [".piece.ready", ".hotspot", ".piece", ".hotspot.chosen"].map((selector) => [
            selector,
            [...document.querySelectorAll(selector)].map((one) => one.getScreenCTM()).map((m) => [m.e, m.f]),
        ]))""")
    kind = chance.choice([".hotspot", ".hotspot", ".piece.ready", ".piece"])
    among = [place for place in places[kind] if page.evaluate(ON_BOARD, place)]
    box = page.locator(".board-box").bounding_box()
    ground = tuple(box[start] + box[side] * chance.uniform(0.1, 0.8) for start, side in BOX_AXES)
    spot = chance.choice(among) if among and chance.random() < 0.85 else ground
    if not page.evaluate(ON_BOARD, spot) or any(
        math.dist(spot, mark) < 80 for mark in places[".hotspot.chosen"]
    ):
        page.keyboard.press("Escape")
        return
    match chance.choice(["tap", "tap", "double tap", "double tap", "drag", "key", "held Enter"]):
        case "tap":
            me.tap_screen(*spot)
        case "double tap":
            me.double_tap(*spot)
        case "drag":
            me.fingers([spot, ((spot[0] + ground[0]) / 2, (spot[1] + ground[1]) / 2), ground], lift=False)
            me.settle()
            if page.locator("#stroke .band").count():
                me.devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
            else:
                me.lift()
        case "key":
            page.keyboard.press(chance.choice(["n", "p", "ArrowUp", "ArrowLeft", "Escape"]))
        case "held Enter":
            page.keyboard.press(chance.choice(["n", "ArrowUp"]))
            if page.locator("#board:focus, .piece:focus").count():
                hold_enter(me)


@pytest.mark.parametrize("setup", ["quick", "full"])
@pytest.mark.parametrize("game", GAMES)
def test_no_amount_of_fumbling_rolls_dice_or_ends_a_turn(person, site, game, setup):
    table = Table(person, site, game, options={**GAMES[game].about.first_game, "setup": setup})
    chance, previews = random.Random(game), 0
    for _ in range(FUMBLES if setup == "quick" else FUMBLES // 3):
        fumble(table.me, chance)
        table.me.settle()
        previews += table.page.locator("#confirm").count()
    events = site.http.get(f"/api/v1/matches/{table.match}/events").json()
    since = [event for event in events if event["seq"] > table.first["seq"]]
    assert not [event for event in since if event.get("dice") or event["kind"] == "turn"]
    assert table.frame["to_act"] == table.first["to_act"]
    assert previews or since or setup == "full", "the fumbling never came near to playing anything"


@DEVICES
def test_a_double_tap_on_a_squig_only_previews(person, site, device):
    table = Table(person, site, "squig-hunt", device, position=HUNT)
    table.me.pick("a1")
    table.me.double_tap(*table.me.centre(table.me.piece("q01")))
    expect(table.page.locator("#confirm")).to_be_enabled()
    table.nothing_was_played()


def test_a_finger_that_came_down_before_the_preview_does_not_confirm_it(person, site):
    table = Table(person, site, "squig-hunt", position=HUNT)
    me = table.me
    me.pick("a1")
    previews = Previews(table.page, "held")
    me.tap_piece("q01")
    previews.asked()
    me.fingers([me.centre(me.piece("q01"))], lift=False)
    previews.release()
    expect(table.page.locator("#confirm")).to_be_enabled()
    me.lift_hastily()
    table.nothing_was_played()
    me.tap_piece("q01")
    me.sees(table.first["seq"] + 1)


def test_confirm_plays_nothing_while_a_newer_aim_is_awaited(person, site):
    table = Table(person, site, "squig-hunt", position=HUNT)
    me, confirm = table.me, table.page.locator("#confirm")
    me.pick("a1")
    me.tap_piece("q01")
    expect(confirm).to_be_enabled()
    previews = Previews(table.page, "held")
    me.tap_piece("q02")
    previews.asked()
    expect(confirm).to_be_disabled()
    me.tap_screen(*middle(confirm))
    previews.release()
    table.nothing_was_played()


def test_a_double_tap_on_end_turn_does_not_press_what_takes_its_place(person, site):
    table = Table(person, site, "squig-hunt", position=HUNT)
    table.me.double_tap(*middle(table.page.get_by_role("button", name="End turn")), gap=0.3)
    expect(table.page.locator("#decision")).to_contain_text("End your turn?")
    table.nothing_was_played()


def test_two_taps_on_an_unrelated_piece_do_not_confirm_the_open_card(person, site):
    table = Table(person, site, "cannonbelles", position=field(a01=[36, 13], bM=[36, 60]))
    table.me.press("End turn")
    for _ in range(2):
        expect(table.page.locator("#confirm")).to_be_enabled()
        table.me.tap_piece("bM")
        table.nothing_was_played()


def test_the_rulers_keys_play_nothing(person, site):
    table = Table(person, site, "squig-hunt", DESKTOP, position=HUNT)
    me, reading = table.me, table.page.locator("#reading")
    me.keys("r", "Enter")
    expect(reading).to_have_text("Now the other end")
    me.keys("r")
    table.page.locator("#ruler-button").focus()
    me.keys("Enter", "Enter")
    expect(reading).to_have_text("Now the other end")
    me.keys("Escape")

    me.piece("a1").focus()
    me.keys("Enter")
    me.settle()
    me.piece("q01").focus()
    me.keys("Enter")
    expect(table.page.locator("#confirm")).to_be_focused()
    previewed = table.page.locator("#decision h2").inner_text()
    me.keys("r", "Enter", "ArrowLeft", "ArrowLeft", "r", "Enter")
    table.nothing_was_played()
    expect(table.page.locator("#decision h2")).to_have_text(previewed)


def test_a_held_enter_confirms_nothing(person, site):
    table = Table(person, site, "slaughtership", DESKTOP, position=DUEL)
    table.me.pick("B1")
    table.me.piece("s1").focus()
    hold_enter(table.me)
    expect(table.page.locator("#confirm")).to_be_focused()
    table.nothing_was_played()


@pytest.mark.parametrize("fate", ["lost", "held"])
def test_a_slingshot_does_not_fire_an_older_aim_or_one_not_yet_shown(person, site, fate):
    table = Table(person, site, "cannonbelles", DESKTOP, position=BATTERY)
    me = table.me
    x, y = place_of(me.piece("aC1"))
    me.stroke((x, y), (x, y + 50), (x, y + 105), lift=False)
    me.settle()
    expect(table.page.locator("#confirm")).to_be_enabled()
    previews = Previews(table.page, fate)
    table.page.mouse.move(*me.on_screen(x + 10, y + 115))
    previews.asked()
    if fate == "lost":
        expect(table.page.locator("#notice")).to_contain_text("did not answer")
    me.lift_hastily()
    previews.release()
    table.nothing_was_played()


def test_a_mark_wins_over_a_ready_piece_that_stands_on_it(person, site):
    food = {"food": {"f1": {"at": [36, 14]}}}
    table = Table(person, site, "cannonbelles", position=field(food, a01=[28, 18], aK1=[37.2, 14]))
    table.me.pick("a01")
    with table.me.playing():
        table.me.tap_piece("aK1")
    assert table.frame["position"]["food"]["f1"]["carried_by"] == "a01"


def test_an_answer_meant_for_one_question_does_not_answer_the_next(person, site):
    table = Table(person, site, "slaughtership", position=DUEL)
    agree = table.page.get_by_role("button", name="Agree")
    table.other.act(table.match, {"type": "propose", "what": "pause"}).raise_for_status()
    expect(agree).to_be_enabled()
    table.me.fingers([middle(agree)], lift=False)
    table.other.act(table.match, {"type": "answer", "agree": False}).raise_for_status()
    table.other.act(table.match, {"type": "propose", "what": "draw"}).raise_for_status()
    expect(table.page.locator("#asking")).to_contain_text("draw")
    table.me.lift_hastily()
    expect(agree).to_be_enabled()
    assert table.frame["status"] != "over"
    table.me.press("Agree")
    expect(table.page.locator("#table")).to_contain_class("over")


def test_a_double_tap_on_a_shared_device_ends_only_one_turn(person, site):
    host = Player(site)
    match = host.open("cannonbelles", here=2, position=ALL_MOVED)["id"]
    me = person(site, PHONE, player=host).at_table(match)
    before = me.seq
    me.double_tap(*middle(me.page.get_by_role("button", name="End turn")), gap=0.3)
    me.sees(before + 1)
    me.settle()
    assert host.frame(match)["seq"] == before + 1


def test_a_button_pressed_on_a_page_that_is_behind_does_not_end_a_later_turn(person, site):
    table = Table(person, site, "cannonbelles", position=ALL_MOVED)

    def without_frames(socket):
        socket.connect_to_server().on_message(lambda text: '"type":"frame"' in text or socket.send(text))

    table.page.route_web_socket("**/live?*", without_frames)
    table.page.reload()
    for player in (table.player, table.other):
        player.act(table.match, END).raise_for_status()
    table.first = table.frame
    expect(table.page.locator("#stage")).to_have_text("Round 2 of 12")
    table.me.press("End turn")
    expect(table.page.locator("#confirm")).to_be_visible()
    table.nothing_was_played()
