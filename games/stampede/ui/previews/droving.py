"""The previews of herding and driving."""

import math

from games.kit.geometry.points import Point, Spot, ahead, in_units, measured
from games.kit.plans import Arrow, Caution, Ghost, Mark, Note, Plan, Tag, Tape, Zone
from games.kit.text import Text, listed, msg, msg_in, sentences
from games.stampede.rules.actions import Action, Drive, Herd
from games.stampede.rules.livestock import herding, lanes, stampedes, trampling
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.pens import PENS, pen_holding, worth
from games.stampede.rules.position import Group, Position
from games.stampede.rules.turns import closes_the_game
from games.stampede.ui.compass import direction
from games.stampede.ui.orders import Orders
from games.stampede.ui.previews.marks import around, label, swept, walking_up


def herd(orders: Orders, animal: str, run: bool, aim: Spot | None) -> Plan[Action]:
    soldier, actions = orders.soldier, orders.herd(animal, run, aim)
    deed = actions[-1]
    assert isinstance(deed, Herd), "the order ends with its deed"
    view, walk, walks = walking_up(orders, actions)
    group, start = view.group_of(animal), view.pieces[animal].at
    drove = herding.Drove.of(view, soldier, animal, run)
    shift = Point(deed.to.x - start.x, deed.to.y - start.y)
    after, length = view.shifted(drove.bases, shift), measured(math.hypot(*shift), "cm")
    arrival, pen_marks, warning = _arrival(after, group)
    marks: list[Mark] = [
        Zone(around(view.middle(group), drove.allowance), tone="good"),
        *(Tape(mark.path, "") for mark in walk if isinstance(mark, Tape)),
        *(Arrow([in_units(one.middle(who)) for one in (view, after)]) for who in (group, (soldier,))),
        *(Ghost(piece, in_units(after.pieces[piece].at)) for piece in drove.bases),
        *pen_marks,
    ]
    if run:
        pace, uses = msg("Runs {length} of {most}."), msg("uses his move and his deed")
    else:
        pace, uses = msg("Trots {length} of {most}."), msg("uses his deed")
    if pen_marks:
        confirm = msg("Pen them") if len(group) > 1 else msg("Pen it")
    else:
        confirm = msg_in("a soldier's deed", "Herd")
    distance = pace.given(length=length, most=measured(drove.allowance, "cm"))
    return Plan(
        msg("{name} herds {animals}", name=name_of(soldier), animals=group_name(group)),
        actions,
        rows=[Note(sentences(distance, arrival)), Caution(warning)],
        kicker=walks or uses,
        prompt=msg("Herd, or tap another spot."),
        confirm=confirm,
        portrait=animal,
        marks=marks,
    )


def drive(orders: Orders, animal: str, aim: Spot | None) -> Plan[Action]:
    soldier, actions = orders.soldier, orders.drive(animal, aim)
    deed = actions[-1]
    assert isinstance(deed, Drive), "the order ends with its deed"
    view, walk, walks = walking_up(orders, actions)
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
        *(
            label(
                view,
                (one,),
                msg_in("to be trampled", "Next") if number else msg_in("to be trampled", "First"),
            )
            for number, one in enumerate(met)
        ),
        *pen_marks,
    ]
    if met:
        detail, goal = _first_trampling(view, group, met[0])
        friends = [name_of(one) for one in met if view.pieces[one].seat == view.turn]
        if friends:
            detail = ""
            warning = sentences(
                msg("It will run into your own {soldiers}!", soldiers=listed(friends)), warning
            )
    else:
        runs = msg(
            "Runs {length} {direction}.",
            length=measured(lane.length, "cm"),
            direction=direction(deed.bearing),
        )
        bolts_again = msg("It bolts again next turn.")
        stays = pen_marks or closes_the_game(view)
        detail, goal = sentences(runs, arrival if stays else bolts_again), ""
    kicker = walks or msg("uses his deed")
    if guards := herding.guards(view, view.turn, group):
        kicker = msg("guarded by {name}", name=name_of(guards[0]))
    return Plan(
        msg("{name} drives {animals}", name=name_of(soldier), animals=group_name(group)),
        actions,
        rows=[Note(detail), Caution(warning)],
        kicker=kicker,
        prompt=msg("Drive, or tap another way."),
        aim=goal,
        confirm=msg_in("a soldier's deed", "Drive"),
        portrait=animal,
        marks=marks,
    )


def _first_trampling(view: Position, group: Group, soldier: str) -> tuple[Text, Text]:
    """The melee in words, and what its good results have in common."""
    name, outnumbered = name_of(soldier), trampling.is_outnumbered(view, group, soldier)
    if outnumbered:
        melee = msg("Its d10 + {own} against {name}'s d10 + {his}, outnumbered.")
    else:
        melee = msg("Its d10 + {own} against {name}'s d10 + {his}.")
    own, his = view.profile(group[0]).might, trampling.soldier_adds(view, soldier, outnumbered)
    is_friend = view.pieces[soldier].seat == view.turn
    goal = msg("that {name} stays up") if is_friend else msg("to knock {name} down")
    return melee.given(own=own, name=name, his=his), goal.given(name=name)


def _width(view: Position, group: Group, heading: float) -> float:
    """From the middle of the lane to its side. A soldier whose base reaches into it is trampled."""
    (x, y), (east, north) = view.middle(group), ahead((0, 0), heading + 90, 1)
    bases = [view.base(animal) for animal in group]
    return lanes.trampling_reach(view) + max(
        abs((at[0] - x) * east + (at[1] - y) * north) + radius for at, radius in bases
    )


def _arrival(after: Position, group: Group) -> tuple[Text, list[Mark], Text]:
    """Where the animals end up: in words, as a tag on the pen if they are in one, and as any warning."""
    spots, points = [after.pieces[animal].at for animal in group], worth(after, group)
    owner = pen_holding(spots)
    if owner is None:
        left = min(math.dist(spot, PENS[after.turn].nearest(spot)) for spot in spots)
        return msg("Your pen is {length} further.", length=measured(left, "cm")), [], ""
    at = in_units(after.middle(group))
    if owner == after.turn:
        return (
            msg("Into your pen, for {points}!", points=points),
            [Tag(at, f"+{points}", 2.4, strong=True)],
            "",
        )
    tag = Tag(at, msg("+{points} to the enemy", points=points), 2.4, strong=True)
    return "", [tag], msg("That is the enemy's pen. They would score {points}.", points=points)
