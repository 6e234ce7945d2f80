"""Every figure and obstacle is a disc (FM-2). Lengths are in hundredths."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.kit.events import XY
from games.kit.geometry.points import Length, Point, Spot, ahead, between, from_units, in_units, rounded
from games.kit.model import Model, ensure
from games.kit.text import msg

TOUCH = 10
SLACK = 2  # for rounding
EPSILON = 1e-6


class Disc(NamedTuple):
    at: Spot
    radius: float


class Obstacle(Model):
    at: Point
    radius: Length

    @property
    def disc(self) -> Disc:
        return Disc(self.at, self.radius)


def gap(one: Disc, other: Disc) -> float:
    """Between the rims; negative if they overlap."""
    return math.dist(one.at, other.at) - one.radius - other.radius


def within(one: Disc, other: Disc, length: float) -> bool:
    return gap(one, other) <= length + EPSILON


def touch(one: Disc, other: Disc) -> bool:
    return within(one, other, TOUCH)


def overlap(one: Disc, other: Disc) -> bool:
    return math.dist(one.at, other.at) - one.radius - other.radius < -SLACK - EPSILON


def nearest(among: Mapping[str, Disc], others: Iterable[Disc]) -> str:
    """To any of the others. FM-5 settles a tie."""
    discs = list(others)
    return min(among, key=lambda piece: (round(min(gap(among[piece], disc) for disc in discs), 6), piece))


def crossing(start: Spot, end: Spot, centre: Spot, reach: float) -> tuple[float, float] | None:
    """The shares of the way at which the line through `start` and `end` enters and leaves a circle."""
    east, north = end[0] - start[0], end[1] - start[1]
    x, y = start[0] - centre[0], start[1] - centre[1]
    square, half = east * east + north * north, x * east + y * north
    spread = half * half - square * (x * x + y * y - reach * reach)
    if spread < 0 or square == 0:
        return None
    root = math.sqrt(spread)
    return (-half - root) / square, (-half + root) / square


def passes_through(start: Spot, end: Spot, centre: Spot, reach: float) -> bool:
    shares = crossing(start, end, centre, reach - EPSILON)
    return shares is not None and shares[0] < 1 and shares[1] > 0


@dataclass(frozen=True)
class RoundBoard:
    """Centred on (0, 0)."""

    radius: int

    def holds(self, disc: Disc) -> bool:
        return math.hypot(*disc.at) + disc.radius <= self.radius + SLACK + EPSILON

    def clamp(self, disc: Disc) -> Spot:
        room, out = self.radius - disc.radius, math.hypot(*disc.at)
        return disc.at if out <= room else between((0, 0), disc.at, room / out)


@dataclass(frozen=True)
class SquareBoard:
    """With its south-west corner on (0, 0)."""

    side: int

    def holds(self, disc: Disc) -> bool:
        return disc.radius - SLACK <= min(disc.at) and max(disc.at) <= self.side - disc.radius + SLACK

    def clamp(self, disc: Disc) -> Spot:
        (x, y), least, most = disc.at, disc.radius, self.side - disc.radius
        if least <= x <= most and least <= y <= most:
            return x, y
        return min(max(x, least), most), min(max(y, least), most)


Board = RoundBoard | SquareBoard


def kept_on(board: Board, outline: Iterable[XY], margin: float = 0) -> list[XY]:
    """An outline to draw, with whatever overhangs the board pulled in to its edge."""
    return [in_units(board.clamp(Disc(from_units(corner), margin))) for corner in outline]


class Crowd:
    """The discs on a board, filed by area, so that a question about one spot does not visit them all."""

    _AREA = 400
    _LOOKS_BEFORE_FILING = 8  # most crowds are asked only once, and filing costs as much as many looks

    def __init__(self, board: Board, discs: Iterable[Disc] = ()) -> None:
        self.board = board
        self._areas: dict[tuple[int, int], list[Disc]] = defaultdict(list)
        self._unfiled = list(discs)
        self._looks_left = self._LOOKS_BEFORE_FILING

    def add(self, disc: Disc) -> None:
        self._unfiled.append(disc)

    def overlapped(self, disc: Disc) -> Disc | None:
        """Of several, the one in the first area, and then the first that was added."""
        if self._looks_left:
            self._looks_left -= 1
            found = [other for other in self._unfiled if overlap(disc, other)]
            if len(found) <= 1:
                return found[0] if found else None
        if self._unfiled:
            self._file()
        for area in self._areas_under(disc):
            for other in self._areas.get(area, ()):
                if overlap(disc, other):
                    return other
        return None

    def has_room(self, disc: Disc) -> bool:
        return self.board.holds(disc) and self.overlapped(disc) is None

    def nearest_clear(
        self, disc: Disc, limit: float, suits: Callable[[Point], bool] = lambda _: True
    ) -> Point | None:
        """The nearest spot with room, to within half the disc's radius, and no further off than `limit`."""
        step = disc.radius / 2
        for ring in range(int(limit / step) + 1):
            spots = max(1, 6 * ring)
            for number in range(spots):
                spot = rounded(ahead(disc.at, 360 * number / spots, ring * step))
                if self.has_room(Disc(spot, disc.radius)) and suits(spot):
                    return spot
        return None

    def _file(self) -> None:
        for disc in self._unfiled:
            for area in self._areas_under(disc):
                self._areas[area].append(disc)
        self._unfiled, self._looks_left = [], 0

    def _areas_under(self, disc: Disc) -> Iterator[tuple[int, int]]:
        (x, y), radius, size = disc.at, disc.radius, self._AREA
        for column in range(int((x - radius) // size), int((x + radius) // size) + 1):
            for row in range(int((y - radius) // size), int((y + radius) // size) + 1):
                yield column, row


def check_layout(board: Board, field: str, obstacles: Sequence[Obstacle], pieces: Mapping[str, Disc]) -> None:
    """For a chosen position, which lists its obstacles under `field`. They may overlap each other."""
    names = {}
    for index, obstacle in enumerate(obstacles):
        names[obstacle.disc] = name = f"{field}.{index}"
        ensure(0 < obstacle.radius <= 2000, f"{name}.radius", msg("must be above 0 and at most 20"))
        ensure(board.holds(Disc(obstacle.at, 0)), f"{name}.at", msg("is off the board"))
    crowd = Crowd(board, names)
    for piece, disc in pieces.items():
        name, other = f"pieces.{piece}", crowd.overlapped(disc)
        ensure(board.holds(disc), f"{name}.at", msg("is not wholly on the board"))
        ensure(other is None, f"{name}.at", msg("overlaps {other}", other=names[other] if other else ""))
        crowd.add(disc)
        names[disc] = name
