"""What frightens animals: ST-13, and the start of ST-14."""

from collections.abc import Callable, Sequence

from games.kit.geometry.discs import EPSILON, Disc, passes_through, within
from games.kit.geometry.points import UNIT, Point
from games.kit.refusal import applying
from games.kit.ruleset import Step
from games.stampede.rules.events import TookFright
from games.stampede.rules.position import Group, Position


def earshot(position: Position) -> int:
    return position.rules.earshot * UNIT


def passing(position: Position) -> int:
    return position.rules.passing * UNIT


def by_shot(position: Position, firer: Disc, target: str) -> list[Group]:
    def is_startled(animal: str) -> bool:
        hears = within(firer, position.base(animal), earshot(position))
        return animal == target or (hears and position.profile(animal).minds_bangs)

    return _calm(position, is_startled)


def by_double_march(position: Position, soldier: str, to: Point) -> list[Group]:
    start, near = position.base(soldier), passing(position)

    def is_passed(animal: str) -> bool:
        base = position.base(animal)
        reach = start.radius + base.radius + near + 2 * EPSILON
        return within(start, base, near) or passes_through(start.at, to, base.at, reach)

    return _calm(position, is_passed)


def frighten(position: Position, groups: Sequence[Group]) -> Step[Position]:
    survivors = (position.survivors(group) for group in groups)
    left = tuple(group for group in survivors if group)
    if not left:
        return Step(position)
    position = position.with_figures((animal for group in left for animal in group), bolts_in=1)
    also = applying({"ST-11": any(len(group) > 1 for group in groups)})
    return Step(position, (TookFright(rule="ST-13", also=also, groups=left),))


def _calm(position: Position, is_startled: Callable[[str], bool]) -> list[Group]:
    """Fright adds nothing to an animal that is already stampeding."""
    return [
        group
        for group in position.groups()
        if not position.pieces[group[0]].bolts_in and any(map(is_startled, group))
    ]
