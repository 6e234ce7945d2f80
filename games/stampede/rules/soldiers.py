"""A soldier's move and deed, and marching: ST-3."""

from games.kit.geometry.points import UNIT
from games.kit.moving import Mover
from games.kit.refusal import IllegalAction, applying, require
from games.kit.ruleset import Step
from games.kit.text import msg
from games.stampede.rules.actions import March
from games.stampede.rules.events import Marched
from games.stampede.rules.livestock import fright
from games.stampede.rules.names import name_of
from games.stampede.rules.position import Position


def check_own(position: Position, seat: int, soldier: str) -> None:
    figure = position.pieces.get(soldier)
    require(figure and figure.seat == seat, "ST-2", msg("That is not one of your soldiers."))


def check_move(position: Position, soldier: str) -> None:
    figure = position.pieces[soldier]
    if figure.down:
        raise IllegalAction(
            "ST-18", msg("{name} has been knocked down, and has no move.", name=name_of(soldier))
        )
    if figure.moved:
        raise IllegalAction("ST-3", msg("{name} has used his move this turn.", name=name_of(soldier)))


def check_deed(position: Position, soldier: str) -> None:
    if position.pieces[soldier].acted:
        raise IllegalAction("ST-3", msg("{name} has done his deed this turn.", name=name_of(soldier)))


def check_both(position: Position, soldier: str) -> None:
    check_move(position, soldier)
    check_deed(position, soldier)


def allowance(position: Position, double: bool = False) -> int:
    return position.rules.march * UNIT * (2 if double else 1)


def mover(position: Position, soldier: str, double: bool = False) -> Mover:
    base, most = position.base(soldier), allowance(position, double)
    obstacles, crowd = position.obstacles_to_a_march(), position.crowd(but=[soldier])
    return Mover(name_of(soldier), base, most, "cm", obstacles, crowd, "ST-3")


def march(position: Position, action: March) -> Step[Position]:
    soldier = action.piece
    check_move(position, soldier)
    if action.double:
        check_deed(position, soldier)
    path = mover(position, soldier, action.double).route(action.to)
    event = Marched(
        seat=position.turn,
        rule="ST-3",
        also=applying({"FM-3": path.is_detour}),
        piece=soldier,
        path=path.drawn(),
        length=round(path.length),
        double=action.double,
    )
    startled = fright.by_double_march(position, soldier, action.to) if action.double else []
    acted = action.double or position.pieces[soldier].acted
    position = position.with_figure(soldier, at=action.to, moved=True, acted=acted)
    return Step(position, (event,)).then(fright.frighten(position, startled))
