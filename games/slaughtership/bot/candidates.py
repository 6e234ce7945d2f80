"""The actions that the computer weighs."""

from games.kit.dice import Dice
from games.slaughtership.rules.actions import ACTIONS, Action
from games.slaughtership.rules.position import Position
from games.slaughtership.rules.setting_up import sensible_places
from games.slaughtership.ui.offers import offers


def candidates(view: Position, seat: int, dice: Dice) -> list[list[Action]]:
    if view.setup and view.setup.stage != "sides":
        return [[dice.pick(sensible_places(view, view.setup))]]
    return _listed(view, seat)


def rest_of_turn(view: Position, seat: int) -> list[list[Action]]:
    """The search stops with the turn. `evaluate_under_fire` stands in for the enemy's."""
    return _listed(view, seat) if view.acted else []


def _listed(view: Position, seat: int) -> list[list[Action]]:
    return [[ACTIONS.validate_python(action)] for offer in offers(view, seat) for action in offer.listed()]
