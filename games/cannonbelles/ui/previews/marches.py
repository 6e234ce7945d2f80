"""The card for a march or a charge."""

import math
from collections.abc import Sequence

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Action, Move
from games.cannonbelles.rules.combat.shooting import guns_that_can_fire
from games.cannonbelles.rules.events import Marched
from games.cannonbelles.rules.names import counted, inches
from games.cannonbelles.rules.position import FULL, Position, near
from games.cannonbelles.ui import orders
from games.cannonbelles.ui.lengths import tape
from games.cannonbelles.ui.previews.forecast import melee_facts, order_facts
from games.cannonbelles.ui.previews.marks import footprints
from games.kit.geometry.points import in_units
from games.kit.plans import Caution, Fact, Holding, Mark, Note, Plan, Row
from games.kit.remembering import once_for_a_position
from games.kit.ruleset import Step
from games.kit.text import Text, msg, msg_in, plural


def plan_march(
    view: Position, order: Move, played: Step[Position], marks: Sequence[Mark], target: str = ""
) -> Plan[Action]:
    group = sorted(order.to)
    after, (march,) = played
    assert isinstance(march, Marched)
    if len(group) == 1:
        way = tape(march.paths[group[0]], march.length)
    else:
        start, end = orders.middle(view, group), orders.middle(after, group)
        way = tape((in_units(start), in_units(end)), math.dist(start, end))
    fights = melee_facts(after, group)
    rows: list[Row] = [*fights, *order_facts(view, after)]
    escorts = sorted(view.escorts() & order.to.keys())
    if prisoners := [prisoner for escort in escorts for prisoner in view.prisoners_of(escort)]:
        rows.append(Fact(msg_in("what a march does", "Escorts"), counted(view.census(prisoners))))
    if not fights and (shortfall := _falling_short(after, group, target, march.halted)):
        rows.append(Note(shortfall))
    if waiting := _guns_waiting(view):
        rows.append(Caution(waiting))
    title = msg("Charge with {figures}") if fights else msg("March {figures}")
    return Plan(
        title.given(figures=counted(march.figures)),
        [order],
        rows,
        marks=[*marks, way, *footprints(after, group), Holding(group)],
        prompt=msg("Confirm, or tap elsewhere."),
        shows_odds=False,  # no dice are rolled
        played=played,
        confirm=msg_in("troops", "Charge") if fights else msg_in("troops", "March"),
    )


def _falling_short(after: Position, group: list[str], target: str, halted: int) -> Text | None:
    """Why a march does less than its aim suggests."""
    if target and target in after.armed_enemies(after.turn):
        if after.armed(after.turn).keys().isdisjoint(group):
            return msg("Only armed soldiers fight, so there is no melee.")
        return msg("The enemy is out of reach, so there is no melee this turn.")
    if target in after.food and len(group) == 1:
        return msg("This move does not pick up the food.")
    if target and target in after.on_field("monarch"):
        queen = after.pieces[target]
        if len(group) == 1 and after.food_of(group[0]):
            if queen.eaten == FULL:
                return msg("She is too full to eat.")
            return msg("He cannot reach her this turn.")
        guards = after.armed(queen.seat).values()
        if queen.seat != after.turn and any(near(after.base(target), guard, 6) for guard in guards):
            return msg(
                "She cannot be seized while her own soldiers are within {distance}.", distance=inches(6)
            )
    if halted:
        return plural(
            "{count} will halt {distance} from the enemy.",
            "{count} will halt {distance} from the enemy.",
            halted,
            distance=inches(1),
        )
    return None


@once_for_a_position
def _guns_waiting(view: Position) -> Text | None:
    if guns_that_can_fire(view):
        return plural(
            "Marching gives up your {count} unused shot.",
            "Marching gives up your {count} unused shots.",
            view.shots,
        )
    if marching.can_haul_a_cannon(view):
        return msg("After this, no cannon can be hauled until next turn.")
    return None
