"""Plays Stampede!'s strong computer with other weights against itself as it is shipped.

Run as `python scripts/tune_stampede.py MATCHES SEED prizes.FIRST_GO=0.8 combat.LOADED=0.1 ...`.
The lead in points is the steadier measure, and 100 matches give it to within about 1.3.
"""

import ast
import sys
from contextlib import ExitStack
from statistics import fmean, stdev
from unittest.mock import patch

from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import begin, play
from games.registry import GAMES

GAME = GAMES["stampede"]


def lead(weights: dict[str, object], seat: int, seed: str) -> int:
    dice = SeededDice(seed)
    position = begin(GAME, 2, {}, None, dice).position
    while not GAME.outcome(position):
        with ExitStack() as changes:
            if position.turn == seat:
                for name, weight in weights.items():
                    changes.enter_context(patch(f"games.stampede.bot.strong.{name}", weight))
            actions = choose(GAME, position, position.turn, "strong", dice)
        position = play(GAME, position, position.turn, actions, dice).position
    return int(position.scores[seat] - position.scores[1 - seat])


def main() -> None:
    matches, seed, *changes = sys.argv[1:]
    weights = {name: ast.literal_eval(weight) for name, weight in (change.split("=") for change in changes)}
    # Each opening is played twice, with the sides swapped.
    leads = [lead(weights, number % 2, f"{seed}:{number // 2}") for number in range(int(matches))]
    score = fmean(0.5 if points == 0 else points > 0 for points in leads)
    margin = 1.96 * stdev(leads) / len(leads) ** 0.5
    print(f"They score {score:.0%}, and lead by {fmean(leads):.1f} points, give or take {margin:.1f}")


if __name__ == "__main__":
    main()
