"""Laying out the farm, and rolling for who starts: ST-1 and ST-2."""

from collections.abc import Sequence
from itertools import combinations

from games.kit.dice import Dice
from games.kit.events import XY
from games.kit.geometry.discs import Obstacle, gap
from games.kit.geometry.points import from_units
from games.kit.ruleset import Step
from games.stampede.rules.events import RolledOff
from games.stampede.rules.house_rules import Rules
from games.stampede.rules.placing import lined_up
from games.stampede.rules.position import SEATS, Figure, Options, Position, from_side, unhurt
from games.stampede.rules.turns import start_turn

HAYSTACKS_APART = 800

_GRAZING = {
    "ox": ((27, 45), (63, 45)),
    "donkey": ((10, 45), (80, 45)),
}
_MIDDLE = (45, 45)
# Each spot with the smallest flock that uses it. They come in opposite pairs, so that no side is nearer.
_FLOCK = {
    (43, 43): 2,
    (47, 43): 4,
    (43, 47): 4,
    (47, 47): 2,
    (41, 45): 6,
    (49, 45): 6,
    (45, 41): 8,
    (45, 49): 8,
}


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    haystacks = _haystacks(dice)
    first, faces = dice.roll_off(SEATS)
    rules = options.rules
    animals = flock(rules)
    for kind, spots in _GRAZING.items():
        animals |= _grazing(rules, kind, spots)
    position = Position(
        rounds=options.rounds, first=first, turn=first, haystacks=haystacks, pieces=animals, rules=rules
    )
    position = lined_up(position.scoring(1 - first, rules.head_start), first)
    rolled = Step(
        position, (RolledOff(seat=first, rule="ST-2", dice=tuple(faces), head_start=rules.head_start),)
    )
    if options.setup == "full":
        return rolled.then(Step(position.but(setting_up=True)))
    return rolled.then(start_turn(lined_up(position, 1 - first), first))


def is_setting_up(position: Position) -> bool:
    return position.setting_up


def flock(rules: Rules) -> dict[str, Figure]:
    around = [spot for spot, least in _FLOCK.items() if least <= rules.flock]
    return _grazing(rules, "sheep", [_MIDDLE, *around] if rules.flock % 2 else around)


def _grazing(rules: Rules, kind: str, spots: Sequence[XY]) -> dict[str, Figure]:
    return {
        f"{kind}{number}": unhurt(rules, kind, from_units(spot)) for number, spot in enumerate(spots, start=1)
    }


def _haystacks(dice: Dice) -> tuple[Obstacle, ...]:
    while True:
        near = [
            Obstacle(
                at=from_units((dice.pick(range(10, 81)), dice.pick(range(20, 35)))),
                radius=dice.pick(range(300, 501, 50)),
            )
            for _ in range(2)
        ]
        every = (*near, *(haystack.but(at=from_side(1, haystack.at)) for haystack in near))
        if all(gap(one.disc, other.disc) >= HAYSTACKS_APART for one, other in combinations(every, 2)):
            return every
