"""Fits each game's chances of winning on computers' matches, and measures them on other matches.

Run as `python scripts/fit_chances.py [GAME ...]`. It rewrites each `chances.json`, unless given `--check`.
"""

import json
import random
import sys
from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from games.kit.ai.search import choose
from games.kit.book.rulebook import package_of
from games.kit.dice import SeededDice
from games.kit.play import begin, play
from games.kit.story.chances import Fit, Signs, estimate, shares, signs, terms
from games.registry import BUILT_IN, GAMES

FITTED_ON, MEASURED_ON = 150, 150  # matches
MOMENTS = 25  # of each match, so that a long one counts no more than a short one
RIDGE = 0.001  # keeps a weight small unless the matches ask for it


class Sample(NamedTuple):
    standing: dict[int, Signs]
    result: tuple[float, ...]


def samples_of(job: tuple[str, str]) -> list[Sample]:
    """One match, between computers of mixed strength, as people are. Most are for two."""
    game, seed = GAMES[job[0]], job[1]
    chance, dice, own_dice = random.Random(seed), SeededDice(seed), SeededDice(f"{seed} computer")
    about = game.about
    seats = about.seats[0] if chance.random() < 0.7 else chance.choice(about.seats)
    options = chance.choice([{}, about.first_game, about.short_game.options if about.short_game else {}])
    levels = [chance.choice(("easy", "normal", "normal")) for _ in range(seats)]
    position, views = begin(game, seats, dict(options), None, dice).position, []
    while (outcome := game.outcome(position)) is None:
        if not game.is_setting_up(position):
            views.append(game.view(position, None))
        seat = min(game.prompts(position))
        actions = choose(game, game.view(position, seat), seat, levels[seat], own_dice)
        position = play(game, position, seat, actions, dice).position
    spread = [views[int((number + chance.random()) * len(views) / MOMENTS)] for number in range(MOMENTS)]
    return [Sample(signs(game, view, seats), shares(outcome.winners, seats)) for view in spread]


def fitted(samples: Sequence[Sample]) -> Fit:
    """By Newton's method, on the log-likelihood."""
    scale = round(median(abs(one.evaluation) for sample in samples for one in sample.standing.values()), 3)
    rows = [np.array([terms(one, scale) for one in sample.standing.values()], float) for sample in samples]
    weights = np.zeros(rows[0].shape[1])
    for _ in range(10):
        slope, curve = RIDGE * len(rows) * weights, RIDGE * len(rows) * np.eye(len(weights))
        for by_seat, sample in zip(rows, samples, strict=True):
            odds = np.exp(by_seat @ weights)
            chances = odds / odds.sum()
            slope += by_seat.T @ (chances - sample.result)
            curve += by_seat.T @ (np.diag(chances) - np.outer(chances, chances)) @ by_seat
        weights -= np.linalg.solve(curve, slope)
    return Fit(scale=scale, weights=tuple(weights.round(3).tolist()))


def brier(forecasts: Sequence[Sequence[float]], samples: Sequence[Sample]) -> float:
    """Halved, so that for two players it is the usual score, and an even forecast gets 0.25."""
    return fmean(
        sum((chance - share) ** 2 for chance, share in zip(forecast, sample.result, strict=True)) / 2
        for forecast, sample in zip(forecasts, samples, strict=True)
    )


def whoever_leads(samples: Sequence[Sample], trust: float) -> list[list[float]]:
    """With no trust in the leader it is a constant, and with all of it a certainty."""
    return [
        [trust * one.leads + (1 - trust) / len(sample.standing) for one in sample.standing.values()]
        for sample in samples
    ]


def measured(fit: Fit, known: Sequence[Sample], fresh: Sequence[Sample]) -> Iterator[str]:
    forecasts = [estimate(sample.standing, fit, len(sample.result)) for sample in fresh]
    trust = min(
        (step / 20 for step in range(21)), key=lambda trust: brier(whoever_leads(known, trust), known)
    )
    for each in (forecasts, *(whoever_leads(fresh, one) for one in (0, 1, trust))):
        yield f"{brier(each, fresh):.3f}"
    near_70 = [
        share
        for forecast, sample in zip(forecasts, fresh, strict=True)
        for chance, share in zip(forecast, sample.result, strict=True)
        if 0.65 <= chance <= 0.75
    ]
    yield f"{fmean(near_70):.0%} of {len(near_70)}"


def main() -> None:
    checking, named = "--check" in sys.argv, [word for word in sys.argv[1:] if word != "--check"]
    print("Game | Estimate | Constant | Whoever leads | The same, hedged | Won, when given 65 to 75%")
    with Pool() as pool:
        for game in named or BUILT_IN:
            known, fresh = (
                [
                    one
                    for match in pool.map(samples_of, [(game, f"{use} {n}") for n in range(count)], 1)
                    for one in match
                ]
                for use, count in (("fit", FITTED_ON), ("measure", MEASURED_ON))
            )
            file = Path(str(package_of(GAMES[game])), "chances.json")
            fit = Fit.model_validate_json(file.read_bytes()) if checking else fitted(known)
            if not checking:
                file.write_text(json.dumps(fit.as_json()) + "\n")
            print(" | ".join([game, *measured(fit, known, fresh)]), flush=True)


if __name__ == "__main__":
    main()
