"""Why a tap cannot do what it asks. One tap can ask for two steps, which `apply` only sees one at a time."""

from games.aussie_chess.rules.actions import Move
from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.events import KickedBack
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.rules.position import Animal, Position
from games.aussie_chess.rules.turns import act
from games.kit.refusal import IllegalAction
from games.kit.text import Text, msg, sentences


def why_not(view: Position, piece: str, spot: str) -> IllegalAction:
    """For a cell at which none of the animal's routes is aimed."""
    mover, outback = view.pieces[piece], view.outback
    refusal = _refusal_of(view, piece, spot)
    assert refusal, "every legal move has a route"
    is_closed = (
        spot not in outback.terrain
        or spot == outback.dens[mover.seat]
        or Board(view).held_by(mover.seat, spot)
    )
    if view.moving or _is_jump(view, mover, spot) or is_closed or outback.steps[mover.at][spot] != 2:
        return refusal
    return _why_not_two_steps(view, piece, spot)


def barred_capture(view: Position, piece: str, spot: str) -> IllegalAction | None:
    """Why the animal may not capture an enemy within one move of it. None if it may, or there is none."""
    mover = view.pieces[piece]
    within_a_move = spot in view.outback.neighbours[mover.at] or _is_jump(view, mover, spot)
    if not (within_a_move and Board(view).held_by(1 - mover.seat, spot)):
        return None
    if view.moving:
        return IllegalAction("AC-7", msg("A second step never captures."))
    return _refusal_of(view, piece, spot)


def _is_jump(view: Position, mover: Animal, to: str) -> bool:
    return SPECIES[mover.kind].jumps and to in view.outback.jumps[mover.at]


def _why_not_two_steps(view: Position, piece: str, spot: str) -> IllegalAction:
    board, mover = Board(view), view.pieces[piece]
    neighbours = board.outback.neighbours
    middles = [cell for cell in neighbours[mover.at] if cell in neighbours[spot]]
    if spot not in board.on:  # an enemy could be kicked from any ground
        middles = [cell for cell in middles if board.outback.terrain[cell] in SPECIES[mover.kind].suits]
    if not middles:
        why: Text = msg(
            "That takes two steps, and the ground on the way does not suit {animal}.",
            animal=NAMES[mover.kind].the,
        )
        return IllegalAction("AC-7", why, also=("AC-3",))
    middle = min(middles, key=lambda cell: (cell in board.on, cell in board.outback.dens))
    if refusal := _refusal_of(view, piece, middle):
        why = sentences(msg("The way there is through {cell}.", cell=middle), refusal.message)
        return IllegalAction(refusal.rule, why, refusal.also)
    if middle in board.on:
        why = msg("The way there is through {cell}, and a capture there ends the turn.", cell=middle)
        return IllegalAction("AC-9", why)
    if isinstance(act(view, Move(piece=piece, to=middle)).events[-1], KickedBack):
        why = msg("The way there is through {cell}, where a kick would end your turn.", cell=middle)
        return IllegalAction("AC-17", why)
    return IllegalAction("AC-19", msg("A step to {cell} wins the game already.", cell=middle))


def _refusal_of(view: Position, piece: str, to: str) -> IllegalAction | None:
    try:
        act(view, Move(piece=piece, to=to))
    except IllegalAction as refusal:
        return refusal
    return None
