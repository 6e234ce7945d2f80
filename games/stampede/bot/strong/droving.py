"""The best way to herd or drive an animal or the flock."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from games.kit.geometry.discs import Disc, gap
from games.kit.geometry.points import Point, Spot, ahead, bearing, rounded
from games.kit.refusal import allowed
from games.stampede.bot.strong import combat
from games.stampede.bot.strong.prizes import SOLDIER, Man, Prize
from games.stampede.bot.strong.sketch import Sketch
from games.stampede.rules import soldiers
from games.stampede.rules.actions import Action, Drive, Herd, March
from games.stampede.rules.livestock import herding, lanes
from games.stampede.rules.pens import PENS, pen_holding
from games.stampede.rules.position import FIELD

HERDERS, HERDS = 2, 3  # how many soldiers are tried, and how many lines from each spot
TURNS = (15, -15, 35, -35, 60, -60)  # from the straight way to the pen, in degrees
INSIDE = 20  # the fence, so that rounding cannot leave them out
NEEDED_ELSEWHERE = 0.15  # of the worth of other animals that only he can reach
IN_THE_BAG = 0.05  # of the worth of penned animals, so that it never dawdles at the gate


class _Plan(NamedTuple):
    value: float
    actions: list[Action]


def best_droving(sketch: Sketch, prize: Prize) -> list[Action]:
    """Empty if the animals are best left alone."""
    herders = sorted(_herders(sketch, prize), key=lambda soldier: _other_calls(sketch, prize, soldier))
    if not herders:
        return []
    plans = [_Plan(prize.value(prize.middle, 0, list(sketch.party.values())), [])]
    for soldier in herders[:HERDERS]:
        cost = _other_calls(sketch, prize, soldier)
        plans += [_Plan(value - cost, actions) for value, actions in _Herder(sketch, prize, soldier).plans()]
    return max(plans, key=lambda plan: plan.value).actions


def _herders(sketch: Sketch, prize: Prize) -> list[str]:
    """Those who could work the animals this turn if nothing were in the way, the nearest first."""
    if not prize.can_be_led:
        return []
    found = []
    for soldier, man in sketch.party.items():
        if not sketch.view.pieces[soldier].acted:
            apart = min(gap(Disc(man.at, SOLDIER), base) for base in prize.bases)
            if apart <= herding.CLOSE + (sketch.march if sketch.can_move(soldier) else 0):
                found.append((apart, soldier))
    return [soldier for _, soldier in sorted(found)]


def _other_calls(sketch: Sketch, prize: Prize, soldier: str) -> float:
    only_his = (
        other for other in sketch.prizes if other is not prize and _herders(sketch, other) == [soldier]
    )
    return NEEDED_ELSEWHERE * sum(other.worth for other in only_his)


class _Herder:
    """Every plan that he makes is legal."""

    def __init__(self, sketch: Sketch, prize: Prize, soldier: str) -> None:
        self._sketch, self._view, self._prize, self._soldier = sketch, sketch.view, prize, soldier
        self._here, self._can_move = self._view.pieces[soldier].at, sketch.can_move(soldier)
        self._is_close = herding.is_close(self._view, Disc(self._here, SOLDIER), prize.group)

    def plans(self) -> Iterator[_Plan]:
        view, stands = self._view, self._stands()
        if not stands:
            return
        if not herding.guards(view, view.turn, self._prize.group):
            if self._is_close:
                yield from self._herds(self._here, run=self._can_move)
            # He leads them, to be ready if they bolt towards home, or else he follows.
            for stand in dict.fromkeys((stands[0], stands[-1])):
                if stand != self._here:
                    yield from self._herds(stand, run=False)
        for heading, _ in self._ways():
            yield self._drive(stands, round(heading % 360, 1))

    def _stands(self) -> list[Point]:
        """Where he could work them from, the nearest to his pen first."""
        found = [self._here] if self._is_close else []
        if self._can_move:
            mover, middle = soldiers.mover(self._view, self._soldier), self._prize.middle
            around = (
                ahead(middle, bearing(middle, self._here) + turn, FIELD.side) for turn in range(30, 360, 30)
            )
            for side in (self._here, *around):
                near = (spot for spot in self._beside(side) if math.dist(spot, self._here) <= mover.allowance)
                found += islice((spot for spot in near if allowed(mover.route, spot)), 1)
        pen = PENS[self._view.turn]
        return sorted(found, key=lambda spot: math.dist(spot, pen.nearest(spot)))

    def _beside(self, side: Spot) -> list[Point]:
        """Spots close to the animals, on that side of them."""
        at, radius = min(self._prize.bases, key=lambda base: math.dist(base.at, side))
        gaps = (herding.CLOSE - 2, 100)
        return [rounded(ahead(at, bearing(at, side), radius + SOLDIER + apart)) for apart in gaps]

    def _ways(self) -> Iterator[tuple[float, float]]:
        """Headings, each with the furthest that it is worth going."""
        prize, middle = self._prize, self._prize.middle
        gate = prize.our_pen.nearest(middle, INSIDE)
        yield bearing(middle, gate), math.dist(middle, gate)
        # The last animal ends the game in either pen, which may suit a side that is far enough ahead.
        their_gate = prize.their_pen.nearest(middle, INSIDE)
        if len(self._sketch.prizes) == 1 and math.dist(middle, their_gate) < prize.profile.run:
            yield bearing(middle, their_gate), math.dist(middle, their_gate)
        for turn in TURNS:
            yield bearing(middle, gate) + turn, math.inf

    def _herds(self, stand: Point, run: bool) -> Iterator[_Plan]:
        soldier, animal = self._soldier, self._prize.group[0]
        drove = herding.Drove.of(self._view.with_figure(soldier, at=stand), soldier, animal, run)
        shifts = (rounded(ahead((0, 0), way, min(length, drove.allowance))) for way, length in self._ways())
        for shift in islice((shift for shift in shifts if allowed(drove.check, shift)), HERDS):
            herd = Herd(piece=soldier, target=animal, to=_shifted(self._prize.bases[0].at, shift), run=run)
            party = self._sketch.party_with(soldier, _shifted(stand, shift))
            yield _Plan(self._value(shift, 0, party), [*self._march(stand), herd])

    def _drive(self, stands: list[Point], heading: float) -> _Plan:
        view, prize, soldier = self._view, self._prize, self._soldier
        step, reach = ahead((0, 0), heading, 1), lanes.trampling_reach(view)
        safe = (at for at in stands if lanes.meeting(prize.bases, step, Disc(at, SOLDIER), reach) == math.inf)
        stand = next(safe, stands[-1])
        party = self._sketch.party_with(soldier, stand, still_to_move=self._can_move and stand == self._here)
        lane = lanes.lane(view.with_figure(soldier, at=stand), prize.bases, heading, prize.profile.run)
        value, running = 0.0, 1.0
        for along, met in lane.meetings:
            figure = view.pieces[met]
            harm = combat.trampling_harm(prize.advantage, combat.wound_worth(view, figure.wounds))
            value += running * (-harm if figure.seat == view.turn else harm)
            # Animals that are turned aside may go any way, so they count as stopping there.
            turned = combat.wins_by(1, -prize.advantage)
            stopped = self._value(ahead((0, 0), heading, along), 2, party)
            value += running * (turned - prize.lost_in_a_melee) * stopped
            running *= 1 - turned
        value += running * self._value(ahead((0, 0), heading, lane.length), 2, party)
        return _Plan(
            value, [*self._march(stand), Drive(piece=soldier, target=prize.group[0], bearing=heading)]
        )

    def _value(self, shift: Spot, bolts_in: int, party: list[Man]) -> float:
        prize = self._prize
        owner = pen_holding(_shifted(at, shift) for at, _ in prize.bases)
        if owner is None:
            return prize.value(_shifted(prize.middle, shift), bolts_in, party)
        points = prize.worth if owner == self._view.turn else -prize.worth
        return points + (
            self._sketch.ending(points) if len(self._sketch.prizes) == 1 else IN_THE_BAG * points
        )

    def _march(self, stand: Point) -> list[Action]:
        return [] if stand == self._here else [March(piece=self._soldier, to=stand)]


def _shifted(spot: Spot, shift: Spot) -> Point:
    return rounded((spot[0] + shift[0], spot[1] + shift[1]))
