"""How a computer player thinks at one level. A game gives a style for each, and `search` follows it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from games.kit.dice import Dice
from games.kit.model import Model

Level = Literal["random", "easy", "normal", "strong"]
Candidates = Sequence[Sequence[Model]]


@dataclass(frozen=True)
class Style:
    # The search stops once it has played out this many, so that a seed repeats on any machine.
    positions: int = 600
    # How many of the best candidates are followed further, at each step. It looks one step past the last.
    widths: tuple[int, ...] = ()
    # The chance in 100 that it fails to notice any one candidate. This is its only deliberate mistake.
    overlooks: int = 0
    # A roll that can fall in more ways than this is sampled this many times instead.
    throws: int = 60
    # In place of the game's `evaluate`.
    evaluate: Callable[[Any, int], float] | None = None
    # In place of the game's `candidates`: one list for each figure or matter, made only when it is reached.
    # A list in which nothing improves the position is passed over, unless it is the last.
    agenda: Callable[[Any, int, Dice], Iterable[Candidates]] | None = None
    # In place of `candidates` after the first step: only the sharp ones. The quiet ones that it leaves out
    # are taken to keep the evaluation as it stands.
    replies: Callable[[Any, int], Candidates] | None = None
    # In place of the search, for a game that has a better one of its own. It is also given `out_of_time`.
    think: Callable[[Any, int, Dice, Callable[[], bool]], Sequence[Model]] | None = None


Styles = Mapping[Level, Style]

PLAIN_STYLES: Styles = {"easy": Style(overlooks=50), "normal": Style(), "strong": Style(2000, widths=(4,))}
