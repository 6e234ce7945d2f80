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
from games.stampede import soldiers
from games.stampede.actions import Action
from games.stampede.errands import Errands
from games.stampede.livestock import fright
from games.stampede.names import group_name, name_of
from games.stampede.position import Group
from games.stampede.previews import marching

SPOTS_COMPARED = 40  # of those nearest in a straight line, by the real way round the haystacks


def approach(errands: Errands, target: str, pace: str | None) -> Plan[Action]:
    """With no pace chosen, he keeps his deed if a march gets him there in time, and otherwise hurries."""
    view, aim = errands.view, errands.beside(target)
    is_animal = view.is_animal(target)
    group = view.group_of(target) if is_animal else (target,)
    to = errands.mover.towards(aim)
    in_time = _reaches_next_turn(errands, to, group) if is_animal else not marching.is_far(errands, aim)
    double = errands.can_act and pace == "double"
    if errands.can_act and (double or not (pace or in_time)):
        if quiet := _quiet_double_march(errands, group, to):
            to, double = quiet, True
        elif double:
            to = soldiers.mover(view, errands.soldier, double=True).towards(aim)
    name, whom = name_of(errands.soldier), group_name(group)
    kicker = ""
    if is_animal and view.round < view.rounds:
        kicker = "in reach next turn" if _reaches_next_turn(errands, to, group) else "out of reach next turn"
    return replace(
        marching.march_to(errands, to, double),
        title=f"{name} double-marches towards {whom}" if double else f"{name} marches towards {whom}",
        kicker=kicker,
    )


def _reaches_next_turn(errands: Errands, spot: Point, group: Group) -> bool:
    rested = errands.standing_at(spot).with_figure(errands.soldier, moved=False, acted=False)
    return Errands(rested, errands.soldier).can_reach(group)


def _quiet_double_march(errands: Errands, group: Group, to_beat: Point) -> Point | None:
    """The nearest that he can get without frightening any animal, if that is nearer than `to_beat`."""
    spots = islice(_quiet_spots(errands, group), SPOTS_COMPARED)
    best = min([to_beat, *spots], key=lambda spot: _cost(errands, spot, group))
    return None if best == to_beat else best


def _quiet_spots(errands: Errands, group: Group) -> Iterator[Point]:
    """The nearest to the figures first."""
    view, soldier, base = errands.view, errands.soldier, errands.base
    mover, facing = soldiers.mover(view, soldier, double=True), bearing(base.at, view.middle(group))
    bases = [view.base(one) for one in group]
    fan = [
        rounded(ahead(base.at, facing + turn, length))
        for turn in range(-60, 61, 4)
        for length in range(soldiers.DOUBLE_MARCH, soldiers.MARCH, -50)
    ]
    for spot in sorted(fan, key=lambda spot: min(gap(Disc(spot, base.radius), one) for one in bases)):
        if not fright.by_double_march(view, soldier, spot) and allowed(mover.route, spot):
            yield spot


def _cost(errands: Errands, spot: Point, group: Group) -> float:
    """The way that he has left, and a little for the way there, so that he does not veer to gain a hair."""
    view = errands.view
    paths = [shortest_path(spot, view.pieces[one].at, errands.base.radius, view.hay()) for one in group]
    return min(path.length if path else inf for path in paths) + dist(errands.base.at, spot) / 4
