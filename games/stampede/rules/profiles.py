"""What each kind of figure can do, and what it is worth: ST-2 and ST-21."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from games.stampede.rules.house_rules import STANDARD, Rules

AnimalKind = Literal["sheep", "donkey", "ox", "horse", "mule"]
FigureKind = Literal["soldier", AnimalKind]


class Profile(NamedTuple):
    radius: int
    wounds: int
    might: int
    trot: int
    run: int
    worth: int
    minds_bangs: bool = True


@lru_cache(maxsize=64)
def profiles(rules: Rules) -> Mapping[str, Profile]:
    return {
        "soldier": Profile(125, rules.wounds, 2, 0, 0, 2),
        "sheep": Profile(125, 1, 0, 1200, 1800, rules.sheep_worth),
        "donkey": Profile(150, 2, 2, 1400, 2000, rules.donkey_worth),
        "ox": Profile(200, 3, 4, 1000, 1600, rules.ox_worth),
        "horse": Profile(175, 2, 3, 1600, 2600, 5),
        "mule": Profile(150, 3, 3, 1000, 1400, 3, minds_bangs=False),
    }


# No house rule changes these.
RADII = {kind: profile.radius for kind, profile in profiles(STANDARD).items()}
SOLDIER_WORTH = profiles(STANDARD)["soldier"].worth
