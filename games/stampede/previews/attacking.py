"""The previews of a shot, a fight and a reload."""

import math

from games.kit.geometry.discs import gap
from games.kit.geometry.paths import Path
from games.kit.geometry.points import UNIT, in_units, measured
from games.kit.plans import Arrow, Mark, Plan, Tag, Tape, Zone
from games.kit.words import citing, opening
from games.stampede import melee, muskets
from games.stampede.actions import Action, Reload
from games.stampede.errands import Errands
from games.stampede.livestock import fright
from games.stampede.names import name_of
from games.stampede.position import Position
from games.stampede.previews.marks import around, frightened, label, walking_up


def shot(errands: Errands, target: str, closing_in: bool) -> Plan[Action]:
    """A shot that cannot be taken is still drawn, to show why."""
    if not closing_in and errands.view.is_animal(target):
        # A flock hides its own sheep, so the shot goes to one that he can see.
        target = next(filter(errands.fire, (target, *errands.view.group_of(target))), target)
    soldier, actions = errands.soldier, errands.close_in(target) if closing_in else errands.fire(target)
    if not actions:
        return _no_shot(errands.view, soldier, target)
    view, walk, walks = walking_up(errands, actions)
    firer, mark = view.base(soldier), view.base(target)
    chance = muskets.chance(view, firer, target)
    # One row, so that the warning below it still shows on a phone.
    reasons, points = f"Range {measured(gap(firer, mark))} cm", f"{chance.at_range}%"
    if chance.among_animals:
        reasons, points = f"{reasons}, animal near him", f"{points} − {-chance.among_animals}%"
    startled = fright.by_shot(view, firer, target)
    tags, warning = frightened(view, startled)
    marks: list[Mark] = [
        Zone(around(firer.at, firer.radius + fright.EARSHOT), tone="danger"),
        *(Tape(one.path, "") if isinstance(one, Tape) else one for one in walk),
        Arrow([in_units(firer.at), in_units(mark.at)]),
        *tags,
        label(view, (target,), f"{chance.total}%", strong=True),
    ]
    return Plan(
        f"{name_of(soldier)} fires at {name_of(target)}",
        actions,
        kicker=walks,
        facts=[(reasons, points)],
        detail="" if warning else "The bang frightens no calm animal.",
        warning=warning,
        prompt="Fire, or tap elsewhere.",
        aim="to hit",
        confirm="Fire",
        art="gi-musket",
        portrait=target,
        marks=marks,
    )


def fight(errands: Errands, target: str) -> Plan[Action]:
    actions = errands.fight(target)
    view, walk, walks = walking_up(errands, actions)
    name, might = name_of(errands.soldier), view.profile(target).might
    return Plan(
        f"{name} fights {name_of(target)}",
        actions,
        kicker=walks,
        detail=f"Your d10 + {might + melee.ATTACKING} against his d10 + {might}. A win by 3 wounds.",
        prompt="Fight, or tap elsewhere.",
        aim="to wound him",
        confirm="Fight",
        portrait=target,
        marks=walk,
    )


def reload(view: Position, soldier: str) -> Plan[Action]:
    muskets.check_reload(view, soldier)
    return Plan(
        f"{name_of(soldier)} reloads",
        [Reload(piece=soldier)],
        detail="It uses his deed for this turn.",
        confirm="Reload",
        portrait=soldier,
        at_once=True,
    )


def _no_shot(view: Position, soldier: str, target: str) -> Plan[Action]:
    firer, mark = view.base(soldier), view.base(target)
    marks: list[Mark] = []
    if gap(firer, mark) > muskets.RANGE:
        clear = firer.radius + muskets.RANGE
        marks.append(Zone(around(firer.at, clear), tone="good"))
        apart = measured(gap(firer, mark))
        why = citing(f"{name_of(target)} is {apart} cm away, and a musket reaches 30.", "ST-4")
    else:
        blockers = muskets.blockers(view, soldier, firer, target)
        first = min(blockers, key=lambda blocker: math.dist(blocker.disc.at, firer.at))
        disc = first.disc
        clear = round(math.dist(firer.at, disc.at) - disc.radius)
        marks.append(Zone(around(disc.at, disc.radius + 320), tone="danger"))
        marks.append(Tag(in_units(disc.at), "In the way", min(2, disc.radius / UNIT)))
        why = citing(f"{opening(first.name)} is in the way.", first.rule)
    line = Path.through(firer.at, mark.at).cut(clear)
    marks.append(Arrow(line.drawn(), "danger"))
    return Plan(
        f"No shot at {name_of(target)}",
        warning=why,
        prompt="Try another target.",
        portrait=target,
        marks=marks,
    )
