"""Adding, moving and resizing rocks."""

from games.kit.editing import Setting, Thing, Tool
from games.kit.geometry.discs import Disc, Obstacle, overlap
from games.kit.geometry.points import UNIT, Spot, in_units
from games.kit.refusal import IllegalAction, require
from games.kit.text import msg, msg_in
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import MOST_ROCKS, Position
from games.squig_hunt.ui.editing.room import NEAR_MISS, inside
from games.squig_hunt.ui.scene import about_rock

TOOL = Tool("rock", msg_in("in a cavern", "Rock"), "fig-rock", msg("Terrain"))
USUAL, LARGEST = 3, 8  # a rock's size is its radius, in centimetres
_PREFIX = "rock:"  # before its index. No figure's id has a colon


def things(draft: Position) -> list[Thing]:
    return [_thing(index, rock) for index, rock in enumerate(draft.rocks)]


def place(draft: Position, aim: Spot) -> tuple[Position, str]:
    full = msg("The cavern can hold at most {most} rocks.", most=MOST_ROCKS)
    require(len(draft.rocks) < MOST_ROCKS, "SH-3", full)
    rock = _settled(draft, Disc(aim, USUAL * UNIT))
    return draft.but(rocks=(*draft.rocks, rock)), f"{_PREFIX}{len(draft.rocks)}"


def move(draft: Position, thing: str, aim: Spot) -> Position:
    return _replaced(draft, thing, Disc(aim, draft.rocks[_index(thing)].radius))


def resize(draft: Position, thing: str, size: int) -> Position:
    return _replaced(draft, thing, Disc(draft.rocks[_index(thing)].at, size * UNIT))


def remove(draft: Position, thing: str) -> Position:
    return draft.but(rocks=tuple(rock for index, rock in enumerate(draft.rocks) if index != _index(thing)))


def _index(thing: str) -> int:
    return int(thing.removeprefix(_PREFIX))


def _thing(index: int, rock: Obstacle) -> Thing:
    radius = rock.radius / UNIT
    size = Setting("size", msg("Size"), min(max(1, round(radius)), LARGEST), least=1, most=LARGEST)
    return Thing(
        f"{_PREFIX}{index}",
        TOOL.label,
        about_rock(rock),
        TOOL.art,
        in_units(rock.at),
        radius,
        settings=(size,),
    )


def _replaced(draft: Position, thing: str, wanted: Disc) -> Position:
    rocks = list(draft.rocks)
    rocks[_index(thing)] = _settled(remove(draft, thing), wanted)
    return draft.but(rocks=tuple(rocks))


def _settled(draft: Position, wanted: Disc) -> Obstacle:
    """Clear of the tunnels too, or their goblins could neither come out nor bank."""
    wanted = inside(wanted, msg("A rock must lie inside the cavern."))
    crowd, mouths = draft.crowd(), [draft.mouth(seat) for seat in range(draft.seats)]
    for mouth in mouths:
        crowd.add(mouth)
    if spot := crowd.nearest_clear(wanted, max(NEAR_MISS, wanted.radius)):
        return Obstacle(at=spot, radius=round(wanted.radius))
    if any(overlap(wanted, mouth) for mouth in mouths):
        raise IllegalAction("SH-4", msg("That rock would block a tunnel. Keep it further from the mouth."))
    for piece, base in draft.on_floor(sorted(draft.pieces)).items():
        problem = msg("That rock would squash {name}. Pick a clear spot, or make room.", name=name_of(piece))
        require(not overlap(wanted, base), "SH-3", problem)
    raise IllegalAction("SH-3", msg("Another rock is in the way. Pick a clear spot, or make room."))
