"""Haystacks, ponds and copses, as things to edit. An id is the kind and a place in its list: `pond:0`."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kit.editing import Setting, Thing, Tool
from games.kit.geometry.discs import Disc, Obstacle
from games.kit.geometry.points import UNIT, Point, in_units, measured
from games.kit.refusal import require
from games.kit.text import Text, msg
from games.stampede.rules.ground import GROUND, MOST_OF_A_KIND, GroundKind
from games.stampede.rules.position import Position
from games.stampede.ui.editing import room


class Sort(NamedTuple):
    label: Text
    about: Text
    radius: int  # of a new one


_SORTS: dict[GroundKind, Sort] = {
    "haystack": Sort(msg("Haystack"), msg("Stops animals, soldiers and shots"), 400),
    "pond": Sort(msg("Pond"), msg("Stops animals and soldiers, but not shots"), 600),
    "copse": Sort(msg("Copse"), msg("Stops animals and shots, but soldiers slip through"), 500),
}
TOOLS = [Tool(kind, sort.label, f"st-{kind}", msg("Terrain")) for kind, sort in _SORTS.items()]
# A choice and not a number, so that each width is in the reader's own unit.
_RADII = (200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 1000, 1200)
_WIDTHS = [measured(2 * radius, "cm") for radius in _RADII]


def things(draft: Position) -> list[Thing]:
    return [_thing(kind, index, one) for kind in _SORTS for index, one in enumerate(draft.ground(kind))]


def place(draft: Position, tool: str, at: Point) -> tuple[Position, str]:
    kind = _kind(tool)
    those, radius = draft.ground(kind), _SORTS[kind].radius
    full = msg("The field holds at most {most} of these. Move one, or make it wider.", most=MOST_OF_A_KIND)
    require(len(those) < MOST_OF_A_KIND, "ST-24", full)
    new = Obstacle(at=room.for_ground(draft, kind, Disc(at, radius)), radius=radius)
    return _with(draft, kind, [*those, new]), f"{kind}:{len(those)}"


def move(draft: Position, thing: str, to: Point) -> Position:
    kind, index = _found(thing)
    return _replaced(draft, thing, to, draft.ground(kind)[index].radius)


def resize(draft: Position, thing: str, choice: int) -> Position:
    kind, index = _found(thing)
    return _replaced(draft, thing, draft.ground(kind)[index].at, _RADII[choice])


def remove(draft: Position, thing: str) -> Position:
    kind, index = _found(thing)
    return _with(draft, kind, [one for number, one in enumerate(draft.ground(kind)) if number != index])


def _replaced(draft: Position, thing: str, at: Point, radius: int) -> Position:
    kind, index = _found(thing)
    those = list(draft.ground(kind))
    those[index] = Obstacle(at=room.for_ground(remove(draft, thing), kind, Disc(at, radius)), radius=radius)
    return _with(draft, kind, those)


def _with(draft: Position, kind: GroundKind, those: Sequence[Obstacle]) -> Position:
    return draft.but(**{GROUND[kind].field: tuple(those)})


def _kind(name: str) -> GroundKind:
    return next(kind for kind in GROUND if kind == name)


def _found(thing: str) -> tuple[GroundKind, int]:
    name, _, index = thing.partition(":")
    return _kind(name), int(index)


def _thing(kind: GroundKind, index: int, one: Obstacle) -> Thing:
    sort = _SORTS[kind]
    nearest = min(_RADII, key=lambda radius: abs(radius - one.radius))
    width = Setting("width", msg("Width"), _RADII.index(nearest), "choice", labels=_WIDTHS)
    at, radius = in_units(one.at), one.radius / UNIT
    return Thing(f"{kind}:{index}", sort.label, sort.about, f"st-{kind}", at, radius, settings=[width])
