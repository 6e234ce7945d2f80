"""A hexagon of 61 flat-topped cells, a1 to i5. Neighbours are 1 apart, and e1 is centred on (0, 0)."""

import math
from typing import Annotated

from pydantic import AfterValidator

from games.kit.events import XY
from games.kit.geometry.points import ahead

FILES = "abcdefghi"
# A way is an index into this: clockwise from north, in columns and in half cells of height.
_STRIDES = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
WAYS = range(6)
_CORNER = 1 / math.sqrt(3)

_PLACES = {
    f"{file}{number}": (column, 2 * (number - 1) + abs(column))
    for column, file in enumerate(FILES, start=-4)
    for number in range(1, 10 - abs(column))
}
_NAMES = {place: name for name, place in _PLACES.items()}

CELLS: dict[str, XY] = {
    name: (round(column * 1.5 * _CORNER, 3), height / 2) for name, (column, height) in _PLACES.items()
}
# By way, with None beyond the rim.
AROUND: dict[str, tuple[str | None, ...]] = {
    name: tuple(_NAMES.get((column + east, height + north)) for east, north in _STRIDES)
    for name, (column, height) in _PLACES.items()
}
NEIGHBOURS = {name: tuple(cell for cell in around if cell) for name, around in AROUND.items()}


def _on_board(name: str) -> str:
    if name not in CELLS:
        raise ValueError("must be a cell of the board, such as a1, e9 or i5")
    return name


Cell = Annotated[str, AfterValidator(_on_board)]


def opposite(way: int) -> int:
    return (way + 3) % 6


def ray(cell: str, way: int) -> list[str]:
    """The cells from the one beside `cell` straight on to the rim."""
    beside = AROUND[cell][way]
    return [beside, *ray(beside, way)] if beside else []


def steps_between(start: str, end: str) -> int:
    (column, height), (to_column, to_height) = _PLACES[start], _PLACES[end]
    across, along = abs(to_column - column), abs(to_height - height)
    return across + max(0, along - across) // 2


def towards(cell: str, bearing: float, distance: float) -> XY:
    return ahead(CELLS[cell], bearing, distance)


def outline(cell: str, size: float = 1) -> list[XY]:
    return [towards(cell, 30 + 60 * way, size * _CORNER) for way in WAYS]


def cell_at(point: XY) -> str | None:
    """Forgiving at the rim: as far out as a cell's corners reach."""
    distances = [math.dist(centre, point) for centre in CELLS.values()]
    least = min(distances)
    return list(CELLS)[distances.index(least)] if least <= _CORNER + 0.001 else None
