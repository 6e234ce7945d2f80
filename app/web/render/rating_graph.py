"""Where a rating's course goes on its graph. Places are percentages, so that its words keep their size."""

from collections.abc import Sequence
from typing import NamedTuple

from app.competitions.ladders import Rating
from app.competitions.ratings import START

LEFT, RIGHT, TOP, BOTTOM = 13, 95, 14, 84
STEPS = (25, 50, 100, 200, 400, 800)
MOST_RULES = 4


class Dot(NamedTuple):
    x: float
    y: float
    at: float
    rating: Rating


class Graph(NamedTuple):
    dots: list[Dot]
    rules: list[tuple[int, float]]  # a round rating, and its height


def graph_of(course: Sequence[tuple[float, Rating]]) -> Graph:
    """Games are evenly spaced, since a club plays them in bursts."""
    if course[0][1].games == 1:
        course = [(course[0][0], Rating(START, 0)), *course]
    least, most = min(one.value for _, one in course), max(one.value for _, one in course)
    step = next((step for step in STEPS if most // step - least // step < MOST_RULES - 1), STEPS[-1])
    floor, ceiling = least // step * step, (most // step + 1) * step

    def height(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - floor) / (ceiling - floor), 1)

    dots = [
        Dot(round(LEFT + (RIGHT - LEFT) * number / (len(course) - 1), 1), height(rating.value), at, rating)
        for number, (at, rating) in enumerate(course)
    ]
    return Graph(dots, [(value, height(value)) for value in range(floor, ceiling + 1, step)])
