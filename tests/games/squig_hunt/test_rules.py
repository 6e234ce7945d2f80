import math
from fractions import Fraction
from itertools import combinations

import pytest

from games.kit.book.scenario import referee
from games.kit.dice import SeededDice
from games.kit.geometry.discs import gap
from games.kit.offers import Gesture
from games.kit.plans import Note
from games.kit.play import begin, nearest_legal, odds, play, read_actions, write_actions
from games.kit.testing.random_play import RandomMatch
from games.registry import GAMES
from games.squig_hunt.rules.position import CAVERN

GAME = GAMES["squig-hunt"]
END, RESIGN = {"type": "end"}, {"type": "resign"}


def cavern(rest=None, **figures):
    """A goblin's tribe is his id's letter. A figure is given its place, or a squig its carrier."""
    pieces = {}
    for piece, at in figures.items():
        pieces[piece] = (
            {"kind": "squig"} if piece[0] == "q" else {"kind": "goblin", "seat": "abc".index(piece[0])}
        )
        pieces[piece] |= {"carried_by": at} if isinstance(at, str) else {"at": at}
    return {"pieces": pieces} | (rest or {})


def check(position, steps, expect, seats=2):
    script = [{"seat": seat, "action": action, "dice": dice} for seat, action, *dice in steps]
    report = referee(
        {"game": "squig-hunt", "seats": seats, "position": position, "script": script, "expect": expect},
        GAMES,
    )
    assert report.get("mismatches") == [], report.get("error")


def at(**places):
    return {"position": {"pieces": {piece: place and {"at": place} for piece, place in places.items()}}}


LAST = {"turn": 1}


def test_a_squig_with_no_room_inwards_lands_on_the_next_bearing_clockwise():
    rock = {"rocks": [{"at": [0, -17], "radius": 0.5}]}
    position = cavern(LAST | rock, a1=[0, -20], b1=[0, 20], q01="a1")
    check(position, [(1, END, 6, 4, 1, 1)], at(q01=[2.17, -18.75]))


def test_a_squig_with_no_room_at_all_stays_in_the_net():
    ring = {"rocks": [{"at": [x, y], "radius": 2} for x, y in [(3.5, 0), (-3.5, 0), (0, 3.5), (0, -3.5)]]}
    check(
        cavern(LAST | ring, a1=[0, 0], b1=[0, 20], q01="a1"),
        [(1, END, 6, 1)],
        {"position": {"pieces": {"q01": {"carried_by": "a1"}}}},
    )


def test_an_escaped_squig_bites_its_carrier_before_an_earlier_id():
    check(cavern(LAST, a1=[0, -15], b1=[0, -20], q01="b1"), [(1, END, 6, 5, 3)], at(b1=None, a1=[0, -15]))


def test_a_squig_freed_by_a_bite_waits_for_the_next_round():
    position = cavern(LAST, a1=[0, -20], b1=[0, 20], q01=[0, -17.5], q02="a1")
    check(position, [(1, END, 1, 4, 3)], at(a1=None, q02=[0, -20]))


def test_a_squig_hops_a_rock_but_stops_short_of_landing_on_one():
    position = cavern(
        LAST | {"rocks": [{"at": [6, 0], "radius": 2}, {"at": [16, 0], "radius": 3}]},
        a1=[0, -20],
        b1=[0, 20],
        q01=[0, 0],
    )
    check(position, [(1, END, 90, 4, 4, 4, 4, 1)], at(q01=[11.75, 0]))


def test_a_squig_set_back_by_a_rock_still_bites():
    position = cavern(LAST | {"rocks": [{"at": [8, 0], "radius": 2}]}, a1=[12, 0], b1=[0, 20], q01=[0, 0])
    check(position, [(1, END, 90, 4, 4, 4, 4, 3)], at(q01=[4.75, 0], a1=None))


def test_a_squig_that_skirts_the_wall_runs_into_a_goblin_there():
    position = cavern(LAST, a1=[0, 33.75], b1=[0, -20], q01=[-10, 30])
    check(position, [(1, END, 10, 6, 6, 6, 6, 1, 1)], at(q01=[-2.5, 33.66]))


def test_the_hunt_stops_rolling_when_the_last_goblin_is_eaten():
    position = cavern({"order": [0], "banked": [1, 2]}, a1=[0, -20], q01=[0, -17.5], q02=[10, 10])
    check(position, [(0, END, 4, 3)], {"outcome": {"winners": [1], "scores": [1, 2]}} | at(q02=[10, 10]))


def test_a_dead_tribe_is_skipped_and_draws_no_card():
    position = cavern(a1=[0, -20], c1=[0, 20], q01="a1")
    check(position, [(0, END), (2, END, 1, 2)], {"position": {"order": [2, 0], "turn": 2}}, seats=3)


def test_a_net_at_the_mouth_banks_at_once_and_he_stays_in_for_the_turn():
    net, out = (
        {"type": "net", "piece": "a1", "target": "q01"},
        {"type": "move", "piece": "a1", "to": [0, -25]},
    )
    position = cavern(a1=[0, -30], b1=[0, 20], q01=[0, -27.5], q02=[9, 9])
    check(
        position,
        [(0, net, 4), (0, out)],
        {"position": {"banked": [1, 0]}, "refused": {"step": 1, "rule": "SH-12"}},
    )


def test_a_tribe_that_resigns_drops_its_squig_and_the_rest_play_on():
    position = cavern({"banked": [5, 0, 1], "round": 12}, a1=[0, -20], b1=[0, 20], c1=[20, 0], q01="a1")
    check(position, [(0, RESIGN)], {"to_act": [1]} | at(a1=None, q01=[0, -20]), seats=3)
    check(
        position,
        [(0, RESIGN), (1, END), (2, END)],
        {"outcome": {"winners": [2], "scores": [5, 0, 1]}},
        seats=3,
    )


@pytest.mark.parametrize(
    ("position", "field"),
    [
        (cavern(a1=[0, 0], b1=[1, 0], q01=[9, 9]), "pieces.b1.at: overlaps pieces.a1"),
        (cavern(a1=[0, 34], q01=[9, 9]), "pieces.a1.at"),
        (cavern(a1=[0, 0], q01="b9"), "pieces.q01.carried_by"),
        (cavern(a1=[0, 0], q01="a1", q02="a1"), "pieces.q02.carried_by"),
        (cavern(a1=[0, 0], q01=None), "pieces.q01.at"),
        (cavern(c1=[0, 0], q01=[9, 9]), "pieces.c1.seat"),
        (cavern({"order": [0, 0]}, a1=[0, 0], q01=[9, 9]), "order"),
        (cavern({"banked": [1]}, a1=[0, 0], q01=[9, 9]), "banked"),
    ],
)
def test_an_impossible_position_names_its_field(position, field):
    assert referee({"game": "squig-hunt", "position": position}, GAMES)["error"].startswith(
        f"position.{field}"
    )


@pytest.mark.parametrize(("seats", "squigs"), [(2, 5), (3, 8), (4, 12), (5, 12), (6, 12)])
@pytest.mark.parametrize("seed", range(5))
def test_the_cavern_is_set_up_as_the_rules_say(seats, squigs, seed):
    position = begin(GAME, seats, {"setup": "full"}, None, SeededDice(seed)).position
    assert len(position.squigs()) == squigs and len(position.rocks) == 5
    assert all(gap(one.disc, other.disc) >= 300 for one, other in combinations(position.rocks, 2))
    middles = [rock.at for rock in position.rocks] + [position.base(squig).at for squig in position.squigs()]
    assert all(math.hypot(*middle) <= 1500 for middle in middles)
    for seat in range(seats):
        assert [
            gap(position.base(goblin), position.mouth(seat)) <= 400 for goblin in position.goblins(seat)
        ] == [True] * 5
    assert position.mouth(0).at == (0, -3500) and position.mouth(1).at[0] <= 0


@pytest.mark.parametrize("seats", [2, 6])
def test_nothing_ever_overlaps_or_leaves_the_cavern(seats):
    for turn in RandomMatch(GAME, seats, {}, seats):
        position = turn.step.position
        bases = list(position.on_floor(list(position.pieces)).values())
        assert all(map(CAVERN.holds, bases))
        assert all(
            gap(*pair) > -2.001 for pair in combinations([*bases, *(rock.disc for rock in position.rocks)], 2)
        )


def opened(position):
    return begin(GAME, 2, {}, position, SeededDice(0)).position


def test_a_preview_shortens_a_move_and_runs_up_to_a_squig():
    view = opened(cavern(a1=[0, -20], b1=[10, -20], q01=[0, -10]))

    def meant(action):
        actions = nearest_legal(GAME, view, 0, read_actions(GAME, action))
        return write_actions(actions), [chance for _, chance in odds(GAME, view, 0, actions).rows]

    net, attack = (
        {"type": "net", "piece": "a1", "target": "q01"},
        {"type": "attack", "piece": "a1", "target": "b1"},
    )
    assert meant({"type": "move", "piece": "a1", "to": [-25, -20]})[0]["to"][0] == pytest.approx(
        -16, abs=0.05
    )
    assert meant(net) == ([{"type": "move", "piece": "a1", "to": [0, -12.5]}, net], [Fraction(1, 2)] * 2)
    assert meant(attack)[1] == [Fraction(3, 4), Fraction(1, 4)]


def test_head_home_moves_every_carrier_and_banks_those_in_reach():
    view = opened(cavern(a1=[0, -24], a2=[0, -21], a3=[0, 0], b1=[0, 20], q01="a1", q02="a2", q03=[9, 9]))
    after = play(GAME, view, 0, GAME.plan(view, 0, Gesture(verb="home")).actions, SeededDice(0)).position
    assert after.banked == (1, 0)
    assert [after.pieces[goblin].at for goblin in ("a1", "a2", "a3")] == [None, (0, -2900), (0, 0)]


def planned(position, **gesture):
    return GAME.plan(begin(GAME, 2, {}, position, SeededDice(0)).position, 0, Gesture(**gesture))


def said(plan, kind):
    return " ".join(str(row.text) for row in plan.all(kind))


def test_ending_a_turn_early_lists_the_idle_goblins_as_a_sentence():
    position = cavern(a1=[0, -20], a2=[5, -20], a3=[10, -20], b1=[0, 20], q01=[0, 0])
    assert said(planned(position, verb="end"), Note) == "Snik, Grub and Nobble can still act."


def test_a_carriers_run_says_how_far_the_tunnel_still_is():
    shown = planned(cavern(a1=[0, -10], b1=[0, 20], q01="a1"), pieces=("a1",), point=(0, -14.75))
    assert said(shown, Note) == "Runs 4.8 cm of 8 cm. The tunnel is 15 cm further."


def test_the_set_up_lasts_until_every_tribe_is_ready():
    dice, ready = SeededDice(0), read_actions(GAME, END)
    position = begin(GAME, 2, {"setup": "full"}, None, dice).position
    position = play(GAME, position, 0, ready, dice).position
    assert GAME.is_setting_up(position)
    position = play(GAME, position, 1, ready, dice).position
    assert (GAME.is_setting_up(position), GAME.progress(position)) == (False, (1, 12))
