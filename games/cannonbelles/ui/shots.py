"""A shot, as it is staged: what its dice need, its chance, and the ball's flight."""

import math
from collections.abc import Collection
from fractions import Fraction

from games.cannonbelles.rules.combat.shooting import TOTALS
from games.cannonbelles.rules.events import Aim, Fired, Shot
from games.cannonbelles.rules.names import INCHES
from games.kit.events import Blast, Cue, Die, Leave, Missile, Need, Roll
from games.kit.geometry.points import UNIT, measured
from games.kit.narration import chance_of
from games.kit.text import Text, either, msg, msg_in


def roll_for(shot: Shot, verdict: Text) -> Roll:
    dice, aim = tuple(Die(face, shot.seat) for face in shot.dice), shot.aim
    if aim is None:
        return Roll(msg_in("cannon", "Shot"), verdict, dice, pieces=(shot.cannon,))
    line, length = sum(shot.dice[:2]), sum(shot.dice[2:])
    needs = [Need(msg_in("cannon", "Line"), _needed(aim.hitting), 2, msg("Line: rolled {total}", total=line))]
    if length:
        rolled = msg("Length: rolled {total}", total=length)
        needs.append(Need(msg_in("cannon", "Length"), _needed(aim.hitting.get(line, ())), 2, rolled))
    return Roll(
        msg("A shot of {distance}", distance=measured(math.dist(aim.muzzle, aim.at) * UNIT, INCHES)),
        verdict,
        dice,
        tuple(needs),
        chance_of(chance_to_hit(aim), msg("{chance} to hit the enemy")),
        path=(aim.muzzle, aim.at),
    )


def chance_to_hit(aim: Aim) -> Fraction:
    ways = sum(
        ways_to_roll(total) * sum(map(ways_to_roll, lengths)) for total, lengths in aim.hitting.items()
    )
    return Fraction(ways, 36 * 36)


def flight(shot: Fired) -> list[Cue]:
    cues: list[Cue] = [Missile(shot.path[:2], shot.cannon, lobbed=True)]
    trail, reached = shot.path[1:], 0
    if shot.blown_up:
        cues.append(Blast(trail[:1], shot.blast + 1))
    # The ball rolls on to each soldier in turn, who topples as it passes.
    for piece, point in sorted(shot.fallen, key=lambda fall: fall[1]):
        if point > reached:
            cues.append(Missile(trail[reached : point + 1], hits=True))
        cues.append(Leave(piece, sound="kick", together=True))
        reached = point
    if reached < len(trail) - 1:
        cues.append(Missile(trail[reached:]))
    return cues


def ways_to_roll(total: int) -> int:
    """Of the 36 that two dice can fall."""
    return 6 - abs(total - 7)


def _needed(totals: Collection[int]) -> Text:
    if not totals or len(totals) == len(TOTALS):
        return ""  # nothing hangs on it, and to say so would give the verdict away
    lows = [total for total in TOTALS if total in totals and total - 1 not in totals]
    highs = [total for total in TOTALS if total in totals and total + 1 not in totals]
    return msg("needs {totals}", totals=either(map(_stretch, lows, highs)))


def _stretch(low: int, high: int) -> Text:
    if low == high:
        return str(low)
    if low == TOTALS[0]:
        return msg("{most} or less", most=high)
    if high == TOTALS[-1]:
        return msg("{least} or more", least=low)
    return msg("{low} to {high}", low=low, high=high)
