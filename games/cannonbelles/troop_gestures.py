"""Commanding a group: who is meant, where they go, and errands for food."""

import math
from collections.abc import Sequence
from dataclasses import replace

from games.cannonbelles import marching, orders
from games.cannonbelles.actions import Action, Feed, Move
from games.cannonbelles.back_lines import nearest_on_line
from games.cannonbelles.feeding import MEAL, best_meal, meal_points
from games.cannonbelles.melee import melees
from games.cannonbelles.offers import can_fire, has_guns_to_place, offers_for
from games.cannonbelles.position import FIELD, FULL, KINDS, Position, Troops
from games.cannonbelles.scene import ABOUT, status
from games.cannonbelles.scoring import OBJECTIVE, holder
from games.cannonbelles.words import counted
from games.kit.discs import kept_on
from games.kit.offers import Gesture
from games.kit.plans import Choice, Footprints, Ghost, Hotspot, Mark, Plan, Stepper, Tape, Zone
from games.kit.points import UNIT, Spot, circle, in_units, measured
from games.kit.refusal import allowed, require
from games.kit.words import number_of, opening

HOME = "home"
_FORMATIONS: list[tuple[orders.Formation, str]] = [
    ("keep", "Same"),
    ("line", "Line"),
    ("column", "Column"),
    ("block", "Block"),
]


def plan_troops(view: Position, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    group, choices = _group(view, gesture)
    walking = [piece for piece in group if allowed(marching.check_can_walk, view, piece)]
    held = Gesture(pieces=gesture.pieces, verb=gesture.verb)
    errands = {token: orders.fetch_order(view, group, token) for token in sorted(view.food)}
    errands |= {
        queen: orders.feed_order(view, group[0], queen)
        for queen in view.on_field("monarch")
        if len(group) == 1
    }
    marks: list[Mark] = [
        Hotspot(
            in_units(place_of(view, goal)),
            1.6,
            "Fetch the food" if goal in view.food else "Feed the queen",
            held.but(target=goal),
            "ring",
        )
        for goal, errand in errands.items()
        if errand
    ]
    if errand := errands.get(gesture.target or ""):
        return _errand(view, errand, gesture, marks)
    if walking:
        marks.append(_reach(view, walking))
        home = nearest_on_line(view.edges[view.turn], orders.middle(view, walking))
        if any(view.pieces[piece].freed for piece in walking) or view.prisoners_of(walking[0]):
            marks.append(Hotspot(in_units(home), 1.8, "Your back line", held.but(cell=HOME), "ring"))
        aim = home if gesture.cell == HOME else aim
    if aim is None:
        lone = group[0] if len(group) == 1 else ""
        return Plan(
            opening(counted(view.census(group))),
            kicker=status(view, lone) if lone else "",
            detail=ABOUT[view.pieces[lone].kind] if lone else "",
            prompt="Tap where to go, or an enemy to charge." if walking else "Tap the ring.",
            marks=marks,
            choices=choices,
            holds=group,
        )
    if not walking:
        marching.check_can_walk(view, group[0])
    formation = next(
        (name for name, _ in _FORMATIONS if name == gesture.choices.get("formation")), _FORMATIONS[0][0]
    )
    charging = gesture.target in view.armed_enemies(view.turn)
    plan = _marching(view, orders.march_order(view, walking, aim, formation), marks, charging=charging)
    return replace(
        plan, choices=[Choice("formation", "", formation, _FORMATIONS)] if len(walking) > 2 else []
    )


def place_of(view: Position, thing: str) -> Spot:
    return view.food[thing].at if thing in view.food else view.base(thing).at


def _marching(view: Position, order: Move, marks: Sequence[Mark], *, charging: bool = False) -> Plan[Action]:
    group, step = sorted(order.to), marching.move(view, order)
    after, facts = step.position, step.events[0].facts
    fights = [melee for melee in melees(after) if set(melee.chargers) & set(group)]
    start, end = orders.middle(view, group), orders.middle(after, group)
    path = facts["paths"][group[0]] if len(group) == 1 else (in_units(start), in_units(end))
    length = facts["length"] if len(group) == 1 else math.dist(start, end)
    flags = sum(holder(after, flag) == view.turn != holder(view, flag) for flag in view.objectives)
    detail = ""
    if charging and not fights:
        detail = "The enemy is out of reach, so there is no melee this turn."
    elif facts["halted"] and not fights:
        detail = f"{facts['halted']} will halt 1 inch from the enemy."
    return Plan(
        f"{'Charge with' if fights else 'March'} {counted(view.census(group))}",
        [order],
        facts=[
            (
                "Melee at the end of the turn",
                f"{after.worth(one.chargers)} against {after.worth(one.defenders)}",
            )
            for one in fights
        ]
        + [("Holds a flag", f"{OBJECTIVE} points, if kept to the end")] * flags,
        detail=detail,
        warning=_guns_waiting(view),
        prompt="Confirm, or tap elsewhere.",
        confirm="Charge" if fights else "March",
        marks=[*marks, Tape(path, f"{measured(length)} in"), *footprints(after, group)],
        holds=group,
    )


def footprints(after: Position, group: Sequence[str]) -> list[Mark]:
    """Ghosts for a few, and one light drawing for a crowd."""
    if len(group) <= 5:
        return [Ghost(piece, in_units(after.base(piece).at)) for piece in group]
    kinds = sorted({after.pieces[piece].kind for piece in group})
    return [
        Footprints(
            [in_units(after.base(piece).at) for piece in group if after.pieces[piece].kind == kind],
            KINDS[kind].radius / UNIT,
            after.turn,
        )
        for kind in kinds
    ]


def _guns_waiting(view: Position) -> str:
    if can_fire(view):
        return f"Marching gives up your {number_of(view.shots, 'unused shot')}."
    return "After this, no cannon can be hauled until next turn." if has_guns_to_place(view) else ""


def _group(view: Position, gesture: Gesture) -> tuple[list[str], list[Choice]]:
    """A lasso means those in it. One soldier means his body of troops, unless the card says otherwise."""
    if not gesture.pieces:
        kind = [piece for piece in orders.walkers(view) if view.pieces[piece].kind == gesture.verb]
        require(kind, "CB-4", "Pick some of your troops first.")
        crews = orders.gun_crews(view)
        return [piece for piece in kind if piece not in crews] or kind, []
    if len(gesture.pieces) > 1:
        caught = [piece for piece in orders.walkers(view) if piece in gesture.pieces]
        require(caught, "CB-4", "None of those can move.")
        return caught, []
    piece = gesture.pieces[0]
    marching.own(view, piece)
    if not offers_for(view, piece):
        marching.check_can_walk(view, piece)
    body = next((body for body in orders.bodies(view) if piece in body), [piece])
    nearest = sorted(body, key=lambda other: math.dist(view.base(other).at, view.base(piece).at))
    sizes = {"one": 1, "half": len(body) // 2, "body": len(body)}
    who = gesture.choices.get("who", "") if gesture.choices.get("who") in sizes else "body"
    among = [
        ("one", "Just him"),
        *[("half", f"Nearest {sizes['half']}")] * (len(body) > 3),
        ("body", f"All {len(body)}"),
    ]
    return sorted(nearest[: max(1, sizes[who])]), [Choice("who", "", who, among)] if len(body) > 1 else []


def _reach(view: Position, group: list[str]) -> Zone:
    if len(group) == 1:
        return marching.mover(view, group[0], view.crowd(but=group)).reach()
    pace = orders.pace(view, group)
    outline = kept_on(FIELD, circle(orders.middle(view, group), pace))
    return Zone(outline, f"{measured(pace)} in reach")


def _errand(view: Position, errand: list[Action], gesture: Gesture, marks: list[Mark]) -> Plan[Action]:
    *walk, deed = errand
    plan = (
        _marching(view, walk[0], marks)
        if walk and isinstance(walk[0], Move)
        else Plan[Action]("", marks=marks)
    )
    if not isinstance(deed, Feed):
        detail = "While he carries it he cannot fight, and an enemy who reaches him takes him prisoner."
        return replace(
            plan, title="Fetch the food", actions=errand, facts=[], detail=detail, confirm="Pick it up"
        )
    queen, meal, steppers = view.pieces[deed.target], Troops(), []
    usual = best_meal(view, deed.target)
    lost = view.defeated[view.turn].counts if usual.value else {}
    for kind in lost:
        room = min(lost[kind], (MEAL - meal.value) // KINDS[kind].value)
        meal = meal.plus(kind, gesture.number(kind, usual.counts[kind], 0, room))
        steppers += [Stepper(kind, kind.capitalize(), meal.counts[kind], 0, room)] if lost[kind] else []
    points = meal_points(queen, view.turn)
    prize = f"That fills her, and scores {points}." if points else ""
    return replace(
        plan,
        title="Feed your queen" if queen.seat == view.turn else "Stuff the enemy's queen",
        actions=[*walk, deed.but(revive=meal)],
        facts=[],
        detail=f"Meal {queen.eaten + 1} of {FULL}. {prize}".strip(),
        meter=("Brought back", meal.value, MEAL) if steppers else None,
        steppers=steppers,
        confirm="Feed her",
    )
