"""The map, AC-2. The rules, the computer and the drawing all follow these four tables."""

from typing import Literal

from games.kit.hexes import CELLS, WAYS, ray

DENS = ("e1", "e9")
TRAPS = frozenset({"d1", "e2", "f1", "d8", "e8", "f8"})
RIVER = frozenset({"b3", "b4", "c4", "d4", "d5", "f4", "f5", "g4", "h3", "h4"})
# From each seat's own left, so that one order of animals gives both seats the same start.
TOTEMS = (
    ("b1", "c1", "c2", "d2", "f2", "g2", "g1", "h1"),
    ("h6", "g7", "g6", "f7", "d7", "c6", "c7", "b6"),
)

Terrain = Literal["land", "river", "trap", "den"]


def _terrain(cell: str) -> Terrain:
    if cell in DENS:
        return "den"
    if cell in TRAPS:
        return "trap"
    return "river" if cell in RIVER else "land"


TERRAIN = {cell: _terrain(cell) for cell in CELLS}


def _jumps(start: str) -> dict[str, tuple[str, ...]]:
    if start in RIVER:
        return {}
    found = {}
    for way in WAYS:
        line = ray(start, way)
        if width := next((index for index, cell in enumerate(line) if cell not in RIVER), 0):
            found[line[width]] = tuple(line[:width])
    return found


# AC-8. From each cell: where a jump lands, and the run of river that it crosses.
JUMPS = {cell: _jumps(cell) for cell in CELLS}
