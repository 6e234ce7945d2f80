"""What a gesture means, and the card that the player is shown before confirming it."""

from collections.abc import Sequence
from dataclasses import replace

from games.kit.offers import Gesture
from games.kit.plans import Caution, Plan
from games.kit.refusal import IllegalAction, require
from games.kit.squares import square_at
from games.kit.text import msg
from games.slaughtership.rules.actions import Action, Choose, End, Kick, Move, Place, Shoot, Stand
from games.slaughtership.rules.position import Position
from games.slaughtership.rules.turns import check_has_not_acted, check_ready
from games.slaughtership.ui.previews.attacking import plan_attack
from games.slaughtership.ui.previews.cautions import caution
from games.slaughtership.ui.previews.moving import plan_move
from games.slaughtership.ui.previews.picking import plan_pick
from games.slaughtership.ui.previews.setting_up import plan_setup
from games.slaughtership.ui.previews.turns import plan_end, plan_stand


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if view.setup:
        return plan_setup(view, view.setup, seat, gesture)
    meant = _in_play(view, gesture)
    if meant.actions and (warning := caution(view, meant.actions[0])):
        return replace(meant, rows=[*meant.rows, Caution(warning)])
    return meant


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    match action := actions[0]:
        case Move():
            return Gesture(pieces=(action.piece,), cell=action.to)
        case Shoot() | Kick():
            return Gesture(pieces=(action.piece,), target=action.target, choices={"deed": action.type})
        case Stand():
            return Gesture(pieces=(action.piece,))
        case End():
            return Gesture(verb="end")
        case Place():
            return Gesture(verb=action.what, cell=action.at, choices={"runs": action.runs or ""})
        case Choose():
            return Gesture(verb=action.side)


def _in_play(view: Position, gesture: Gesture) -> Plan[Action]:
    if gesture.verb == "end":
        require(not gesture.aimed, "SD-5", msg("Press End turn to stop, or Cancel to play on."))
        return plan_end(view)
    require(gesture.pieces, "SD-5", msg("Pick one of your rabbits first."))
    piece = gesture.pieces[0]
    down = piece in view.pieces and view.pieces[piece].down
    check_ready(view, piece, standing_up=down and not gesture.aimed)
    if down:
        return plan_stand(piece)
    if not gesture.aimed:
        return plan_pick(view, piece)
    square = _square(gesture)
    target = gesture.target or view.rabbit_on(square)
    if not target:
        return plan_move(view, piece, square)
    if target in view.side(view.turn):
        check_has_not_acted(view, target)
        raise IllegalAction("SD-7", msg("One of your own rabbits is there."))
    return plan_attack(view, piece, target, gesture)


def _square(gesture: Gesture) -> str:
    """Empty if the gesture points off the board."""
    if gesture.point and not gesture.cell:
        return square_at(gesture.point) or ""
    return gesture.cell or ""
