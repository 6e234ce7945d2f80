"""The pens: ST-1 and ST-6."""

from collections.abc import Iterable
from typing import NamedTuple

from games.kit.geometry.points import Spot
from games.kit.refusal import applying
from games.kit.ruleset import Step
from games.stampede.rules.events import WentIntoPen
from games.stampede.rules.position import SEATS, Group, Penned, Position


class Pen(NamedTuple):
    west: int
    south: int
    east: int
    north: int

    def holds(self, spot: Spot) -> bool:
        return self.west <= spot[0] <= self.east and self.south <= spot[1] <= self.north

    def nearest(self, spot: Spot, inside: int = 0) -> Spot:
        """Its nearest point that is at least so far inside the fence."""
        return (
            min(max(spot[0], self.west + inside), self.east - inside),
            min(max(spot[1], self.south + inside), self.north - inside),
        )


PENS = (Pen(3000, 0, 6000, 1500), Pen(3000, 7500, 6000, 9000))


def pen_holding(spots: Iterable[Spot]) -> int | None:
    """The owner of the pen that holds the first of these centres to be in one."""
    return next((seat for spot in spots for seat in SEATS if PENS[seat].holds(spot)), None)


def worth(position: Position, group: Group) -> int:
    return position.profile(group[0]).worth * len(group)


def pen_if_inside(position: Position, group: Group) -> Step[Position]:
    owner = pen_holding(position.pieces[animal].at for animal in group)
    return Step(position) if owner is None else pen(position, group, owner, "ST-6")


def pen(position: Position, group: Group, seat: int, rule: str) -> Step[Position]:
    points = worth(position, group)
    kind = position.pieces[group[0]].kind
    assert kind != "soldier", "only animals are penned"
    penned = (*position.penned, *(Penned(piece=animal, kind=kind, seat=seat) for animal in group))
    also = applying({"ST-6": rule != "ST-6", "ST-11": len(group) > 1})
    event = WentIntoPen(seat=seat, rule=rule, also=also, group=group, points=points)
    return Step(position.without(*group).scoring(seat, points).but(penned=penned), (event,))
