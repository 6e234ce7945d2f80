import math

import pytest
from playwright.sync_api import expect

from games.kit.book.rulebook import lessons
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank
from tests.support.browsing import DESKTOP, PHONE, place_of
from tests.support.players import END, sit_down
from tests.support.servers import until

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def drawn(x, y):
    """Where a point of the field lies in the south army's drawing."""
    return 500 + (x - 36) * 1000 / 79, 500 - (y - 36) * 1000 / 79


class General:
    """Seat 0 at a table, with the field's own coordinates to hand."""

    def __init__(self, person, site, position=None, device=DESKTOP, **options):
        self.match, self.player, self.enemy = sit_down(
            site, game="cannonbelles", position=position, options=options
        )
        self.me = person(site, device, player=self.player).at_table(self.match)
        self.page, self.card = self.me.page, self.me.page.locator("#decision")

    @property
    def position(self):
        return self.player.frame(self.match)["position"]

    def tap(self, x, y):
        self.me.tap_board(*drawn(x, y))

    def stroke(self, *points, **how):
        self.me.stroke(*(drawn(*point) for point in points), **how)

    def lasso(self, *points):
        self.me.press("Lasso")
        self.stroke(*points)

    def picked(self, count):
        expect(self.page.locator(".piece.picked")).to_have_count(count)


def end_turn(me):
    with me.playing():
        me.press("End turn")


def test_the_short_game_is_played_to_its_end_by_pointer_gestures(person, site):
    me = person(site, PHONE).visit("/")
    me.hit(me.page.locator("#game-cannonbelles").get_by_text("Play the computer"))
    page, shots = me.connected().page, 0

    def my_turn():
        frame = site.http.get(f"/api/v1/matches/{me.match}").json()
        return frame["to_act"] != [1] and frame

    while (frame := until(my_turn, 90))["status"] != "over":
        me.sees(frame["seq"])
        position, kinds = frame["position"], page.locator("#idle").get_by_role("button", name="Infantry")
        if position["die"]:
            me.confirm()
        elif "Cannons first" in page.locator("#prompt").text_content() and position["shots"] == 3:
            x, y = me.bring_into_view(*place_of(page.locator('.piece.ready[aria-label^="Cannon"]').first))
            me.fingers([(x, y), (x - 12, y + 42)], lift=False)
            anyway = page.get_by_role("button", name="Aim there anyway")
            expect(page.locator("#confirm").or_(anyway)).to_be_visible()
            nobody_there = anyway.count()
            me.lift()
            if nobody_there:
                me.hit(anyway)
                me.confirm()
            me.sees(frame["seq"] + 1)
            shots += 1
        elif kinds.count() and not position["marched"] and position["round"] <= 3:
            me.press("Infantry")
            expect(page.locator("#decision")).to_be_visible()
            with me.playing():
                me.tap_board(540, 420)
        else:
            end_turn(me)
    me.sees(frame["seq"])
    assert shots and frame["position"]["rounds"] == 6
    expect(page.locator("#idle")).to_contain_text(frame["outcome"]["reason"])
    rows = [
        [int(cell.split()[0]) for cell in row.locator("td").all_text_contents()]
        for row in page.locator("#standing tr:has(td)").all()
    ]
    assert rows[0] == frame["outcome"]["scores"] == [sum(items) for items in zip(*rows[1:], strict=True)]
    me.screenshot("valley-result")


def test_a_whole_turn_with_the_big_parade_takes_at_most_twelve_gestures(person, site):
    opening = General(person, site, army="big-parade").position | {"turn": 0, "first": 0, "round": 2}
    for figure in opening["pieces"].values():
        if figure["seat"] == 1:
            figure["at"][1] -= 28  # into range
    general = General(person, site, opening | {"scenery": []})
    me = general.me
    general.page.evaluate("window.gestures = 0; addEventListener('pointerdown', () => gestures++)")
    x, y = opening["pieces"]["aC1"]["at"]
    for _ in range(3):
        before = me.seq
        general.stroke((x, y), (x, y - 4), (x - (36 - x) / 4, y - (37 - y) / 4))
        me.sees(before + 1)
    for leader, to in (("a20", (36, 15)), ("aK01", (52, 26))):
        me.stroke(place_of(me.piece(leader)), drawn(to[0], 10), drawn(*to), lift=False)
        expect(general.page.locator("#zones .tape")).to_be_visible()
        with me.playing():
            me.lift()
    moved = sum(figure["moved"] for figure in general.position["pieces"].values())
    end_turn(me)
    assert moved == 45 and general.position["turn"] == 1
    assert general.page.evaluate("gestures") <= 12


@DEVICES
def test_troops_are_picked_by_lasso_body_or_kind_and_a_line_flows_round_scenery(person, site, device):
    troops = rank("a", 6, 32, 10) | rank("a", 3, 50, 10, first=7) | {"aK1": [20, 10]}
    general = General(person, site, field({"scenery": [{"at": [36, 19], "radius": 2}]}, **troops), device)
    general.me.tap_piece("a08")
    general.picked(3)
    general.me.press("Just one")
    general.picked(1)
    general.me.press("Back")
    general.me.press("Infantry")
    general.picked(10)
    general.me.press("Back")
    general.lasso((15, 15), (45, 15), (45, 5), (15, 5), (15, 14))
    general.picked(7)
    general.me.press("Line")
    expect(general.card.get_by_role("button", name="Line")).to_have_attribute("aria-pressed", "true")
    with general.me.at_once():
        general.tap(34, 19)
    marched = {piece: figure["at"] for piece, figure in general.position["pieces"].items() if figure["moved"]}
    assert len(marched) == 7 and all(14 < y < 23 for _, y in marched.values())


def test_a_cannon_is_hauled_by_the_crew_it_picks_or_the_crew_it_is_told(person, site):
    riders = rank("aK", 4, 32, 13.5, step=2)
    general = General(person, site, field({"round": 1}, **GUN, **riders))
    general.me.pick("aC1")
    expect(general.card).to_contain_text("Hauled by 4 infantry")
    general.me.press("Back")
    general.lasso((29, 17), (42, 17), (42, 8.6), (29, 8.6), (29, 16))
    expect(general.card).to_contain_text("Hauled by 4 cavalry")
    with general.me.playing():
        general.tap(36, 60)
    assert general.position["pieces"]["aC1"]["at"] == pytest.approx([36, 34], abs=0.1)


@DEVICES
def test_the_slingshot_shows_its_odds_while_pulled_and_fires_when_let_go(person, site, device):
    targets = rank("b", 9, 30, 46) | {"b10": [51, 42], "b11": [36, 24]}
    general = General(person, site, field(**GUN, bC1=[36, 42], **targets), device)
    general.stroke((36, 10), (36, 6), (36, 2), lift=False)
    expect(general.card.locator("h2")).to_contain_text("A shot of 3")
    expect(general.card.locator("dt")).to_have_text(
        ["To hit the enemy", "To hit your own side", "To blow up a cannon"]
    )
    expect(general.page.locator("#zones .zone")).to_have_count(2)
    assert general.position["shots"] == 3
    general.me.lift()
    general.me.sees(3)
    general.stroke((36, 10), (36, 4), (36, 9.8))  # eased back to rest, so it does not shoot
    general.picked(1)
    general.tap(50, 40)
    general.me.confirm()
    general.me.piece("aC1").focus()
    general.page.keyboard.press("Enter")
    expect(general.card).to_contain_text("1 shot left")
    general.me.keys(*["ArrowUp"] * 12, "Enter")
    expect(general.page.locator("#confirm")).to_be_focused()
    general.me.keys("Enter")
    general.me.sees(5)
    assert general.position["shots"] == 0


def test_a_charge_shows_its_melee_and_the_losses_can_be_edited(person, site):
    general = General(person, site, field(**rank("a", 5, 30, 22, step=3), b01=[36, 30]))
    general.me.pick("a03")
    with general.me.playing():
        general.me.tap_piece("b01")
    general.me.press("End turn")
    expect(general.card.locator("dd")).to_contain_text("against 1: you win")
    general.me.confirm()
    expect(general.me.hotspot("Spare a03")).to_be_attached()
    near, beside = (general.me.centre(general.me.piece(piece)) for piece in ("a02", "a03"))
    assert math.dist(near, beside) > 20, "the camera closes in on those to be chosen among"
    general.me.screenshot("cb-losses")
    general.me.tap_hotspot("Choose a02")
    expect(general.me.hotspot("Spare a02")).to_be_attached()
    general.me.confirm()
    assert general.position["pieces"].keys() & {"a02", "a03"} == {"a03"}


def test_prisoners_trail_their_escort_home_and_score(person, site):
    general = General(person, site, field(a01=[36, 13], b01="a01", bM="a01"))
    escort, prisoner = (general.me.centre(general.me.piece(piece)) for piece in ("a01", "b01"))
    assert 0 < math.dist(escort, prisoner) < 60
    general.me.pick("a01")
    with general.me.playing():
        general.me.tap_hotspot("Your back line")
    end_turn(general.me)
    expect(general.page.locator("#seat-0 .tally b")).to_have_text("3")
    expect(general.me.piece("bM")).to_have_attribute("aria-label", "The Queen of Kartoffel, Blue, imprisoned")


@DEVICES
def test_food_is_fetched_and_a_meal_opens_the_revival_picker(person, site, device):
    rest = {"food": {"f1": {"at": [36, 14]}}, "defeated": [{"infantry": 9, "cavalry": 2}, {}]}
    general = General(person, site, field(rest, a01=[30, 18], aM={"at": [36, 4], "eaten": 4}), device)
    general.me.pick("a01")
    with general.me.playing():
        general.me.tap_hotspot("Fetch the food")
    general.player.act(general.match, END)
    general.enemy.act(general.match, END)
    general.me.sees(5)
    general.me.pick("a01")
    general.me.tap_hotspot("Feed the queen")
    general.me.hit(general.page.locator("#fewer-cavalry"))
    expect(general.card.locator(".meter")).to_contain_text("5 of 10")
    general.me.hit(general.page.locator("#more-infantry"))
    expect(general.card.locator(".meter")).to_contain_text("6 of 10")
    general.me.screenshot(f"valley-meal-{general.me.touch}")
    general.me.confirm()
    assert general.position["defeated"][0] == {"infantry": 8, "cavalry": 1, "cannon": 0}
    expect(general.me.piece("aM")).to_have_attribute(
        "aria-label", "The Queen of Pomodoro & Aglio, yours, full: 3 more turns at home"
    )


def test_the_clock_counts_down_with_its_warnings(person, site):
    general = General(person, site, field(**GUN, aC2=[20, 10], aC3=[50, 10]), pace="live")
    expect(general.page.locator("#clock")).to_contain_text("3:5")
    # Cut off, so that the page's own clock is not put right by the server's. A routed socket can leak.
    general.page.add_init_script("window.WebSocket = class { static OPEN = 1; close() {} }")
    general.page.clock.install()
    general.page.reload()
    general.page.evaluate("""() => {
        const notice = document.getElementById("notice");
        window.warned = [];
        new MutationObserver(() => warned.push(notice.textContent)).observe(notice, { childList: true });
    }""")
    general.page.clock.run_for(245_000)
    assert general.page.evaluate("warned") == [
        f"{left} left for this turn." for left in ("2:00", "1:00", "0:30")
    ]
    expect(general.page.locator("#clock")).to_have_text("0:00")
    expect(General(person, site, field()).page.locator("#clock")).to_be_hidden()


def test_players_can_agree_to_stop_and_score(person, site):
    general = General(person, site, field({"scores": [4, 1]}))
    other = person(site, PHONE, player=general.enemy).at_table(general.match)
    general.me.press("Menu")
    general.me.press("Offer to stop and score")
    other.press("Agree")
    expect(general.page.locator("#prompt")).to_contain_text("You win!")


def test_full_set_up_goes_from_the_field_to_the_reveal_and_leaks_nothing(person, site):
    match, *players = sit_down(site, game="cannonbelles", options={"setup": "full"})
    (seat,) = players[0].frame(match)["to_act"]
    arranger, chooser = (
        person(site, player=players[seat]).at_table(match),
        person(site, PHONE, player=players[1 - seat]).at_table(match),
    )
    arranger.pick("s1")
    before = arranger.seq
    arranger.press("Take it away")
    arranger.sees(before + 1)
    arranger.pick("o1")
    # The field is rolled for, so find open ground on it.
    things = list(map(place_of, arranger.page.locator(".piece").all()))
    spots = [(x, y) for x in range(160, 400, 40) for y in (440, 500, 560)]
    with arranger.playing():
        arranger.tap_board(*max(spots, key=lambda spot: min(math.dist(spot, thing) for thing in things)))
    arranger.press("Done")
    chooser.tap_hotspot("The west edge")
    chooser.confirm()

    chooser.press("Flying Column")
    expect(chooser.page.locator(".steppers output")).to_have_text(["1", "10", "15"])
    chooser.hit(chooser.page.locator("#more-cannon"))
    expect(chooser.page.locator(".steppers output")).to_have_text(["2", "10", "5"])
    chooser.screenshot("cb-buying")
    chooser.press("Place them")
    chooser.press("Queen")
    chooser.tap_hotspot("Queen at -10")
    expect(chooser.hotspot("Queen at -10")).to_have_count(0)
    chooser.screenshot("cb-placing")
    chooser.confirm()
    arranger.sees(chooser.seq)
    expect(chooser.page.locator("#lines")).to_contain_text("10 cavalry")
    for seen in (
        arranger.page.locator("main").inner_html(),
        site.http.get(f"/tables/{match}").text,
        players[seat].get(f"/matches/{match}").text,
    ):
        assert "10 cavalry" not in seen and "K10" not in seen
    arranger.confirm()

    position = players[0].frame(match)["position"]
    assert len(position["scenery"]) == 7 and position["objectives"][0][0] < 28
    assert position["pieces"]["ab"[1 - seat] + "M"]["at"][1] == pytest.approx(46, abs=1.5)
    expect(arranger.piece("ab"[1 - seat] + "K10")).to_be_visible()


def test_two_taps_on_a_bystander_do_not_end_the_turn(person, site):
    general = General(person, site, field(bM=[36, 60]), PHONE)
    before = general.me.seq
    general.me.press("End turn")
    expect(general.card).to_contain_text("End your turn?")
    for _ in range(2):
        general.me.tap_piece("bM")
        expect(general.page.locator("#notice")).to_contain_text("press Cancel first")
    assert general.me.seq == before and general.position["turn"] == 0
    general.me.confirm()
    assert general.position["turn"] == 1


def test_a_cannon_dragged_forward_says_how_to_aim_and_can_be_hauled(person, site):
    general = General(person, site, field(**GUN, **rank("b", 9, 30, 46)), PHONE)
    general.stroke((36, 10), (36, 15), (36, 20))
    expect(general.card).to_contain_text("That shot would go backwards")
    expect(general.page.locator("#confirm")).to_have_count(0)
    general.me.screenshot("cb-dragged-forward")
    general.me.press("Haul it instead")
    expect(general.card).to_contain_text("Hauled by 4 infantry")
    with general.me.playing():
        general.stroke((36, 10), (36, 15), (36, 20))
    assert general.position["shots"] == 3
    assert general.position["pieces"]["aC1"]["at"] == pytest.approx([36, 20], abs=0.5)


def test_the_flag_takes_a_whole_body_and_a_carrier_walks_towards_his_queen(person, site):
    food = {"f1": {"at": [36, 36]}, "f2": {"at": [20, 20], "carried_by": "a20"}}
    troops = rank("a", 10, 29, 25) | {"a20": [56, 40], "aM": [36, 3]}
    general = General(person, site, field({"objectives": [[36, 36]], "food": food}, **troops), PHONE)
    general.me.press("Infantry")
    general.picked(11)  # with the reserve, and without the carrier
    general.me.press("Back")
    general.me.pick("a05")
    with general.me.playing():
        general.tap(36, 37.5)
    assert sum(figure["moved"] for figure in general.position["pieces"].values()) == 10
    general.me.pick("a20")
    with general.me.playing():
        general.me.tap_piece("aM")
    assert math.dist(general.position["pieces"]["a20"]["at"], (56, 40)) == pytest.approx(12, abs=0.05)


def test_every_lesson_is_passed_by_doing_what_it_says(person, site):
    me = person(site, PHONE).visit("/")
    me.hit(me.page.locator("#game-cannonbelles").get_by_text("Learn"))
    # The piece to pick, any button to press, and where to tap.
    orders = {
        "March": ("a03", "", (36, 37.5)),
        "Fire!": ("aC1", "", (36, 46)),
        "Haul": ("aC1", "Haul", (36, 30)),
        "Charge": ("a06", "", (36, 36)),
        "Prisoners": ("a01", "", (36, 4)),
        "Fetch a pie": ("aK1", "", (36, 24)),
        "Feed the queen": ("aK1", "", (38, 4)),
    }
    for lesson in lessons(GAMES["cannonbelles"]):
        expect(me.page.locator(".lesson")).to_contain_text(lesson.lesson.says)
        piece, button, aim = orders[lesson.title]
        me.connected().pick(piece)
        if button:
            me.press(button)
            expect(me.page.locator("#decision")).to_contain_text("Hauled by")
        with me.playing():
            me.tap_board(*drawn(*aim))
        for step in lesson.script[1:]:
            expect(me.page.locator("#prompt")).to_contain_text(step.goal)
            end_turn(me) if step.action == END else me.confirm()
        expect(me.page.locator("#idle")).to_contain_text(lesson.lesson.done)
        me.screenshot(f"cb-lesson-{piece}-{aim[1]}")
        me.hit(me.page.locator("#idle .primary"))
