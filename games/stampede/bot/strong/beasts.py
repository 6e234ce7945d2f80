"""Where an animal or the flock may bolt to, and how far it is from a pen. The flock is taken as one disc."""

import math

from games.kit.geometry.discs import crossing
from games.kit.geometry.points import Spot, ahead
from games.stampede.rules.livestock import lanes
from games.stampede.rules.pens import PENS, Pen
from games.stampede.rules.position import FIELD, Group, Position

FLOCK_SPREAD = 0.85  # of the way to its furthest sheep, since a flock has corners
DETOUR = 0.7  # for each length of the straight way home that is blocked

_STEPS = [ahead((0, 0), lanes.heading_of(way), 1) for way in lanes.WAYS]


class Beasts:
    """Every spot here is one for their middle."""

    def __init__(self, view: Position, group: Group) -> None:
        self.group, self.middle, self.profile = group, view.middle(group), view.profile(group[0])
        self.bases = [view.base(animal) for animal in group]
        spread = max(math.dist(self.middle, at) for at, _ in self.bases)
        self.radius = self.profile.radius + FLOCK_SPREAD * spread
        self.our_pen, self.their_pen = self._widened(PENS[view.turn]), self._widened(PENS[1 - view.turn])
        self._obstacles = [(at, radius + self.radius) for at, radius in view.obstacles()]

    def bolts_from(self, at: Spot) -> list[Spot]:
        """Where each face of the d8 would take them, if no soldier turned them aside."""
        (x, y), run, ends = at, self.profile.run, []
        near = [(centre, reach) for centre, reach in self._obstacles if math.dist(at, centre) < run + reach]
        for east, north in _STEPS:
            length = min(run, self._to_edge(x, east), self._to_edge(y, north))
            for centre, reach in near:
                shares = crossing(at, (x + east, y + north), centre, reach)
                if shares and sum(shares) > 0:
                    length = min(length, shares[0])
            length = max(0, length)
            ends.append((x + east * length, y + north * length))
        return ends

    def runs_to(self, pen: Pen, at: Spot) -> float:
        gate = pen.nearest(at)
        straight = length = math.dist(at, gate)
        for centre, reach in self._obstacles:
            if math.dist(at, centre) < straight + reach:
                shares = crossing(at, gate, centre, reach)
                if shares and shares[0] < 1 and sum(shares) > 0:
                    length += DETOUR * (shares[1] - shares[0]) * straight
        return length / self.profile.run

    def _to_edge(self, place: float, step: float) -> float:
        if abs(step) < 1e-9:
            return math.inf
        return ((FIELD.side - self.radius if step > 0 else self.radius) - place) / step

    def _widened(self, pen: Pen) -> Pen:
        """To where their middle is when the first of them is in."""
        easts = [round(x - self.middle[0]) for (x, _), _ in self.bases]
        norths = [round(y - self.middle[1]) for (_, y), _ in self.bases]
        return Pen(
            pen.west - max(easts), pen.south - max(norths), pen.east - min(easts), pen.north - min(norths)
        )
