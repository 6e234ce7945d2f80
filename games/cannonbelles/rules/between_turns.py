"""The end of a turn, in the order of CB-4, and the start of the next."""

from games.cannonbelles.rules.combat.captures import arrivals, captures
from games.cannonbelles.rules.combat.melee import lose, melees
from games.cannonbelles.rules.ending import lines_taken
from games.cannonbelles.rules.events import MeleeFought, TurnBegun
from games.cannonbelles.rules.feeding import digest
from games.cannonbelles.rules.position import Position
from games.kit.dice import Dice
from games.kit.ruleset import Step


def close_turn(position: Position, dice: Dice) -> Step[Position]:
    """Goes on until a melee's losses are owed, or the next turn has started."""
    step = Step(position)
    if dice.looking_ahead:
        return step
    while melee := next(melees(position), None):
        die = None if melee.is_equal(position) else dice.roll()
        event = MeleeFought(
            seat=position.turn,
            rule="CB-17" if die else "CB-16",
            also=("CB-15", "CB-16") if die else ("CB-15",),
            dice=(die,) if die else (),
            enemy=melee.enemy,
            first_charger=melee.chargers[0],
            chargers_worth=position.worth(melee.chargers),
            defenders_worth=position.worth(melee.defenders),
            isolation=position.rules.isolation,
        )
        step = step.then(Step(position.but(die=die), (event,)))
        if die:
            return step
        step = step.then(lose(position, melee, melee.chargers + melee.defenders, {}))
        position = step.position
    for stage in (captures, arrivals, pass_on):
        step = step.then(stage(step.position))
    return step


def start_turn(position: Position, seat: int) -> Step[Position]:
    position = position.but(turn=seat)
    step = Step(position, (TurnBegun(seat=seat, round=position.round),)).then(digest(position))
    return Step(step.position.but(ending="line"), step.events) if lines_taken(position, seat) else step


def pass_on(position: Position) -> Step[Position]:
    position = position.but(
        pieces={
            piece: one.but(moved=False, fired=False) if one.moved or one.fired else one
            for piece, one in position.pieces.items()
        },
        food={token: food.but(eaten=False) for token, food in position.food.items()},
        shots=position.rules.shots,
        marched=False,
    )
    place_in_round = position.place_in_round
    later = [seat for seat in position.playing if place_in_round(seat) > place_in_round(position.turn)]
    if len([seat for seat in position.playing if position.soldiers(seat)]) <= 1:
        return Step(position.but(ending="soldiers"))
    if not later and position.round >= position.rounds:
        return Step(position.but(ending="rounds"))
    following = min(later or position.playing, key=place_in_round)
    step = start_turn(position if later else position.but(round=position.round + 1), following)
    # A round in which the game ends at once is not counted.
    return Step(step.position.but(round=position.round), step.events) if step.position.ending else step
