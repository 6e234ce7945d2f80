"""Turns, and who may act in them."""

from dataclasses import replace
from typing import Any

from games.aussie_chess.rules import formations, setting_up
from games.aussie_chess.rules.actions import Action, Arrange, End, Kick, Move
from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import outcome, won_outright
from games.aussie_chess.rules.moving import check_first_move, check_second_step, second_steps
from games.aussie_chess.rules.position import Position
from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Prompt, Step


def prompts(position: Position) -> dict[int, Prompt]:
    if outcome(position):
        return {}
    if position.arranging:
        return dict.fromkeys(position.arranging, setting_up.PROMPT)
    if position.moving:
        text = f"Go on with your {SPECIES[position.pieces[position.moving].kind].name}, or end your turn."
        return {position.turn: Prompt(text, "is moving.", start=Gesture(pieces=(position.moving,)))}
    return {position.turn: Prompt("Pick one of your animals.", "is choosing a move.")}


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    if position.arranging:
        return setting_up.lock_in(position, seat, action)
    require(seat == position.turn, "AC-5", "It is not your turn.")
    return act(position, action)


def act(position: Position, action: Action) -> Step[Position]:
    """An action in play, by the seat whose turn it is. No die is ever rolled."""
    if isinstance(action, Arrange):
        raise IllegalAction("AC-4", "The animals are already set up.")
    board = Board(position)
    if isinstance(action, End):
        require(position.moving, "AC-5", "There is no passing: one of your animals must move.")
        return _after(position, board, [], {})
    check_ready(position, action.piece)
    if isinstance(action, Kick):
        return _kick(position, board, action)
    return _second_step(position, board, action) if position.moving else _first_move(position, board, action)


def check_ready(position: Position, piece: str) -> None:
    one = position.pieces.get(piece)
    require(one and one.seat == position.turn, "AC-5", "That is not one of your animals.")
    require(position.moving in (None, piece), "AC-5", "Only one animal acts in a turn.")


def _first_move(position: Position, board: Board, move: Move) -> Step[Position]:
    check_first_move(board, move.piece, move.to)
    mover, captures = board.animals[move.piece], move.to in board.on
    events = formations.move(board, move.piece, move.to)
    goes_on = (
        not captures
        and events[-1].kind != "kick-back"
        and (second_steps(board, mover, mover.at, move.to) or board.beside(move.to, 1 - mover.seat))
    )
    changes = {"trail": (mover.at, move.to), "seen": (*position.seen, position.fingerprint())}
    return _after(position, board, events, changes, move.piece if goes_on else None)


def _second_step(position: Position, board: Board, move: Move) -> Step[Position]:
    check_second_step(board, move.piece, position.trail[0], move.to)
    events = formations.move(board, move.piece, move.to, second=True)
    return _after(position, board, events, {"trail": (*position.trail, move.to)})


def _kick(position: Position, board: Board, kick: Kick) -> Step[Position]:
    require(position.moving, "AC-5", "An animal must step or jump before it kicks.")
    enemies = board.beside(board.animals[kick.piece].at, 1 - position.turn)
    require(kick.target in enemies, "AC-13", "Only a neighbouring enemy can be kicked.")
    return _after(position, board, [formations.kick(board, kick.piece, kick.target)], {})


def _after(
    position: Position, board: Board, events: list[Event], changes: dict[str, Any], moving: str | None = None
) -> Step[Position]:
    """The position that the board has come to. The turn ends unless it has won, or an animal is `moving`."""
    seat, took = position.turn, position.took or bool(board.removed)
    marked = [event.target for event in events if event.kind in ("kick", "free-kick") and event.facts["to"]]
    kicked = (*position.kicked, *marked)
    if board.removed:
        changes |= {"quiet": 0, "seen": (), "taken": (*position.taken, *board.removed)}
    changes |= {"pieces": board.animals, "moving": None, "kicked": (), "took": False}
    if won_outright(board):
        if board.removed:  # a side's last animal
            events[-1] = replace(events[-1], also=(*events[-1].also, "AC-19"))
        return Step(position.but(**changes), tuple(events))
    if moving:
        changes |= {"moving": moving, "kicked": kicked, "took": took}
        return Step(position.but(**changes), tuple(events))
    events += _fade(board, 1 - seat, kicked)
    changes |= {"turn": 1 - seat, "quiet": 0 if took else position.quiet + 1, "round": position.round + seat}
    if seat == 1 and position.time:
        changes["time"] = "up"
    return Step(position.but(**changes), tuple(events))


def _fade(board: Board, seat: int, kicked: tuple[str, ...]) -> list[Event]:
    """AC-15."""
    events = []
    for piece in sorted(piece for piece, one in board.animals.items() if one.hurt and one.seat == seat):
        if piece not in kicked:
            one = board.animals[piece]
            board.put(piece, one.at, hurt=False)
            events.append(Event("fade", seat, "AC-15", piece, facts={"kind": one.kind}))
    return events
