import math

import pytest

from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.geometry.detours import shortest_path
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import ahead
from games.kit.play import Resign, begin, play
from games.squig_hunt.bot.survey import Survey
from games.squig_hunt.bot.walking import walk
from games.squig_hunt.rules.actions import Attack, Net
from games.squig_hunt.rules.position import RADIUS
from games.squig_hunt.rules.squigs import squig_phase
from tests.games.squig_hunt.test_rules import GAME, cavern


def position_of(rest=None, rules=None, **figures):
    return begin(GAME, 2, {"rules": rules or {}}, cavern(rest, **figures), SeededDice(0)).position


def chosen(position, **limits):
    return choose(GAME, position, position.turn, "strong", SeededDice(0), **limits)


def after(position, **limits):
    return play(GAME, position, position.turn, chosen(position, **limits), SeededDice(0)).position


def test_it_attacks_the_carrier_who_is_about_to_win_and_not_the_nearer_goblin():
    position = position_of({"banked": [2, 2]}, a1=[0, 10], b1=[0, 25], b2=[3, 10], q01="b1")
    assert chosen(position)[-1] == Attack(piece="a1", target="b1")


def test_it_nets_from_the_side_that_banks_at_once():
    position = position_of({"round": 12}, rules={"net": 1}, a1=[0, -18], b1=[0, 20], q01=[0, -28])
    assert after(position).banked == (1, 0)


def test_a_second_goblin_nets_the_squig_that_the_first_has_missed():
    position = position_of(a1=[0, -17.5], a2=[10, -20], b1=[0, 30], q01=[0, -15], q02=[20, -15])
    assert chosen(position.with_figure("a1", moved=True, acted=True))[-1] == Net(piece="a2", target="q01")


def test_with_the_tie_break_in_hand_it_runs_out_of_reach_in_the_last_round():
    position = position_of({"round": 12}, a1=[0, -10], a2=[0, -30], b1=[0, 0], q01=[30, 0])
    assert math.dist(after(position).pieces["a1"].at, (0, 0)) > 1860


@pytest.mark.parametrize("place", [[0, -24], [0, -31]])
@pytest.mark.parametrize("hurried", [False, True])
def test_a_carrier_banks_when_he_can(place, hurried):
    position = position_of(a1=place, b1=[0, 20], q01="a1", q02=[0, 0])
    assert after(position, out_of_time=lambda: hurried).banked == (1, 0)


def test_a_carrier_goes_round_a_wall_of_rocks():
    wall = {"rocks": [{"at": [x, -20], "radius": 4} for x in (-12, -6, 0, 6, 12)]}
    position = position_of(wall, a1=[2, -14], b1=[0, 30], q01="a1", q02=[25, 20])
    for _ in range(5):
        position = after(position).rested()
    assert position.banked == (1, 0)


def test_its_measure_of_a_walk_round_one_rock_is_the_rules():
    dice, rock = SeededDice(1), Disc((0, 0), 400)
    for _ in range(100):
        start, end = (ahead((0, 0), dice.roll(360), 525 + dice.roll(1000)) for _ in range(2))
        assert walk(start, end, [rock]) == pytest.approx(shortest_path(start, end, RADIUS, [rock]).length)


@pytest.mark.parametrize(("rules", "away"), [({}, 5), ({"bounce": 2, "eat": 1}, 7), ({"bite": 2}, 2.5)])
def test_its_chance_of_being_eaten_is_the_rules(rules, away):
    position, dice = position_of(rules=rules, a1=[0, 0], b1=[0, 33], q01=[away, 0]), SeededDice(2)
    survey = Survey(position, 0)
    stand = survey.stand("a1")
    eaten = sum("a1" not in squig_phase(position, dice).position.pieces for _ in range(600)) / 600
    assert (survey.mauled if stand.touches else stand.run_over[0]) == pytest.approx(eaten, abs=0.05)


def test_it_plays_legally_in_set_up_under_house_rules_and_after_a_resignation():
    options = {"rounds": 3, "setup": "full", "rules": {"goblins": 2, "run": 30, "net": 1, "escape": 2}}
    dice = SeededDice(3)
    position = begin(GAME, 4, options, None, dice).position
    while not GAME.outcome(position):
        seat = min(GAME.prompts(position))
        resigns = seat == 1 and position.round == 2
        actions = [Resign()] if resigns else choose(GAME, position, seat, "strong", dice)
        position = play(GAME, position, seat, actions, dice).position
    assert position.resigned == (1,)
