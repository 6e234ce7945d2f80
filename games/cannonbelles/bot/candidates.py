"""A few legal things to do next, with no look-ahead: for set-up, for losses, and for random play."""

import math
from contextlib import suppress

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Action, Actions, ChooseEdge, End, Losses, Place
from games.cannonbelles.rules.combat.shooting import guns_that_can_fire
from games.cannonbelles.rules.deployment import battlefield
from games.cannonbelles.rules.deployment.armies import READY_MADE, STATIONS, drawn_up, ready_made
from games.cannonbelles.rules.deployment.back_lines import CENTRE, nearest_on_line, on_line
from games.cannonbelles.rules.position import FULL, Position, Setup
from games.cannonbelles.rules.setting_up import free_edges
from games.cannonbelles.ui import orders
from games.kit.dice import Dice
from games.kit.geometry.points import UNIT, Spot, ahead, rounded
from games.kit.refusal import IllegalAction, allowed


def candidates(view: Position, seat: int, dice: Dice) -> list[Actions]:
    if view.setup:
        return _setting_up(view, view.setup, seat, dice)
    if view.die:
        return [[Losses()]]
    return (
        _shots(view, seat) or _hauls(view, seat) or _errands(view, seat) or _marches(view, seat) or [[End()]]
    )


def _shots(view: Position, seat: int) -> list[Actions]:
    """At a gun, and just short of the thickest crowds, so that the ball rolls through them."""
    enemies = {piece: base.at for piece, base in view.on_field().items() if view.pieces[piece].seat != seat}
    shots: list[tuple[float, Action]] = []
    for gun in guns_that_can_fire(view):
        muzzle = view.base(gun).at
        targets = {
            piece: at
            for piece, at in enemies.items()
            if math.dist(muzzle, at) < view.cannon_range + 3 * UNIT and view.pieces[piece].kind != "monarch"
        }
        for piece, at in targets.items():
            crowd = view.worth(other for other, spot in targets.items() if math.dist(at, spot) < 3 * UNIT)
            short = 0 if view.pieces[piece].kind == "cannon" else 2 * UNIT / math.dist(muzzle, at)
            aim = (at[0] + (muzzle[0] - at[0]) * short, at[1] + (muzzle[1] - at[1]) * short)
            shots.append((crowd / (10 * UNIT + math.dist(muzzle, at)), orders.shot_at(view, gun, aim)))
    shots.sort(key=lambda shot: -shot[0])
    return [[shot] for _, shot in shots[:7:3]]


def _hauls(view: Position, seat: int) -> list[Actions]:
    """A gun with nothing to shoot at comes forward, and a full queen goes home."""
    for piece, base in view.on_field("cannon", "monarch", seat=seat).items():
        if view.pieces[piece].kind == "cannon":
            aim = CENTRE
            wanted = view.shots > 0 and math.dist(base.at, aim) > 22 * UNIT
        else:
            aim = nearest_on_line(view.edges[seat], base.at)
            wanted = not on_line(view.edges[seat], base.at)
        if wanted and allowed(marching.check_can_be_hauled, view, piece):
            with suppress(IllegalAction):
                return [[orders.haul_order(view, piece, orders.haulers(view, piece, fastest=False), aim)]]
    return []


def _errands(view: Position, seat: int) -> list[Actions]:
    """Feeding is always worth it, and so is fetching while few are at it."""
    carriers = [piece for piece in view.soldiers(seat) if view.food_of(piece)]
    meals = [
        meal
        for carrier in carriers
        for queen in view.on_field("monarch")
        if (meal := orders.feed_order(view, carrier, queen))
    ]
    hungry = any(
        view.pieces[queen].eaten + len(carriers) < FULL for queen in view.on_field("monarch", seat=seat)
    )
    if meals or not hungry or len(carriers) >= 2 or view.round >= view.rounds - 1:
        return meals
    crews = orders.gun_crews(view)
    spare = [piece for piece in view.armed(seat) if piece not in crews and not view.pieces[piece].moved]
    return [errand for token in sorted(view.food) if (errand := orders.fetch_order(view, spare, token))]


def _marches(view: Position, seat: int) -> list[Actions]:
    crews = orders.gun_crews(view)
    bodies = [
        body for body in orders.bodies(view) if body[0] not in crews and view.pieces[body[0]].is_soldier
    ]
    for body in sorted(bodies, key=lambda body: -view.worth(body)):
        found: list[Actions] = []
        for aim in _aims(view, seat, body):
            with suppress(IllegalAction):
                found.append([orders.march_order(view, body, aim)])
        if found:
            return found
    return []


def _aims(view: Position, seat: int, body: list[str]) -> list[Spot]:
    here, leader = orders.middle(view, body), body[0]
    if view.food_of(leader):
        return [queen.at for queen in view.on_field("monarch", seat=seat).values()] or [here]
    if view.pieces[leader].freed or view.prisoners_of(leader):
        return [nearest_on_line(view.edges[seat], here)]
    enemies = [base.at for piece, base in view.on_field().items() if view.pieces[piece].seat != seat]
    closest = sorted(enemies, key=lambda at: math.dist(at, here))
    return [*(view.objectives or (CENTRE,)), *closest[:1], here]


def _setting_up(view: Position, pending: Setup, seat: int, dice: Dice) -> list[Actions]:
    if pending.stage == "edges":
        return [[ChooseEdge(edge=dice.pick(free_edges(pending)))]]
    if pending.stage == "armies":
        stations = {}
        for body, usual in STATIONS.items():
            side = dice.pick((1, -1))
            stations[body] = usual * side if usual else dice.pick((-5, 0, 5))
        return [
            [drawn_up(ready_made(dice.pick(list(READY_MADE)), pending.points), view.edges[seat], stations)]
        ]
    thing, disc = dice.pick(list(battlefield.things(view).items()))
    nudge = Place(thing=thing, at=rounded(ahead(disc.at, dice.roll(360), 2 * UNIT)))
    return [[nudge]] if dice.roll() > 3 and allowed(battlefield.footprint, view, nudge) else [[End()]]
