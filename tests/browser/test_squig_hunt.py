import pytest
from playwright.sync_api import expect

from tests.games.squig_hunt.test_rules import cavern
from tests.support.browsing import DESKTOP, PHONE, place_of
from tests.support.players import END, sit_down
from tests.support.servers import until

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
HUNT = cavern(
    {"rocks": [{"at": [-8, -20], "radius": 3}]}, a1=[0, -20], a2=[12, -26], b1=[0, 20], q01=[0, -8], q02="a2"
)


def hunting(person, site, device=DESKTOP, **options):
    match, host, friend = sit_down(site, game="squig-hunt", position=HUNT)
    return match, host, friend, person(site, device, player=host, **options).at_table(match)


def drawn(x, y):
    """A point of the cavern in seat 0's drawing."""
    return 500 + x * 1000 / 88, 500 - y * 1000 / 88


def take_a_turn(me):
    """Carriers head home, and every other goblin goes for a squig, or else for the middle."""
    page = me.page
    if page.get_by_role("button", name="Head home").count():
        with me.playing():
            me.press("Head home")
    for goblin in [piece.get_attribute("data-piece") for piece in page.locator(".piece.ready").all()][:2]:
        if not me.piece(goblin).and_(page.locator(".ready")).count():
            continue
        me.pick(goblin)
        squigs = page.locator('.hotspot[aria-label^="Net"]')
        me.tap_board(*(place_of(squigs.first) if squigs.count() else (500, 500)))
        me.settle()
        if page.locator("#confirm").count():
            me.confirm()
        else:  # he has run there or, in a crush, the tap met somebody else
            page.keyboard.press("Escape")
    if not page.locator("#idle.result").count():
        with me.playing():
            me.press("End turn")


def test_three_people_and_two_computers_hunt_to_the_end_and_a_resignation_stops_nobody(person, site):
    host = person(site).visit("/games/squig-hunt")
    host.page.get_by_role("group", name="Players").get_by_label("5").check()
    host.page.get_by_role("group", name="Computers", exact=True).get_by_label("2").check()
    host.page.get_by_label("Rounds").fill("4")
    host.press("Open the table")
    invite = host.connected().page.locator("#invite-link").input_value()
    people = [host, person(site, PHONE), person(site)]
    for friend in people[1:]:
        friend.visit(invite).press("Take a seat")
        friend.connected()

    def a_persons_turn():
        frame = site.http.get(f"/api/v1/matches/{host.match}").json()
        return all(seat < 3 for seat in frame["to_act"]) and frame

    while (frame := until(a_persons_turn, 60))["status"] != "over":
        me = people[frame["to_act"][0]]
        me.sees(frame["seq"])
        if me is people[2] and frame["position"]["round"] == 3:
            me.press("Menu")
            me.press("Resign")
            me.hit(me.page.locator("#resigning").get_by_role("button", name="Resign"))
            me.sees(frame["seq"] + 1)
        else:
            take_a_turn(me)

    assert frame["position"]["finished"] and not set(frame["outcome"]["winners"]) & set(
        frame["position"]["resigned"]
    )
    for number, me in enumerate(people):
        me.sees(frame["seq"])
        expect(me.page.locator("#idle")).to_contain_text(frame["outcome"]["reason"])
        expect(me.page.locator("#lines")).to_contain_text("The cards were dealt")
        assert not me.overflows()
        me.screenshot(f"hunt-{number}")


@DEVICES
def test_running_to_a_squig_and_netting_it_is_one_confirmation(person, site, device):
    match, host, _, me = hunting(person, site, device)
    me.pick("a1")
    expect(me.page.locator("#marks")).to_contain_text("Reach: 16 cm")
    x, y = me.centre(me.piece("q01"))
    me.tap_screen(x + 14, y - 10)
    expect(me.page.locator("#marks")).to_contain_text("9.5 cm")
    expect(me.page.locator(".odds b")).to_have_text(["It stays loose", "Caught!"])
    me.confirm()
    assert host.frame(match)["position"]["pieces"]["a1"].items() >= {"at": [0, -10.5], "acted": True}.items()


@DEVICES
def test_a_drag_beyond_reach_goes_round_the_rock_as_far_as_allowed(person, site, device):
    match, host, _, me = hunting(person, site, device)
    me.stroke(drawn(0, -20), drawn(-10, -19), drawn(-26, -19), lift=False)
    expect(me.page.locator("#marks .tag")).to_have_text("16 cm")
    assert len(me.page.locator("#zones .tape .band").get_attribute("points").split()) > 3
    with me.at_once():
        me.lift()
    assert -15.5 < host.frame(match)["position"]["pieces"]["a1"]["at"][0] < -13


def test_a_tap_on_a_far_squig_is_only_a_run(person, site):
    position = cavern(a1=[0, -25], b1=[20, 20], q01=[0, 10])
    match, host, _ = sit_down(site, game="squig-hunt", position=position)
    me = person(site, PHONE, player=host).at_table(match)
    me.pick("a1")
    with me.at_once():
        me.tap_piece("q01")
    assert host.frame(match)["position"]["pieces"]["a1"].items() >= {"at": [0, -9], "acted": False}.items()


def test_a_tap_straight_after_a_flick_is_not_swallowed(person, site):
    *_, me = hunting(person, site, PHONE)
    with me.at_once():
        me.stroke(*(drawn(x, -19.5) for x in (0, -5, -10, -14)))
    with me.at_once():
        me.press("Undo")


def test_a_tap_on_the_tunnel_banks_and_head_home_takes_one_tap(person, site):
    match, host, _, me = hunting(person, site, PHONE)
    me.press("Head home")
    me.sees(3)
    assert host.frame(match)["position"]["pieces"]["a2"]["moved"]
    expect(me.piece("a2")).not_to_contain_class("ready")

    match, host, _ = sit_down(
        site, game="squig-hunt", position=cavern(a1=[3, -25], b1=[0, 20], q01="a1", q02=[0, 0])
    )
    me = person(site, PHONE, player=host).at_table(match)
    me.pick("a1")
    with me.playing():
        me.tap_board(*drawn(-1, -36))
    expect(me.page.locator("#seat-0 .tally b")).to_have_text("1")


def test_a_spectator_measures_rim_to_rim_by_tapping_and_by_keyboard(person, site):
    match, *_ = sit_down(site, game="squig-hunt", position=HUNT)
    watcher = person(site).at_table(match)
    watcher.press("Ruler")
    watcher.tap_piece("a1")
    watcher.tap_piece("q01")
    expect(watcher.page.locator("#reading")).to_have_text("9.5 cm, rim to rim")
    watcher.page.locator("#board").focus()
    for key in ["Escape", "r", "ArrowUp", "Enter", *["ArrowRight"] * 3, *["ArrowUp"] * 4, "Enter"]:
        watcher.page.keyboard.press(key)
    expect(watcher.page.locator("#reading")).to_have_text("5.0 cm")


def test_a_goblin_is_moved_by_keyboard(person, site):
    match, host, _, me = hunting(person, site)
    me.piece("a1").focus()
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#decision")).to_be_visible()
    me.keys("+", *["ArrowRight"] * 5, "Shift+ArrowUp", "Enter")
    me.sees(3)
    assert host.frame(match)["position"]["pieces"]["a1"]["at"] == pytest.approx([5, -19.8], abs=0.02)


def test_the_squig_phase_is_shown_and_can_be_skipped(person, site):
    match, host, friend, me = hunting(person, site, PHONE, speed=0.01)
    host.act(match, END)
    me.sees(3)
    friend.act(match, END)
    expect(me.page.locator("#showing")).to_contain_text("Round 2 · The squigs")
    expect(me.page.locator("#roll")).to_contain_text("Boing struggles")
    assert me.seq == 3
    me.hit(me.page.locator("#skip"))
    me.sees(4)
    expect(me.page.locator("#tray")).to_contain_text("Number cards")
    expect(me.page.locator("#lines")).to_contain_text("Chomper bounced")
