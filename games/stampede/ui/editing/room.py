"""Where something that is set down comes to rest, or why it cannot."""

import math
from collections.abc import Callable, Iterator

from games.kit.geometry.discs import Disc, overlap
from games.kit.geometry.points import Point, Spot, ahead, rounded
from games.kit.refusal import IllegalAction, require
from games.kit.text import Text, msg
from games.stampede.rules.ground import GROUND, GroundKind, own_rules
from games.stampede.rules.names import name_of
from games.stampede.rules.pens import pen_holding
from games.stampede.rules.position import FIELD, Position

NEAR_MISS = 400  # the furthest that it is nudged
_STEP = 50

Objection = Callable[[Disc], IllegalAction | None]


def for_figure(others: Position, name: Text, wanted: Disc, *, is_animal: bool) -> Point:
    """`others` is the draft without it."""
    terrain = others.terrain()

    def objection(base: Disc) -> IllegalAction | None:
        for kind, disc in terrain:
            if overlap(base, disc):
                why = msg("{name} cannot stand in {ground}. Pick a clear spot, or move that first.")
                return IllegalAction("FM-3", why.given(name=name, ground=GROUND[kind].name), own_rules(kind))
        if is_animal and pen_holding([base.at]) is not None:
            why = msg("{name} would be penned already. Pick a spot outside the pens.", name=name)
            return IllegalAction("ST-6", why)
        return _figure_in_the_way(others, name, base)

    return _settled(name, wanted, objection)


def for_ground(others: Position, kind: GroundKind, wanted: Disc) -> Point:
    """Ponds may run together, to make a lake or a stream."""
    name = GROUND[kind].name
    terrain = [(other, disc) for other, disc in others.terrain() if not other == kind == "pond"]

    def objection(footprint: Disc) -> IllegalAction | None:
        for other, disc in terrain:
            if overlap(footprint, disc):
                return _no_room(name, GROUND[other].name)
        return _figure_in_the_way(others, name, footprint)

    return _settled(name, wanted, objection)


def _figure_in_the_way(others: Position, name: Text, disc: Disc) -> IllegalAction | None:
    piece = next((piece for piece in others.pieces if overlap(disc, others.base(piece))), None)
    return None if piece is None else _no_room(name, name_of(piece))


def _no_room(name: Text, other: Text) -> IllegalAction:
    why = msg("There is no room for {name} there: {other} is in the way.", name=name, other=other)
    return IllegalAction("FM-3", why)


def _settled(name: Text, wanted: Disc, objection: Objection) -> Point:
    """With no clear spot near, the refusal is about the spot that was asked for."""
    radius = wanted.radius
    off_field = math.dist(wanted.at, FIELD.clamp(Disc(wanted.at, 0)))
    require(off_field <= NEAR_MISS, "ST-1", msg("{name:cap} must stay on the field.", name=name))
    start = rounded(FIELD.clamp(wanted))
    refusal = objection(Disc(start, radius))
    if refusal is None:
        return start
    for spot in _around(start):
        if FIELD.holds(Disc(spot, radius)) and objection(Disc(spot, radius)) is None:
            return spot
    raise refusal


def _around(start: Spot) -> Iterator[Point]:
    """The nearest first. `Crowd.nearest_clear` steps by half a radius, too coarse for a wide pond."""
    for ring in range(1, NEAR_MISS // _STEP + 1):
        spots = 8 * ring
        yield from (rounded(ahead(start, 360 * number / spots, ring * _STEP)) for number in range(spots))
