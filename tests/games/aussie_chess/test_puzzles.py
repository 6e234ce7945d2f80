import pytest

from games.kit.book.rulebook import shelf
from games.kit.dice import SeededDice
from games.kit.play import begin, listed_actions, play, read_actions
from games.kit.story.narration import Action, tale_of
from games.kit.testing.stories import check_story
from games.kit.testing.wording import NAMES
from tests.games.aussie_chess.positions import GAME


def turns(view, steps=()):
    """Every way to play out the turn, by the offers and not by the computer's shorter list."""
    for action in listed_actions(GAME, view, 0):
        step = play(GAME, view, 0, read_actions(GAME, action), SeededDice(0))
        line = (*steps, Action(len(steps), 0, view, step.position, step.events))
        yield from turns(step.position, line) if step.position.moving else [(line, step.position)]


@pytest.mark.parametrize("number", range(1, 6))
def test_one_line_wins_and_every_other_loses_at_once(number):
    puzzle = shelf(GAME)[f"puzzle-{number}"]
    start = begin(GAME, 2, puzzle.options, puzzle.position, SeededDice(0)).position
    assert puzzle.puzzle and GAME.editor.from_moment(start) == start
    outcomes = []
    for line, end in turns(start):
        outcomes.append(outcome := GAME.outcome(end))
        assert outcome.cause in GAME.about.endings and GAME.explain(end, outcome, NAMES)
        check_story(GAME, tale_of(GAME, line, end, outcome, NAMES[:2], number))
    winners = [outcome.winners for outcome in outcomes]
    assert winners.count((0,)) == 1 and winners.count((1,)) == len(winners) - 1 > 30
