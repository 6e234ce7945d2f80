"""The chances that are tagged on the board.

Each depends on only a few things, so the real rules play it out once, on a meadow that has nothing else.
"""

from fractions import Fraction
from functools import lru_cache

from games.kit.odds import percent, weigh
from games.slaughtership.rules.actions import Action, Kick, Move, Shoot
from games.slaughtership.rules.house_rules import Rules
from games.slaughtership.rules.meadow import under_tree
from games.slaughtership.rules.position import Hedge, Position, Rabbit
from games.slaughtership.rules.shooting import firing_distance
from games.slaughtership.rules.turns import apply
from games.slaughtership.ui.odds import result


def chance_to_hurt(view: Position, piece: str, target: str, *, reroll: bool = True) -> str:
    distance, sheltered = firing_distance(view, piece, target), under_tree(view, view.pieces[target].at)
    return _chance_to_hurt(view.rules, view.is_big(piece), distance, sheltered, reroll)


@lru_cache(maxsize=1024)
def _chance_to_hurt(rules: Rules, big: bool, distance: int, sheltered: bool, reroll: bool) -> str:
    there = f"a{1 + distance}"
    meadow = _duel(rules, big, there).but(trees=(there,) if sheltered else ())
    return percent(_chance(meadow, Shoot(piece="own", target="enemy", reroll=reroll)))


@lru_cache(maxsize=128)
def chance_to_push(rules: Rules, *, big: bool) -> str:
    return percent(_chance(_duel(rules, big, "a2"), Kick(piece="own", target="enemy")))


@lru_cache(maxsize=64)
def chance_to_trip(rules: Rules) -> str:
    meadow = _duel(rules, True, "h8").but(hedges=(Hedge(at="a1", runs="east-west"),))
    return percent(1 - _chance(meadow, Move(piece="own", to="a2")))


def _duel(rules: Rules, big: bool, enemy_at: str) -> Position:
    pieces = {"own": Rabbit(seat=0, at="a1"), "enemy": Rabbit(seat=1, at=enemy_at)}
    return Position(big=0 if big else 1, pieces=pieces, rules=rules)


def _chance(meadow: Position, action: Action) -> Fraction:
    return weigh(lambda dice: result(meadow, apply(meadow, 0, action, dice))).good
