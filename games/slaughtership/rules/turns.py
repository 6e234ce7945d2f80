"""Turns, and who may act in them."""

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.refusal import require
from games.kit.ruleset import Prompt, Step
from games.slaughtership.rules import deeds, setting_up
from games.slaughtership.rules.actions import Action, Choose, End, Kick, Move, Place, Shoot, Stand
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.position import ACTIONS_A_TURN, Position, name_of


def prompts(position: Position) -> dict[int, Prompt]:
    if outcome(position):
        return {}
    if position.setup:
        return {position.turn: setting_up.prompt(position, position.setup)}
    done = len(position.acted)
    count = ("Action", done + 1, min(ACTIONS_A_TURN, done + len(position.ready())))
    text = f"Pick {'another' if done else 'one'} of your {position.side_name(position.turn)}."
    return {position.turn: Prompt(text, f"is playing the {position.side_name(position.turn)}.", count)}


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    if position.setup:
        return setting_up.apply(position, position.setup, seat, action, dice)
    require(seat == position.turn, "SD-5", "It is not your turn.")
    match action:
        case Place() | Choose():
            raise setting_up.already_set_up()
        case End():
            return Step(position, (Event("end", seat, "SD-5"),)).then(_next_turn(position))
    check_ready(position, action.piece, standing_up=isinstance(action, Stand))
    step = _do(position.but(acted=(*position.acted, action.piece)), action, dice)
    after = step.position
    if outcome(after) is None and (len(after.acted) == ACTIONS_A_TURN or not after.ready()):
        return step.then(_next_turn(after))
    return step


def check_ready(position: Position, piece: str, *, standing_up: bool) -> None:
    name = name_of(piece)
    require(piece in position.side(position.turn), "SD-5", "That is not one of your rabbits.")
    check_unspent(position, piece)
    if standing_up:
        require(position.pieces[piece].down, "SD-6", f"{name} is already standing.")
    else:
        require(not position.pieces[piece].down, "SD-6", f"{name} is knocked down, and can only stand up.")


def check_unspent(position: Position, piece: str) -> None:
    require(piece not in position.acted, "SD-5", f"{name_of(piece)} has already acted this turn.")


def swapping_sides(position: Position) -> dict[str, str]:
    """The sides stay with the seats, which the players have swapped."""
    return {"sides": "host-small" if position.big else "host-big"}


def _do(position: Position, action: Move | Shoot | Kick | Stand, dice: Dice) -> Step[Position]:
    match action:
        case Move():
            return deeds.move(position, action, dice)
        case Shoot():
            return deeds.shoot(position, action, dice)
        case Kick():
            return deeds.kick(position, action, dice)
        case Stand():
            return deeds.stand(position, action)


def _next_turn(position: Position) -> Step[Position]:
    turn = 1 - position.turn
    after = position.but(turn=turn, acted=(), round=position.round + (turn == position.first))
    return Step(after, () if outcome(after) else (Event("turn", turn, facts={"round": after.round}),))
