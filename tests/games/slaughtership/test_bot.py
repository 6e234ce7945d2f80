from collections import Counter

import pytest

from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.odds import branches
from games.kit.play import begin, play
from games.kit.testing.random_play import RandomMatch, house_rule_sets
from games.slaughtership.bot.ground import warrens_of
from games.slaughtership.bot.turn import deeds, endings, side_of, turn_of
from games.slaughtership.rules.actions import Choose, End, Kick, Move, Shoot
from tests.games.slaughtership.test_rules import GAME, meadow


def view_of(rabbits, **rest):
    return begin(GAME, 2, {}, meadow(rabbits, **rest), SeededDice(0)).position


def strong(view):
    (action,) = choose(GAME, view, view.turn, "strong", SeededDice(0))
    return action


def real_endings(view, action):
    seat, found = view.turn, Counter()
    for after, chance in branches(lambda dice: play(GAME, view, seat, [action], dice).position).endings:
        found[side_of(after, seat), side_of(after, 1 - seat)] += float(chance)
    return found


@pytest.mark.parametrize("rules", [{}, *house_rule_sets(GAME, mixed=2)])
def test_its_model_of_a_turn_agrees_with_the_rules(rules):
    match = RandomMatch(GAME, 2, {"rocks": True, "roads": True, "rules": rules}, seed=1)
    # Crowded in the middle, so that there is much to shoot at and to kick.
    middle = [file + row for file in "cdef" for row in "3456" if file + row not in match.position.rocks]
    for piece, at in zip(list(match.position.pieces), match.some(middle, 8), strict=True):
        match.position = match.position.with_rabbit(piece, at=at)
    for view in match.some((played.before for played in match), 8):
        warren, turn = warrens_of(view)[view.turn], turn_of(view)
        found = list(deeds(warren, turn))
        listed = {action for (action,) in GAME.candidates(view, view.turn, SeededDice(0))}
        assert {deed.action() for deed in found if deed.verb != "shoot once"} == listed - {End()}
        for deed in found:
            modelled = Counter()
            for ending, chance in endings(warren, turn, deed):
                modelled[ending.ours, ending.theirs] += chance
            assert modelled == pytest.approx(real_endings(view, deed.action()))


def test_it_finishes_off_the_weaker_of_two_targets():
    assert strong(view_of("B1:d3 s1:d5:1 s2:f5")) == Shoot(piece="B1", target="s1")


def test_it_gives_up_a_good_shot_when_it_must_hop_to_get_across_in_time():
    assert strong(view_of("B1:d2 s1:e1", round=8)) == Move(piece="B1", to="d3")


def test_it_kicks_an_enemy_back_over_the_line_in_the_last_turn():
    assert strong(view_of("B1:d3 B2:a5 s1:d4 s2:h1", round=10, first=1)) == Kick(piece="B1", target="s1")


def test_it_makes_way_for_a_friend_to_cross():
    view = view_of("B1:a5 B2:a4 s1:h3:1", round=10, first=1)
    view = play(GAME, view, 0, [strong(view)], SeededDice(0)).position
    assert strong(view) == Move(piece="B2", to="a5")


def test_a_bunny_steps_onto_the_carrots():
    assert strong(view_of("B1:d2 s1:d5", round=10, turn=1, carrots="e4")) == Move(piece="s1", to="e4")


def test_it_chooses_the_bunnies():
    view = begin(GAME, 2, {"setup": "full"}, None, SeededDice(0)).position
    assert strong(view.but(setup=view.setup.but(stage="sides"))) == Choose(side="small")


def test_it_still_acts_legally_when_out_of_time():
    view = view_of("B1:d3 s1:d5")
    play(GAME, view, 0, choose(GAME, view, 0, "strong", SeededDice(0), lambda: True), SeededDice(0))
