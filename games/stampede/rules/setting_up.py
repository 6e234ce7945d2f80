"""Laying out the farm, and rolling for who starts: ST-1 and ST-2."""

from itertools import combinations

from games.kit.dice import Dice
from games.kit.geometry.discs import Obstacle, gap
from games.kit.geometry.points import from_units
from games.kit.ruleset import Step
from games.stampede.rules.events import RolledOff
from games.stampede.rules.placing import lined_up
from games.stampede.rules.position import SEATS, Options, Position, from_side, unhurt
from games.stampede.rules.turns import start_turn

HEAD_START = 3
HAYSTACKS_APART = 800

_GRAZING = {
    "sheep": ((45, 45), (43, 43), (47, 43), (43, 47), (47, 47)),
    "ox": ((27, 45), (63, 45)),
    "donkey": ((10, 45), (80, 45)),
}


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    haystacks = _haystacks(dice)
    first, faces = dice.roll_off(SEATS)
    animals = {
        f"{kind}{number}": unhurt(kind, from_units(spot))
        for kind, spots in _GRAZING.items()
        for number, spot in enumerate(spots, start=1)
    }
    position = Position(rounds=options.rounds, first=first, turn=first, haystacks=haystacks, pieces=animals)
    position = lined_up(position.scoring(1 - first, HEAD_START), first)
    rolled = Step(position, (RolledOff(seat=first, rule="ST-2", dice=tuple(faces)),))
    if options.setup == "full":
        return rolled.then(Step(position.but(setting_up=True)))
    return rolled.then(start_turn(lined_up(position, 1 - first), first))


def is_setting_up(position: Position) -> bool:
    return position.setting_up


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
