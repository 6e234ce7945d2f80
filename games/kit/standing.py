"""How a game would be decided if it ended now."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kit.text import Text


class Tally(NamedTuple):
    """One thing that is counted to decide the game."""

    id: str
    label: Text  # on its own, as in "Points banked". The table marks the later ones as tie-breaks
    values: tuple[int, ...]  # by seat


class Standing(NamedTuple):
    rows: tuple[Tally, ...]
    leaders: tuple[int, ...]
    deciding: int | None = None  # the row that separates the leaders from the rest
    parts: tuple[Tally, ...] = ()  # what the first row is made of. They decide nothing


def ranked(rows: Sequence[Tally], contenders: Sequence[int]) -> Standing:
    """The highest in the first row leads, and each later row breaks what tie is left."""
    leaders, deciding = list(contenders), None
    for index, row in enumerate(rows):
        best = max(row.values[seat] for seat in leaders)
        ahead = [seat for seat in leaders if row.values[seat] == best]
        if ahead != leaders:
            leaders, deciding = ahead, index
    return Standing(tuple(rows), tuple(leaders), deciding)
