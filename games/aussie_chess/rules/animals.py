"""The eight animals, AC-3. The rules, the computer and the cards all follow this table."""

from dataclasses import dataclass
from typing import Literal

from games.aussie_chess.rules.outback import Terrain

Kind = Literal["platypus", "devil", "dingo", "monitor", "python", "kangaroo", "cassowary", "crocodile"]


@dataclass(frozen=True)
class Species:
    name: str
    level: int
    suits: tuple[Terrain, ...]
    art: str
    fact: str
    jumps: bool = False


SPECIES: dict[Kind, Species] = {
    "platypus": Species(
        "platypus",
        1,
        ("river", "trap"),
        "ac-platypus",
        "A real platypus dives with its eyes shut, and finds food by sensing electricity with its bill.",
    ),
    "devil": Species(
        "Tasmanian devil",
        2,
        ("land",),
        "ac-devil",
        "A real Tasmanian devil is born about as small as a grain of rice.",
    ),
    "dingo": Species(
        "dingo",
        3,
        ("land",),
        "ac-dingo",
        "Real dingoes seldom bark. They howl to find each other from far away.",
    ),
    "monitor": Species(
        "monitor lizard",
        4,
        ("land", "river"),
        "gi-gecko",
        "A real monitor lizard smells the air by flicking out its forked tongue.",
    ),
    "python": Species(
        "python",
        5,
        ("river",),
        "gi-snake",
        "A real mother carpet python curls round her eggs, and shivers to keep them warm.",
    ),
    "kangaroo": Species(
        "kangaroo",
        6,
        ("land",),
        "gi-kangaroo",
        "When a real kangaroo walks slowly, it pushes with its tail like a fifth leg.",
        jumps=True,
    ),
    "cassowary": Species(
        "cassowary",
        7,
        (),
        "gi-cassowary-head",
        "Real cassowary eggs are green, and it is the father who sits on them.",
        jumps=True,
    ),
    "crocodile": Species(
        "crocodile",
        8,
        ("river",),
        "ac-crocodile",
        "The warmth of a real crocodile's nest decides whether its babies are male or female.",
    ),
}
