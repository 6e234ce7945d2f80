"""The computer's turn, matter by matter: shots, hauls, the queen, food, and then each body of troops."""

import math
from collections.abc import Iterator
from contextlib import suppress

from games.cannonbelles.bot import catering, gunnery
from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Actions, End, Move
from games.cannonbelles.rules.combat.shooting import guns_that_can_fire
from games.cannonbelles.rules.deployment.back_lines import CENTRE, nearest_on_line
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui import orders
from games.kit.geometry.points import UNIT, Spot
from games.kit.refusal import IllegalAction, allowed

AIMS_APART = 1.5 * UNIT  # any closer, and two shots are much the same


def turn(view: Position, seat: int, *, cooks: bool, aims: int) -> Iterator[list[Actions]]:
    """`cooks` keeps a soldier with the queen. `aims` is how many to put forward for each shot."""
    if shots := _shots(view, seat, aims):
        yield shots
        return
    for gun in view.on_field("cannon", seat=seat):
        yield _hauls(view, gun)
    bodies = sorted(orders.bodies(view), key=lambda body: -view.worth(body))
    for body in bodies:
        if not view.pieces[body[0]].is_soldier:
            yield _marches(view, seat, body)
    if meals := catering.meals(view, seat):
        yield meals
        return
    yield catering.fetches(view, seat)
    # In the last two rounds the crews may be worth more at an objective than at their guns.
    crews = orders.gun_crews(view) if view.round < view.rounds - 1 else set()
    staying = crews | catering.cooks(view, seat) if cooks else crews
    for body in bodies:
        if free := [piece for piece in body if piece not in staying and view.pieces[piece].is_soldier]:
            yield _marches(view, seat, free)
    yield [[End()]]


def _shots(view: Position, seat: int, most: int) -> list[Actions]:
    if not (guns := guns_that_can_fire(view)):
        return []
    enemies = gunnery.targets(view, [other for other in view.playing if other != seat])
    friends = gunnery.targets(view, [seat])
    shots = [
        (toll, gun, aim)
        for gun in guns
        for toll, aim in gunnery.aims(view.base(gun).at, view.cannon_range, enemies, friends, most=40)
        if toll > 0
    ]
    best: list[tuple[str, Spot]] = []
    for _, gun, aim in sorted(shots, reverse=True):
        if len(best) < most and all(math.dist(aim, other) > AIMS_APART for _, other in best):
            best.append((gun, aim))
    return [[orders.shot_at(view, gun, aim)] for gun, aim in best]


def _hauls(view: Position, gun: str) -> list[Actions]:
    """A gun with nothing to shoot at may come forward."""
    if view.shots and allowed(marching.check_can_be_hauled, view, gun):
        with suppress(IllegalAction):
            return [[orders.haul_order(view, gun, orders.haulers(view, gun, fastest=False), CENTRE)]]
    return []


def _marches(view: Position, seat: int, body: list[str]) -> list[Actions]:
    found: list[Actions] = []
    for aim, formation in _aims(view, seat, body):
        with suppress(IllegalAction):
            if _gets_anywhere(view, order := orders.march_order(view, body, aim, formation)):
                found.append([order])
    return found


def _gets_anywhere(view: Position, order: Move) -> bool:
    return any(math.dist(view.base(piece).at, to) > UNIT for piece, to in order.to.items())


def _aims(view: Position, seat: int, body: list[str]) -> list[tuple[Spot, orders.Formation]]:
    here, leader = orders.middle(view, body), body[0]

    def nearest(spots: list[Spot], most: int) -> list[Spot]:
        return sorted(spots, key=lambda at: math.dist(at, here))[:most]

    objectives = nearest(list(view.objectives or (CENTRE,)), 2)
    if not view.pieces[leader].is_soldier:
        plain = nearest([food.at for _, food in sorted(view.food.items())], 2)
    elif view.food_of(leader):
        plain = [queen.at for queen in view.on_field("monarch", seat=seat).values()]
    elif view.pieces[leader].freed or view.prisoners_of(leader):
        plain = [*objectives, nearest_on_line(view.edges[seat], here)]
    else:
        enemies = [base.at for piece, base in view.soldiers().items() if view.pieces[piece].seat != seat]
        plain = objectives + nearest(enemies, 1)
    aims: list[tuple[Spot, orders.Formation]] = [(aim, "keep") for aim in plain]
    if len(body) > 1 and view.round >= view.rounds - 1:
        aims += [(objective, "block") for objective in objectives]
    return aims
