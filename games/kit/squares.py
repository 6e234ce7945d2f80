"""A chessboard. Squares are named a1 to h8, and a1 is centred on (1, 1)."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from games.kit.events import XY

FILES = "abcdefgh"
Direction = tuple[int, int]
STRAIGHT: tuple[Direction, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: tuple[Direction, ...] = ((1, 1), (1, -1), (-1, -1), (-1, 1))

SQUARES = {f"{file}{row}": (column, row) for row in range(1, 9) for column, file in enumerate(FILES, start=1)}
_NAMES = {place: name for name, place in SQUARES.items()}


def _on_board(name: str) -> str:
    if name not in SQUARES:
        raise ValueError("must be a square from a1 to h8")
    return name


Square = Annotated[str, AfterValidator(_on_board)]


def row(square: str) -> int:
    return SQUARES[square][1]


def square_at(point: XY) -> str | None:
    return _NAMES.get((round(point[0]), round(point[1])))


def beside(square: str, direction: Direction, steps: int = 1) -> str | None:
    x, y = SQUARES[square]
    return _NAMES.get((x + direction[0] * steps, y + direction[1] * steps))


@cache
def heading(start: str, end: str) -> Direction:
    (x, y), (to_x, to_y) = SQUARES[start], SQUARES[end]
    return (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)


def line(start: str, end: str) -> list[str]:
    """The squares from `start` to `end`, both included; empty unless they share a row, column or diagonal."""
    return list(_line(start, end))


@cache
def _line(start: str, end: str) -> tuple[str, ...]:
    (x, y), (to_x, to_y) = SQUARES[start], SQUARES[end]
    across, along = abs(to_x - x), abs(to_y - y)
    if across and along and across != along:
        return ()
    east, north = heading(start, end)
    return tuple(_NAMES[x + east * step, y + north * step] for step in range(max(across, along) + 1))
