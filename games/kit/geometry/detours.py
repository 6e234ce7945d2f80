"""The shortest way round solid discs (FM-3): straight tangents, joined by arcs along the discs' rims."""

import heapq
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.kit.geometry.discs import EPSILON, Disc, passes_through
from games.kit.geometry.paths import Path
from games.kit.geometry.points import Spot

ARC_STEP = math.radians(4)


class _Turn(NamedTuple):
    """A rim, and the way round it: a positive radius goes anticlockwise. The two ends have none."""

    centre: Spot
    radius: float

    def spot(self, heading: float) -> Spot:
        return self.centre[0] + self.radius * math.sin(heading), self.centre[1] - self.radius * math.cos(
            heading
        )

    def sweep(self, arriving: float, leaving: float) -> float:
        angle = math.copysign(1, self.radius) * (leaving - arriving) % math.tau
        return 0 if angle > math.tau - 1e-6 or not self.radius else angle


def shortest_path(start: Spot, end: Spot, radius: float, obstacles: Sequence[Disc]) -> Path | None:
    """For a disc that is clear of the obstacles at both ends. None if they wall one end in."""
    rims = []  # each with a lower bound on the length of any path that meets it
    for at, size in obstacles:
        to_start, to_end = math.dist(at, start), math.dist(at, end)
        # An end may lie a rounding error inside a rim, which then gives way by that much.
        reach = min(size + radius, to_start, to_end)
        rims.append((at, reach, to_start + to_end - 2 * reach))
    path: Path | None = Path((start, end), math.dist(start, end))
    in_the_way: list[Disc] = []
    # Most obstacles are nowhere near, so each joins the search only once a path has run into it.
    while path:
        met = [
            Disc(at, reach)
            for at, reach, least in rims
            if least <= path.length + 1 and (at, reach) not in in_the_way and _runs_into(path, at, reach)
        ]
        if not met:
            break
        in_the_way += met
        path = _search(start, end, tuple(in_the_way))
    return path


def _runs_into(path: Path, centre: Spot, reach: float) -> bool:
    return any(passes_through(start, end, centre, reach) for start, end in pairwise(path.spots))


@lru_cache(maxsize=512)  # a move's way is found when it is aimed, and again when it is judged
def _search(start: Spot, end: Spot, rims: Sequence[Disc]) -> Path | None:
    goal = _Turn(end, 0)
    turns = [goal, *(_Turn(at, size * way) for at, size in rims for way in (1, -1))]
    Route = tuple[tuple[_Turn, float], ...]  # each turn, with the heading on which it is reached
    frontier: list[tuple[float, float, Route]] = [(0, 0, ((_Turn(start, 0), 0),))]
    settled: set[tuple[_Turn, float]] = set()
    while frontier:
        _, length, route = heapq.heappop(frontier)
        here, arriving = route[-1]
        if len(route) > 1 and here == goal:
            return Path(_spots(route), length)
        if route[-1] in settled:
            continue
        settled.add(route[-1])
        for there in turns:
            if there.centre == here.centre or not (tangent := _tangent(here, there)):
                continue
            leaving, straight = tangent
            sweep, arrival = here.sweep(arriving, leaving), there.spot(leaving)
            if _is_open(here, arriving, sweep, here.spot(leaving), arrival, rims):
                further = length + sweep * abs(here.radius) + straight
                heapq.heappush(
                    frontier, (further + math.dist(arrival, end), further, (*route, (there, leaving)))
                )
    return None


def _tangent(here: _Turn, there: _Turn) -> tuple[float, float] | None:
    """The heading and length of the straight line that leaves one turn and joins the other."""
    apart, shift = math.dist(here.centre, there.centre), there.radius - here.radius
    if abs(shift) > apart + EPSILON:
        return None
    direct = math.atan2(there.centre[1] - here.centre[1], there.centre[0] - here.centre[0])
    return direct - math.asin(max(-1, min(1, shift / apart))), math.sqrt(max(0, apart**2 - shift**2))


def _is_open(
    turn: _Turn, arriving: float, sweep: float, departure: Spot, arrival: Spot, rims: Sequence[Disc]
) -> bool:
    for at, size in rims:
        if passes_through(departure, arrival, at, size - 1e-3):
            return False
        if sweep and at != turn.centre and abs(math.dist(at, turn.centre) - abs(turn.radius)) < size - 1e-3:
            facing = math.atan2(at[1] - turn.centre[1], at[0] - turn.centre[0])
            if turn.sweep(arriving, facing + math.copysign(math.pi / 2, turn.radius)) < sweep:
                return False
    return True


def _spots(route: tuple[tuple[_Turn, float], ...]) -> tuple[Spot, ...]:
    spots: list[Spot] = []
    for (turn, arriving), (_, leaving) in pairwise(route):
        sweep = math.copysign(turn.sweep(arriving, leaving), turn.radius)
        legs = math.ceil(abs(sweep) / ARC_STEP)
        spots += [turn.spot(arriving + sweep * leg / max(1, legs)) for leg in range(legs + 1)]
    return (*spots, route[-1][0].centre)
