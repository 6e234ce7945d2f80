"""What a position is worth to the easy and normal computers, and to a report."""

import math
from typing import NamedTuple

from games.kit.geometry.discs import Disc, gap, touch
from games.squig_hunt.rules.position import RADIUS, Position
from games.squig_hunt.rules.rounds import still_to_play

BANKED = 100
GOBLIN = 50
TIE_BREAKER = 8  # all that a goblin is worth in the last round
NEAR_PREY = 12
HEED = 0.6  # of the attacks that could be made, since some attackers will find better things to do


class _Goblin(NamedTuple):
    tribe: int
    base: Disc
    carrying: bool
    in_cavern: bool
    worth: float  # with his catch


def evaluate(view: Position, seat: int, *, wary: bool = False) -> float:
    """`wary` also counts who can attack whom next, and where the squigs may bounce."""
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
            bites = sum(_chance_of_bite(view, goblin.base, one, wary) for one in loose)
            worth[goblin.tribe] -= chance(view.rules.eat) * goblin.worth * bites
    if wary:
        _weigh_attacks(view, goblins, worth)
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


def _chance_of_bite(view: Position, goblin: Disc, squig: Disc, wary: bool) -> float:
    """Next round: SH-7 in contact, and otherwise SH-8's bearing and length."""
    if touch(goblin, squig):
        return chance(view.rules.bite)
    if not wary:
        return 0
    away = math.dist(goblin.at, squig.at)
    # The chance of bouncing far enough falls off evenly to either side of the mean throw.
    mean, spread = 350 * view.rules.bounce + 2 * RADIUS, 325 * math.sqrt(view.rules.bounce)
    return 2 * RADIUS / (math.pi * away) * min(1, max(0, (mean + spread - away) / (2 * spread)))


def _weigh_attacks(view: Position, goblins: list[_Goblin], worth: dict[int, float]) -> None:
    later, wounded = still_to_play(view), chance(view.rules.hit) * chance(view.rules.wound)
    for attacker in (goblin for goblin in goblins if not goblin.carrying):
        victims = [
            (other.worth, other.tribe)
            for other in goblins
            if other.tribe != attacker.tribe
            and other.in_cavern
            and gap(attacker.base, other.base) <= view.run
        ]
        if victims:
            prize, victim = max(victims)
            if attacker.tribe in later:
                strikes_first = 1.0
            elif victim in later:
                strikes_first = 0.3
            else:
                strikes_first = 0.6
            # A little for the lesser victims too, or nothing would move them out of reach.
            worth[victim] -= HEED * strikes_first * wounded * (prize + sum(one for one, _ in victims) / 10)
