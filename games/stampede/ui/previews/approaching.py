"""The preview of going to a figure that a soldier cannot deal with this turn."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import dist, inf

from games.kit.geometry.detours import shortest_path
from games.kit.geometry.discs import Disc, gap
from games.kit.geometry.points import Point, ahead, bearing, rounded
from games.kit.plans import Plan
from games.kit.refusal import allowed
from games.kit.text import Text, msg
from games.stampede.rules.actions import Action
from games.stampede.rules.livestock import fright
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.position import Group
from games.stampede.ui.orders import Orders
from games.stampede.ui.previews import marching

SPOTS_COMPARED = 40  # of those nearest in a straight line, by the real way round the haystacks


def approach(orders: Orders, target: str, pace: str | None) -> Plan[Action]:
    """With no pace chosen, he keeps his deed if a march gets him there in time, and otherwise hurries."""
    view, aim = orders.view, orders.beside(target)
    is_animal = view.is_animal(target)
    group = view.group_of(target) if is_animal else (target,)
    to = orders.mover.towards(aim)
    in_time = _reaches_next_turn(orders, to, group) if is_animal else not marching.is_far(orders, aim)
    double = orders.can_act and pace == "double"
    if orders.can_act and (double or not (pace or in_time)):
        if quiet := _quiet_double_march(orders, group, to):
            to, double = quiet, True
        elif double:
            to = orders.double_mover.towards(aim)
    kicker: Text = ""
    if is_animal and view.round < view.rounds:
        in_reach = _reaches_next_turn(orders, to, group)
        kicker = msg("in reach next turn") if in_reach else msg("out of reach next turn")
    return replace(
        marching.march_to(orders, to, double),
        title=msg("{name} heads for {target}", name=name_of(orders.soldier), target=group_name(group)),
        kicker=kicker,
    )


def _reaches_next_turn(orders: Orders, spot: Point, group: Group) -> bool:
    rested = orders.standing_at(spot).with_figure(orders.soldier, moved=False, acted=False)
    return Orders(rested, orders.soldier).can_reach(group)


def _quiet_double_march(orders: Orders, group: Group, to_beat: Point) -> Point | None:
    """The nearest that he can get without frightening any animal, if that is nearer than `to_beat`."""
    spots = islice(_quiet_spots(orders, group), SPOTS_COMPARED)
    best = min([to_beat, *spots], key=lambda spot: _cost(orders, spot, group))
    return None if best == to_beat else best


def _quiet_spots(orders: Orders, group: Group) -> Iterator[Point]:
    """The nearest to the figures first."""
    view, soldier, base = orders.view, orders.soldier, orders.base
    mover, facing = orders.double_mover, bearing(base.at, view.middle(group))
    bases = [view.base(one) for one in group]
    fan = [
        rounded(ahead(base.at, facing + turn, length))
        for turn in range(-60, 61, 4)
        for length in range(mover.allowance, orders.allowance, -50)
    ]
    for spot in sorted(fan, key=lambda spot: min(gap(Disc(spot, base.radius), one) for one in bases)):
        if not fright.by_double_march(view, soldier, spot) and allowed(mover.route, spot):
            yield spot


def _cost(orders: Orders, spot: Point, group: Group) -> float:
    """The way that he has left, and a little for the way there, so that he does not veer to gain a hair."""
    view, obstacles = orders.view, orders.mover.obstacles
    paths = [shortest_path(spot, view.pieces[one].at, orders.base.radius, obstacles) for one in group]
    return min(path.length if path else inf for path in paths) + dist(orders.base.at, spot) / 4
