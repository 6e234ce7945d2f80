"""The eight animals, AC-3, but for their levels, which are house rules."""

from dataclasses import dataclass
from typing import Literal

from games.aussie_chess.rules.outback import Terrain

Kind = Literal["platypus", "devil", "dingo", "monitor", "python", "kangaroo", "cassowary", "crocodile"]


@dataclass(frozen=True)
class Species:
    suits: tuple[Terrain, ...]
    jumps: bool = False


SPECIES: dict[Kind, Species] = {
    "platypus": Species(("river", "trap")),
    "devil": Species(("land",)),
    "dingo": Species(("land",)),
    "monitor": Species(("land", "river")),
    "python": Species(("river",)),
    "kangaroo": Species(("land",), jumps=True),
    "cassowary": Species((), jumps=True),
    "crocodile": Species(("river",)),
}
# A digit for each kind, in ids and gestures. House rules do not change it.
NUMBERS = {kind: number for number, kind in enumerate(SPECIES, start=1)}
