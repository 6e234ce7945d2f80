"""Lengths, in words and as marks on the field."""

from collections.abc import Sequence

from games.cannonbelles.rules.names import INCHES
from games.cannonbelles.rules.position import FIELD
from games.kit.events import XY
from games.kit.geometry.discs import kept_on
from games.kit.geometry.points import UNIT, Spot, circle, measured
from games.kit.plans import Tape, Zone
from games.kit.text import Text, msg, plural


def inches(length: float) -> Text:
    number = round(length / UNIT, 1)
    if number.is_integer():
        return plural("{count} inch", "{count} inches", int(number))
    return msg("{length:.1f} inches", length=number)


def tape(path: Sequence[XY], length: float) -> Tape:
    return Tape(path, msg("{length} {unit}", length=measured(length), unit=INCHES))


def reach(centre: Spot, allowance: int) -> Zone:
    outline = kept_on(FIELD, circle(centre, allowance))
    return Zone(outline, msg("Reach: {length} {unit}", length=measured(allowance), unit=INCHES))
