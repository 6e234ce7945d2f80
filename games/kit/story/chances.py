"""The computer's estimate of each seat's chance of winning, for looking back on a match.

It is a softmax over a few signs of how each seat stands. A game's weights for them are in its `chances.json`,
which `scripts/fit_chances.py` writes.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from games.kit.book.rulebook import package_of
from games.kit.model import Model
from games.kit.ruleset import Game


class Signs(NamedTuple):
    evaluation: float
    leads: float  # its share of the win, if the game stopped now
    to_act: bool
    lateness: float  # 1 in the last round, less the more are left, and 0 in a game without rounds


class Fit(Model):
    scale: float = 1  # the size of an ordinary evaluation
    # As in `terms`. A game that has not been fitted goes by who leads.
    weights: tuple[float, ...] = (0, 0, 0, 0.5, 1, 0, 0)


def signs(game: Game, view: Any, seats: int) -> dict[int, Signs]:
    """For each seat that is still playing."""
    standing, progress, prompts = game.standing(view), game.progress(view), game.prompts(view)
    leaders = standing.leaders if standing else ()
    lateness = max(1, progress[1] - progress[0] + 1) ** -0.5 if progress else 0
    return {
        seat: Signs(
            game.evaluate(view, seat), 1 / len(leaders) if seat in leaders else 0, seat in prompts, lateness
        )
        for seat in range(seats)
        if seat not in view.resigned
    }


def terms(one: Signs, scale: float) -> list[float]:
    worth, late = (
        math.asinh(one.evaluation / scale),
        one.lateness,
    )  # asinh tames an evaluation of "as good as won"
    return [
        worth,
        worth * late,
        worth * late**2,
        one.leads,
        one.leads * late**2,
        one.to_act,
        one.to_act * late**2,
    ]


def chances(game: Game, view: Any, seats: int) -> tuple[float, ...]:
    """By seat. They add up to 1, and those who share a win share it."""
    if outcome := game.outcome(view):
        return shares(outcome.winners, seats)
    return estimate(signs(game, view, seats), fit_of(game), seats)


def estimate(standing: dict[int, Signs], fit: Fit, seats: int) -> tuple[float, ...]:
    scores = {
        seat: sum(weight * term for weight, term in zip(fit.weights, terms(one, fit.scale), strict=True))
        for seat, one in standing.items()
    }
    odds = {seat: math.exp(score - max(scores.values())) for seat, score in scores.items()}
    return tuple(odds.get(seat, 0) / sum(odds.values()) for seat in range(seats))


def shares(winners: Sequence[int], seats: int) -> tuple[float, ...]:
    return tuple((seat in winners) / len(winners) for seat in range(seats))


@cache
def fit_of(game: Game) -> Fit:
    file = package_of(game) / "chances.json"
    return Fit.model_validate_json(file.read_bytes()) if file.is_file() else Fit()
