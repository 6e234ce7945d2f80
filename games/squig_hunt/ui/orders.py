"""The exact actions for what a goblin might be sent to do. Previews and the computer share them."""

from games.kit.geometry.discs import Disc, touch
from games.kit.geometry.points import Point
from games.kit.moving import Mover
from games.kit.refusal import allowed
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, Attack, Move, Net
from games.squig_hunt.rules.position import Position
from games.squig_hunt.ui.offers import carriers_to_move


def quarry(view: Position, seat: int) -> dict[str, Disc]:
    """The free squigs, and other tribes' goblins."""
    return view.standing([piece for piece in sorted(view.pieces) if view.pieces[piece].seat != seat])


def deed_against(view: Position, goblin: str, target: str) -> Net | Attack:
    return (Net if view.pieces[target].kind == "squig" else Attack)(piece=goblin, target=target)


def go_for(view: Position, goblin: str, target: str, mover: Mover) -> list[Action]:
    """Run into contact if need be, and try. Empty if he cannot."""
    deed = deed_against(view, goblin, target)
    if allowed(goblins.check_try, view, deed):
        return [deed]
    able = allowed(goblins.check_can_try, view, goblin) and allowed(goblins.check_can_move, view, goblin)
    spot = mover.up_to(view.base(target)) if able else None
    return [Move(piece=goblin, to=spot), deed] if spot else []


def homeward(view: Position, seat: int, mover: Mover) -> Point:
    mouth = view.mouth(seat)
    if touch(mover.base, mouth):
        return mover.towards(mover.base.at)
    return mover.up_to(mouth) or mover.towards(mouth.at)


def head_home(view: Position, seat: int) -> list[Move]:
    """Each carrier's move is planned on the cavern as the one before leaves it."""
    moves = []
    for goblin in carriers_to_move(view, seat):
        moves.append(Move(piece=goblin, to=homeward(view, seat, goblins.mover(view, goblin))))
        view = goblins.move(view, moves[-1]).position
    return moves
