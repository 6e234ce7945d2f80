"""Looking back on a finished match: who led when, and how the dice treated each player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from app.matches.match import Match
from app.matches.steps import Played
from games.kit.dice import ScriptedDice
from games.kit.play import odds, play, read_actions
from games.kit.text import Text


@dataclass(frozen=True)
class Lead:
    label: Text
    seqs: list[int]
    values: list[Sequence[int]]  # for each moment, by seat
    leaders: list[int | None]  # for each moment; None when it was level


@dataclass
class Luck:
    tries: int = 0
    expected: Fraction = Fraction()
    succeeded: int = 0
    faces: Counter[int] = field(default_factory=Counter)  # of the six-sided dice in this seat's actions


def lead(moments: Sequence[Match]) -> Lead | None:
    """From the stored positions. The line is the first test in the standing that moved much."""
    standings = {
        moment.seq: standing
        for moment in moments
        if moment.position and (standing := moment.game.standing(moment.view(None)))
    }
    if len(standings) < 2:
        return None
    rows = [{row.id: row for row in standing.rows} for standing in standings.values()]
    always_there = [name for name in rows[0] if all(name in row for row in rows)]
    chosen = max(always_there, key=lambda name: min(4, len({row[name].values for row in rows})))
    leaders = [standing.leaders[0] if len(standing.leaders) == 1 else None for standing in standings.values()]
    return Lead(rows[0][chosen].label, list(standings), [row[chosen].values for row in rows], leaders)


def luck(moments: Sequence[Match]) -> list[Luck]:
    """Each chancy action is held against the odds that its preview showed."""
    game, seats = moments[-1].game, [Luck() for _ in moments[-1].table.sitters]
    for before, after in pairwise(moments):
        entry = after.recent[-1]
        if not entry.dice or entry.seat is None or not isinstance(entry.step, Played):
            continue
        seats[entry.seat].faces.update(face for sides, face in entry.dice if sides == 6)
        if entry.rules != game.version:
            continue
        actions = read_actions(game, entry.step.written)
        chance = odds(game, before.position, entry.seat, actions).good
        if 0 < chance < 1:
            dice = ScriptedDice([face for _, face in entry.dice])
            dice.looking_ahead = True  # so that it is judged where the odds stopped
            seats[entry.seat].tries += 1
            seats[entry.seat].expected += chance
            seats[entry.seat].succeeded += game.result(
                before.position, play(game, before.position, entry.seat, actions, dice)
            ).good
    return seats
