"""Who fights whom, and who is lost: CB-15 to CB-18."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from games.cannonbelles.rules.actions import Losses
from games.cannonbelles.rules.combat.casualties import take_off
from games.cannonbelles.rules.events import LossesTaken
from games.cannonbelles.rules.position import Position, near
from games.kit.geometry.discs import Disc, nearest
from games.kit.geometry.points import UNIT
from games.kit.refusal import applying, require
from games.kit.ruleset import Step
from games.kit.text import msg


@dataclass(frozen=True)
class Melee:
    enemy: int
    chargers: list[str]
    defenders: list[str]

    def by_strength(self, position: Position) -> tuple[list[str], list[str]]:
        """The stronger side, then the weaker."""
        chargers_lead = position.worth(self.chargers) >= position.worth(self.defenders)
        return (self.chargers, self.defenders) if chargers_lead else (self.defenders, self.chargers)

    def is_equal(self, position: Position) -> bool:
        return position.worth(self.chargers) == position.worth(self.defenders)


def melees(position: Position) -> Iterator[Melee]:
    """As things stand, in the order that they are fought."""
    ours = position.armed(position.turn)
    for enemy in range(position.seats):
        theirs = position.armed(enemy) if enemy != position.turn else {}
        both, groups = ours | theirs, list[set[str]]()
        for soldier in _in_contact(ours, theirs):
            joined = {other for other, base in both.items() if near(both[soldier], base, 6)}
            groups = [
                *(group for group in groups if not group & joined),
                joined.union(*(group for group in groups if group & joined)),
            ]
        for group in sorted(groups, key=min):
            yield Melee(enemy, sorted(group & ours.keys()), sorted(group & theirs.keys()))


def isolates(die: int, isolation: int) -> bool:
    """CB-17: whether the weaker side gives prisoners."""
    return die <= isolation


def owed(position: Position, melee: Melee, die: int) -> tuple[int, int]:
    """CB-17: the value that the stronger side loses, and the value of the weaker that is taken."""
    stronger, weaker = melee.by_strength(position)
    weight, lead = position.worth(weaker), position.worth(stronger) - position.worth(weaker)
    taken = _made_up(position, weaker, lead) if isolates(die, position.rules.isolation) else 0
    return _made_up(position, stronger, weight), taken


def sensible_losses(position: Position, melee: Melee, die: int, wishes: Mapping[str, int]) -> Losses:
    """The charger's best choice. Those with the highest wish are lost first."""
    stronger, weaker = melee.by_strength(position)
    winning, bases = stronger is melee.chargers, position.armed()
    escorts = position.escorts()

    def in_order(side: list[str], facing: list[str]) -> list[str]:
        # A winner keeps escorts and riders, and takes infantry, who score most for their value.
        def keenness(piece: str) -> tuple[int, bool, bool, float]:
            away = min(math.dist(bases[piece].at, bases[other].at) for other in facing)
            rides = position.pieces[piece].kind == "cavalry"
            return -wishes.get(piece, 0), (piece in escorts) == winning, rides == winning, away

        return sorted(side, key=keenness)

    falls, taken = owed(position, melee, die)
    prisoners = _first_worth(position, in_order(weaker, stronger), taken)
    fallen = _first_worth(position, in_order(stronger, weaker), falls)
    return Losses(
        defeated=tuple(sorted({*fallen, *weaker} - {*prisoners})), prisoners=tuple(sorted(prisoners))
    )


def settle(position: Position, melee: Melee, die: int, losses: Losses) -> Step[Position]:
    if losses.defeated is None and losses.prisoners is None:
        losses = sensible_losses(position, melee, die, {})
    defeated, prisoners = losses.defeated or (), losses.prisoners or ()
    stronger, weaker = melee.by_strength(position)
    (falls, taken), named = owed(position, melee, die), {*defeated, *prisoners}
    require(len(named) == len(defeated) + len(prisoners), "CB-17", msg("Each soldier is lost only once."))
    require(named <= {*stronger, *weaker}, "CB-17", msg("Only soldiers in this melee can be lost."))
    require(named >= set(weaker), "CB-17", msg("The whole of the weaker side is lost."))
    require(set(prisoners) <= set(weaker), "CB-17", msg("Only the weaker side gives prisoners."))
    require(
        position.worth(prisoners) == taken, "CB-17", msg("The prisoners must be worth {worth}.", worth=taken)
    )
    require(
        position.worth(named - set(weaker)) == falls,
        "CB-17",
        msg("The stronger side must lose soldiers worth {worth}.", worth=falls),
    )
    survivors = {piece: position.base(piece) for piece in stronger if piece not in named}
    escort = nearest(survivors, map(position.base, prisoners)) if prisoners else ""  # CB-19
    return lose(position.but(die=None), melee, defeated, dict.fromkeys(prisoners, escort))


def lose(
    position: Position, melee: Melee, defeated: Sequence[str], prisoners: Mapping[str, str]
) -> Step[Position]:
    ours, theirs = (sorted(set(defeated) & set(side)) for side in (melee.chargers, melee.defenders))
    escort, equal = next(iter(prisoners.values()), None), melee.is_equal(position)
    event = LossesTaken(
        seat=position.turn,
        rule="CB-16" if equal else "CB-17",
        also=applying({"CB-18": not equal, "CB-19": prisoners}),
        enemy=melee.enemy,
        fallen=(*ours, *theirs),
        chargers_fallen=position.census(ours),
        defenders_fallen=position.census(theirs),
        prisoners=position.census(sorted(prisoners)),
        escort=escort,
        captor=position.pieces[escort].seat if escort else None,
    )
    victors = dict.fromkeys(ours, melee.enemy) | dict.fromkeys(theirs, position.turn)
    return Step(position, (event,)).then(take_off(position, victors, prisoners))


def _in_contact(ours: dict[str, Disc], theirs: dict[str, Disc]) -> set[str]:
    # In order from south to north, so that each of ours is measured only against those level with him.
    ranked = sorted(theirs, key=lambda other: theirs[other].at[1])
    norths, found = [theirs[other].at[1] for other in ranked], set[str]()
    for one, base in ours.items():
        north = base.at[1]
        for other in ranked[bisect(norths, north - 3 * UNIT) : bisect(norths, north + 3 * UNIT)]:
            if near(base, theirs[other], 1):
                found |= {one, other}
    return found


def _made_up(position: Position, among: Sequence[str], value: int) -> int:
    """The most, up to `value`, that some of them add up to."""
    kinds = Counter(position.pieces[piece].kind for piece in among)
    riders = min(kinds["cavalry"], value // 5)
    return 5 * riders + min(kinds["infantry"], value - 5 * riders)


def _first_worth(position: Position, ordered: list[str], value: int) -> list[str]:
    """The earliest of them that add up to exactly `value`, which some of them do."""
    chosen = []
    for index, piece in enumerate(ordered):
        rest = value - position.worth([piece])
        if rest >= 0 and _made_up(position, ordered[index + 1 :], rest) == rest:
            chosen.append(piece)
            value = rest
    return chosen
