"""Rounds and turns: SH-5."""

from games.kit.dice import Dice
from games.kit.ruleset import Step
from games.squig_hunt.rules.ending import outcome
from games.squig_hunt.rules.events import CardsDealt, RoundStarted, TurnStarted
from games.squig_hunt.rules.position import Position
from games.squig_hunt.rules.squigs import squig_phase


def still_to_play(position: Position) -> list[int]:
    later = position.order[position.order.index(position.turn) + 1 :]
    return [seat for seat in later if position.goblins(seat)]


def end_turn(position: Position, dice: Dice) -> Step[Position]:
    position = position.rested()
    if later := still_to_play(position):
        return _turn_of(position, later[0])
    if position.is_last_round:
        return Step(position.but(finished=True))
    return start_round(position.but(round=position.round + 1), dice)


def start_round(position: Position, dice: Dice) -> Step[Position]:
    if dice.looking_ahead:
        return Step(position)
    step = Step(position, (RoundStarted(round=position.round),)).then(squig_phase(position, dice))
    if outcome(step.position):
        return step
    order = tuple(dice.shuffled([seat for seat in range(position.seats) if step.position.goblins(seat)]))
    dealt = Step(step.position.but(order=order), (CardsDealt(rule="SH-5", order=order),))
    return step.then(dealt).then(_turn_of(dealt.position, order[0]))


def _turn_of(position: Position, seat: int) -> Step[Position]:
    return Step(position.but(turn=seat), (TurnStarted(seat=seat, round=position.round),))
