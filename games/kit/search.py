"""Computer players. They see one seat's view, and roll only dice of their own."""

from collections.abc import Sequence
from typing import Literal

from games.kit.dice import Dice
from games.kit.model import Model
from games.kit.odds import branches
from games.kit.play import play
from games.kit.ruleset import BasePosition, Game

Level = Literal["random", "easy"]
WIN = 1_000_000.0


def choose(game: Game, view: BasePosition, seat: int, level: Level, dice: Dice) -> Sequence[Model]:
    """`easy` looks one action ahead and takes the best by the odds."""
    candidates = game.candidates(view, seat, dice)
    if level == "random" or len(candidates) == 1:
        return dice.pick(candidates)
    # Shuffled, so that equal actions do not always fall the same way.
    return max(dice.shuffled(candidates), key=lambda actions: _expected(game, view, seat, actions))


def _expected(game: Game, view: BasePosition, seat: int, actions: Sequence[Model]) -> float:
    found = branches(lambda dice: play(game, view, seat, actions, dice).position, most=150, samples=24)
    return round(sum(_worth(game, position, seat) * float(chance) for position, chance in found.endings), 6)


def _worth(game: Game, position: BasePosition, seat: int) -> float:
    outcome = game.outcome(position)
    if outcome is None:
        return game.evaluate(position, seat)
    if seat not in outcome.winners:
        return -WIN
    return WIN if len(outcome.winners) == 1 else 0.0
