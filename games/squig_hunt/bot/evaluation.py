"""What a position is worth to the easy and normal computers."""

import math
from typing import NamedTuple

from games.kit.geometry.discs import Disc, gap, touch
from games.squig_hunt.rules.position import Position

BANKED = 100
GOBLIN = 50
TIE_BREAKER = 8  # all that a goblin is worth in the last round
NEAR_PREY = 12


class _Goblin(NamedTuple):
    tribe: int
    base: Disc
    carrying: bool
    in_cavern: bool
    worth: float  # with his catch


def evaluate(view: Position, seat: int) -> float:
    worth = {
        tribe: float(BANKED * banked)
        for tribe, banked in enumerate(view.banked)
        if tribe not in view.resigned
    }
    loose, goblins = list(view.on_floor(view.squigs()).values()), _goblins(view)
    for goblin in goblins:
        worth[goblin.tribe] += goblin.worth
        if not goblin.carrying:
            prey = [
                *loose,
                *(other.base for other in goblins if other.carrying and other.tribe != goblin.tribe),
            ]
            nearest = min((math.dist(goblin.base.at, disc.at) for disc in prey), default=0)
            worth[goblin.tribe] += NEAR_PREY * 0.5 ** (nearest / view.run)
        if goblin.in_cavern:
            bites = sum(chance(view.rules.bite) for one in loose if touch(goblin.base, one))
            worth[goblin.tribe] -= chance(view.rules.eat) * goblin.worth * bites
    rivals = [value for tribe, value in worth.items() if tribe != seat]
    return worth[seat] - (max(rivals) + sum(rivals) / len(rivals)) / (2 * math.sqrt(len(rivals)))


def _goblins(view: Position) -> list[_Goblin]:
    carriers, turns_left = {figure.carried_by for figure in view.pieces.values()}, view.rounds - view.round
    life = TIE_BREAKER + (GOBLIN - TIE_BREAKER) * min(1, turns_left / 6)
    kept = 0.8 * ((view.rules.escape - 1) / 5)  # a little under the chance that a net holds for a round
    found = []
    for piece in view.goblins():
        figure, base, worth = view.pieces[piece], view.base(piece), life
        tribe = figure.seat or 0
        if piece in carriers:
            turns = max(0, gap(base, view.mouth(tribe))) / view.carry
            moves_left = turns_left + 1
            if tribe == view.turn and not figure.moved:
                moves_left += 1
            if turns <= moves_left:
                worth += BANKED * 0.85 * kept**turns
        found.append(_Goblin(tribe, base, piece in carriers, figure.at is not None, worth))
    return found


def chance(least: int) -> float:
    """A float, since the kit's fractions are too slow for a search."""
    return (7 - least) / 6
