"""Arranging scenery, food and objectives: CB-2."""

from games.cannonbelles.rules.actions import Clear, Place
from games.cannonbelles.rules.deployment.back_lines import CENTRE, distance_to_line, from_edge
from games.cannonbelles.rules.names import INCHES, inches
from games.cannonbelles.rules.position import EDGES, FIELD, Food, Position
from games.kit.dice import Dice
from games.kit.geometry.discs import SLACK, Disc, Obstacle, gap, overlap
from games.kit.geometry.points import UNIT, Point, from_units, measured
from games.kit.refusal import require
from games.kit.text import msg

NEW = "new"
MOST_SCENERY = 12
SMALLEST, USUAL, LARGEST = 100, 200, 400
_TOKENS = [(36, 36), (20, 20), (52, 20), (20, 52), (52, 52)]
_PAIR = (Point(2700, 4500), Point(4500, 2700))
_OBJECTIVES = {0: (), 1: (CENTRE,), 2: _PAIR, 3: (CENTRE, *_PAIR)}


def laid_out(position: Position, objectives: int, dice: Dice) -> Position:
    """The dice place two pieces of scenery, and each is repeated in front of every edge."""
    position = position.but(
        food={f"f{number}": Food(at=from_units(place)) for number, place in enumerate(_TOKENS, start=1)},
        objectives=_OBJECTIVES[objectives],
    )
    while len(position.scenery) < 8:
        right, forward, radius = (
            dice.pick(range(-1200, 1201, 100)),
            dice.pick(range(1600, 2901, 100)),
            dice.pick((150, 200, 250)),
        )
        four = [Obstacle(at=from_edge(edge, right, forward), radius=radius) for edge in EDGES]
        others = [*things(position).values(), *(obstacle.disc for obstacle in four[1:])]
        if all(gap(one.disc, other) >= 3 * UNIT for one in four for other in others if other != one.disc):
            position = position.but(scenery=(*position.scenery, *four))
    return position


def things(position: Position) -> dict[str, Disc]:
    """All that the arranger can pick up: s1… are scenery, o1… objectives and f1… food."""
    scenery = {f"s{number}": obstacle.disc for number, obstacle in enumerate(position.scenery, start=1)}
    objectives = {f"o{number}": Disc(at, 0) for number, at in enumerate(position.objectives, start=1)}
    return scenery | objectives | {token: food.disc for token, food in sorted(position.food.items())}


def is_scenery(thing: str) -> bool:
    return thing == NEW or thing.startswith("s")


def footprint(position: Position, place: Place) -> Disc:
    """Where a legal placing would leave the thing."""
    known, solid = things(position), is_scenery(place.thing)
    require(place.thing in (*known, NEW), "CB-2", msg("There is no such thing on the field."))
    require(
        place.thing != NEW or len(position.scenery) < MOST_SCENERY,
        "CB-2",
        msg("The field has all the scenery that it can take."),
    )
    radius = known[place.thing].radius if place.thing in known else USUAL
    if place.radius is not None:
        require(
            solid and SMALLEST <= place.radius <= LARGEST,
            "CB-2",
            msg(
                "Only scenery has a size, from {least} to {most}.",
                least=measured(SMALLEST, INCHES),
                most=measured(LARGEST, INCHES),
            ),
        )
    disc = Disc(place.at, place.radius or radius)
    require(FIELD.holds(disc), "CB-2", msg("It must be on the field."))
    # The edges are chosen afterwards, so any of the four may become a back line.
    clear = all(distance_to_line(edge, disc.at) - disc.radius > 6 * UNIT + SLACK for edge in EDGES)
    require(clear, "CB-2", msg("Nothing may be within {distance} of a back line.", distance=inches(6)))
    blocked = any(
        overlap(disc, other)
        for thing, other in known.items()
        if thing != place.thing and (solid or is_scenery(thing))
    )
    require(not blocked, "CB-2", msg("Scenery cannot share its place with anything."))
    return disc


def place(position: Position, action: Place) -> Position:
    disc, thing = footprint(position, action), action.thing
    if thing in position.food:
        return position.with_food(thing, at=action.at)
    index = len(position.scenery) if thing == NEW else int(thing[1:]) - 1
    if thing.startswith("o"):
        return position.but(
            objectives=(*position.objectives[:index], action.at, *position.objectives[index + 1 :])
        )
    obstacle = Obstacle(at=action.at, radius=round(disc.radius))
    return position.but(scenery=(*position.scenery[:index], obstacle, *position.scenery[index + 1 :]))


def clear(position: Position, action: Clear) -> Position:
    require(
        action.thing in things(position) and is_scenery(action.thing),
        "CB-2",
        msg("Only scenery can be taken away."),
    )
    index = int(action.thing[1:]) - 1
    return position.but(scenery=position.scenery[:index] + position.scenery[index + 1 :])
