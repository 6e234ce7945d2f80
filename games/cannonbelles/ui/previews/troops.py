"""Commanding a group: who is meant, where they go, and errands for food."""

import math
from collections.abc import Sequence
from dataclasses import replace

from games.kit.words import number_of, opening

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Action, Feed, Move, Take
from games.cannonbelles.rules.feeding import MEAL, best_meal, meal_points
from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import FIELD, FULL, KINDS, Position, Troops, near
from games.cannonbelles.rules.turns import apply
from games.cannonbelles.ui import orders
from games.cannonbelles.ui.offers import can_fire, can_haul, offers_for
from games.cannonbelles.ui.previews.forecast import Fact, melee_facts, order_facts
from games.cannonbelles.ui.previews.landmarks import errand_buttons, errands_for, landmarks, named_places
from games.cannonbelles.ui.scene import ABOUT, status
from games.kit.dice import ScriptedDice
from games.kit.geometry.discs import kept_on
from games.kit.geometry.points import UNIT, Spot, circle, in_units, measured
from games.kit.offers import Gesture
from games.kit.plans import Choice, Footprints, Ghost, Mark, Plan, Stepper, Tape, Zone
from games.kit.refusal import allowed, require

_FORMATIONS: list[tuple[orders.Formation, str]] = [
    ("keep", "Same"),
    ("line", "Line"),
    ("column", "Column"),
    ("block", "Block"),
]


def plan_troops(view: Position, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    group, choices = _group(view, gesture)
    walking = [piece for piece in group if allowed(marching.check_can_walk, view, piece)]
    held, target = Gesture(pieces=gesture.pieces, verb=gesture.verb), gesture.target or ""
    # An errand is one man's. A group aimed at a pie marches there, and its card offers to send one.
    errands = errands_for(view, group) if len(group) == 1 else {}
    marks = landmarks(view, walking, errands, held)
    if target in errands:
        return _errand(view, errands[target], gesture, marks)
    if walking:
        marks.append(_reach(view, walking))
        aim = named_places(view, walking).get(gesture.cell or "", aim)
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
    return replace(
        _marching(view, orders.march_order(view, walking, aim, formation), marks, target),
        choices=[Choice("formation", "", formation, _FORMATIONS)] if len(walking) > 2 else [],
        buttons=errand_buttons(view, group, aim),
    )


def _marching(view: Position, order: Move, marks: Sequence[Mark], target: str = "") -> Plan[Action]:
    group, step = sorted(order.to), marching.move(view, order)
    after, facts = step.position, step.events[0].facts
    fights = melee_facts(after, group)
    start, end = orders.middle(view, group), orders.middle(after, group)
    path = facts["paths"][group[0]] if len(group) == 1 else (in_units(start), in_units(end))
    length = facts["length"] if len(group) == 1 else math.dist(start, end)
    prisoners = [prisoner for piece in group for prisoner in view.prisoners_of(piece)]
    escorting = [("Escorts", counted(view.census(prisoners)))] if prisoners else []
    who = counted(view.census(group))
    return Plan(
        f"Charge with {who}" if fights else f"March {who}",
        [order],
        facts=[*fights, *order_facts(view, after), *escorting],
        detail="" if fights else _falling_short(after, group, target, facts["halted"]),
        warning=_guns_waiting(view),
        prompt="Confirm, or tap elsewhere.",
        confirm="Charge" if fights else "March",
        marks=[*marks, Tape(path, f"{measured(length)} in"), *footprints(after, group)],
        holds=group,
    )


def _falling_short(after: Position, group: list[str], target: str, halted: int) -> str:
    """Why a march does less than its aim suggests."""
    armed = after.armed(after.turn).keys() & set(group)
    if target in after.armed_enemies(after.turn):
        if not armed:
            return "Only armed soldiers fight, so there is no melee."
        return "The enemy is out of reach, so there is no melee this turn."
    if target in after.food and len(group) == 1:
        return "This move does not pick up the food."
    if target in after.on_field("monarch"):
        queen = after.pieces[target]
        if len(group) == 1 and after.food_of(group[0]):
            return "She is too full to eat." if queen.eaten == FULL else "He cannot reach her this turn."
        guards = after.armed(queen.seat).values()
        if queen.seat != after.turn and any(near(after.base(target), guard, 6) for guard in guards):
            return "She cannot be seized while her own soldiers are within 6 inches."
    return f"{halted} will halt 1 inch from the enemy." if halted else ""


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
    return "After this, no cannon can be hauled until next turn." if can_haul(view) else ""


def _group(view: Position, gesture: Gesture) -> tuple[list[str], list[Choice]]:
    """A lasso means those in it. One soldier means his body of troops, unless the card says otherwise."""
    if not gesture.pieces:
        kind = orders.rank_and_file(view, gesture.verb or "")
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
        facts = _errand_facts(view, errand)
        return replace(
            plan, title="Fetch the food", actions=errand, facts=facts, detail=detail, confirm="Pick it up"
        )
    queen, meal, steppers = view.pieces[deed.target], Troops(), []
    usual = best_meal(view, deed.target)
    lost = view.defeated[view.turn].counts if usual.value else {}
    for kind in lost:
        room = min(lost[kind], (MEAL - meal.value) // KINDS[kind].value)
        meal = meal.plus(kind, gesture.number(kind, usual.counts[kind], 0, room))
        steppers += [Stepper(kind, kind.capitalize(), meal.counts[kind], 0, room)] if lost[kind] else []
    points = meal_points(queen, view.turn)
    actions = [*walk, deed.but(revive=meal)]
    notes = [f"Meal {queen.eaten + 1} of {FULL}."]
    if points:
        notes.append(f"That fills her, and scores {points}.")
    if queen.seat == view.turn and queen.imprisoned_by is not None:
        notes.append("She is imprisoned, so nobody comes back.")
    return replace(
        plan,
        title="Feed your queen" if queen.seat == view.turn else "Stuff the enemy's queen",
        actions=actions,
        facts=_errand_facts(view, actions),
        detail=" ".join(notes),
        meter=("Brought back", meal.value, MEAL) if steppers else None,
        steppers=steppers,
        confirm="Feed her",
    )


def _errand_facts(view: Position, errand: list[Action]) -> list[Fact]:
    """Food in his hands leaves a soldier unarmed, so his walk alone would foretell the wrong things."""
    after = view
    for action in errand:
        after = apply(after, view.turn, action, ScriptedDice([])).position
    runner = [action.piece for action in errand if isinstance(action, Take | Feed)]
    return [*melee_facts(after, runner), *order_facts(view, after)]
