"""The strong computer's chance of winning, if its turn ended here.

Each sign has one weight for the start of the game and one for its end. They are chosen to win matches
(`scripts/tune_slaughtership.py`), so the chance is good for comparing positions and not as a forecast.
"""

import json
import math
from collections.abc import Mapping, Sequence
from importlib.resources import files
from operator import mul, sub

from games.slaughtership.bot.ground import Warren
from games.slaughtership.bot.signs import Fire, Health, March, Signs
from games.slaughtership.bot.turn import Side

Weights = Mapping[str, Sequence[float]]

LONGEST = 19  # turns after the first of a standard game; a longer one is weighed alike until then
TERMS = (
    *Health._fields,
    *March._fields,
    *(f"our {sign}" for sign in Fire._fields),
    *(f"their {sign}" for sign in Fire._fields),  # weighed apart, because they shoot first
    "luck, if level",
    "being big",
)
WEIGHTS: Weights = json.loads(files("games.slaughtership.bot").joinpath("weights.json").read_bytes())


class Judge:
    def __init__(self, ours: Warren, theirs: Warren, turns_after: int, weights: Weights) -> None:
        """`turns_after` counts both sides' turns after this one."""
        self._ours, self._theirs, self._over = ours, theirs, turns_after == 0
        our_turns, their_turns = turns_after // 2, (turns_after + 1) // 2
        self._our_signs = Signs(ours, theirs, our_turns, their_turns)
        self._their_signs = Signs(theirs, ours, their_turns, our_turns)
        # From 0 to 1, and most of the way in the last few turns.
        late = max(0, (LONGEST - turns_after) / (1 + turns_after) * 2 / (LONGEST - 1))
        self._weights = [weights[term][0] * (1 - late) + weights[term][1] * late for term in TERMS]

    def chance(self, ours: Side, theirs: Side) -> float:
        if not (ours and theirs):
            return float(bool(ours))
        if self._over:
            return self._result(ours, theirs)
        log_odds: float = sum(map(mul, self._weights, self._terms(ours, theirs)))
        # An S-curve that never quite flattens, so that it plays on properly when far ahead or behind.
        return 0.499 * math.tanh(log_odds / 2) + 0.001 * log_odds / (10 + abs(log_odds)) + 0.5

    def _terms(self, ours: Side, theirs: Side) -> tuple[float, ...]:
        """In the order of `TERMS`."""
        health, march, fire = self._our_signs.of(ours, theirs)
        their_health, their_march, their_fire = self._their_signs.of(theirs, ours)
        # SD-20 counts luck only when all else is level.
        level = health.rabbits == their_health.rabbits and march.stranded == their_march.stranded
        return (
            *map(sub, health, their_health),
            *map(sub, march, their_march),
            *fire,
            *their_fire,
            level * (health.luck - their_health.luck),
            1 if self._ours.big else -1,
        )

    def _result(self, ours: Side, theirs: Side) -> float:
        """By SD-20. A trace of the margin shows which actions lead towards a win."""
        across, rabbits, luck = (
            mine - other
            for mine, other in zip(_score(self._ours, ours), _score(self._theirs, theirs), strict=True)
        )
        lead = across or rabbits or luck
        return (0.5 if lead == 0 else float(lead > 0)) + 1e-6 * (20 * across + 5 * rabbits + luck)


def _score(warren: Warren, side: Side) -> tuple[int, int, int]:
    return sum(not warren.to_go[rabbit.at] for rabbit in side), len(side), sum(rabbit.luck for rabbit in side)
