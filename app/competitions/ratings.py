"""Ratings, by OpenSkill. At a larger table, a player's change is the mean of those against each other."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryPart

PROVISIONAL_BELOW = 10  # games
# The model's own numbers start at 25. They are shown on the scale that chess players know.
START, SCALE = 1500, 20
_MODEL = BradleyTerryPart(window_size=5)  # Plackett-Luce would rate a shared third place no higher than fifth


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def rating(self) -> int:
        return round(START + SCALE * (self.mu - _MODEL.mu))


def after_a_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(places))
    return [Skill(new.mu, new.sigma, skill.games + 1) for (new,), skill in zip(rated, skills, strict=True)]
