"""The processes in which computers think."""

import logging
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from app.processes import JobFailed, ProcessPool
from games.kit.ai.search import choose
from games.kit.ai.styles import Level
from games.kit.dice import SeededDice
from games.kit.model import Model
from games.kit.play import play
from games.kit.ruleset import BasePosition
from games.registry import GAMES

log = logging.getLogger(__name__)

MOST_PROCESSES = max(2, min(4, (os.cpu_count() or 1) - 1))
SECONDS_OF_GRACE = 1.0  # past its cap, for a search to notice and answer


@dataclass(frozen=True)
class Question:
    """All that a process is told."""

    game: str
    view: BasePosition
    seat: int
    level: Level
    seed: str
    seconds: float


class BotPool:
    def __init__(self, most: int = MOST_PROCESSES) -> None:
        self._processes = ProcessPool(most, niceness=10)

    async def answer(self, question: Question) -> Sequence[Model]:
        try:
            return await self._processes.run(partial(_think, question), question.seconds + SECONDS_OF_GRACE)
        except JobFailed as error:
            log.warning("A computer failed to think in %s, and plays a simple move: %s", question.game, error)
            return _fallback(question)

    def stop(self) -> None:
        self._processes.stop()


def _think(question: Question) -> Sequence[Model]:
    game, view, seat, dice = GAMES[question.game], question.view, question.seat, SeededDice(question.seed)
    deadline = time.monotonic() + question.seconds
    actions = choose(game, view, seat, question.level, dice, lambda: time.monotonic() > deadline)
    # A lone candidate is never played out by the search, so nothing has shown yet that it is legal.
    dice.looking_ahead = True
    play(game, view, seat, actions, dice)
    return actions


def _fallback(question: Question) -> Sequence[Model]:
    """Any candidate; or if the game's computer is too broken for that, what it plays when time runs out."""
    game = GAMES[question.game]
    try:
        return choose(game, question.view, question.seat, "random", SeededDice(question.seed))
    except Exception:
        if action := game.default_action(question.view, question.seat):
            return [action]
        raise
