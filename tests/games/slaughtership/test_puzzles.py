"""Each puzzle is proved by searching the whole of its one turn."""

from collections import Counter

import pytest

from games.kit.book.rulebook import shelf
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.odds import branches
from games.kit.play import begin, play, read_actions
from games.slaughtership.rules.actions import End, Kick
from tests.games.slaughtership.test_rules import GAME

PUZZLES = {name: one for name, one in shelf(GAME).items() if one.puzzle}
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)


def opening(puzzle):
    return begin(GAME, 2, puzzle.options, puzzle.position, SeededDice(0)).position


def falls(position, actions):
    every_way = branches(lambda dice: play(GAME, position, 0, actions, dice).position)
    assert every_way.exact
    return [after for after, _ in every_way.endings]


def unlucky_lines(position, known):
    """How many lines win and how many do not, if every roll fails. Only the first sort can be forced wins."""
    if outcome := GAME.outcome(position):
        return Counter([outcome.winners == (0,)])
    key = (frozenset(position.acted), frozenset(position.pieces.items()))
    if key not in known:
        known[key] = Counter()
        for (action,) in GAME.candidates(position, 0, SeededDice(0)):
            dice = ScriptedDice([1, 6] if isinstance(action, Kick) else [1, 1])
            known[key].update(unlucky_lines(GAME.apply(position, 0, action, dice).position, known))
    return known[key]


def test_there_are_five():
    assert list(PUZZLES) == [f"puzzle-{number}" for number in range(1, 6)]


@each_puzzle
def test_it_is_the_very_last_turn_and_ending_it_does_not_win(puzzle):
    position = opening(puzzle)
    assert list(GAME.prompts(position)) == [0]
    (after,) = falls(position, [End()])
    assert 0 not in GAME.outcome(after).winners


@each_puzzle
def test_its_solution_wins_under_every_fall_of_the_dice(puzzle):
    positions = [opening(puzzle)]
    for step in puzzle.script:
        positions = [after for one in positions for after in falls(one, read_actions(GAME, step.action))]
    assert {GAME.outcome(one).winners for one in positions} == {(0,)}


@pytest.mark.parametrize(("name", "most"), list(zip(PUZZLES, [1, 50, 1, 1, 1], strict=True)))
def test_few_lines_win_whatever_the_dice(name, most):
    lines = unlucky_lines(opening(PUZZLES[name]), {})
    assert 0 < lines[True] <= most
    assert lines[True] < lines.total() / 20
