"""How far a goblin has to go, worked out far more quickly than the rules do it."""

import math
from collections.abc import Iterable

from games.kit.geometry.discs import Disc
from games.kit.geometry.points import Spot
from games.squig_hunt.rules.position import RADIUS


def walk(start: Spot, end: Spot, rocks: Iterable[Disc]) -> float:
    """FM-3 exactly with one rock in the way. With more, it adds up the detours that each would cause."""
    length = straight = math.dist(start, end)
    (x, y), east, north = start, end[0] - start[0], end[1] - start[1]
    square = east * east + north * north
    for centre, radius in rocks:
        rim, across, up = radius + RADIUS, centre[0] - x, centre[1] - y
        if abs(across * north - up * east) < rim * straight and 0 < across * east + up * north < square:
            length += (
                _round_a_rock(math.dist(start, centre), math.dist(end, centre), straight, rim) - straight
            )
    return length


def _round_a_rock(before: float, after: float, straight: float, rim: float) -> float:
    """Two tangents and an arc. `before` and `after` are from its centre to the two ends."""
    rim = min(rim, before, after)
    angle = math.acos(max(-1, min(1, (before**2 + after**2 - straight**2) / (2 * before * after))))
    arc = angle - math.acos(rim / before) - math.acos(rim / after)
    if arc <= 0:
        return straight
    return math.sqrt(before**2 - rim**2) + math.sqrt(after**2 - rim**2) + rim * arc
