"""Fits the weights of Squig Hunt's strong computer to the results of its matches against itself.

Run as `python scripts/tune_squig_hunt.py MATCHES SEED`. It starts from `weights.json`, and rewrites it.
"""

import json
import sys
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.kit.dice import SeededDice
from games.kit.play import begin, play
from games.registry import GAMES
from games.squig_hunt.bot.outlook import log_odds
from games.squig_hunt.bot.planning import think
from games.squig_hunt.bot.survey import Survey
from games.squig_hunt.bot.weights import FILE, WEIGHTS, Weights
from games.squig_hunt.rules.position import Position

GAME = GAMES["squig-hunt"]
HINDSIGHT = 0.6  # the lambda of TD(lambda): less of it lets in less of the dice's noise
RIDGE = 1.0  # keeps a weight where it was unless the matches ask otherwise
NUDGE = 0.01

Numbers = NDArray[np.float64]


class Hunt(NamedTuple):
    turn_ends: list[Position]
    winners: tuple[int, ...]


def self_play(seed: str) -> Hunt:
    dice, own_dice = SeededDice(seed), SeededDice(f"{seed} computer")
    position, turn_ends = begin(GAME, 2, {}, None, dice).position, []
    while (outcome := GAME.outcome(position)) is None:
        actions = think(position, position.turn, own_dice, lambda: False)
        if actions[-1].type == "end":
            turn_ends.append(position)
        position = play(GAME, position, position.turn, actions, dice).position
    return Hunt(turn_ends, outcome.winners)


def targets(hunts: list[Hunt], chances: Numbers) -> Numbers:
    """Seat 0's chance at each turn's end, as it looks from the turns that followed."""
    found: list[float] = []
    for hunt in reversed(hunts):
        later = (0 in hunt.winners) / len(hunt.winners)
        for _ in hunt.turn_ends:
            found.append(later)
            later = HINDSIGHT * later + (1 - HINDSIGHT) * chances[-len(found)]
    return np.array(found[::-1])


def fitted(hunts: list[Hunt]) -> Weights:
    """By Gauss and Newton's method, on the weights' logarithms so that each keeps its sign."""
    surveys = [Survey(position, position.turn) for hunt in hunts for position in hunt.turn_ends]
    samples = [(survey, survey.as_they_stand(), 1 - 2 * survey.seat) for survey in surveys]

    def odds(logs: Numbers) -> Numbers:
        weights = Weights(*np.exp(logs).tolist())
        return np.array([sign * log_odds(survey, stands, weights) for survey, stands, sign in samples])

    logs = start = np.log(WEIGHTS)
    for step in range(12):
        now = odds(logs)
        if step % 4 == 0:  # the slopes are nearly all of the work, and change slowly
            slopes = np.array([(odds(logs + NUDGE * one) - now) / NUDGE for one in np.eye(len(logs))])
        chances = (1 + np.tanh(now / 2)) / 2
        curve = slopes * (chances * (1 - chances)) @ slopes.T + RIDGE * np.eye(len(logs))
        pull = slopes @ (targets(hunts, chances) - chances) - RIDGE * (logs - start)
        logs = logs + 0.6 * np.linalg.solve(curve, pull).clip(-0.7, 0.7)
    return Weights(*(float(f"{weight:.3g}") for weight in np.exp(logs)))


def main() -> None:
    matches, seed = int(sys.argv[1]), sys.argv[2]
    weights = fitted([self_play(f"{seed}:{number}") for number in range(matches)])
    FILE.write_text(json.dumps(weights._asdict(), indent=1) + "\n")


if __name__ == "__main__":
    main()
