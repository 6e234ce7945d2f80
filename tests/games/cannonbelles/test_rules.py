from fractions import Fraction
from itertools import combinations

import pytest

from games.cannonbelles.rules.deployment.back_lines import on_line
from games.cannonbelles.rules.position import FIELD
from games.kit.book.scenario import referee
from games.kit.dice import SeededDice
from games.kit.geometry.discs import gap
from games.kit.offers import Gesture
from games.kit.plans import Fact, Note
from games.kit.play import begin, odds, read_actions
from games.kit.testing.random_play import RandomMatch
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
END, RESIGN, LOSSES = ({"type": kind} for kind in ("end", "resign", "losses"))
DEAD_ON = (3, 4, 3, 4)


def check(position, steps, expect, seats=2):
    script = [{"seat": seat, "action": action, "dice": dice} for seat, action, *dice in steps]
    report = referee(
        {"game": "cannonbelles", "seats": seats, "position": position, "script": script, "expect": expect},
        GAMES,
    )
    assert report.get("mismatches") == [], report.get("error")
    return report["position"]


def pieces(rest=None, **expected):
    return {
        "position": {
            "pieces": {
                piece: {"at": one} if isinstance(one, list) else one for piece, one in expected.items()
            }
        }
        | (rest or {})
    }


def refused(rule, step=0):
    return {"refused": {"step": step, "rule": rule}}


def move(**to):
    return {"type": "move", "to": to}


def fire(x, y):
    return {"type": "fire", "piece": "aC1", "at": [x, y]}


def test_a_group_may_swap_places_but_not_share_one():
    position = field(a01=[30, 10], a02=[32, 10])
    check(position, [(0, move(a01=[32, 10], a02=[30, 10]))], pieces(a01=[32, 10], a02=[30, 10]))
    check(position, [(0, move(a01=[31, 15], a02=[31.5, 15]))], refused("FM-3"))


def test_those_who_halt_are_set_down_last_in_id_order():
    position = field(a01=[36, 29], a02=[36, 31], b01=[36, 36])
    check(position, [(0, move(a01=[36, 39], a02=[36, 41]))], pieces(a01=[36, 34], a02=[36, 33]))


def test_a_soldier_ignores_an_enemy_he_starts_beside_and_any_who_is_unarmed():
    position = field(a01=[36, 34], b01=[36, 36], b02={"at": [36, 40], "freed": True})
    check(position, [(0, move(a01=[36, 44]))], pieces(a01=[36, 44]))


def test_a_move_is_refused_if_one_who_halts_has_nowhere_to_stand():
    position = field(a01=[36, 33.8], a02=[30, 30], b01=[36, 36])
    check(position, [(0, move(a01=[36, 40], a02=[36, 33.8]))], refused("CB-6"))


@pytest.mark.parametrize(
    "crew", [["a01", "a02", "a03"], ["a01", "a02", "a03", "a03"], ["a01", "a02", "a03", "a99"]]
)
def test_hauling_needs_four_different_crew_nearby(crew):
    check(
        field(**GUN), [(0, {"type": "haul", "piece": "aC1", "crew": crew, "to": [36, 12]})], refused("CB-8")
    )


def test_a_full_queen_is_hauled_even_after_marching():
    position = field(**rank("a", 4, 33, 17), aM={"at": [36, 20], "eaten": 5})
    haul = {"type": "haul", "piece": "aM", "crew": ["a01", "a02", "a03", "a04"], "to": [36, 8]}
    check(position, [(0, move(a99=[3, 15])), (0, haul)], pieces(aM=[36, 8], a01=[33, 5]))


def test_a_rider_takes_3_off_the_roll():
    check(
        field(**GUN, bK1=[36, 41], b01=[36, 43], b02=[36, 44.5]),
        [(0, fire(36, 40), *DEAD_ON)],
        pieces(bK1=None, b01=None, b02=[36, 44.5]),
    )


def test_a_ball_that_lands_touching_a_queen_does_nothing():
    check(
        field(**GUN, bM=[37.3, 40], b01=[36, 42]),
        [(0, fire(36, 40), *DEAD_ON)],
        pieces({"scores": [0, 0]}, b01=[36, 42]),
    )


def test_a_glancing_rebound_turns_the_ball_as_in_billiards():
    # It meets the rim at (36, 42), where the normal is at 45 degrees, and so leaves due west.
    position = field(
        {"scenery": [{"at": [37.59, 43.59], "radius": 2}]}, **GUN, b01=[33.5, 42], b02=[34.6, 44.5]
    )
    check(position, [(0, fire(36, 40), *DEAD_ON)], pieces(b01=None, b02=[34.6, 44.5]))


def test_a_rolling_ball_only_bounces_off_a_cannon_and_ignores_friends_behind_its_own():
    position = field(
        {"scenery": [{"at": [37.8, 14], "radius": 1}]},
        **GUN | {"aC1": [36, 10]},
        bC1=[36, 44],
        a05=[38.5, 9.5],
    )
    check(position, [(0, fire(36, 40), *DEAD_ON)], pieces(bC1=[36, 44]))
    # Aimed east along y = 10, it comes straight back off a rock, and then back again off its own cannon.
    position = field({"scenery": [{"at": [41, 10], "radius": 1}]}, **GUN, a05=[38, 10])
    check(position, [(0, fire(39, 10), *DEAD_ON)], pieces({"scores": [0, 1]}, a05=None, a04=[39, 7]))


def test_a_soldier_shot_by_his_own_side_scores_for_every_other_army():
    check(
        field(**GUN, a05=[36, 41], c01=[3, 40]),
        [(0, fire(36, 40), *DEAD_ON)],
        {"position": {"scores": [0, 1, 1]}},
        seats=3,
    )


def test_the_odds_of_a_shot_are_exact():
    view = begin(GAME, 2, {}, field(**GUN, bC1=[36, 50]), SeededDice(0)).position
    found = odds(GAME, view, 0, read_actions(GAME, fire(36, 50)))
    # A touch is within 1.6. Two degrees is 1.4 across and 4% is 1.6 along, so either may be one step out.
    assert {str(row.label): chance for row, chance in found.rows} == {
        "Misfire": Fraction(2, 36),
        "A cannon": Fraction(16 * 6 + 6 * 10, 36 * 36),
        "Nobody": Fraction(34 * 36 - 156, 36 * 36),
    }


def test_separate_melees_are_fought_in_id_order_each_with_its_die():
    position = field(a01=[10, 30], a02=[10, 28], b01=[10, 31.5], a03=[50, 30], b02=[50, 31.5], b03=[50, 33])
    steps = [(0, END, 6), (0, LOSSES, 1), (0, LOSSES)]
    check(position, steps, pieces({"turn": 1, "scores": [2, 1]}, b01=None, a03={"held_by": "b03"}, b02=None))


def test_melees_that_share_a_soldier_are_one():
    position = field(a01=[20, 30], b01=[20, 31.5], a02=[26, 30], a03=[32, 30], b02=[32, 31.5])
    check(position, [(0, END, 4), (0, LOSSES)], {"position": {"scores": [2, 2], "turn": 1}})


@pytest.mark.parametrize(
    "losses",
    [
        {"defeated": ["a01", "b01"]},
        {"defeated": ["a99"], "prisoners": ["b01"]},
        {"prisoners": ["b01"]},
        {"defeated": ["a01", "a01"], "prisoners": ["b01"]},
    ],
)
def test_wrong_losses_are_refused(losses):
    position = field(a01=[10, 30], a02=[10, 28], b01=[10, 31.5])
    check(position, [(0, END, 1), (0, LOSSES | losses)], refused("CB-17", 1))
    check(position, [(0, END, 1), (0, END)], refused("CB-18", 1))


def test_an_escort_who_is_taken_lets_his_own_prisoners_go():
    position = field(aK1=[10, 30], b01=[10, 32], a01="b01")
    check(
        position,
        [(0, END, 1), (0, LOSSES)],
        pieces(b01={"held_by": "aK1"}, a01={"freed": True, "at": [10, 32]}),
    )


def test_a_guard_within_6_keeps_a_cannon_and_a_queen_safe():
    position = field(**rank("a", 4, 34, 36), bC1=[36, 40], bM=[32, 36], b01=[31, 43])
    check(position, [(0, END)], pieces(bC1={"seat": 1}, bM=[32, 36]))


def test_a_queen_is_rescued_only_when_her_captors_are_away():
    jailed = {"aM": {"at": [36, 68], "imprisoned_by": 1}, "a01": [36, 66]}
    check(field(**jailed), [(0, END)], pieces(aM={"imprisoned_by": None}))
    check(field(**jailed, b01=[42, 68]), [(0, END)], pieces(aM={"imprisoned_by": 1}))


def test_revived_figures_stand_on_the_back_line_under_new_ids_and_the_token_returns():
    rest = {"defeated": [{"cannon": 1}, {}], "food": {"f1": {"at": [20, 20], "carried_by": "a01"}}}
    feed = {"type": "feed", "piece": "a01", "target": "aM", "revive": {"cannon": 1}}
    position = field(rest, a01=[36, 32], aM=[36, 30])
    gun = check(position, [(0, feed)], pieces(aR01={"kind": "cannon", "moved": True}))["pieces"]["aR01"]
    assert on_line("south", [100 * part for part in gun["at"]])
    check(
        position, [(0, feed), (0, END)], {"position": {"food": {"f1": {"eaten": False, "carried_by": None}}}}
    )


def test_a_full_queen_who_misses_a_turn_at_home_starts_again():
    check(
        field({"turn": 1}, aM={"at": [36, 9], "eaten": 5, "rested": 2}),
        [(1, END)],
        pieces(aM={"eaten": 5, "rested": 0}),
    )


def test_an_army_that_resigns_lets_go_of_everything_and_its_turn_passes():
    position = field(
        {"food": {"f1": {"at": [20, 20], "carried_by": "a02"}}},
        a01=[30, 30],
        a02=[40, 30],
        b01="a01",
        cM={"at": [36, 3], "imprisoned_by": 0},
        c01=[3, 40],
    )
    expected = pieces(
        {"food": {"f1": {"carried_by": None}}}, a01=None, b01={"freed": True}, cM={"imprisoned_by": None}
    )
    check(position, [(0, RESIGN)], expected | {"to_act": [1]}, seats=3)


@pytest.mark.parametrize(
    ("options", "minutes"),
    [({}, 4), ({"army": "big-parade"}, 3), ({"short": True}, 2), ({"timer": False}, None)],
)
def test_a_turn_lasts_a_minute_for_each_cannon_and_each_thirty_soldiers(options, minutes):
    allowed = GAME.time_allowed(begin(GAME, 2, options, None, SeededDice(0)).position)
    assert (allowed and allowed.seconds / 60) == minutes


@pytest.mark.parametrize(
    ("options", "army"),
    [
        ({}, (35, 4, 2)),
        ({"army": "flying-column"}, (15, 10, 1)),
        ({"army": "big-parade"}, (45, 4, 1)),
        ({"short": True}, (15, 3, 1)),
        ({"points": 100}, (55, 5, 2)),
    ],
)
def test_quick_set_up_gives_every_army_the_same_on_its_back_line(options, army):
    position = begin(GAME, 4, options, None, SeededDice(1)).position
    for seat, edge in enumerate(position.edges):
        assert tuple(
            len(position.on_field(kind, seat=seat)) for kind in ("infantry", "cavalry", "cannon", "monarch")
        ) == (*army, 1)
        assert all(on_line(edge, base.at) for base in position.on_field(seat=seat).values())
    assert position.objectives == ((3600, 3600),) and len(position.food) == 5


@pytest.mark.parametrize("seats", [2, 4])
def test_nothing_overlaps_and_every_position_in_play_could_be_chosen(seats):
    for turn in RandomMatch(GAME, seats, {"short": True}, seats):
        position = turn.step.position
        bases = list(position.on_field().values())
        assert all(map(FIELD.holds, bases)) and all(gap(*pair) > -2.001 for pair in combinations(bases, 2))
        assert begin(GAME, seats, {}, position.as_json(), SeededDice(0)).position == position


@pytest.mark.parametrize(
    ("position", "named"),
    [
        (field(a01="a02", a02=[9, 9]), "pieces.a01.held_by"),
        (field(a01="b01", b01="a01"), "pieces.a01.held_by"),
        (field(a01=[9, 9], a02=[9, 9.5]), "pieces.a02.at"),
        (field({"die": 3}), "die"),
        (field({"edges": ["south", "south"]}), "edges"),
        (field({"food": {"f1": {"at": [9, 9], "carried_by": "zz"}}}), "food.f1.carried_by"),
    ],
)
def test_an_impossible_position_names_its_field(position, named):
    assert referee({"game": "cannonbelles", "position": position}, GAMES)["error"].startswith(
        f"position.{named}"
    )


@pytest.mark.parametrize(
    ("rest", "figures", "status"),
    [
        ({}, GUN, "ready"),
        ({"round": 1}, GUN, "fires from round 2"),
        ({"marched": True}, GUN, "done: the troops have marched"),
        ({}, {"aC1": GUN["aC1"]}, "short of crew"),
    ],
)
def test_a_cannon_that_cannot_fire_says_why(rest, figures, status):
    position = begin(GAME, 2, {}, field(rest, **figures), SeededDice(0)).position
    assert {piece.id: str(piece.status) for piece in GAME.scene(position, 0).pieces}["aC1"] == status


def test_a_march_says_when_a_charge_falls_short_and_when_it_takes_a_flag():
    position = field({"objectives": [[36, 36]]}, a01=[36, 20], b01=[36, 50])
    view = begin(GAME, 2, {}, position, SeededDice(0)).position
    plan = GAME.plan(view, 0, Gesture(pieces=("a01",), target="b01"))
    assert "out of reach" in str(plan.all(Note)[0].text)
    assert [(str(fact.label), str(fact.value)) for fact in plan.all(Fact)] == [
        ("Holds a flag", "30 points, if kept to the end")
    ]
