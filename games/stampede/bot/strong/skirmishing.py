"""The best march, shot or fight for a soldier who has no animal to work."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from games.kit.geometry.discs import TOUCH, Disc, passes_through
from games.kit.geometry.points import Point
from games.stampede.bot.evaluation import LAMB
from games.stampede.bot.strong import combat
from games.stampede.bot.strong.marches import Marches
from games.stampede.bot.strong.prizes import SOLDIER, Prize
from games.stampede.bot.strong.sketch import Sketch
from games.stampede.rules import muskets
from games.stampede.rules.actions import Action, Fight, Fire, March, Reload
from games.stampede.rules.livestock import cover, fright
from games.stampede.rules.melee import ATTACKING, WOUNDING_MARGIN
from games.stampede.rules.profiles import SOLDIER_WORTH

LEAST_GAIN = 0.02
IN_REACH = 0.03  # for each march that he is nearer to the animals
PICKED_ON = 0.3  # the share of the enemy's attacks that a weak soldier draws
ANYONE = 0.9  # how much of a fit soldier's wound the enemy would deal to someone else, if not to him


class _Option(NamedTuple):
    value: float
    to: Point
    deed: Literal["", "double", "fire", "fire first", "fight", "reload"] = ""
    target: str = ""


class _Shot(NamedTuple):
    gain: float  # apart from the fright
    target: str
    startled: list[Prize]


class Skirmisher:
    def __init__(self, sketch: Sketch, soldier: str) -> None:
        self._sketch, self._view, self._soldier = sketch, sketch.view, soldier
        self._figure, self._can_move = self._view.pieces[soldier], sketch.can_move(soldier)
        self._here, self._bands = self._figure.at, muskets.bands(self._view)
        self._claims: dict[tuple[Prize, Point, int], float] = {}
        self._footings: dict[Point, float] = {}

    def best(self) -> list[Action]:
        """Empty if he is best left as he is."""
        least = self._value(self._here) + LEAST_GAIN
        options = [option for option in self._options() if option.value >= least]
        options.sort(key=lambda option: -option.value)
        return next((self._first_step(option) for option in options if self._is_legal(option)), [])

    def _options(self) -> Iterator[_Option]:
        spots = [self._here, *self._marches.single()] if self._can_move else [self._here]
        for to in spots:
            yield _Option(self._value(to), to)
        if self._figure.acted:
            return
        for to in spots:
            yield from self._deeds(to)
        if not self._can_move:
            return
        if self._figure.loaded and (shot := self._best_shot_from_here()):
            for to in spots:
                yield _Option(self._value(to, shot.startled) + shot.gain, to, "fire first", shot.target)
        for to in self._marches.double():
            yield _Option(self._value(to, self._passed(to)), to, "double")

    def _deeds(self, at: Point) -> Iterator[_Option]:
        for enemy, man in self._sketch.enemies.items():
            if math.dist(at, man.at) <= 2 * SOLDIER + TOUCH:
                gain = combat.fight_worth(self._view, self._soldier, enemy)
                yield _Option(self._value(at) + gain, at, "fight", enemy)
        if self._figure.loaded:
            for shot in self._shots(at):
                yield _Option(self._value(at, shot.startled) + shot.gain, at, "fire", shot.target)
        else:
            yield _Option(self._value(at) + combat.loaded_worth(self._view), at, "reload")

    def _is_legal(self, option: _Option) -> bool:
        _, to, deed, target = option
        if to != self._here and not self._marches.can_reach(to, double=deed == "double"):
            return False
        return deed != "fire" or self._can_see(to, target)

    def _first_step(self, option: _Option) -> list[Action]:
        """A hint cannot show a march to a chosen spot together with a shot or a reload, so those follow."""
        (_, to, deed, target), soldier = option, self._soldier
        march: list[Action] = (
            [] if to == self._here else [March(piece=soldier, to=to, double=deed == "double")]
        )
        if deed == "fight":
            return [*march, Fight(piece=soldier, target=target)]
        if deed == "fire first" or (deed == "fire" and not march):
            return [Fire(piece=soldier, target=target)]
        return march or [Reload(piece=soldier)]

    def _best_shot_from_here(self) -> _Shot | None:
        here = self._here
        shots = sorted(self._shots(here), key=lambda shot: -shot.gain - self._value(here, shot.startled))
        return next((shot for shot in shots if self._can_see(here, shot.target)), None)

    def _shots(self, at: Point) -> Iterator[_Shot]:
        """All that are in range, whether or not he can see them."""
        sketch, spent = self._sketch, combat.loaded_worth(self._view)
        earshot = fright.earshot(self._view) + SOLDIER
        hearing = [
            prize
            for prize in sketch.prizes
            if prize.profile.minds_bangs
            and any(math.dist(at, spot) - radius <= earshot for spot, radius in prize.bases)
        ]
        for enemy, man in sketch.enemies.items():
            if chance := self._chance(math.dist(at, man.at) - 2 * SOLDIER):
                yield _Shot((chance + self._cover[enemy]) * self._soldier_hit(enemy) - spent, enemy, hearing)
        for prize in sketch.prizes:
            nearest = sorted((math.dist(at, self._view.pieces[animal].at), animal) for animal in prize.group)
            for away, animal in nearest[:2]:
                if chance := self._chance(away - prize.profile.radius - SOLDIER):
                    yield _Shot(chance * self._animal_hit(prize, at) - spent, animal, [*hearing, prize])

    def _soldier_hit(self, enemy: str) -> float:
        sketch, worth = self._sketch, self._sketch.enemies[enemy].wound
        if len(sketch.enemies) == self._view.pieces[enemy].wounds == 1:
            worth += sketch.ending(SOLDIER_WORTH + sum(prize.worth for prize in sketch.prizes))
        return worth

    def _animal_hit(self, prize: Prize, at: Point) -> float:
        """A dead animal goes to nobody, which is a gain if it was going to the enemy."""
        figure = self._view.pieces[prize.group[0]]
        lamb = LAMB if figure.kind == "sheep" else 0
        worth = lamb - self._claim(prize, at, startled=True) * prize.wound_share
        if len(self._sketch.prizes) == len(prize.group) == figure.wounds == 1:
            worth += self._sketch.ending(lamb)
        return worth

    def _chance(self, apart: float) -> float:
        return next((chance / 100 for reach, chance in self._bands if apart <= reach), 0)

    def _can_see(self, at: Point, target: str) -> bool:
        return not muskets.blockers(self._view, self._soldier, Disc(at, SOLDIER), target)

    def _passed(self, to: Point) -> list[Prize]:
        reach = fright.passing(self._view) + SOLDIER
        return [
            prize
            for prize in self._sketch.prizes
            if any(passes_through(self._here, to, at, radius + reach) for at, radius in prize.bases)
        ]

    def _value(self, at: Point, startled: Sequence[Prize] = ()) -> float:
        """Of his ending the turn there, having frightened those."""
        claims = sum([self._claim(prize, at, prize in startled) for prize in self._sketch.prizes])
        return claims + self._footing(at)

    def _claim(self, prize: Prize, at: Point, startled: bool) -> float:
        bolts_in = prize.bolts_in or int(startled)
        if (key := (prize, at, bolts_in)) not in self._claims:
            self._claims[key] = prize.value(
                prize.middle, bolts_in, self._sketch.party_with(self._soldier, at)
            )
        return self._claims[key]

    def _footing(self, at: Point) -> float:
        """He likes to be near the animals, and once he is wounded, far from the enemy."""
        if at not in self._footings:
            sketch, wounds = self._sketch, 0.0
            for enemy, man in sketch.enemies.items():
                apart = math.dist(at, man.at) - 2 * SOLDIER - sketch.march - man.head_start
                if self._view.pieces[enemy].loaded:
                    wounds += self._chance(apart)
                elif apart < 0:
                    wounds += combat.wins_by(WOUNDING_MARGIN, ATTACKING)
            weakness = sketch.party[self._soldier].wound - ANYONE * min(
                man.wound for man in sketch.party.values()
            )
            marches = sketch.to_nearest_animals(at) / sketch.march
            self._footings[at] = -IN_REACH * marches - PICKED_ON * wounds * weakness
        return self._footings[at]

    @cached_property
    def _cover(self) -> dict[str, float]:
        return {enemy: cover.modifier(self._view, enemy) / 100 for enemy in self._sketch.enemies}

    @cached_property
    def _marches(self) -> Marches:
        return Marches(self._sketch, self._soldier)
