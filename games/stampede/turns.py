"""Turns and rounds: ST-2 and ST-3."""

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.ruleset import Step
from games.stampede.ending import finish, is_decided
from games.stampede.livestock import stampedes, trampling
from games.stampede.position import Position


def start_turn(position: Position, seat: int) -> Step[Position]:
    step = Step(position.but(turn=seat), (Event("turn", seat, facts={"round": position.round}),))
    return step.then(trampling.get_up(step.position, seat))


def closes_the_game(position: Position) -> bool:
    return position.turn != position.first and position.round >= position.rounds


def end_turn(position: Position, dice: Dice) -> Step[Position]:
    if dice.looking_ahead and stampedes.about_to_bolt(position):
        return Step(position)
    step = stampedes.bolt_all(position, dice)
    position = step.position.with_figures(step.position.pieces, moved=False, acted=False, herded=False)
    if is_decided(position) or closes_the_game(position):
        return step.then(finish(position, dice))
    following = 1 - position.turn
    return step.then(
        start_turn(position.but(round=position.round + (following == position.first)), following)
    )
