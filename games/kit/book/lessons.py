"""Lessons are scenarios. The learner has seat 0, and a step is right if the goal can still be reached."""

from collections.abc import Sequence
from typing import Any

from games.kit.book.scenario import Scenario, mismatches, report_on
from games.kit.dice import ScriptedDice
from games.kit.model import Malformed, Model
from games.kit.play import play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game

LEARNER = 0


def is_on_course(game: Game, lesson: Scenario, step: int, position: Any, actions: Sequence[Model]) -> bool:
    """Whether these actions, in place of the script's own step, lead to what the lesson expects."""
    try:
        position = play(game, position, LEARNER, actions, ScriptedDice(lesson.script[step].dice)).position
        for later in lesson.script[step + 1 :]:
            position = play(
                game, position, later.seat, read_actions(game, later.action), ScriptedDice(later.dice)
            ).position
    except (IllegalAction, Malformed):
        return False
    return not any(mismatches(lesson.expect, report_on(game, position)))
