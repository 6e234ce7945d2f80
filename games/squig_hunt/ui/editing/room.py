"""How rough an aim the editor forgives."""

from games.kit.geometry.discs import Disc
from games.kit.refusal import require
from games.kit.text import Text
from games.squig_hunt.rules.position import CAVERN

NEAR_MISS = 300


def inside(wanted: Disc, refusal: Text) -> Disc:
    """Drawn back from the wall, unless it was aimed well beyond it."""
    require(CAVERN.holds(Disc(wanted.at, -NEAR_MISS)), "SH-2", refusal)
    return Disc(CAVERN.clamp(wanted), wanted.radius)
