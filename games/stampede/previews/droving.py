"""The previews of herding and driving."""

import math

from games.kit.geometry.points import Point, Spot, ahead, in_units, measured
from games.kit.plans import Arrow, Ghost, Mark, Plan, Tag, Tape, Zone
from games.kit.words import listed
from games.stampede.actions import Action, Drive, Herd
from games.stampede.errands import Errands
from games.stampede.livestock import herding, lanes, stampedes, trampling
from games.stampede.names import compass_point, group_name, name_of
from games.stampede.pens import PENS, pen_holding, worth
from games.stampede.position import Group, Position
from games.stampede.previews.marks import around, label, swept, walking_up
from games.stampede.turns import closes_the_game


def herd(errands: Errands, animal: str, run: bool, aim: Spot | None) -> Plan[Action]:
    soldier, actions = errands.soldier, errands.herd(animal, run, aim)
    deed = actions[-1]
    assert isinstance(deed, Herd), "the errand ends with its deed"
    view, walk, walks = walking_up(errands, actions)
    group, start = view.group_of(animal), view.pieces[animal].at
    drove = herding.Drove.of(view, soldier, animal, run)
    shift = Point(deed.to.x - start.x, deed.to.y - start.y)
    after, length = view.shifted(drove.bases, shift), measured(math.hypot(*shift))
    arrival, pen_marks, warning = _arrival(after, group)
    marks: list[Mark] = [
        Zone(around(view.middle(group), drove.allowance), tone="good"),
        *(Tape(mark.path, "") for mark in walk if isinstance(mark, Tape)),
        *(Arrow([in_units(one.middle(who)) for one in (view, after)]) for who in (group, (soldier,))),
        *(Ghost(piece, in_units(after.pieces[piece].at)) for piece in drove.bases),
        *pen_marks,
    ]
    pace = f"{'Runs' if run else 'Trots'} {length} cm of {measured(drove.allowance)}."
    return Plan(
        f"{name_of(soldier)} herds {group_name(group)}",
        actions,
        kicker=walks or ("uses his move and his deed" if run else "uses his deed"),
        detail=f"{pace} {arrival}",
        warning=warning,
        prompt="Herd, or tap another spot.",
        confirm="Pen them" if pen_marks and len(group) > 1 else "Pen it" if pen_marks else "Herd",
        portrait=animal,
        marks=marks,
    )


def drive(errands: Errands, animal: str, aim: Spot | None) -> Plan[Action]:
    soldier, actions = errands.soldier, errands.drive(animal, aim)
    deed = actions[-1]
    assert isinstance(deed, Drive), "the errand ends with its deed"
    view, walk, walks = walking_up(errands, actions)
    group = view.group_of(animal)
    lane = lanes.lane_of(view, group, deed.bearing)
    trail = [(0.0, 0.0), ahead((0, 0), deed.bearing, lane.length)]
    after = stampedes.come_to_rest(view, group, trail, lane.stop).position
    arrival, pen_marks, warning = _arrival(after, group)
    met = [one for _, one in lane.meetings]
    marks: list[Mark] = [
        Zone(
            swept(view.middle(group), deed.bearing, lane.length, _width(view, group, deed.bearing)),
            tone="danger",
        ),
        *(Tape(mark.path, "") if isinstance(mark, Tape) else mark for mark in walk),
        Arrow([in_units(one.middle(group)) for one in (view, after)], "danger"),
        *(Ghost(one, in_units(after.pieces[one].at)) for one in group),
        *(label(view, (one,), "Next" if number else "First") for number, one in enumerate(met)),
        *pen_marks,
    ]
    if met:
        detail, goal = _first_trampling(view, group, met[0])
        friends = [name_of(one) for one in met if view.pieces[one].seat == view.turn]
        if friends:
            detail, warning = "", f"It will run into your own {listed(friends)}! {warning}".strip()
    else:
        goal, detail = "", f"Runs {measured(lane.length)} cm {compass_point(deed.bearing)}. "
        if pen_marks or closes_the_game(view):
            detail += arrival
        else:
            detail += "It bolts again, any way, as the enemy's turn ends."
    guards = herding.guards(view, view.turn, group)
    return Plan(
        f"{name_of(soldier)} drives {group_name(group)}",
        actions,
        kicker=f"guarded by {name_of(guards[0])}" if guards else walks or "uses his deed",
        detail=detail,
        warning=warning,
        prompt="Drive, or tap another way.",
        aim=goal,
        confirm="Drive",
        portrait=animal,
        marks=marks,
    )


def _first_trampling(view: Position, group: Group, soldier: str) -> tuple[str, str]:
    """The melee in words, and what its good results have in common."""
    name, outnumbered = name_of(soldier), trampling.is_outnumbered(view, group, soldier)
    his = view.profile(soldier).might + trampling.OUTNUMBERED * outnumbered
    words = f"Its d10 + {view.profile(group[0]).might} against {name}'s d10 + {his}"
    goal = f"that {name} stays up" if view.pieces[soldier].seat == view.turn else f"to knock {name} down"
    return words + (", outnumbered." if outnumbered else "."), goal


def _width(view: Position, group: Group, heading: float) -> float:
    """From the middle of the lane to its side. A soldier whose base reaches into it is trampled."""
    (x, y), (east, north) = view.middle(group), ahead((0, 0), heading + 90, 1)
    bases = [view.base(animal) for animal in group]
    return lanes.TRAMPLING + max(
        abs((at[0] - x) * east + (at[1] - y) * north) + radius for at, radius in bases
    )


def _arrival(after: Position, group: Group) -> tuple[str, list[Mark], str]:
    """Where the animals end up: in words, as a tag on the pen if they are in one, and as any warning."""
    spots, points = [after.pieces[animal].at for animal in group], worth(after, group)
    owner = pen_holding(spots)
    if owner is None:
        left = min(math.dist(spot, PENS[after.turn].nearest(spot)) for spot in spots)
        return f"Your pen is {measured(left)} cm further.", [], ""
    own = owner == after.turn
    tag = Tag(in_units(after.middle(group)), f"+{points}" if own else f"+{points} to the enemy", 2.4, True)
    if own:
        return f"Into your pen, for {points}!", [tag], ""
    return "", [tag], f"That is the enemy's pen. They would score {points}."
