"""Setting down the soldiers: ST-2."""

from games.kit.geometry.discs import Disc
from games.kit.geometry.points import UNIT, Point, measured
from games.kit.refusal import require
from games.kit.ruleset import Step
from games.kit.text import msg
from games.stampede.rules.actions import March
from games.stampede.rules.names import SIDE_LETTERS, name_of
from games.stampede.rules.position import Position, from_side, unhurt
from games.stampede.rules.soldiers import check_own

DEPTH = 1000  # how far from its own edge a side may start

_LINE = (12, 26, 39, 51, 64, 78)  # a soldier opposite each animal, and two for the flock


def lined_up(position: Position, seat: int) -> Position:
    party = {
        f"{SIDE_LETTERS[seat]}{number}": unhurt(
            position.rules, "soldier", from_side(seat, Point(x * UNIT, DEPTH)), seat
        )
        for number, x in enumerate(_LINE, start=1)
    }
    return position.but(pieces=position.pieces | party)


def check_start(position: Position, seat: int, soldier: str, spot: Point) -> None:
    name, base = name_of(soldier), Disc(spot, position.profile(soldier).radius)
    near_edge = from_side(seat, spot).y <= DEPTH
    require(
        near_edge,
        "ST-2",
        msg("{name} must start within {length} of your edge.", name=name, length=measured(DEPTH, "cm")),
    )
    has_room = position.crowd(but=[soldier]).has_room(base)
    require(has_room, "FM-3", msg("There is no room for {name} there.", name=name))


def place(position: Position, action: March) -> Step[Position]:
    check_own(position, position.turn, action.piece)
    check_start(position, position.turn, action.piece, action.to)
    return Step(position.with_figure(action.piece, at=action.to))
