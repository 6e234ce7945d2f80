"""What the computer weighs."""

from pydantic import TypeAdapter

from games.kit.dice import Dice
from games.kit.squares import SQUARES, row
from games.slaughtership.actions import Action
from games.slaughtership.meadow import under_tree
from games.slaughtership.offers import offers
from games.slaughtership.position import Position, Rabbit
from games.slaughtership.setting_up import sensible_places

ACTIONS: TypeAdapter[Action] = TypeAdapter(Action)


def candidates(view: Position, seat: int, dice: Dice) -> list[list[Action]]:
    if view.setup and view.setup.stage != "sides":
        return [[dice.pick(sensible_places(view, view.setup))]]
    return [[ACTIONS.validate_python(action)] for offer in offers(view, seat) for action in offer.listed()]


def evaluate(view: Position, seat: int) -> float:
    return sum(_worth(view, rabbit) * (1 if rabbit.seat == seat else -1) for rabbit in view.pieces.values())


def _worth(view: Position, rabbit: Rabbit) -> float:
    rounds_left = view.rounds - view.round + 1
    cover = 1.5 if rabbit.at in view.brambles else 0.7 if under_tree(view, rabbit.at) else 0
    worth = 6 + rabbit.luck - 2 * rabbit.down + cover * min(1, rounds_left / 4)
    # Ground matters little while there is time to gain it, and more than anything when there is not.
    urgency = 1 + 12 / max(1, rounds_left) ** 2
    if view.carrots:
        (x, y), (to_x, to_y) = SQUARES[rabbit.at], SQUARES[view.carrots]
        away = abs(to_x - x) + abs(to_y - y)
        return worth + urgency * (0.8 * (14 - away) / 2 + (4 if away == 0 else 0))
    to_go = max(0, 5 - row(rabbit.at) if rabbit.seat == 0 else row(rabbit.at) - 4)
    return worth + urgency * (0.9 * (4 - to_go) + (1 if to_go == 0 else 0))
