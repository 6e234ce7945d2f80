"""The strong computer's own model of the game agrees with the rules."""

import random

import pytest

from games.aussie_chess.bot.strong.routes import all_routes, sharp_routes
from games.aussie_chess.bot.strong.sketch import Sketch
from games.aussie_chess.bot.strong.thinking import actions_for, choices
from games.kit.dice import SeededDice
from games.kit.testing.random_play import house_rule_sets
from tests.games.aussie_chess.positions import GAME, any_start, played, scrums


def check_every_turn(view):
    """Returns the positions that whole turns reach."""
    reached = []
    for choice in choices(view):
        after = played(view, actions_for(view, choice.route))
        assert not after.moving
        if after.turn != view.turn:  # a win leaves the turn unfinished
            real = Sketch.of(after)
            assert all(getattr(choice.sketch, field) == getattr(real, field) for field in Sketch.__slots__)
            assert real.fingerprint == after.fingerprint()
        reached.append(after)
    expected = [played(view, turn) for turn in GAME.candidates(view, view.turn, SeededDice(0))]
    assert {one.fingerprint() for one in reached} == {one.fingerprint() for one in expected}
    return reached


def test_sketches_agree_with_the_rules_in_a_crowd():
    for view in scrums(30):
        check_every_turn(view)


def test_sketches_agree_with_the_rules_half_way_through_a_turn():
    for view in scrums(4):
        for first in {turn[0] for turn in GAME.candidates(view, view.turn, SeededDice(0)) if len(turn) > 1}:
            check_every_turn(played(view, [first]))


@pytest.mark.parametrize("number", range(6))
def test_sketches_agree_with_the_rules_on_any_map_and_under_any_house_rules(number):
    chance = random.Random(number)
    view = any_start(chance, {"rules": house_rule_sets(GAME)[number]})
    for _ in range(20):
        if GAME.outcome(view) is None:
            view = chance.choice(check_every_turn(view))


def test_the_sharp_routes_are_legal_and_seldom_miss_the_biggest_haul():
    missed = 0
    for sketch in map(Sketch.of, scrums(60)):
        enemy = 1 - sketch.seat
        sharp, every = (
            {one.fingerprint: one.sides[enemy].bit_count() for one in map(sketch.after, routes)}
            for routes in (sharp_routes(sketch), all_routes(sketch))
        )
        assert sharp.keys() <= every.keys()
        missed += min(sharp.values(), default=sketch.sides[enemy].bit_count()) > min(every.values())
    assert missed <= 3
