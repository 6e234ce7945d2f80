"""Who has done best. A win is 2 points and a draw 1."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from app.matches.results import SeatResult


@dataclass(frozen=True)
class Line:
    entrant: int
    place: int
    played: int
    won: int
    drawn: int
    points: int
    dropped_out: bool


def ranked(
    results: Iterable[tuple[int, SeatResult]], everyone: Iterable[int] = (), dropped: Collection[int] = ()
) -> list[Line]:
    """`results` has an entrant and their result for each game played. Drop-outs come after all who stayed."""
    tallies = {entrant: Counter[SeatResult]() for entrant in everyone}
    for entrant, result in results:
        tallies.setdefault(entrant, Counter())[result] += 1
    points = {entrant: 2 * tally["won"] + tally["drawn"] for entrant, tally in tallies.items()}
    ranks = {entrant: (entrant in dropped, -points[entrant]) for entrant in points}
    return [
        Line(
            entrant=entrant,
            place=1 + sum(other < ranks[entrant] for other in ranks.values()),
            played=tallies[entrant].total(),
            won=tallies[entrant]["won"],
            drawn=tallies[entrant]["drawn"],
            points=points[entrant],
            dropped_out=entrant in dropped,
        )
        for entrant in sorted(ranks, key=lambda entrant: (ranks[entrant], tallies[entrant].total(), entrant))
    ]
