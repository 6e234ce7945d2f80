"""Laying out the farm, and setting down the soldiers: ST-1 and ST-2."""

from itertools import combinations

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.geometry.discs import Disc, Obstacle, gap
from games.kit.geometry.points import UNIT, Point, from_units
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Step
from games.stampede.actions import Action, End, March
from games.stampede.names import PARTIES, name_of
from games.stampede.position import FIELD, PROFILES, SEATS, Figure, Options, Position
from games.stampede.soldiers import check_own
from games.stampede.turns import start_turn

HEAD_START = 3
DEPTH = 1000  # how far from its own edge a side may start
HAYSTACKS_APART = 800

_LINE = (12, 26, 39, 51, 64, 78)  # a soldier opposite each animal, and two for the flock
_GRAZING = {
    "sheep": ((45, 45), (43, 43), (47, 43), (43, 47), (47, 47)),
    "ox": ((27, 45), (63, 45)),
    "donkey": ((10, 45), (80, 45)),
}


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    haystacks = _haystacks(dice)
    first, faces = dice.roll_off(SEATS)
    animals = {
        f"{kind}{number}": _fresh(kind, from_units(spot))
        for kind, spots in _GRAZING.items()
        for number, spot in enumerate(spots, start=1)
    }
    position = Position(rounds=options.rounds, first=first, turn=first, haystacks=haystacks, pieces=animals)
    position = _lined_up(position.scoring(1 - first, HEAD_START), first)
    rolled = Step(position, (Event("roll-off", first, "ST-2", dice=tuple(faces)),))
    if options.setup == "full":
        return rolled.then(Step(position.but(setting_up=True)))
    return rolled.then(start_turn(_lined_up(position, 1 - first), first))


def apply(position: Position, seat: int, action: Action) -> Step[Position]:
    if isinstance(action, End):
        ready = Step(position, (Event("ready", seat, "ST-2"),))
        if seat == position.first:
            return ready.then(Step(_lined_up(position, 1 - seat).but(turn=1 - seat)))
        return ready.then(start_turn(position.but(setting_up=False), position.first))
    if not isinstance(action, March):
        raise IllegalAction("ST-2", "The soldiers are still being set down.")
    check_own(position, seat, action.piece)
    check_start(position, seat, action.piece, action.to)
    return Step(position.with_figure(action.piece, at=action.to))


def check_start(position: Position, seat: int, soldier: str, spot: Point) -> None:
    name, base = name_of(soldier), Disc(spot, position.profile(soldier).radius)
    require(from_side(seat, spot).y <= DEPTH, "ST-2", f"{name} must start within 10 cm of your edge.")
    require(position.crowd(but=[soldier]).has_room(base), "FM-3", f"There is no room for {name} there.")


def from_side(seat: int, spot: Point) -> Point:
    """Seat 1 has the field turned half round. Turning it twice gives the same spot back."""
    return Point(FIELD.side - spot.x, FIELD.side - spot.y) if seat else spot


def _fresh(kind: str, at: Point, seat: int | None = None) -> Figure:
    return Figure.model_validate({"kind": kind, "at": at, "seat": seat, "wounds": PROFILES[kind].wounds})


def _lined_up(position: Position, seat: int) -> Position:
    party = {
        f"{PARTIES[seat]}{number}": _fresh("soldier", from_side(seat, Point(x * UNIT, DEPTH)), seat)
        for number, x in enumerate(_LINE, start=1)
    }
    return position.but(pieces=position.pieces | party)


def _haystacks(dice: Dice) -> tuple[Obstacle, ...]:
    while True:
        near = [
            Obstacle(
                at=from_units((dice.pick(range(10, 81)), dice.pick(range(20, 35)))),
                radius=dice.pick(range(300, 501, 50)),
            )
            for _ in range(2)
        ]
        every = (*near, *(haystack.but(at=from_side(1, haystack.at)) for haystack in near))
        if all(gap(one.disc, other.disc) >= HAYSTACKS_APART for one, other in combinations(every, 2)):
            return every
