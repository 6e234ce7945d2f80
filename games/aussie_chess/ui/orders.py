"""Whole turns: every way for one animal to make its first move and go on."""

from collections.abc import Iterator
from functools import lru_cache

from games.aussie_chess.rules.actions import Action, End, Kick, Move
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.moving import first_moves, second_steps
from games.aussie_chess.rules.position import Animal, Position
from games.aussie_chess.rules.turns import act
from games.kit.hexes import opposite

Turn = tuple[Action, ...]
END = End()


def whole_turns(view: Position, board: Board, piece: str) -> Iterator[Turn]:
    """Every way for this animal to play out the turn, or what is left of it."""
    if view.moving:
        yield from _ways_to_finish(piece, *follow_ups(view, board, piece))
        return
    mover = view.pieces[piece]
    for to in first_moves(board, piece):
        first = _move(piece, to)
        if only_moves(board, mover, to):
            steps, targets = second_steps(board, mover, mover.at, to), board.beside(to, 1 - mover.seat)
        else:
            after = act(view, first).position
            steps, targets = follow_ups(after, Board(after), piece) if after.moving else ([], [])
        if steps or targets:
            yield from ((first, *ending) for ending in _ways_to_finish(piece, steps, targets))
        else:
            yield (first,)


def sets_nothing_off(board: Board, seat: int, cell: str) -> bool:
    """True of a cell with no enemy on it or beside it. Most are, and moves to them need no playing out."""
    return cell not in board.on and cell not in board.outback.dens and not board.beside(cell, 1 - seat)


def only_moves(board: Board, mover: Animal, to: str) -> bool:
    """Whether going there is sure to capture, besiege and kick nobody, and to enter no den.

    Sieges, free kicks and kicks back all need a third animal, in line with the mover and an enemy beside it.
    """
    on, around = board.on, board.outback.around
    if to in on or to in board.outback.dens:
        return False
    for near in board.outback.neighbours[to]:
        if near in on and board.animals[on[near]].seat != mover.seat:
            way = around[to].index(near)
            beyond, behind = around[near][way], around[to][opposite(way)]
            if (beyond != mover.at and beyond in on) or (
                behind != mover.at and board.held_by(mover.seat, behind)
            ):
                return False
    return True


def follow_ups(view: Position, board: Board, piece: str) -> tuple[list[str], list[str]]:
    """The moving animal's second steps, and whom it can kick."""
    mover = view.pieces[piece]
    return second_steps(board, mover, view.trail[0], mover.at), board.beside(mover.at, 1 - mover.seat)


def _ways_to_finish(piece: str, steps: list[str], targets: list[str]) -> list[Turn]:
    return [
        (END,),
        *((_move(piece, to),) for to in steps),
        *((_kick(piece, target),) for target in targets),
    ]


@lru_cache(maxsize=2048)
def _move(piece: str, to: str) -> Move:
    return Move(piece=piece, to=to)


@lru_cache(maxsize=512)
def _kick(piece: str, target: str) -> Kick:
    return Kick(piece=piece, target=target)
