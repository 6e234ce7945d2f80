"""Marks that several cards share."""

import math
from collections.abc import Sequence

from games.cannonbelles.rules.combat.melee import Melee
from games.cannonbelles.rules.position import KINDS, Position
from games.cannonbelles.ui.orders import middle
from games.kit.geometry.points import UNIT, circle, in_units
from games.kit.plans import Footprints, Ghost, Mark, Tag, Zone
from games.kit.text import msg


def footprints(after: Position, group: Sequence[str]) -> list[Mark]:
    """Ghosts for a few, and one light drawing for a crowd."""
    if len(group) <= 5:
        return [Ghost(piece, in_units(after.base(piece).at)) for piece in group]
    kinds = sorted({after.pieces[piece].kind for piece in group})
    return [
        Footprints(
            [in_units(after.base(piece).at) for piece in group if after.pieces[piece].kind == kind],
            KINDS[kind].radius / UNIT,
            after.turn,
        )
        for kind in kinds
    ]


def melee_ring(view: Position, melee: Melee) -> list[Mark]:
    everyone = melee.chargers + melee.defenders
    centre = middle(view, everyone)
    radius = max(math.dist(centre, view.base(piece).at) for piece in everyone) + 1.5 * UNIT
    values = msg(
        "{chargers} v {defenders}", chargers=view.worth(melee.chargers), defenders=view.worth(melee.defenders)
    )
    return [
        Zone(circle(centre, radius), tone="danger"),
        Tag(in_units(centre), values, radius / UNIT / 1.2, strong=True),
    ]
