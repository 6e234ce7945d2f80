"""The exact actions for what a soldier might be sent to do. Previews and the computer share them."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain

from games.kit.geometry.discs import SLACK, TOUCH, Disc, gap, within
from games.kit.geometry.points import Point, Spot, ahead, bearing, rounded
from games.kit.moving import Mover
from games.kit.refusal import allowed
from games.stampede.rules import melee, muskets, soldiers
from games.stampede.rules.actions import Action, Drive, Fight, Fire, Herd, March
from games.stampede.rules.ending import is_decided
from games.stampede.rules.livestock import herding, lanes
from games.stampede.rules.position import Group, Position
from games.stampede.ui.steering import homeward_bearing, steer

BESIDE = 350  # the gap at which he stops by a figure: close enough to herd, with both still plain to see
_GAPS = (BESIDE, herding.CLOSE - 2, 100)


class Orders:
    """For one soldier. Each order marches him up first if need be, and is empty if it cannot be done."""

    def __init__(self, view: Position, soldier: str) -> None:
        self.view, self.soldier, self.base = view, soldier, view.base(soldier)
        self.allowance = soldiers.allowance(view)
        self.can_move = allowed(soldiers.check_move, view, soldier)
        self.can_act = allowed(soldiers.check_deed, view, soldier)
        self.can_fire = allowed(muskets.check_can_fire, view, soldier)
        # In a chosen position that is already decided, the march itself would end the game.
        self._can_do_both = self.can_move and self.can_act and not is_decided(view)

    @cached_property
    def mover(self) -> Mover:
        return soldiers.mover(self.view, self.soldier)

    @cached_property
    def double_mover(self) -> Mover:
        return replace(self.mover, allowance=soldiers.allowance(self.view, double=True))

    def herd_deeds(self, animal: str) -> list[str]:
        """Which of trot, run and drive he could do with it this turn, the safest and furthest first."""
        if not (self.can_act and allowed(herding.check_can_be_led, self.view, animal)):
            return []
        group = self.view.group_of(animal)
        if not self.can_reach(group):
            return []
        if herding.guards(self.view, self.view.turn, group):
            return ["drive"]
        runs = self.can_move and herding.is_close(self.view, self.base, group)
        return ["run", "trot", "drive"] if runs else ["trot", "drive"]

    def can_reach(self, group: Group) -> bool:
        """Whether he is close enough to work the animals, or could march there and still have his deed."""
        if herding.is_close(self.view, self.base, group):
            return True
        return self._can_do_both and any(
            self._can_march_to(spot) for apart in _GAPS for spot in self._rings(group, apart)
        )

    def herd(self, animal: str, run: bool, aim: Spot | None = None) -> list[Action]:
        """With no aim, towards his own pen."""
        group = self.view.group_of(animal)
        stand = next(self._stands(group))
        there = self.standing_at(stand)
        shift = steer(there, group, herding.Drove.of(there, self.soldier, animal, run), aim)
        start = self.view.pieces[animal].at
        to = Point(start.x + shift.x, start.y + shift.y)
        return [*self._march(stand), Herd(piece=self.soldier, target=animal, to=to, run=run)]

    def drive(self, animal: str, aim: Spot | None = None) -> list[Action]:
        """He stands out of their lane if he can get there. With no aim, towards his own pen."""
        group = self.view.group_of(animal)
        aimed = homeward_bearing(self.view, group) if aim is None else bearing(self.view.middle(group), aim)
        heading = round(aimed, 1)
        bases, step = [self.view.base(one) for one in group], ahead((0, 0), heading, 1)
        reach = lanes.trampling_reach(self.view)
        safe = self._stands(group, lambda spot: lanes.meeting(bases, step, self._at(spot), reach) == math.inf)
        stand = next(safe, None) or next(self._stands(group))
        return [*self._march(stand), Drive(piece=self.soldier, target=animal, bearing=heading)]

    def fire(self, target: str) -> list[Action]:
        in_range = within(self.base, self.view.base(target), muskets.musket_range(self.view))
        clear = self.can_fire and in_range and allowed(muskets.check_shot, self.view, self.soldier, target)
        return [Fire(piece=self.soldier, target=target)] if clear else []

    def close_in(self, target: str) -> list[Action]:
        """March to the nearest spot with his best chance, if that betters what he has, and fire."""
        for reach in self._better_ranges(target):
            for spot in self._nearest_first(self._firing_spots(target, reach)):
                if self._can_fire_from(spot, target, reach):
                    return [*self._march(spot), Fire(piece=self.soldier, target=target)]
        return []

    def can_close_in(self, target: str) -> bool:
        """Quicker than `close_in`, since any spot will do."""
        return any(
            self._can_fire_from(spot, target, reach)
            for reach in self._better_ranges(target)
            for spot in self._firing_spots(target, reach)
        )

    def fight(self, target: str) -> list[Action]:
        if not within(self.base, self.view.base(target), self.allowance + TOUCH):
            return []
        blow = Fight(piece=self.soldier, target=target)
        if allowed(melee.check_fight, self.view, self.soldier, target):
            return [blow]
        spot = self.mover.up_to(self.view.base(target)) if self._can_do_both else None
        return [*self._march(spot), blow] if spot else []

    def beside(self, target: str) -> Spot:
        """The spot to make for, to stand by a figure or its flock."""
        group = self.view.group_of(target) if self.view.is_animal(target) else (target,)
        nearest = min((self.view.base(one) for one in group), key=lambda base: gap(base, self.base))
        facing = bearing(nearest.at, self.base.at)
        return rounded(ahead(nearest.at, facing, nearest.radius + self.base.radius + BESIDE))

    def standing_at(self, spot: Point) -> Position:
        return self.view.with_figure(self.soldier, at=spot)

    def _at(self, spot: Point) -> Disc:
        return Disc(spot, self.base.radius)

    def _march(self, spot: Point) -> list[Action]:
        return [] if spot == self.base.at else [March(piece=self.soldier, to=spot)]

    def _stands(self, group: Group, suits: Callable[[Point], bool] = lambda _: True) -> Iterator[Point]:
        """Where he could work the animals from, the best first."""
        here = rounded(self.base.at)
        if herding.is_close(self.view, self.base, group) and suits(here):
            yield here
        if not self._can_do_both:
            return
        for apart in _GAPS:
            for spot in self._nearest_first(self._rings(group, apart)):
                if suits(spot) and self._can_march_to(spot):
                    yield spot

    def _better_ranges(self, target: str) -> list[int]:
        """Those that would better his chance and are not plainly beyond a march, the shortest first."""
        if not (self._can_do_both and self.can_fire):
            return []
        least = gap(self.base, self.view.base(target)) - self.allowance - SLACK
        now = muskets.chance(self.view, self.base, target).at_range if self.fire(target) else 0
        return [reach for reach, chance in muskets.bands(self.view) if chance > now and reach >= least]

    def _firing_spots(self, target: str, reach: int) -> Iterator[Point]:
        return chain(self._ring(self.view.base(target), reach - 20, 60), self._ring(self.base, 500, 12))

    def _can_fire_from(self, spot: Point, target: str, reach: int) -> bool:
        return (
            within(self._at(spot), self.view.base(target), reach)
            and not muskets.blockers(self.view, self.soldier, self._at(spot), target)
            and self._can_march_to(spot)
        )

    def _can_march_to(self, spot: Point) -> bool:
        return allowed(self.mover.route, spot)

    def _rings(self, group: Group, apart: int) -> Iterator[Point]:
        return (spot for animal in group for spot in self._ring(self.view.base(animal), apart, 24))

    def _ring(self, around: Disc, apart: int, spots: int) -> Iterator[Point]:
        """Of so many spots, those within a march in a straight line: both ways from the one facing him."""
        radius = around.radius + self.base.radius + apart
        if math.dist(around.at, self.base.at) - radius > self.allowance:
            return
        facing = bearing(around.at, self.base.at)
        for step in range(spots // 2 + 1):
            for number in {step, -step % spots}:
                spot = rounded(ahead(around.at, facing + 360 * number / spots, radius))
                away = math.dist(spot, self.base.at)
                if away <= self.allowance:
                    yield spot
                elif away > self.allowance + SLACK:
                    return  # the rest are further still

    def _nearest_first(self, spots: Iterable[Point]) -> list[Point]:
        return sorted(spots, key=lambda spot: (math.dist(spot, self.base.at), spot))
