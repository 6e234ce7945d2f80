"""The exact actions for what a goblin might be sent to do. Previews and the computer share them."""

from games.kit.geometry.discs import Disc, touch
from games.kit.geometry.points import Point
from games.kit.moving import Mover
from games.kit.refusal import allowed
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, Move
from games.squig_hunt.rules.position import Position


def quarry(view: Position, seat: int) -> dict[str, Disc]:
    """The free squigs, and other tribes' goblins."""
    return view.on_floor([piece for piece in sorted(view.pieces) if view.pieces[piece].seat != seat])


def go_for(view: Position, goblin: str, target: str, mover: Mover) -> list[Action]:
    """Run into contact if need be, and try. Empty if he cannot."""
    deed = goblins.try_against(view, goblin, target)
    if allowed(goblins.check_try, view, deed):
        return [deed]
    if not (allowed(goblins.check_can_try, view, goblin) and goblins.can_move(view, goblin)):
        return []
    spot = mover.up_to(view.base(target))
    return [Move(piece=goblin, to=spot), deed] if spot else []


def homeward(view: Position, seat: int, mover: Mover) -> Point:
    mouth = view.mouth(seat)
    if touch(mover.base, mouth):
        return mover.towards(mover.base.at)
    return mover.up_to(mouth) or mover.towards(mouth.at)


def carriers_to_move(view: Position, seat: int) -> list[str]:
    return [
        goblin for goblin in view.goblins(seat) if view.catch_of(goblin) and goblins.can_move(view, goblin)
    ]


def head_home(view: Position, seat: int) -> list[Move]:
    """Each carrier's move is planned on the cavern as the one before leaves it."""
    moves = []
    for goblin in carriers_to_move(view, seat):
        moves.append(Move(piece=goblin, to=homeward(view, seat, goblins.mover(view, goblin))))
        view = goblins.move(view, moves[-1]).position
    return moves
