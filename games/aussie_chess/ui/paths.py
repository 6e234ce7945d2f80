"""The lines along which animals and arrows are drawn."""

import math
from collections.abc import Sequence
from itertools import pairwise

from games.kit.events import XY
from games.kit.geometry.points import between
from games.kit.hexes import CELLS, NEIGHBOURS

_ARC_POINTS = 16
_BULGE = 0.45


def path_through(cells: Sequence[str]) -> tuple[XY, ...]:
    """Steps run straight, and a jump arcs."""
    path = [CELLS[cells[0]]]
    for start, end in pairwise(cells):
        path += [CELLS[end]] if end in NEIGHBOURS[start] else _arc(CELLS[start], CELLS[end])
    return tuple(path)


def trimmed(path: Sequence[XY], tail: float, head: float) -> list[XY]:
    """Shorter at both ends, so that an arrow runs between the tokens' rims."""
    return _cut(_cut(path, tail)[::-1], head)[::-1]


def _arc(start: XY, end: XY) -> list[XY]:
    length = math.dist(start, end)
    across = ((start[1] - end[1]) / length, (end[0] - start[0]) / length)
    points = []
    for index in range(1, _ARC_POINTS + 1):
        share = index / _ARC_POINTS
        (x, y), height = between(start, end, share), 4 * _BULGE * share * (1 - share)
        points.append((x + across[0] * height, y + across[1] * height))
    return points


def _cut(path: Sequence[XY], length: float) -> list[XY]:
    leg = math.dist(path[0], path[1])
    if length >= leg:
        return _cut(path[1:], length - leg)
    return [between(path[0], path[1], length / leg), *path[1:]]
