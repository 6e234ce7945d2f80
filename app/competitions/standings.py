"""Who has done best. A win is 2 points and a draw 1."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.matches.results import SeatResult

POINTS: dict[SeatResult, int] = {"won": 2, "drawn": 1, "lost": 0}


class Played(NamedTuple):
    """One entrant's part in one game."""

    entrant: int
    result: SeatResult
    opponent: int | None = None  # in a game for two


@dataclass(frozen=True)
class Line:
    entrant: int
    place: int
    played: int
    won: int
    drawn: int
    points: int
    dropped_out: bool

    @property
    def lost(self) -> int:
        return self.played - self.won - self.drawn


# Given an entrant's games and the points of everyone, a figure of which more is better.
TieBreak = Callable[[Sequence[Played], Mapping[int, int]], int]


def between_those_level(games: Sequence[Played], points: Mapping[int, int]) -> int:
    return sum(
        POINTS[game.result]
        for game in games
        if game.opponent is not None and points.get(game.opponent) == points[game.entrant]
    )


def most_wins(games: Sequence[Played], _points: Mapping[int, int]) -> int:
    return sum(game.result == "won" for game in games)


def opponents_points(games: Sequence[Played], points: Mapping[int, int]) -> int:
    return sum(points.get(game.opponent, 0) for game in games if game.opponent is not None)


def ranked(
    results: Iterable[Played],
    everyone: Iterable[int] = (),
    dropped: Collection[int] = (),
    tie_breaks: Sequence[TieBreak] = (),
) -> list[Line]:
    """Drop-outs come after all who stayed. Those whom no tie-break parts share a place."""
    games: dict[int, list[Played]] = defaultdict(list, {entrant: [] for entrant in everyone})
    for game in results:
        games[game.entrant].append(game)
    points = {entrant: sum(POINTS[game.result] for game in own) for entrant, own in games.items()}
    ranks = {
        entrant: (entrant in dropped, -points[entrant], *(-figure(own, points) for figure in tie_breaks))
        for entrant, own in games.items()
    }
    lines: list[Line] = []
    places: dict[tuple[int, ...], int] = {}
    for entrant in sorted(ranks, key=lambda entrant: (ranks[entrant], len(games[entrant]), entrant)):
        tally = Counter(game.result for game in games[entrant])
        place = places.setdefault(ranks[entrant], len(lines) + 1)
        lines.append(
            Line(
                entrant,
                place,
                tally.total(),
                tally["won"],
                tally["drawn"],
                points[entrant],
                entrant in dropped,
            )
        )
    return lines
