"""Editing what belongs to no army: scenery, objectives and food."""

from itertools import count
from typing import TypeVar

from games.cannonbelles.rules.deployment.back_lines import distance_to_line
from games.cannonbelles.rules.deployment.battlefield import LARGEST, SMALLEST
from games.cannonbelles.rules.names import INCHES
from games.cannonbelles.rules.position import FIELD, FOOD_RADIUS, Food, Position
from games.cannonbelles.ui.editing.room import settled
from games.cannonbelles.ui.scene import FOOD, SCENERY, objective_feature, scenery_art
from games.kit.editing import Setting, Thing, Tool
from games.kit.geometry.discs import Crowd, Disc, Obstacle
from games.kit.geometry.points import UNIT, Point, in_units, measured
from games.kit.refusal import IllegalAction, require
from games.kit.text import Text, msg

T = TypeVar("T")

MOST_SCENERY, MOST_OBJECTIVES, MOST_FOOD = 20, 5, 10
_RADII = range(SMALLEST, LARGEST + 1, 50)
_PLANTED = {"tree": 150, "copse": 300}
# Neither has an id in a position, so each is known by its place in its list.
_SCENERY, _OBJECTIVE = "scenery-", "objective-"


def tools(draft: Position) -> list[Tool]:
    group, objective = msg("The field"), objective_feature(draft)
    return [
        Tool("tree", msg("Tree"), scenery_art(_PLANTED["tree"]), group),
        Tool("copse", msg("Copse"), scenery_art(_PLANTED["copse"]), group),
        Tool("objective", objective.name, objective.art, group),
        Tool("food", FOOD.name, FOOD.art, group),
    ]


def things(draft: Position) -> list[Thing]:
    flag = objective_feature(draft)
    found = [_scenery(index, obstacle) for index, obstacle in enumerate(draft.scenery)]
    found += [
        Thing(f"{_OBJECTIVE}{index}", flag.name, flag.about, flag.art, in_units(at), 2)
        for index, at in enumerate(draft.objectives)
    ]
    for token, food in sorted(draft.food.items()):
        about = msg("A soldier is carrying it, and this is its place.") if food.carried_by else FOOD.about
        found.append(Thing(token, FOOD.name, about, FOOD.art, in_units(food.at), 0.9))
    return found


def place(draft: Position, tool: str, at: Point) -> tuple[Position, str]:
    if tool == "food":
        require(len(draft.food) < MOST_FOOD, "CB-2", msg("The field has all the food that it can take."))
        token = next(f"f{number}" for number in count(1) if f"f{number}" not in draft.food | draft.pieces)
        home = _open_ground(draft, at, [food.at for food in draft.food.values()])
        return draft.but(food=draft.food | {token: Food(at=home)}), token
    if tool == "objective":
        index = len(draft.objectives)
        require(index < MOST_OBJECTIVES, "CB-2", msg("The field has all the objectives that it can take."))
        return _with_objective(draft, index, at), f"{_OBJECTIVE}{index}"
    index = len(draft.scenery)
    require(index < MOST_SCENERY, "CB-2", msg("The field has all the scenery that it can take."))
    return _with_scenery(draft, index, Disc(at, _PLANTED[tool])), f"{_SCENERY}{index}"


def move(draft: Position, thing: str, to: Point) -> Position:
    if thing in draft.food:
        others = [food.at for token, food in draft.food.items() if token != thing]
        return draft.with_food(thing, at=_open_ground(draft, to, others))
    index = _index(thing)
    if thing.startswith(_OBJECTIVE):
        return _with_objective(draft, index, to)
    return _with_scenery(draft, index, Disc(to, draft.scenery[index].radius))


def remove(draft: Position, thing: str) -> Position:
    if thing in draft.food:
        return draft.but(food={token: food for token, food in draft.food.items() if token != thing})
    if thing.startswith(_OBJECTIVE):
        return draft.but(objectives=_replaced(draft.objectives, _index(thing)))
    return draft.but(scenery=_replaced(draft.scenery, _index(thing)))


def resize(draft: Position, scenery: str, size: int) -> Position:
    index = _index(scenery)
    return _with_scenery(draft, index, Disc(draft.scenery[index].at, _RADII[size]))


def _scenery(index: int, obstacle: Obstacle) -> Thing:
    at, radius = in_units(obstacle.at), obstacle.radius
    widths: list[Text] = [measured(2 * one, INCHES) for one in _RADII]
    nearest = min(_RADII, key=lambda one: abs(one - radius))
    width = Setting("width", msg("Width"), _RADII.index(nearest), "choice", labels=widths)
    art = scenery_art(radius)
    return Thing(f"{_SCENERY}{index}", SCENERY.name, SCENERY.about, art, at, radius / UNIT, settings=[width])


def _index(thing: str) -> int:
    return int(thing.rpartition("-")[2])


def _replaced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def _with_objective(draft: Position, index: int, at: Point) -> Position:
    spot = _open_ground(draft, at, list(_replaced(draft.objectives, index)))
    return draft.but(objectives=_replaced(draft.objectives, index, spot))


def _open_ground(draft: Position, at: Point, alike: list[Point]) -> Point:
    """For food or a flag. It keeps off the others of its sort, since one would hide another."""
    taken = [*(obstacle.disc for obstacle in draft.scenery), *(Disc(other, FOOD_RADIUS) for other in alike)]
    if spot := settled(Crowd(FIELD, taken), Disc(at, FOOD_RADIUS)):
        return spot
    raise IllegalAction("CB-2", msg("Nobody could reach it among the scenery. Pick some open ground."))


def _with_scenery(draft: Position, index: int, wanted: Disc) -> Position:
    crowd = draft.but(scenery=_replaced(draft.scenery, index)).crowd()
    for at in (*draft.objectives, *(food.at for food in draft.food.values())):
        crowd.add(Disc(at, FOOD_RADIUS))

    def is_off_the_lines(at: tuple[float, float]) -> bool:
        """Those whom a meal brings back need the room."""
        return all(distance_to_line(edge, at) >= wanted.radius for edge in draft.edges)

    if spot := settled(crowd, wanted, is_off_the_lines):
        obstacle = Obstacle(at=spot, radius=round(wanted.radius))
        return draft.but(scenery=_replaced(draft.scenery, index, obstacle))
    require(
        is_off_the_lines(wanted.at),
        "CB-2",
        msg("Scenery must keep off the back lines. Pick a spot nearer the middle."),
    )
    raise IllegalAction("CB-2", msg("Scenery needs ground of its own. Move what is in the way first."))
