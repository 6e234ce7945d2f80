"""Finding room for what is put down."""

import math
from collections.abc import Callable

from games.cannonbelles.rules.position import FIELD
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.points import UNIT, Point
from games.kit.refusal import require
from games.kit.text import msg

NEAR_MISS = 3 * UNIT


def settled(crowd: Crowd, wanted: Disc, suits: Callable[[Point], bool] = lambda _: True) -> Point | None:
    """The nearest clear spot, if the aim was no more than a near miss."""
    start = FIELD.clamp(wanted)
    require(
        math.dist(start, wanted.at) <= NEAR_MISS + wanted.radius,
        "CB-1",
        msg("That is off the field. Pick a spot inside the hedge."),
    )
    return crowd.nearest_clear(Disc(start, wanted.radius), NEAR_MISS, suits)
