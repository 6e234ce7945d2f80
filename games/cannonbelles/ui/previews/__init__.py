"""Which kind of order a gesture is."""

from collections.abc import Sequence

from games.cannonbelles.rules.actions import (
    Action,
    ChooseEdge,
    Clear,
    Deploy,
    End,
    Feed,
    Fire,
    Haul,
    Losses,
    Move,
    Place,
    Take,
)
from games.cannonbelles.rules.deployment.back_lines import on_line
from games.cannonbelles.rules.deployment.battlefield import NEW
from games.cannonbelles.rules.marching import CREW
from games.cannonbelles.rules.position import FULL, Position
from games.cannonbelles.ui.previews.army import builder_choices
from games.cannonbelles.ui.previews.end_of_turn import plan_end_of_turn
from games.cannonbelles.ui.previews.guns import exact_shot, plan_gun
from games.cannonbelles.ui.previews.landmarks import place_of
from games.cannonbelles.ui.previews.losses import plan_losses
from games.cannonbelles.ui.previews.setting_up import plan_setup
from games.cannonbelles.ui.previews.troops import plan_troops
from games.kit.geometry.points import Spot, centroid, from_units, in_units
from games.kit.offers import Gesture
from games.kit.plans import Plan
from games.kit.refusal import require
from games.kit.text import msg


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if view.setup:
        return plan_setup(view, view.setup, seat, gesture)
    if view.die:
        return plan_losses(view, view.die, gesture)
    if gesture.verb == "end":
        require(not gesture.aimed, "CB-4", msg("To give more orders, press Cancel first."))
        return plan_end_of_turn(view)
    aim = _aim(view, gesture)
    held = view.pieces.keys() & gesture.pieces
    own = [piece for piece in held if view.pieces[piece].at and view.pieces[piece].seat == seat]
    loads = [
        piece for piece in own if view.pieces[piece].kind == "cannon" or view.pieces[piece].eaten == FULL
    ]
    # A lasso round one gun and a few soldiers names its crew. A wider one means the troops.
    if len(loads) == 1 and len(own) <= 7:
        return plan_gun(view, loads[0], gesture, aim)
    return plan_troops(view, gesture, aim)


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    match action := actions[-1]:
        case Move():
            middle = centroid([in_units(spot) for spot in action.to.values()])
            return Gesture(pieces=tuple(action.to), point=middle, choices={"who": "one"})
        case Haul():
            return Gesture(
                pieces=(action.piece, *action.crew[:CREW]),
                point=in_units(action.to),
                choices={"deed": "haul"},
            )
        case Fire():
            return exact_shot(action)
        case Take():
            return Gesture(pieces=(action.piece,), target=action.food, choices={"who": "one"})
        case Feed():
            return Gesture(
                pieces=(action.piece,),
                target=action.target,
                choices={kind: str(count) for kind, count in action.revive.counts.items()},
            )
        case End() | Losses():
            return Gesture(verb=action.type)
        case Place():
            held = Gesture(verb="add") if action.thing == NEW else Gesture(pieces=(action.thing,))
            return held.but(point=in_units(action.at))
        case Clear():
            return Gesture(verb="clear", pieces=(action.thing,))
        case ChooseEdge():
            return Gesture(verb="edge", cell=action.edge)
        case Deploy():
            edge = next((edge for edge in view.edges if on_line(edge, action.monarch)), view.edges[0])
            return Gesture(verb="deploy", choices=builder_choices(action, edge))


def _aim(view: Position, gesture: Gesture) -> Spot | None:
    if gesture.target in view.pieces or gesture.target in view.food:
        return place_of(view, gesture.target)
    return from_units(gesture.point) if gesture.point else None
