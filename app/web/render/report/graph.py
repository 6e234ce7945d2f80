"""The graph of the chances of winning. Places are in hundredths of its width and height."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from app.reports.report import Chances, TurningPoint

MOST_LABELS = 10


class Round(NamedTuple):
    number: int
    start: float
    middle: float


class Graph(NamedTuple):
    lines: dict[int, str]  # by seat, as a polyline's points. For two seats, one line says it all
    rounds: list[Round]
    marks: list[tuple[float, float]]  # one for each turning point


def graph_of(chances: Sequence[Chances], points: Sequence[TurningPoint], winner: int | None) -> Graph | None:
    if len(chances) < 5:
        return None
    across = {one.seq: round(100 * number / (len(chances) - 1), 2) for number, one in enumerate(chances)}
    seats = len(chances[0].seats)
    lines = {
        seat: " ".join(f"{across[one.seq]:g},{100 - 100 * one.seats[seat]:.1f}" for one in chances)
        for seat in ([winner or 0] if seats == 2 else range(seats))
    }
    spans = [
        (number, [across[one.seq] for one in run]) for number, run in groupby(chances, lambda one: one.round)
    ]
    rounds = [
        Round(number, places[0], round((places[0] + places[-1]) / 2, 2)) for number, places in spans if number
    ]
    marks = [(across[point.seq], round(100 - 100 * point.chance_after, 1)) for point in points]
    return Graph(lines, rounds[:: max(1, -(-len(rounds) // MOST_LABELS))], marks)
