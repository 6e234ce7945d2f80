"""The cards for fetching food and feeding a queen."""

from dataclasses import replace

from games.cannonbelles.rules.actions import Action, Feed, Move, Take
from games.cannonbelles.rules.feeding import best_meal, meal_points
from games.cannonbelles.rules.marching import move
from games.cannonbelles.rules.names import TROOP_TITLES
from games.cannonbelles.rules.position import FULL, KINDS, Position, Troops
from games.cannonbelles.rules.turns import apply
from games.cannonbelles.ui.previews.forecast import melee_facts, order_facts
from games.cannonbelles.ui.previews.marches import plan_march
from games.kit.dice import ScriptedDice
from games.kit.offers import Gesture
from games.kit.plans import Caution, Fact, Mark, Meter, Note, Plan, Row, Stepper
from games.kit.text import msg, sentences


def plan_errand(view: Position, errand: list[Action], gesture: Gesture, marks: list[Mark]) -> Plan[Action]:
    """An errand is a deed, after a walk if it needs one."""
    first, deed = errand[0], errand[-1]
    if isinstance(first, Move):
        walk = replace(plan_march(view, first, move(view, first), marks), played=None)  # a deed follows
    else:
        walk = Plan("", marks=marks)
    if isinstance(deed, Feed):
        return _feeding(view, walk, deed, gesture)
    risk = msg("While he carries it he cannot fight, and an enemy who reaches him takes him prisoner.")
    return replace(
        walk,
        title=msg("Fetch the food"),
        actions=errand,
        rows=[*_facts(view, errand), Note(risk), *walk.all(Caution)],
        confirm=msg("Pick it up"),
    )


def _feeding(view: Position, walk: Plan[Action], feed: Feed, gesture: Gesture) -> Plan[Action]:
    queen = view.pieces[feed.target]
    meal, settings = _chosen_meal(view, feed.target, gesture)
    actions = [*walk.actions, feed.but(revive=meal)]
    notes = [msg("Meal {number} of {most}.", number=queen.eaten + 1, most=FULL)]
    if points := meal_points(view, queen):
        notes.append(msg("That fills her, and scores {points}.", points=points))
    if queen.seat == view.turn and queen.imprisoned_by is not None:
        notes.append(msg("She is imprisoned, so nobody comes back."))
    return replace(
        walk,
        title=msg("Feed your queen") if queen.seat == view.turn else msg("Stuff the enemy's queen"),
        actions=actions,
        rows=[*_facts(view, actions), Note(sentences(*notes)), *walk.all(Caution), *settings],
        confirm=msg("Feed her"),
    )


def _chosen_meal(view: Position, queen: str, gesture: Gesture) -> tuple[Troops, list[Row]]:
    """Those whom the meal brings back, and the rows by which they are chosen."""
    usual, meal, steppers = best_meal(view, queen), Troops(), []
    if not usual.value:
        return meal, []
    for kind, lost in view.defeated[view.turn].counts.items():
        if lost:
            room = min(lost, (view.rules.meal - meal.value) // KINDS[kind].value)
            meal = meal.plus(kind, gesture.number(kind, usual.counts[kind], 0, room))
            steppers.append(Stepper(kind, TROOP_TITLES[kind], meal.counts[kind], 0, room))
    return meal, [Meter(msg("Brought back"), meal.value, view.rules.meal), *steppers]


def _facts(view: Position, errand: list[Action]) -> list[Fact]:
    """Food in his hands leaves a soldier unarmed, so his walk alone would foretell the wrong things."""
    after = view
    for action in errand:
        after = apply(after, view.turn, action, ScriptedDice([])).position
    runner = [action.piece for action in errand if isinstance(action, Take | Feed)]
    return [*melee_facts(after, runner), *order_facts(view, after)]
