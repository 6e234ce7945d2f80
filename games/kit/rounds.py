"""Games that last a set number of rounds."""

from typing import TypeVar

from games.kit.ruleset import BasePosition


class InRounds(BasePosition):
    """Each game gives these fields its own limits and defaults."""

    round: int
    rounds: int


P = TypeVar("P", bound=InRounds)


def call_time(position: P) -> P:
    """ALL-2."""
    return position.but(rounds=min(position.round, position.rounds))
