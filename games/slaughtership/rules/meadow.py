"""What the terrain covers and what it lies across."""

from functools import cache, lru_cache
from itertools import pairwise

from games.kit.events import XY
from games.kit.squares import SQUARES, beside, row, square_at
from games.slaughtership.rules.position import Position, Rabbit, Runs

# A grid point bears the name of the square to its south-west.
INNER_POINTS = tuple(name for name, (x, y) in SQUARES.items() if x < 8 and y < 8)


@cache
def half_of(square: str) -> int:
    return 0 if row(square) <= 4 else 1


def is_across(rabbit: Rabbit) -> bool:
    return half_of(rabbit.at) != rabbit.seat


def path_through(*squares: str) -> tuple[XY, ...]:
    return tuple(SQUARES[square] for square in squares)


def home_row(seat: int) -> int:
    return 8 if seat else 1


def around(point: str) -> list[str]:
    return [square for step in ((0, 0), (1, 0), (0, 1), (1, 1)) if (square := beside(point, step))]


def under_tree(position: Position, square: str) -> bool:
    return square in _shade(position.trees)


@lru_cache(maxsize=1024)
def _shade(trees: tuple[str, ...]) -> frozenset[str]:
    return frozenset(square for tree in trees for square in around(tree))


def is_bare(position: Position, square: str) -> bool:
    return not (square in position.brambles or square in position.rocks or under_tree(position, square))


def road_through(middle: str, runs: Runs | None) -> list[str]:
    """Fewer than three squares if it would run off the board."""
    direction = (1, 0) if runs == "east-west" else (0, 1)
    return [square for steps in (-1, 0, 1) if (square := beside(middle, direction, steps))]


def crosses_hedge(position: Position, start: str, end: str) -> bool:
    """Whether one step does. SD-9: a diagonal does when both ways round the corner would."""
    (x, y), (to_x, to_y) = SQUARES[start], SQUARES[end]
    if x != to_x and y != to_y:
        corners = (square_at((x, to_y)), square_at((to_x, y)))
        return all(corner and hedges_crossed(position, [start, corner, end]) for corner in corners)
    for hedge in position.hedges:
        hedge_x, hedge_y = SQUARES[hedge.at]
        if hedge.runs == "east-west":
            parts = x in (hedge_x, hedge_x + 1) and {y, to_y} == {hedge_y, hedge_y + 1}
        else:
            parts = y in (hedge_y, hedge_y + 1) and {x, to_x} == {hedge_x, hedge_x + 1}
        if parts:
            return True
    return False


def passes_hedge_diagonally(position: Position, squares: list[str]) -> bool:
    """Whether SD-9 has anything to settle: a diagonal step has a hedge on one way round it, or on both."""
    for start, end in pairwise(squares):
        (x, y), (to_x, to_y) = SQUARES[start], SQUARES[end]
        if x == to_x or y == to_y:
            continue
        corners = (square_at((x, to_y)), square_at((to_x, y)))
        if any(corner and hedges_crossed(position, [start, corner, end]) for corner in corners):
            return True
    return False


def hedges_crossed(position: Position, squares: list[str]) -> int:
    return sum(crosses_hedge(position, start, end) for start, end in pairwise(squares))
