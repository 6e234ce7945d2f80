"""Lengths, as marks on the field."""

from collections.abc import Sequence
from functools import lru_cache

from games.cannonbelles.rules.names import INCHES
from games.cannonbelles.rules.position import FIELD
from games.kit.events import XY
from games.kit.geometry.discs import kept_on
from games.kit.geometry.points import Spot, circle, measured
from games.kit.plans import Tape, Zone
from games.kit.text import msg


def tape(path: Sequence[XY], length: float) -> Tape:
    return Tape(path, measured(length, INCHES))


# Outlines are kept by value, since most of an army stands still from one move to the next.


@lru_cache(maxsize=256)
def reach(centre: Spot, allowance: int) -> Zone:
    outline = kept_on(FIELD, circle(centre, allowance))
    return Zone(outline, msg("Reach: {length}", length=measured(allowance, INCHES)))


@lru_cache(maxsize=256)
def field_of_fire(muzzle: Spot, cannon_range: int) -> Zone:
    outline = kept_on(FIELD, circle(muzzle, cannon_range, 120))
    return Zone(outline, msg("Range: {length}", length=measured(cannon_range, INCHES)))
