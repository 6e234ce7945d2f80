"""CB-1: the strip at the middle of each army's edge, and finding room on it."""

import math
from functools import cache

from games.cannonbelles.rules.position import FIELD, KINDS, Edge, Kind
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.points import Point, Spot

DEPTH = 600
HALF_WIDTH = 2400
MIDDLE = FIELD.side // 2
CENTRE = Point(MIDDLE, MIDDLE)
FACING: dict[Edge, int] = {"south": 0, "west": 90, "north": 180, "east": 270}


def from_edge(edge: Edge, right: float, forward: float) -> Point:
    """A point as an army sees it: to its right from the middle, and forward from its edge."""
    across, along = round(right), round(forward) - MIDDLE
    east, north = {
        "south": (across, along),
        "north": (-across, -along),
        "west": (along, -across),
        "east": (-along, across),
    }[edge]
    return Point(MIDDLE + east, MIDDLE + north)


def as_seen_from(edge: Edge, spot: Spot) -> Spot:
    east, north = spot[0] - MIDDLE, spot[1] - MIDDLE
    right, along = {
        "south": (east, north),
        "north": (-east, -north),
        "west": (-north, east),
        "east": (north, -east),
    }[edge]
    return right, along + MIDDLE


def distance_to_line(edge: Edge, spot: Spot) -> float:
    right, forward = as_seen_from(edge, spot)
    return math.hypot(max(0, abs(right) - HALF_WIDTH), max(0, forward - DEPTH))


def on_line(edge: Edge, spot: Spot) -> bool:
    return distance_to_line(edge, spot) == 0


def nearest_on_line(edge: Edge, spot: Spot) -> Point:
    """Well inside it, so that a small group sent there is on it."""
    right, _ = as_seen_from(edge, spot)
    return from_edge(edge, max(200 - HALF_WIDTH, min(HALF_WIDTH - 200, right)), DEPTH - 200)


def muster(
    edge: Edge, kind: Kind, count: int, around: Spot, crowd: Crowd, *, tidy: bool = True
) -> list[Point]:
    """Places in ranks on the line, nearest first, which it adds to the crowd. Fewer if there is no room."""
    radius, places = KINDS[kind].radius, list[Point]()
    # Tidy ranks while they last, and then any gap.
    spacings = (2 * radius + 50, 50) if tidy else (50,)
    for spacing in spacings:
        if len(places) < count:
            for place in sorted(_ranks(edge, spacing), key=lambda place: math.dist(place, around)):
                if len(places) < count and crowd.has_room(Disc(place, radius)):
                    crowd.add(Disc(place, radius))
                    places.append(place)
    return places


@cache
def _ranks(edge: Edge, spacing: int) -> list[Point]:
    files = HALF_WIDTH // spacing
    front = DEPTH - min(75, spacing // 2)
    if spacing > 200:  # a cannon or a monarch stands further back
        front -= 150
    ranks = range(front, 0, -spacing)
    return [from_edge(edge, file * spacing, rank) for rank in ranks for file in range(-files, files + 1)]
