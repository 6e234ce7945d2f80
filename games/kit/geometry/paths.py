"""The way that a disc's centre travels, and what it meets."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.kit.events import XY
from games.kit.geometry.discs import EPSILON, Crowd, Disc, crossing
from games.kit.geometry.points import Point, Spot, between, in_units, rounded


@dataclass(frozen=True)
class Path:
    """Curves are held as short straight legs. `length` is the true curve's."""

    spots: tuple[Spot, ...]
    length: float

    @classmethod
    def through(cls, *spots: Spot) -> "Path":
        return cls(spots, sum(map(math.dist, spots, spots[1:])))

    @property
    def end(self) -> Spot:
        return self.spots[-1]

    @property
    def is_detour(self) -> bool:
        return len(self.spots) > 2

    def cut(self, length: float) -> "Path":
        """Its first stretch of that length."""
        if length >= self.length:
            return self
        left = length * Path.through(*self.spots).length / self.length
        for leg, (start, end) in enumerate(pairwise(self.spots)):
            if (size := math.dist(start, end)) > left:
                return Path((*self.spots[: leg + 1], between(start, end, left / size)), length)
            left -= size
        return self

    def until_contact(self, radius: float, others: Mapping[str, Disc]) -> tuple["Path", str | None]:
        """Up to where its rim first meets one of the others, and which: the first id, if several at once."""
        for leg, (start, end) in enumerate(pairwise(self.spots)):
            met = [
                (round(max(0, shares[0]), 9), name)
                for name, other in others.items()
                if (shares := crossing(start, end, other.at, radius + other.radius))
                and shares[0] <= 1 + EPSILON
                and shares[1] > EPSILON
            ]
            if met:
                share, name = min(met)
                return Path.through(*self.spots[: leg + 1], between(start, end, share)), name
        return self, None

    def until_last_clear(self, radius: float, crowd: Crowd) -> "Path | None":
        """FM-4: back from its end to the last point with room. None if there is no such point."""
        spots = list(self.spots)
        while other := crowd.overlapped(Disc(rounded(spots[-1]), radius)):
            if len(spots) == 1:
                return None
            end = spots.pop()
            while spots:
                shares = crossing(spots[-1], end, other.at, radius + other.radius)
                if shares and 0 < shares[0] < 1:
                    spots.append(between(spots[-1], end, shares[0]))
                    break
                if len(spots) == 1 or math.dist(spots[-1], other.at) >= radius + other.radius:
                    break
                end = spots.pop()
        kept = self if spots[-1] == self.end else Path.through(*spots)
        if crowd.board.holds(Disc(kept.stop, radius)):
            return kept
        # A detour may overhang the board's edge, but nothing may stop there.
        return kept.cut(max(0, kept.length - 10)).until_last_clear(radius, crowd) if kept.length else None

    @property
    def stop(self) -> Point:
        """FM-1: where a figure stands at the end of it."""
        return rounded(self.end)

    def drawn(self, most: int = 24) -> tuple[XY, ...]:
        """In the game's unit, thinned out for events and previews."""
        return tuple(map(in_units, _thinned(self.spots, most)))


def _thinned(spots: Sequence[Spot], most: int) -> list[Spot]:
    if len(spots) <= most:
        return list(spots)
    # The ends of long legs are the corners, so they always stay.
    shortest = Path.through(*spots).length / most
    kept = [spots[0]]
    for spot, following in pairwise(spots[1:]):
        if max(math.dist(kept[-1], spot), math.dist(spot, following)) >= shortest:
            kept.append(spot)
    return [*kept, spots[-1]]
