"""The previews of a shot, a fight and a reload."""

import math

from games.kit.geometry.discs import gap
from games.kit.geometry.paths import Path
from games.kit.geometry.points import UNIT, in_units, measured
from games.kit.plans import Arrow, Caution, Fact, Mark, Note, Plan, Tag, Tape, Zone
from games.kit.text import msg, msg_in
from games.stampede.rules import melee, muskets
from games.stampede.rules.actions import Action, Reload
from games.stampede.rules.livestock import fright
from games.stampede.rules.names import name_of
from games.stampede.rules.position import Position
from games.stampede.ui.orders import Orders
from games.stampede.ui.previews.marks import around, frightened, label, walking_up


def shot(orders: Orders, target: str, closing_in: bool) -> Plan[Action]:
    """A shot that cannot be taken is still drawn, to show why."""
    if not closing_in and orders.view.is_animal(target):
        # A flock hides its own sheep, so the shot goes to one that he can see.
        target = next(filter(orders.fire, (target, *orders.view.group_of(target))), target)
    soldier, actions = orders.soldier, orders.close_in(target) if closing_in else orders.fire(target)
    if not actions:
        return _no_shot(orders.view, soldier, target)
    view, walk, walks = walking_up(orders, actions)
    firer, mark = view.base(soldier), view.base(target)
    chance = muskets.chance(view, firer, target)
    startled = fright.by_shot(view, firer, target)
    tags, warning = frightened(view, startled)
    marks: list[Mark] = [
        Zone(around(firer.at, firer.radius + fright.earshot(view)), tone="danger"),
        *(Tape(one.path, "") if isinstance(one, Tape) else one for one in walk),
        Arrow([in_units(firer.at), in_units(mark.at)]),
        *tags,
        label(view, (target,), f"{chance.total}%", strong=True),
    ]
    return Plan(
        msg("{name} fires at {target}", name=name_of(soldier), target=name_of(target)),
        actions,
        rows=[
            _modifiers(chance, gap(firer, mark)),
            Caution(warning) if warning else Note(msg("The bang frightens no calm animal.")),
        ],
        kicker=walks,
        prompt=msg("Fire, or tap elsewhere."),
        aim=msg("to hit"),
        confirm=msg_in("a soldier's deed", "Fire"),
        portrait=target,
        marks=marks,
    )


def _modifiers(chance: muskets.Chance, apart: float) -> Fact:
    if chance.among_animals:
        reasons = msg("Range {length}, animal near him", length=measured(apart, "cm"))
        return Fact(reasons, f"{chance.at_range}% − {-chance.among_animals}%", detail=True)
    return Fact(msg("Range {length}", length=measured(apart, "cm")), f"{chance.at_range}%", detail=True)


def fight(orders: Orders, target: str) -> Plan[Action]:
    actions = orders.fight(target)
    view, walk, walks = walking_up(orders, actions)
    own, his = view.profile(orders.soldier).might + melee.ATTACKING, view.profile(target).might
    return Plan(
        msg("{name} fights {target}", name=name_of(orders.soldier), target=name_of(target)),
        actions,
        rows=[Note(msg("Your d10 + {own} against his d10 + {his}. A win by 3 wounds.", own=own, his=his))],
        kicker=walks,
        prompt=msg("Fight, or tap elsewhere."),
        aim=msg("to wound him"),
        confirm=msg_in("a soldier's deed", "Fight"),
        portrait=target,
        marks=walk,
    )


def reload(view: Position, soldier: str) -> Plan[Action]:
    muskets.check_reload(view, soldier)
    return Plan(
        msg("{name} reloads", name=name_of(soldier)),
        [Reload(piece=soldier)],
        rows=[Note(msg("It uses his deed for this turn."))],
        confirm=msg_in("a soldier's deed", "Reload"),
        portrait=soldier,
        at_once=True,
    )


def _no_shot(view: Position, soldier: str, target: str) -> Plan[Action]:
    firer, mark = view.base(soldier), view.base(target)
    marks: list[Mark] = []
    if gap(firer, mark) > muskets.musket_range(view):
        clear = firer.radius + muskets.musket_range(view)
        marks.append(Zone(around(firer.at, clear), tone="good"))
        why = Caution(muskets.out_of_range(view, soldier, target), "ST-4")
    else:
        blockers = muskets.blockers(view, soldier, firer, target)
        first = min(blockers, key=lambda blocker: math.dist(blocker.disc.at, firer.at))
        disc = first.disc
        clear = round(math.dist(firer.at, disc.at) - disc.radius)
        marks.append(Zone(around(disc.at, disc.radius + 320), tone="danger"))
        marks.append(Tag(in_units(disc.at), msg("In the way"), min(2, disc.radius / UNIT)))
        why = Caution(msg("{blocker:cap} is in the way.", blocker=first.name), first.rule)
    line = Path.through(firer.at, mark.at).cut(clear)
    marks.append(Arrow(line.drawn(), "danger"))
    return Plan(
        msg("No shot at {target}", target=name_of(target)),
        rows=[why],
        prompt=msg("Try another target."),
        portrait=target,
        marks=marks,
    )
