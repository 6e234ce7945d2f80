"""Games that last a set number of rounds."""

from typing import TypeVar

from games.kit.ruleset import BasePosition
from games.kit.text import Text, msg


class InRounds(BasePosition):
    """Each game gives these fields its own limits and defaults."""

    round: int
    rounds: int


P = TypeVar("P", bound=InRounds)


def call_time(position: P) -> P:
    """ALL-2."""
    return position.but(rounds=min(position.round, position.rounds))


def progress(position: InRounds) -> tuple[int, int]:
    return position.round, position.rounds


def stage_of(position: InRounds, *, setting_up: object) -> Text:
    """A scene's `stage`."""
    if setting_up:
        return msg("Setting up")
    return msg("Round {number} of {last}", number=min(position.round, position.rounds), last=position.rounds)
