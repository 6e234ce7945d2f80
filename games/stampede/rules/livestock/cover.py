"""Shooting among animals: ST-19 and ST-20."""

from games.kit.geometry.discs import passes_through, within
from games.kit.geometry.points import Spot
from games.stampede.rules.position import Position

BESIDE = 500
PENALTY = -10


def in_the_way(position: Position, start: Spot, target: str) -> list[str]:
    end = position.pieces[target].at
    return [
        animal
        for animal in position.animals()
        if animal != target and passes_through(start, end, *position.base(animal))
    ]


def modifier(position: Position, target: str) -> int:
    if position.is_animal(target):
        return 0
    base = position.base(target)
    return PENALTY if any(within(base, position.base(animal), BESIDE) for animal in position.animals()) else 0
