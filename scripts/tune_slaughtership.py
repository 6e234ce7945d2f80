"""Tunes the weights of Slaughtership Down's strong computer, by simultaneous perturbation.

Run as `python scripts/tune_slaughtership.py PAIRS`. It carries on from `weights.json` and rewrites it. For
each pair of matches every weight is nudged up or down at random, and the nudges that win are kept a little.
The dice are loud: the weights took 60,000 matches, on a compiled port of the game that is not kept, and a
run of fewer than several thousand pairs only adds noise.
"""

import json
import math
import random
import sys
from pathlib import Path

from games.kit.ai.search import best_among
from games.kit.dice import SeededDice
from games.kit.play import begin, play
from games.registry import GAMES
from games.slaughtership.bot.judge import WEIGHTS, Weights
from games.slaughtership.bot.planning import think

GAME = GAMES["slaughtership"]
FILE = Path(__file__).parents[1] / "games/slaughtership/bot/weights.json"
NUDGE, STEP = 0.6, 0.009  # in a weight's logarithm, so that none can change its sign
PAR = 0.6  # about what the weights score already


def score(weights: Weights, seat: int, seed: int) -> float:
    """Against the kit's search, in the strong style."""
    dice, own_dice = SeededDice(f"tune {seed}"), SeededDice(seed)
    position = begin(GAME, 2, {}, None, dice).position
    while (outcome := GAME.outcome(position)) is None:
        mover = position.turn
        if mover == seat:
            actions = think(position, seat, own_dice, lambda: False, weights)
        else:
            candidates = own_dice.shuffled(GAME.candidates(position, mover, own_dice))
            actions, _ = best_among(GAME, position, mover, GAME.styles["strong"], candidates, own_dice)
        position = play(GAME, position, mover, actions, dice).position
    return (seat in outcome.winners) / len(outcome.winners)


def scaled(weights: Weights, ways: Weights, step: float) -> Weights:
    return {
        term: [weight * math.exp(step * way) for weight, way in zip(pair, ways[term], strict=True)]
        for term, pair in weights.items()
    }


def main() -> None:
    pairs, weights, chance = int(sys.argv[1]), WEIGHTS, random.Random(0)
    for pair in range(pairs):
        ways = {term: chance.choices((-1, 1), k=2) for term in weights}
        gain = sum(score(scaled(weights, ways, NUDGE), seat, pair) - PAR for seat in (0, 1))
        weights = scaled(weights, ways, STEP * (1 - 0.8 * pair / pairs) * gain)
    rows = (f'  "{term}": {json.dumps([round(one, 3) for one in both])}' for term, both in weights.items())
    FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
