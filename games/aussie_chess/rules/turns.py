"""Turns, and who may act in them."""

from typing import Any

from games.aussie_chess.rules import formations, setting_up
from games.aussie_chess.rules.actions import Action, Arrange, End, Kick, Move
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import outcome, won_outright
from games.aussie_chess.rules.events import Kicked, KickedBack, KickedFree, MarkFaded
from games.aussie_chess.rules.moving import check_first_move, check_second_step, second_steps
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.rules.position import Position
from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Prompt, Step
from games.kit.text import msg

_PICK = Prompt(msg("Pick one of your animals."), msg("{who} is choosing a move."))
# The computer passes these checks thousands of times for each of its turns.
_NOT_YOUR_TURN = msg("It is not your turn.")
_NOT_YOURS = msg("That is not one of your animals.")
_ONLY_ONE = msg("Only one animal acts in a turn.")
_NO_PASSING = msg("There is no passing: one of your animals must move.")


def prompts(position: Position) -> dict[int, Prompt]:
    if outcome(position):
        return {}
    if position.arranging:
        return dict.fromkeys(position.arranging, setting_up.PROMPT)
    if position.moving:
        name = NAMES[position.pieces[position.moving].kind].your
        text = msg("Go on with {animal}, or end your turn.", animal=name)
        return {
            position.turn: Prompt(text, msg("{who} is moving."), start=Gesture(pieces=(position.moving,)))
        }
    return {position.turn: _PICK}


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    if position.arranging:
        return setting_up.lock_in(position, seat, action)
    require(seat == position.turn, "AC-5", _NOT_YOUR_TURN)
    return act(position, action)


def act(position: Position, action: Action) -> Step[Position]:
    """An action in play, by the seat whose turn it is. No die is ever rolled."""
    if isinstance(action, Arrange):
        raise IllegalAction("AC-4", msg("The animals are already set up."))
    board = Board(position)
    if isinstance(action, End):
        require(position.moving, "AC-5", _NO_PASSING)
        return _after(position, board, [], {})
    check_ready(position, action.piece)
    if isinstance(action, Kick):
        return _kick(position, board, action)
    return _second_step(position, board, action) if position.moving else _first_move(position, board, action)


def check_ready(position: Position, piece: str) -> None:
    one = position.pieces.get(piece)
    require(one and one.seat == position.turn, "AC-5", _NOT_YOURS)
    require(position.moving in (None, piece), "AC-5", _ONLY_ONE)


def _first_move(position: Position, board: Board, move: Move) -> Step[Position]:
    check_first_move(board, move.piece, move.to)
    mover, captures = board.animals[move.piece], move.to in board.on
    events = formations.move(board, move.piece, move.to)
    goes_on = (
        not captures
        and type(events[-1]) is not KickedBack
        and (second_steps(board, mover, mover.at, move.to) or board.beside(move.to, 1 - mover.seat))
    )
    changes = {"trail": (mover.at, move.to), "seen": (*position.seen, position.fingerprint())}
    return _after(position, board, events, changes, move.piece if goes_on else None)


def _second_step(position: Position, board: Board, move: Move) -> Step[Position]:
    check_second_step(board, move.piece, position.trail[0], move.to)
    events = formations.move(board, move.piece, move.to, second=True)
    return _after(position, board, events, {"trail": (*position.trail, move.to)})


def _kick(position: Position, board: Board, kick: Kick) -> Step[Position]:
    require(position.moving, "AC-5", msg("An animal must step or jump before it kicks."))
    enemies = board.beside(board.animals[kick.piece].at, 1 - position.turn)
    require(kick.target in enemies, "AC-13", msg("Only a neighbouring enemy can be kicked."))
    return _after(position, board, [formations.kick(board, kick.piece, kick.target)], {})


def _after(
    position: Position, board: Board, events: list[Event], changes: dict[str, Any], moving: str | None = None
) -> Step[Position]:
    """The position that the board has come to. The turn ends unless it has won, or an animal is `moving`."""
    seat, took = position.turn, position.took or bool(board.removed)
    if board.removed:
        changes |= {"quiet": 0, "seen": (), "taken": (*position.taken, *board.removed)}
    changes |= {"pieces": board.animals, "moving": None, "kicked": (), "took": False}
    if won_outright(board):
        if board.removed:  # a side's last animal
            events[-1] = events[-1].but(also=(*events[-1].also, "AC-19"))
        return Step(position.but(**changes), tuple(events))
    kicked = position.kicked
    for event in events:
        # On models, `isinstance` is slow enough to show in the computer's search.
        if (type(event) is Kicked or type(event) is KickedFree) and event.to:
            kicked += (event.target,)
    if moving:
        changes |= {"moving": moving, "kicked": kicked, "took": took}
        return Step(position.but(**changes), tuple(events))
    events += _fade(board, 1 - seat, kicked)
    changes |= {"turn": 1 - seat, "quiet": 0 if took else position.quiet + 1, "round": position.round + seat}
    if position.time == "last-turn":
        changes["time"] = "missed"
    elif seat == 1 and position.time:
        changes["time"] = "up"
    return Step(position.but(**changes), tuple(events))


def _fade(board: Board, seat: int, kicked: tuple[str, ...]) -> list[MarkFaded]:
    """AC-15."""
    events = []
    hurt = [piece for piece, one in board.animals.items() if one.hurt and one.seat == seat]
    for piece in sorted(hurt):
        if piece not in kicked:
            one = board.animals[piece]
            board.put(piece, one.at, hurt=False)
            events.append(MarkFaded(seat=seat, rule="AC-15", piece=piece, animal=one.kind))
    return events
