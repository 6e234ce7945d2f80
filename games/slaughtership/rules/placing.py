"""Where terrain, carrots and rabbits may be set down: SD-1 to SD-3 and SD-21 to SD-23."""

from games.kit.refusal import allowed, require
from games.kit.squares import SQUARES, row
from games.kit.text import msg
from games.slaughtership.rules.actions import Place
from games.slaughtership.rules.meadow import (
    INNER_POINTS,
    around,
    half_of,
    home_row,
    is_bare,
    road_through,
    under_tree,
)
from games.slaughtership.rules.names import BIG_RABBITS, SMALL_BUNNIES, THE_THING
from games.slaughtership.rules.position import Hedge, Position, Rabbit

ON_POINTS = ("tree", "hedge")
WITH_DIRECTION = ("hedge", "road")
OFF_THE_RIM = msg("Trees and hedges stand away from the rim.")
# The rule that best explains each thing comes first.
PLACED_UNDER = {
    "tree": ("SD-2", "SD-1"),
    "hedge": ("SD-2", "SD-1"),
    "bramble": ("SD-2", "SD-1"),
    "rock": ("SD-21", "SD-1"),
    "road": ("SD-22", "SD-1"),
    "carrots": ("SD-23",),
    "rabbit": ("SD-3",),
}


def next_rabbit(position: Position, seat: int) -> str:
    return list(BIG_RABBITS if seat == position.big else SMALL_BUNNIES)[len(position.side(seat))]


def places_for(position: Position, seat: int, sample: Place) -> list[Place]:
    """Every legal place for the thing that `sample` sets down."""
    everywhere = (sample.but(at=square) for square in SQUARES)
    return [place for place in everywhere if allowed(set_down, position, seat, place)]


def set_down(position: Position, seat: int, place: Place) -> Position:
    what, at = place.what, place.at
    rule = {"rabbit": "SD-3", "carrots": "SD-23"}.get(what, "SD-1")
    if what in ON_POINTS and at in SQUARES:  # the centre line is in neither half
        require(row(at) != 4, "SD-2", msg("Nothing stands on the centre line."))
    require(at in SQUARES and half_of(at) == seat, rule, msg("That is not in your own half of the meadow."))
    if what in WITH_DIRECTION:
        require(place.runs, PLACED_UNDER[what][0], msg("Say which way {thing} runs.", thing=THE_THING[what]))
    if what in ON_POINTS:
        _check_point(position, at)
    on_road = any(at in road for road in position.roads)
    match what:
        case "tree":
            require(
                not set(around(at)) & set(position.brambles), "SD-2", msg("A tree cannot shelter a bramble.")
            )
            require(not set(around(at)) & set(position.rocks), "SD-21", msg("A tree cannot shelter a rock."))
            return position.but(trees=(*position.trees, at))
        case "hedge":
            return position.but(hedges=(*position.hedges, Hedge(at=at, runs=place.runs or "east-west")))
        case "bramble":
            require(at not in position.brambles, "SD-2", msg("There is a bramble there already."))
            require(not under_tree(position, at), "SD-2", msg("A bramble cannot grow under a tree."))
            require(at not in position.rocks, "SD-21", msg("There is a rock there."))
            require(not on_road, "SD-22", msg("A bramble cannot grow on a road."))
            return position.but(brambles=(*position.brambles, at))
        case "rock":
            require(is_bare(position, at), "SD-21", msg("A rock needs a bare square."))
            require(row(at) != home_row(seat), "SD-21", msg("Your nearest row is kept for your rabbits."))
            require(not on_road, "SD-22", msg("A rock cannot lie on a road."))
            return position.but(rocks=(*position.rocks, at))
        case "road":
            return position.but(roads=(*position.roads, _road(position, seat, place)))
        case "carrots":
            require(row(at) in (4, 5), "SD-23", msg("The carrots grow next to the centre line."))
            require(is_bare(position, at), "SD-23", msg("The carrots need a bare square."))
            return position.but(carrots=at)
        case "rabbit":
            require(row(at) == home_row(seat), "SD-3", msg("Rabbits start on your nearest row."))
            require(
                not position.rabbit_on(at), "SD-3", msg("There is already a rabbit on {square}.", square=at)
            )
            rabbit = Rabbit(seat=seat, at=at, luck=position.full_luck(seat))
            return position.but(pieces={**position.pieces, next_rabbit(position, seat): rabbit})


def _check_point(position: Position, point: str) -> None:
    require(point in INNER_POINTS, "SD-2", OFF_THE_RIM)
    taken = (*position.trees, *(hedge.at for hedge in position.hedges))
    require(point not in taken, "SD-2", msg("Something stands on that corner already."))


def _road(position: Position, seat: int, place: Place) -> tuple[str, ...]:
    road = road_through(place.at, place.runs)
    fits = len(road) == 3 and all(half_of(square) == seat for square in road)
    require(fits, "SD-1", msg("The whole road must lie in your own half."))
    blocked = set(road) & {*position.brambles, *position.rocks}
    require(not blocked, "SD-22", msg("A road cannot run through a bramble or a rock."))
    return tuple(road)
