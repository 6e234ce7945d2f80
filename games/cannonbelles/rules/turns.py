"""Who may act, and what the table asks of the game."""

import math

from games.cannonbelles.rules import feeding, marching, setting_up
from games.cannonbelles.rules.actions import Action, Deploy, End, Feed, Fire, Haul, Losses, Move, Take
from games.cannonbelles.rules.between_turns import close_turn
from games.cannonbelles.rules.combat import shooting
from games.cannonbelles.rules.combat.casualties import drop_all
from games.cannonbelles.rules.combat.melee import melees, settle
from games.cannonbelles.rules.ending import outcome
from games.cannonbelles.rules.position import Position
from games.kit.dice import Dice
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Step, TurnTime


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    if position.setup:
        return setting_up.apply(position, position.setup, seat, action, dice)
    require(seat == position.turn, "CB-4", "It is not your turn.")
    if position.die:
        if not isinstance(action, Losses):
            raise IllegalAction("CB-18", "Choose the melee's losses first.")
        step = settle(position, next(melees(position)), position.die, action)
        return step.then(close_turn(step.position, dice))
    match action:
        case Move():
            return marching.move(position, action)
        case Haul():
            return marching.haul(position, action)
        case Fire():
            return shooting.fire(position, action, dice)
        case Take():
            return feeding.take(position, action)
        case Feed():
            return feeding.feed(position, action)
        case End():
            return close_turn(position, dice)
        case Losses():
            raise IllegalAction("CB-18", "No losses are owed.")
        case Deploy():
            raise IllegalAction("CB-3", "The armies are already deployed.")
    raise IllegalAction("CB-2", "The field is already set up.")


def resign(position: Position, seat: int, dice: Dice) -> Step[Position]:
    before, position = position, position.but(resigned=(*position.resigned, seat))
    if position.seats == 2:
        return Step(position)
    if position.setup:
        return Step(position) if outcome(position) else setting_up.carry_on(position, position.setup, dice)
    gone = {piece for piece, figure in position.pieces.items() if figure.seat == seat}
    jailed = {
        piece: one.but(imprisoned_by=None)
        for piece, one in position.pieces.items()
        if one.imprisoned_by == seat
    }
    step = drop_all(before, position.with_figures(jailed).without(gone), gone)
    interrupted = seat == position.turn or (before.die and next(melees(before)).enemy == seat)
    if interrupted and not outcome(position):
        return step.then(close_turn(step.position.but(die=None), dice))
    return step


def time_allowed(position: Position) -> TurnTime | None:
    """CB-5."""
    if position.setup or not position.timer:
        return None
    seat = position.turn
    minutes = len(position.on_field("cannon", seat=seat)) + math.ceil(len(position.soldiers(seat)) / 30)
    return TurnTime(60 * max(2, minutes), warnings=(120, 60, 30))


def default_action(view: Position, seat: int) -> Action | None:
    if view.setup:
        return None
    return Losses() if view.die else End()
