"""Turns, and who may act in them: SD-5 and SD-6."""

from games.kit.dice import Dice
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Prompt, Step
from games.kit.text import msg
from games.slaughtership.rules.actions import Action, Choose, End, Kick, Move, Place, Shoot, Stand
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.events import StoodUp, TurnBegan, TurnEnded
from games.slaughtership.rules.kicking import kick
from games.slaughtership.rules.moving import move
from games.slaughtership.rules.names import THE_SIDE, name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.rules.setting_up import NOT_YOUR_TURN, apply_in_setup, setup_prompt
from games.slaughtership.rules.shooting import shoot

_PICK_ONE = {"big": msg("Pick one of your big rabbits."), "small": msg("Pick one of your small bunnies.")}
_PICK_ANOTHER = {
    "big": msg("Pick another of your big rabbits."),
    "small": msg("Pick another of your small bunnies."),
}
_PLAYING = {size: msg("{who} is playing {side}.", side=side) for size, side in THE_SIDE.items()}


def prompts(position: Position) -> dict[int, Prompt]:
    if outcome(position):
        return {}
    if position.setup:
        return {position.turn: setup_prompt(position, position.setup)}
    size, done = position.size_of(position.turn), len(position.acted)
    number, last = done + 1, done + actions_left(position)
    count = (msg("Action {number} of {last}", number=number, last=last), number, last)
    return {position.turn: Prompt(_PICK_ANOTHER[size] if done else _PICK_ONE[size], _PLAYING[size], count)}


def actions_left(position: Position) -> int:
    return min(position.rules.actions - len(position.acted), len(position.ready()))


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    if position.setup:
        return apply_in_setup(position, position.setup, seat, action, dice)
    require(seat == position.turn, "SD-5", NOT_YOUR_TURN)
    match action:
        case Place() | Choose():
            raise IllegalAction("SD-1", msg("The meadow is already set up."))
        case End():
            return Step(position, (TurnEnded(seat=seat, rule="SD-5"),)).then(_next_turn(position))
    check_ready(position, action.piece, standing_up=isinstance(action, Stand))
    step = _act(position.but(acted=(*position.acted, action.piece)), action, dice)
    after = step.position
    if outcome(after) is None and not actions_left(after):
        return step.then(_next_turn(after))
    return step


def check_ready(position: Position, piece: str, *, standing_up: bool) -> None:
    if piece not in position.side(position.turn):
        raise IllegalAction("SD-5", msg("That is not one of your rabbits."))
    check_has_not_acted(position, piece)
    down = position.pieces[piece].down
    if standing_up and not down:
        raise IllegalAction("SD-6", msg("{name} is already standing.", name=name_of(piece)))
    if down and not standing_up:
        raise IllegalAction(
            "SD-6", msg("{name} is knocked down, and can only stand up.", name=name_of(piece))
        )


def check_has_not_acted(position: Position, piece: str) -> None:
    if piece in position.acted:
        raise IllegalAction("SD-5", msg("{name} has already acted this turn.", name=name_of(piece)))


def _act(position: Position, action: Move | Shoot | Kick | Stand, dice: Dice) -> Step[Position]:
    match action:
        case Move():
            return move(position, action, dice)
        case Shoot():
            return shoot(position, action, dice)
        case Kick():
            return kick(position, action, dice)
        case Stand():
            stood_up = StoodUp(seat=position.turn, rule="SD-6", piece=action.piece)
            return Step(position.with_rabbit(action.piece, down=False), (stood_up,))


def _next_turn(position: Position) -> Step[Position]:
    turn = 1 - position.turn
    number = position.round + 1 if turn == position.first else position.round
    after = position.but(turn=turn, acted=(), round=number)
    return Step(after, () if outcome(after) else (TurnBegan(seat=turn, round=number),))
