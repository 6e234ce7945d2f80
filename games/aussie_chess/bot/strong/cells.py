"""A cell as a number, and a set of cells as the bits of a number. A step in any one way adds the same."""

from collections.abc import Iterable
from functools import lru_cache

from games.kit.hexes import CELLS, FILES

STRIDES = (1, 10, 9, -1, -10, -9)  # by way
NOWHERE = 0


def _number(cell: str) -> int:
    """There are unused numbers all round the rim, so that no step wraps round or goes below zero."""
    file = FILES.index(cell[0])
    return 10 * (file + 1) + max(0, 4 - file) + int(cell[1]) - 1


NUMBER = {cell: _number(cell) for cell in CELLS}
NAME = {number: cell for cell, number in NUMBER.items()}
SIZE = max(NAME) + max(STRIDES) + 1
BIT = [1 << number if number in NAME else 0 for number in range(SIZE)]


def bits_of(cells: Iterable[str]) -> int:
    return sum(BIT[NUMBER[cell]] for cell in cells)


@lru_cache(maxsize=1 << 14)
def each(bits: int) -> tuple[int, ...]:
    if not bits:
        return ()
    last = bits.bit_length() - 1
    return (*each(bits ^ BIT[last]), last)


def beside(bits: int) -> int:
    """The neighbours of any of these cells, including those that are off the board."""
    return bits << 1 | bits << 10 | bits << 9 | bits >> 1 | bits >> 10 | bits >> 9
