"""Exact odds, found by running the real rules once for each way that the dice can fall."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Generic, TypeVar

from games.kit.dice import Dice, SeededDice
from games.kit.text import Text, msg

T = TypeVar("T")

MOST_BRANCHES = 1500
MOST_THROWS = 24
SAMPLES = 400


@dataclass(frozen=True)
class Result:
    """One distinct way that an action can turn out. Results with one id are one row of the odds."""

    id: str
    label: Text
    note: Text = ""
    good: bool = False
    faces: tuple[int, ...] = ()  # of the deciding d6, if one die decides
    rank: int = 0  # rows are shown lowest first
    short: Text = ""  # the label, where there is little room


CERTAIN = Result("certain", msg("Certain"), good=True)


@dataclass(frozen=True)
class Branches(Generic[T]):
    endings: list[tuple[T, Fraction]]
    exact: bool


@dataclass(frozen=True)
class Odds:
    rows: tuple[tuple[Result, Fraction], ...]
    exact: bool

    @property
    def good(self) -> Fraction:
        return sum((chance for result, chance in self.rows if result.good), Fraction())


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to a certainty that is not one."""
    return (
        f"{int(chance * 100) if chance in (0, 1) else min(99, max(1, int(chance * 100 + Fraction(1, 2))))}%"
    )


def branches(run: Callable[[Dice], T], most: int = MOST_BRANCHES, samples: int = SAMPLES) -> Branches[T]:
    """Every ending of `run` with its chance; past `most` of them, a repeatable sample instead."""
    endings: list[tuple[T, Fraction]] = []
    pending: list[tuple[int, ...]] = [()]
    try:
        while pending:
            dice = _BranchingDice(pending.pop(), pending)
            endings.append((run(dice), Fraction(dice.ways, dice.out_of)))
            if len(endings) + len(pending) > most:
                raise _TooManyBranches
    except _TooManyBranches:
        sampler = SeededDice(0)
        sampler.looking_ahead = True
        return Branches([(run(sampler), Fraction(1, samples)) for _ in range(samples)], exact=False)
    return Branches(endings, exact=True)


def weigh(run: Callable[[Dice], Result]) -> Odds:
    found = branches(run)
    alike: dict[str, list[tuple[Result, Fraction]]] = defaultdict(list)
    for ending in found.endings:
        alike[ending[0].id].append(ending)
    rows = sorted(map(_as_one_row, alike.values()), key=lambda row: (row[0].rank, row[0].id))
    return Odds(tuple(rows), found.exact)


def _as_one_row(endings: Sequence[tuple[Result, Fraction]]) -> tuple[Result, Fraction]:
    faces = {face for result, _ in endings for face in result.faces}
    out_of = math.lcm(*(chance.denominator for _, chance in endings))
    ways = sum(chance.numerator * out_of // chance.denominator for _, chance in endings)
    return replace(endings[0][0], faces=tuple(sorted(faces))), Fraction(ways, out_of)


class _TooManyBranches(Exception):
    pass


@cache
def _totals(count: int, sides: int) -> list[tuple[tuple[int, ...], int]]:
    """For each total, one throw that makes it and the number of throws that do."""
    throws = sorted(itertools.product(range(1, sides + 1), repeat=count), key=sum)
    alike = [list(group) for _, group in itertools.groupby(throws, key=sum)]
    return [(group[0], len(group)) for group in alike]


class _BranchingDice(Dice):
    """Follows a given route. Beyond it, takes the first turning and leaves the others in `pending`."""

    looking_ahead = True

    def __init__(self, route: tuple[int, ...], pending: list[tuple[int, ...]]) -> None:
        super().__init__()
        self._route, self._pending, self._throws = route, pending, 0
        self.ways, self.out_of = 1, 1

    def _face(self, sides: int) -> int:
        return self.handful(1, sides)[0]

    def handful(self, count: int, sides: int = 6) -> tuple[int, ...]:
        totals = _totals(count, sides)
        if self._throws == MOST_THROWS:
            raise _TooManyBranches
        if self._throws == len(self._route):
            self._pending.extend((*self._route, turning) for turning in range(1, len(totals)))
            self._route = (*self._route, 0)
        faces, ways = totals[self._route[self._throws]]
        self._throws += 1
        self.ways *= ways
        self.out_of *= sides**count
        return faces
