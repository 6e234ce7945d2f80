"""A soldier's move and deed, and marching: ST-3."""

from games.kit.citing import applying
from games.kit.events import Event
from games.kit.moving import Mover
from games.kit.refusal import require
from games.kit.ruleset import Step
from games.stampede.actions import March
from games.stampede.livestock import fright
from games.stampede.names import name_of
from games.stampede.position import Position

MARCH = 1200
DOUBLE_MARCH = 2400


def check_own(position: Position, seat: int, soldier: str) -> None:
    figure = position.pieces.get(soldier)
    require(figure and figure.seat == seat, "ST-2", "That is not one of your soldiers.")


def check_move(position: Position, soldier: str) -> None:
    name, figure = name_of(soldier), position.pieces[soldier]
    require(not figure.down, "ST-18", f"{name} has been knocked down, and has no move.")
    require(not figure.moved, "ST-3", f"{name} has used his move this turn.")


def check_deed(position: Position, soldier: str) -> None:
    require(not position.pieces[soldier].acted, "ST-3", f"{name_of(soldier)} has done his deed this turn.")


def check_both(position: Position, soldier: str) -> None:
    check_move(position, soldier)
    check_deed(position, soldier)


def mover(position: Position, soldier: str, double: bool = False) -> Mover:
    allowance, crowd = DOUBLE_MARCH if double else MARCH, position.crowd(but=[soldier])
    return Mover(name_of(soldier), position.base(soldier), allowance, "cm", position.hay(), crowd, "ST-3")


def march(position: Position, action: March) -> Step[Position]:
    soldier = action.piece
    (check_both if action.double else check_move)(position, soldier)
    path = mover(position, soldier, action.double).route(action.to)
    facts = {"length": round(path.length), "double": action.double}
    also = applying({"FM-3": path.is_detour})
    event = Event("march", position.turn, "ST-3", soldier, path=path.drawn(), facts=facts, also=also)
    startled = fright.by_double_march(position, soldier, action.to) if action.double else []
    acted = action.double or position.pieces[soldier].acted
    position = position.with_figure(soldier, at=action.to, moved=True, acted=acted)
    return Step(position, (event,)).then(fright.frighten(position, startled))
