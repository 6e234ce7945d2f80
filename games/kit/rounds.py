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


def stage_of(position: InRounds, *, setting_up: object) -> tuple[str, tuple[int, int]]:
    """A scene's `stage` and `progress`."""
    if setting_up:
        return "Setting up", (0, position.rounds)
    return f"Round {min(position.round, position.rounds)} of {position.rounds}", (
        position.round,
        position.rounds,
    )
