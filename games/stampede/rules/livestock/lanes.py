"""One straight stretch of a stampede: where it must stop (ST-15), and whom it meets (ST-16)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.kit.geometry.discs import EPSILON, Disc, crossing
from games.kit.geometry.points import UNIT, Spot, ahead
from games.stampede.rules.events import Stop
from games.stampede.rules.position import FIELD, Group, Position

WAYS = range(1, 9)  # the faces of the d8


class Lane(NamedTuple):
    length: float
    stop: Stop  # what cuts it short
    meetings: list[tuple[float, str]]  # how far along it each soldier is met, the first first


def trampling_reach(position: Position) -> int:
    return position.rules.trampling * UNIT


def heading_of(way: int) -> int:
    """ST-14."""
    return 45 * (way - 1)


def lane(position: Position, bases: Sequence[Disc], heading: float, length: float) -> Lane:
    step, terrain, reach = ahead((0, 0), heading, 1), position.terrain(), trampling_reach(position)
    stops: list[tuple[float, Stop]] = [(length, "")]
    for at, radius in bases:
        stops += [(_to_edge(at[axis], step[axis], radius), "edge") for axis in (0, 1)]
        stops += [
            (_to_circle(at, step, disc.at, disc.radius + radius - EPSILON), kind) for kind, disc in terrain
        ]
    length, stop = min(stops)
    meetings = []
    for soldier in position.soldiers():
        along = meeting(bases, step, position.base(soldier), reach)
        if along <= length + EPSILON:
            # Rounded, so that id order settles a tie, and not the last bit of a float.
            meetings.append((min(round(along, 4), length), soldier))
    return Lane(length, stop, sorted(meetings))


def lane_of(position: Position, group: Group, heading: float) -> Lane:
    """From where the animals stand, for their full run."""
    return lane(position, [position.base(one) for one in group], heading, position.profile(group[0]).run)


def meeting(bases: Sequence[Disc], step: Spot, soldier: Disc, reach: int) -> float:
    """How far the animals would go before they trample him. `step` is one unit along their heading."""
    return min(
        _to_circle(at, step, soldier.at, soldier.radius + radius + reach + EPSILON) for at, radius in bases
    )


def _to_edge(place: float, step: float, radius: float) -> float:
    if abs(step) < 1e-9:
        return math.inf
    return max(0, ((FIELD.side - radius if step > 0 else radius) - place) / step)


def _to_circle(start: Spot, step: Spot, centre: Spot, reach: float) -> float:
    """From inside the circle, that is no way at all when heading closer, and for ever otherwise."""
    if (centre[0] - start[0]) * step[0] + (centre[1] - start[1]) * step[1] <= EPSILON:
        return math.inf
    shares = crossing((0, 0), step, (centre[0] - start[0], centre[1] - start[1]), reach)
    return max(0, shares[0]) if shares else math.inf
