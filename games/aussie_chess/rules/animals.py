"""The eight animals, AC-3. The rules, the computer and the cards all follow this table."""

from dataclasses import dataclass
from typing import Literal

from games.aussie_chess.rules.outback import Terrain

Kind = Literal["platypus", "devil", "dingo", "monitor", "python", "kangaroo", "cassowary", "crocodile"]


@dataclass(frozen=True)
class Species:
    level: int
    suits: tuple[Terrain, ...]
    jumps: bool = False


SPECIES: dict[Kind, Species] = {
    "platypus": Species(1, ("river", "trap")),
    "devil": Species(2, ("land",)),
    "dingo": Species(3, ("land",)),
    "monitor": Species(4, ("land", "river")),
    "python": Species(5, ("river",)),
    "kangaroo": Species(6, ("land",), jumps=True),
    "cassowary": Species(7, (), jumps=True),
    "crocodile": Species(8, ("river",)),
}
