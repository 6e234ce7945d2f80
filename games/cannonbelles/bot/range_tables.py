"""The strong computer's aim: what a shot should topple, for aims a degree and an inch apart.

CB-10 lets a ball fly along only nine lines, so a rider between two of them is twice as likely to fall as
one who is aimed at squarely. The tables leave out rebounds, and that each soldier slows the ball.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from games.cannonbelles.bot.evaluation import turns_to_come
from games.cannonbelles.bot.gunnery import SILENCED
from games.cannonbelles.rules.actions import Actions
from games.cannonbelles.rules.combat.shooting import BALL, MISFIRES, ROLL, TOTALS
from games.cannonbelles.rules.position import KINDS, Position, near
from games.cannonbelles.ui import orders
from games.kit.geometry.discs import TOUCH, Disc
from games.kit.geometry.points import UNIT, Spot, ahead, bearing

_CHANCES = {total: (6 - abs(total - 7)) / 36 for total in TOTALS}
_VEERS = [((total - 7) * 2, chance) for total, chance in _CHANCES.items() if total not in MISFIRES]
_STRETCHES = [(1 + (total - 7) * 0.04, chance) for total, chance in _CHANCES.items()]
SHORTEST = 3  # inches
FOR_THE_FLAG = 2  # a soldier who falls in the last turns cannot be back in time, so he counts double
PROMISING = 200  # aims

Aim = tuple[int, int]  # a bearing in degrees, and a length in inches
Table = dict[Aim, float]


def best_shot(view: Position, guns: Sequence[str]) -> tuple[float, Actions]:
    """With what it should topple. Empty if no shot would do more good than harm."""
    stakes = _stakes(view) if guns else {}
    best: tuple[float, Actions] = 0, []
    for gun in guns:
        muzzle = view.base(gun).at
        if table := tolls(view, muzzle, stakes):
            heading, length = aim = max(table, key=table.__getitem__)
            if table[aim] > best[0]:
                best = table[aim], [orders.shot_at(view, gun, ahead(muzzle, heading, length * UNIT))]
    return best


def tolls(view: Position, muzzle: Spot, stakes: dict[str, float]) -> Table:
    """For the aims whose own line is among the most promising."""
    on_line: Table = {}
    for piece, stake in stakes.items():
        is_gun = view.pieces[piece].kind == "cannon"
        for aim, chance in _hits(muzzle, view.base(piece), is_gun, view.rules.cannon_range):
            on_line[aim] = on_line.get(aim, 0) + stake * chance
    return {
        (heading, length): sum(
            [chance * on_line.get(((heading + veer) % 360, length), 0) for veer, chance in _VEERS]
        )
        for heading, length in sorted(on_line, key=on_line.__getitem__)[-PROMISING:]
    }


@lru_cache(maxsize=512)
def _hits(muzzle: Spot, target: Disc, is_gun: bool, reach: int) -> list[tuple[Aim, float]]:
    """The chance that each aim takes it, if the ball keeps its line."""
    found = []
    for heading, least, most in _landings(muzzle, target, is_gun):
        shortest, longest = least / _STRETCHES[-1][0], min(most / _STRETCHES[0][0], reach)
        for length in range(max(SHORTEST, math.ceil(shortest)), int(longest) + 1):
            low, high = least / length, most / length
            chance = sum([chance for stretch, chance in _STRETCHES if low <= stretch <= high])
            found.append(((heading % 360, length), chance))
    return found


def _landings(muzzle: Spot, target: Disc, is_gun: bool) -> Iterator[tuple[int, float, float]]:
    """Each bearing on which a ball can take it, with the nearest and furthest landing in inches."""
    at = target.at
    radius, roll = (target.radius + BALL + TOUCH, 0) if is_gun else (target.radius, ROLL)
    away, facing = math.dist(muzzle, at), bearing(muzzle, at)
    half_width = math.degrees(math.asin(min(1, radius / away)))
    for heading in range(math.ceil(facing - half_width), math.floor(facing + half_width) + 1):
        off = math.radians(heading - facing)
        along, depth = away * math.cos(off), math.sqrt(max(0, radius**2 - (away * math.sin(off)) ** 2))
        yield heading, (along - depth - roll) / UNIT, (along + depth) / UNIT


def _stakes(view: Position) -> dict[str, float]:
    """What it is worth to topple each. Its own soldiers count against a shot."""
    dear = FOR_THE_FLAG if view.objectives and turns_to_come(view, view.turn) < 4 else 1
    stakes: dict[str, float] = {
        piece: view.worth([piece]) * (-dear if view.pieces[piece].seat == view.turn else dear)
        for piece in view.soldiers()
    }
    for figure in view.pieces.values():
        if figure.held_by and figure.seat == view.turn:
            stakes[figure.held_by] += KINDS[figure.kind].captured
    for gun, base in view.on_field("cannon").items():
        if (seat := view.pieces[gun].seat) != view.turn:
            crew = [
                piece for piece, disc in view.soldiers(seat).items() if near(base, disc, view.rules.blast)
            ]
            silence = SILENCED * min(4, turns_to_come(view, seat)) / len(view.on_field("cannon", seat=seat))
            stakes[gun] = view.worth([gun, *crew]) + silence
    return stakes
