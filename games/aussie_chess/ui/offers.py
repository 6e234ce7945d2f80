"""What the seat to act can do, one action at a time."""

from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.moving import first_moves
from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.orders import follow_ups
from games.kit.offers import Blank, Offer, end_button
from games.kit.text import msg


def offers(view: Position, seat: int) -> list[Offer]:
    if view.arranging:
        return [Offer("arrange", msg("Arrange your animals"), primary=True)]
    board = Board(view)
    if not (piece := view.moving):
        return [
            offer
            for one in view.side(seat)
            for offer in _offer("move", one, Blank("to", "cell", tuple(first_moves(board, one))))
        ]
    steps, targets = follow_ups(view, board, piece)
    return [
        *_offer("move", piece, Blank("to", "cell", tuple(steps))),
        *_offer("kick", piece, Blank("target", "piece", tuple(targets))),
        end_button(),
    ]


def _offer(verb: str, piece: str, blank: Blank) -> list[Offer]:
    if not blank.among:
        return []
    return [Offer(verb, piece=piece, action={"type": verb, "piece": piece}, blank=blank)]
