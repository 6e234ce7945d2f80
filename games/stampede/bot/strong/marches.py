"""The spots that a soldier might march to."""

import math

from games.kit.geometry.discs import TOUCH, Disc
from games.kit.geometry.points import Point, Spot, ahead, bearing, rounded
from games.kit.refusal import allowed
from games.stampede.bot.strong.prizes import SOLDIER
from games.stampede.bot.strong.sketch import Sketch
from games.stampede.rules import muskets, soldiers
from games.stampede.rules.livestock import fright
from games.stampede.rules.position import FIELD

TURNS = (0, 30, -30, 70, -70, 120, -120, 180)  # from the way to the nearest animals, in degrees
BESIDE, STANDING_OFF = 400, 800  # from the animals' rim to his centre
SHORT_OF_A_FRIGHT, INTO_A_FRIGHT = 80, -150


class Marches:
    """He has room on each spot. Finding a way there is slow, so `can_reach` is asked only of the best."""

    def __init__(self, sketch: Sketch, soldier: str) -> None:
        self._sketch, self._figure = sketch, sketch.view.pieces[soldier]
        self._here = self._figure.at
        self._prizes = sorted(sketch.prizes, key=lambda prize: math.dist(self._here, prize.middle))
        self._movers = {double: soldiers.mover(sketch.view, soldier, double) for double in (False, True)}
        self._reached: dict[tuple[Point, bool], bool] = {}

    def single(self) -> list[Point]:
        march, nearest = self._sketch.march, self._prizes[0]
        spots = self._ring(march)
        spots += [
            self._towards(prize.middle, prize.radius + STANDING_OFF, march) for prize in self._prizes[:2]
        ]
        # The others are straight lines, but this one goes round whatever is in the way.
        spots.append(self._movers[False].towards(self._towards(nearest.middle, nearest.radius + BESIDE)))
        return self._with_room(spots if self._figure.acted else spots + self._attacking())

    def double(self) -> list[Point]:
        most = 2 * self._sketch.march
        spots = self._ring(most)
        for prize in self._prizes[:3]:
            startling = prize.radius + SOLDIER + fright.passing(self._sketch.view)
            spots += [
                self._towards(prize.middle, startling + more, most)
                for more in (SHORT_OF_A_FRIGHT, INTO_A_FRIGHT)
            ]
        return self._with_room(spots)

    def can_reach(self, to: Point, *, double: bool) -> bool:
        if (to, double) not in self._reached:
            self._reached[to, double] = allowed(self._movers[double].route, to)
        return self._reached[to, double]

    def _attacking(self) -> list[Point]:
        march, here, enemies = self._sketch.march, self._here, self._sketch.enemies.values()
        within_reach = (man for man in enemies if math.dist(here, man.at) < march + 2 * SOLDIER)
        spots = [self._towards(man.at, 2 * SOLDIER + TOUCH / 2) for man in within_reach]
        if self._figure.loaded:
            close_range, _ = muskets.bands(self._sketch.view)[0]
            marks = sorted(enemies, key=lambda man: math.dist(here, man.at) / man.wound)
            spots += [self._towards(man.at, close_range + SOLDIER, march) for man in marks[:2]]
        return spots

    def _ring(self, length: float) -> list[Point]:
        facing = bearing(self._here, self._prizes[0].middle)
        ends = (ahead(self._here, facing + turn, length) for turn in TURNS)
        return [rounded(FIELD.clamp(Disc(end, SOLDIER))) for end in ends]

    def _towards(self, aim: Spot, short_by: float, most: float = math.inf) -> Point:
        """He backs away if he is nearer than that already."""
        length = max(-most, min(most, math.dist(self._here, aim) - short_by))
        return rounded(ahead(self._here, bearing(self._here, aim), length))

    def _with_room(self, spots: list[Point]) -> list[Point]:
        crowd = self._movers[False].crowd
        return [
            spot
            for spot in dict.fromkeys(spots)
            if spot != self._here and crowd.has_room(Disc(spot, SOLDIER))
        ]
