"""The easy and normal computers' rule of thumb for what a shot will topple."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.cannonbelles.rules.actions import Actions
from games.cannonbelles.rules.combat.shooting import ROLL
from games.cannonbelles.rules.position import KINDS, Position
from games.cannonbelles.ui import orders
from games.kit.geometry.points import UNIT, Spot, between

SCATTER = 0.09  # CB-10: the spread of a landing, for each unit of distance
SHORT = 2 * UNIT  # a ball aimed this far short of a crowd rolls through it
GUN_MOUTH = math.pi * 160**2  # CB-13: the area in which a landing destroys a cannon
RIMS = KINDS["cannon"].radius + KINDS["infantry"].radius  # CB-13 measures between rims
RIDER = 10 * UNIT * UNIT  # a stake that no foot soldier reaches
SILENCED = 2.5  # what a cannon's shots are worth, for each round that is left


class Target(NamedTuple):
    at: Spot
    stake: float  # its worth, times the area in which a landing takes it
    gun: bool


def best_shot(view: Position, guns: Sequence[str]) -> tuple[float, Actions]:
    """With what it should topple. Empty if no shot would do more good than harm."""
    if not guns:
        return 0, []
    enemies = targets(view, [other for other in view.playing if other != view.turn])
    friends = targets(view, [view.turn])
    shots = [
        (toll, gun, aim)
        for gun in guns
        for toll, aim in aims(view.base(gun).at, view.cannon_range, enemies, friends, most=40)
        if toll > 0
    ]
    if not shots:
        return 0, []
    toll, gun, aim = max(shots)
    return toll, [orders.shot_at(view, gun, aim)]


def targets(view: Position, seats: Iterable[int]) -> list[Target]:
    """Those armies' soldiers and cannons."""
    found, blast = [], view.rules.blast * UNIT + RIMS
    for seat in seats:
        army = [(view.pieces[piece], base.at) for piece, base in view.on_field(seat=seat).items()]
        for figure, at in army:
            kind = KINDS[figure.kind]
            if figure.is_soldier:
                found.append(Target(at, kind.value * 2 * kind.radius * 0.8 * ROLL, gun=False))
            elif figure.kind == "cannon":
                crew = sum(
                    KINDS[one.kind].value
                    for one, spot in army
                    if one.is_soldier and math.dist(spot, at) < blast
                )
                worth = kind.value / 2 + crew + SILENCED * min(4, view.rounds - view.round)
                found.append(Target(at, worth * GUN_MOUTH, gun=True))
    return found


def aims(
    muzzle: Spot, reach: int, enemies: list[Target], friends: list[Target], most: int
) -> list[tuple[float, Spot]]:
    """At every gun and rider and up to `most` others, best first, each with what it should topple."""
    near = [target for target in enemies if math.dist(muzzle, target.at) < reach + ROLL / 2]
    stride = math.ceil(len(near) / most) or 1
    found = []
    for number, target in enumerate(near):
        if target.gun or number % stride == 0 or target.stake > RIDER:
            length = math.dist(muzzle, target.at)
            spread = 2 * ((SCATTER * length) ** 2 + UNIT**2)
            toll = _toll(target.at, near, spread) - _toll(target.at, friends, spread)
            found.append((toll, between(target.at, muzzle, 0 if target.gun else SHORT / length)))
    return sorted(found, reverse=True)


def _toll(centre: Spot, among: list[Target], spread: float) -> float:
    """Landings are taken to fall in a round bell curve."""
    hit = sum([stake * math.exp(-(math.dist(centre, at) ** 2) / spread) for at, stake, _ in among])
    return hit / (math.pi * spread)
