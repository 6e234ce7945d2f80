"""What an animal or the flock is worth to the side that is playing, once its turn is over.

Animals mostly go to whoever has the first go at them. A fright gives that to the other side, but only if it
can reach where they bolt to. So each of the eight bolts is weighed, and so is the enemy's best reply.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.kit.geometry.points import Spot
from games.stampede.bot.strong import combat
from games.stampede.bot.strong.beasts import Beasts
from games.stampede.rules.livestock import fright, lanes
from games.stampede.rules.livestock.herding import CLOSE
from games.stampede.rules.melee import WOUNDING_MARGIN
from games.stampede.rules.pens import worth
from games.stampede.rules.position import Group, Position
from games.stampede.rules.profiles import RADII
from games.stampede.rules.soldiers import allowance

SOLDIER = RADII["soldier"]

# A lean runs from -1, for animals in the enemy's pen, to 1. These are added up, and tanh bends the sum.
NEARER_PEN = 0.27  # for each run by which one pen is nearer than the other
NEARER_SOLDIER = 0.12  # for each march by which one side is nearer to the animals
FIRST_GO = 0.6  # for being on turn and able to reach them
NEXT_GO = 0.3  # for being able to reach them, when the side on turn cannot
BACKING = 0.03  # for each soldier more who is right beside them
BACKING_FADES = 4500

AS_GOOD_AS_PENNED = 0.93
SURVIVES = (0.62, 0.82, 0.92)  # the share of animals that live to be penned, with 1, 2 and 3 wounds left
FRIGHTENS = 0.8  # how often the enemy takes a chance to frighten animals that he is losing

# In marches.
ADVANCE = 1.5  # how much nearer the enemy gets in a turn
BESIDE = 0.3  # any nearer is no better
SURE_REACH, NO_REACH = 0.9, 1.05  # between them, it depends on what is in the way


class Man(NamedTuple):
    """A soldier, as far as he bears on the animals."""

    at: Spot
    head_start: float  # how much nearer to them he counts than he is
    wound: float  # what his next one is worth


class _Place(NamedTuple):
    at: Spot
    our_pen: float  # in runs
    their_pen: float
    enemy: float  # in marches, until he is close to the animals


class _Presence(NamedTuple):
    """Of one side, around the animals."""

    backing: float
    melees: float  # that it can expect from a bolt
    harm: float  # that it can expect from those


class Prize(Beasts):
    def __init__(self, view: Position, group: Group, enemies: Sequence[Man]) -> None:
        super().__init__(view, group)
        figure = view.pieces[group[0]]
        self.worth, self.bolts_in = worth(view, group), figure.bolts_in
        self.can_be_led = not (figure.bolts_in or figure.herded)
        self.advantage, self.wound_share = combat.advantage(view, group), combat.wound_share(view, group[0])
        self.lost_in_a_melee = combat.wins_by(WOUNDING_MARGIN, -self.advantage) * self.wound_share
        self._survives = SURVIVES[figure.wounds - 1]
        self._enemies, self._march = enemies, allowance(view)
        self._close = self.radius + SOLDIER + CLOSE
        self._trampling = self.radius + SOLDIER + lanes.trampling_reach(view)
        self._frightened_from = 2 + (fright.passing(view) - CLOSE) / self._march
        self._our_turns = view.rounds - view.round
        self._their_turns = self._our_turns + (view.turn == view.first)
        self._surroundings: dict[Spot, tuple[_Place, list[_Place], _Presence]] = {}

    def value(self, at: Spot, bolts_in: int, party: Sequence[Man]) -> float:
        """In points, with what the animals may do to the soldiers near them."""
        if at not in self._surroundings:
            bolts = [self._place(end) for end in self.bolts_from(at)]
            self._surroundings[at] = self._place(at), bolts, self._presence(at, self._enemies)
        here, bolts, theirs = self._surroundings[at]
        ours = self._presence(at, party)
        backing = BACKING * (ours.backing - theirs.backing)

        def after_a_bolt(*, we_go_first: bool) -> float:
            lean = sum([self._lean(place, party, backing, we_go_first) for place in bolts]) / len(bolts)
            unhurt: float = (1 - self.lost_in_a_melee) ** (ours.melees + theirs.melees)
            return self.worth * lean * unhurt + theirs.harm - ours.harm

        if bolts_in == 1:
            return after_a_bolt(we_go_first=False)
        if not self._their_turns:
            return 0
        if bolts_in == 2:
            return after_a_bolt(we_go_first=True)
        value = self.worth * self._lean(here, party, backing, we_go_first=True)
        if here.enemy <= self._frightened_from:
            value += FRIGHTENS * min(0, after_a_bolt(we_go_first=True) - value)
        if here.enemy <= 1:
            value = min(value, self.worth * self._lean(here, party, backing, we_go_first=False))
        return value

    def _lean(self, place: _Place, party: Sequence[Man], backing: float, we_go_first: bool) -> float:
        at, our_pen, their_pen, theirs = place
        if not our_pen:
            return 1
        if not their_pen:
            return -1
        ours = self._marches(at, party)
        if we_go_first:
            lean = self._lean_to_mover(our_pen, their_pen, ours, theirs - ADVANCE, backing)
            # The enemy has a turn before that, in which to shoot them.
            lean = min(lean, (1 + self._survives) / 2)
        else:
            lean = -self._lean_to_mover(their_pen, our_pen, theirs, ours, -backing)
        if lean > 0:
            return lean * _in_time(self._our_turns, our_pen, ours)
        return lean * _in_time(self._their_turns - we_go_first, their_pen, theirs)

    def _lean_to_mover(
        self, own_pen: float, other_pen: float, own: float, other: float, backing: float
    ) -> float:
        """For calm animals, as a turn starts. The pens are measured in runs, and the sides in marches."""
        own, other = max(own, BESIDE), max(other, BESIDE)
        edge = NEARER_PEN * (other_pen - own_pen) + NEARER_SOLDIER * (other - own) + backing
        missed = self._survives * math.tanh(edge - NEXT_GO * min(1, max(0, ADVANCE - other)))
        if own > NO_REACH:
            return missed
        if own_pen <= 1:
            reached = AS_GOOD_AS_PENNED - (self.lost_in_a_melee if other == BESIDE else 0)
        else:
            reached = self._survives * math.tanh(edge + FIRST_GO)
        doubt = max(0, own - SURE_REACH) / (NO_REACH - SURE_REACH)
        return doubt * missed + (1 - doubt) * reached

    def _place(self, at: Spot) -> _Place:
        ours, theirs = self.runs_to(self.our_pen, at), self.runs_to(self.their_pen, at)
        return _Place(at, ours, theirs, self._marches(at, self._enemies))

    def _marches(self, at: Spot, side: Sequence[Man]) -> float:
        nearest = min([math.dist(at, spot) - head_start for spot, head_start, _ in side])
        return (nearest - self._close) / self._march

    def _presence(self, at: Spot, side: Sequence[Man]) -> _Presence:
        backing = melees = harm = 0.0
        for spot, _, wound in side:
            away = math.dist(at, spot)
            backing += max(0, 1 - away / BACKING_FADES)
            if away < self.profile.run + self._trampling:
                # The share of all headings that pass near enough to him.
                met = math.asin(min(1, self._trampling / max(1, away))) / math.pi
                melees += met
                harm += met * combat.trampling_harm(self.advantage, wound)
        return _Presence(backing, melees, harm)


def _in_time(turns: int, runs: float, marches: float) -> float:
    """The chance that so many turns are enough to reach the animals and bring them in."""
    if turns <= 0:
        return 0
    if runs <= 1 and marches <= 1:
        return 1
    needed = max(1, runs) + max(0, marches - 1) / 2
    return min(1, max(0, (turns - needed) / 2))
