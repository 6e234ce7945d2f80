"""What wounds and blows are worth, in points."""

from functools import cache

from games.stampede.rules.livestock.trampling import OUTNUMBERED
from games.stampede.rules.melee import ATTACKING, WOUNDING_MARGIN
from games.stampede.rules.position import Group, Position
from games.stampede.rules.profiles import SOLDIER_WORTH, profiles

LAST_WOUND = 1.6  # less than a soldier's worth, since his earlier wounds have counted already
LAST_BUT_ONE = 0.85
EACH_EARLIER = 0.65  # as a share of the wound after it, so that shots go to whoever is weakest
ANIMAL_WOUND = 0.6  # the chance that an animal's other wounds follow
DOWN = 0.2
LOADED = 0.15


@cache
def wins_by(margin: int, advantage: int) -> float:
    """The chance of winning a melee by at least the margin, for a side that adds so much more."""
    faces = range(1, 11)
    return sum(own + advantage - other >= margin for own in faces for other in faces) / 100


def wound_worth(view: Position, wounds: int) -> float:
    """Of one more, to a soldier with so many left."""
    if wounds == 1:
        return SOLDIER_WORTH + (LAST_WOUND - SOLDIER_WORTH) * _future(view)
    return LAST_BUT_ONE * EACH_EARLIER ** (wounds - 2) * _future(view)


def wound_share(view: Position, animal: str) -> float:
    """How much of its own worth, or its flock's, a wound takes."""
    wounds = view.pieces[animal].wounds
    return ANIMAL_WOUND / wounds if wounds > 1 else 1 / len(view.group_of(animal))


def loaded_worth(view: Position) -> float:
    return LOADED * _future(view)


def fight_worth(view: Position, soldier: str, enemy: str) -> float:
    dealt = wins_by(WOUNDING_MARGIN, ATTACKING) * wound_worth(view, view.pieces[enemy].wounds)
    return dealt - wins_by(WOUNDING_MARGIN, -ATTACKING) * wound_worth(view, view.pieces[soldier].wounds)


def advantage(view: Position, group: Group) -> int:
    """How much more the animals add than a soldier whom they trample."""
    soldiers_might = profiles(view.rules)["soldier"].might + (OUTNUMBERED if len(group) > 1 else 0)
    return view.profile(group[0]).might - soldiers_might


def trampling_harm(advantage: int, wound: float) -> float:
    """To a soldier whose next wound is worth so much."""
    return wins_by(WOUNDING_MARGIN, advantage) * wound + wins_by(1, advantage) * DOWN


def _future(view: Position) -> float:
    """The share of its worth that is left to anything that only pays in a later turn."""
    return min(1, (view.rounds - view.round + 0.2) / 2)
