"""The strong computer's judgement: who is likely to bank each squig, and so who is likely to win.

No dice are rolled. A goblin who may have been knocked out is simply part of a goblin from then on.
"""

import math
from collections import defaultdict
from operator import add, mul

from games.squig_hunt.bot.survey import Stand, Survey, Trip
from games.squig_hunt.bot.weights import WEIGHTS, Weights

SPARE_TRY = 0.05  # in squigs: a goblin whose target has already fallen will find something else to do
LEAST_DOUBT = 0.1  # keeps it hunting when the result seems settled
TRACE = 0.01  # of a goblin, so that a tribe with none divides nothing by zero


def log_odds(survey: Survey, stands: list[Stand], weights: Weights = WEIGHTS) -> float:
    """Of winning, if the tribe's goblins take these stands and make their tries."""
    forecast = _Forecast(survey, stands, weights)
    forecast.make_tries()
    forecast.suffer_attacks()
    forecast.suffer_bites()
    return forecast.log_odds()


class _Side:
    """One tribe's goblins, or those of all its rivals."""

    def __init__(self, stands: list[Stand], squigs: int) -> None:
        self.stands = stands
        self.catches = [stand.catch for stand in stands]
        # The chances that each is alive with his hands free, and alive with a squig.
        self.free = [1.0 if catch is None else 0.0 for catch in self.catches]
        self.laden = [1 - free for free in self.free]
        self.took = self.laden.copy()  # before anything befell him
        self.banks = [0.0] * squigs  # the chance of each
        # Goblins alive; the same with carriers counting less; and that raised to `Weights.numbers`.
        self.heads = self.strength = self.force = 0.0

    def near_each(self, squigs: int) -> list[float]:
        """How many of them are near each free squig."""
        columns = zip(*[stand.nearness for stand in self.stands], strict=True)
        return [sum(map(mul, self.free, column)) for column in columns] or [0.0] * squigs

    def take(self, goblin: int, squig: int, chance: float) -> None:
        self.catches[goblin] = squig
        self.free[goblin] -= chance
        self.laden[goblin] = self.took[goblin] = chance

    def risk(self, goblin: int, chance: float) -> None:
        self.free[goblin] *= 1 - chance
        self.laden[goblin] *= 1 - chance


class _Forecast:
    def __init__(self, survey: Survey, stands: list[Stand], weights: Weights) -> None:
        self.survey, self.weights = survey, weights
        self.ours, self.theirs = _Side(stands, len(survey.squigs)), _Side(survey.rivals, len(survey.squigs))
        self.loose = [1.0] * len(survey.free)
        self.spare_tries = 0.0
        # With more tribes in the cavern, each has others to attack.
        self.hostility = 1 / math.sqrt(len(survey.tribes))

    def make_tries(self) -> None:
        ours, theirs, loose = self.ours, self.theirs, self.loose
        for goblin, stand in enumerate(ours.stands):
            if (squig := stand.nets) is not None:
                self.spare_tries += 1 - loose[squig]
                ours.take(goblin, squig, loose[squig] * stand.succeeds)
                loose[squig] -= ours.took[goblin]
            elif (rival := stand.attacks) is not None:
                self.spare_tries += 1 - theirs.free[rival] - theirs.laden[rival]
                if (squig := theirs.catches[rival]) is not None:
                    ours.take(goblin, squig, theirs.laden[rival] * stand.succeeds)
                    theirs.took[rival] -= ours.took[goblin]
                theirs.risk(rival, stand.succeeds)

    def suffer_attacks(self) -> None:
        """From the tribes that are still to play in this round. Each rival picks the richest victim."""
        ours, victims = self.ours, dict[int, list[int]]()
        for goblin, stand in enumerate(ours.stands):
            for rival in stand.struck_by:
                victims.setdefault(rival, []).append(goblin)
        wounded = min(1, self.survey.wounded * self.weights.attacks * self.hostility)
        for rival in sorted(victims):
            victim = max(victims[rival], key=lambda goblin: ours.free[goblin] + 2 * ours.laden[goblin])
            ours.risk(victim, wounded * self.theirs.free[rival])

    def suffer_bites(self) -> None:
        cornered = []
        for side in (self.ours, self.theirs):
            for goblin, stand in enumerate(side.stands):
                side.risk(goblin, min(1, sum(map(mul, stand.run_over, self.loose))))
                for squig in stand.touches:
                    cornered.append((stand.goblin, goblin, squig, side))
        # SH-7: a squig bites only the first of those who touch it.
        hungry = self.loose.copy()
        for _, goblin, squig, side in sorted(cornered, key=lambda one: one[0]):
            eaten, hungry[squig] = hungry[squig] * self.survey.mauled, 0
            if side.stands[goblin].nets == squig:  # it can bite him only if his net missed
                side.free[goblin] *= 1 - min(1, eaten / (1 - side.took[goblin] or 1))
            else:
                side.risk(goblin, eaten)

    def log_odds(self) -> float:
        """The lead in squigs that it expects at the end, over how uncertain that is."""
        survey, weights = self.survey, self.weights
        self._brawl()
        self._share_free_squigs()
        self._share_catches(self.ours)
        self._share_catches(self.theirs)
        lead, doubt = survey.lead + SPARE_TRY * self.spare_tries, 0.0
        for ours, theirs in zip(self.ours.banks, self.theirs.banks, strict=True):
            lead += ours - theirs
            doubt += ours + theirs - (ours - theirs) ** 2
        more = self.ours.heads - self.theirs.heads / len(survey.tribes)
        if survey.rounds_left or len(survey.tribes) > 1:
            lead += (
                weights.tie_break * more / math.sqrt(more**2 + 0.3 + weights.attrition * survey.rounds_left)
            )
        else:
            lead += weights.tie_break * self._last_count()
        if survey.rounds_left:
            lead += weights.goblin * more - weights.tempo * any(survey.yet_to_move)
        return lead / math.sqrt(LEAST_DOUBT + weights.doubt * doubt)

    def _last_count(self) -> float:
        """SH-18: the chance of ending with more goblins, less that of ending with fewer."""
        leads = {0: 1.0}
        for side, step in ((self.ours, 1), (self.theirs, -1)):
            for alive in map(add, side.free, side.laden):
                before, leads = leads, defaultdict(float)
                for lead, chance in before.items():
                    leads[lead] += chance * (1 - alive)
                    leads[lead + step] += chance * alive
        return sum(math.copysign(chance, lead) for lead, chance in leads.items() if lead)

    def _brawl(self) -> None:
        """The fighting that the next round is likely to bring, and what each side has left after it."""
        ours, theirs, weights = self.ours, self.theirs, self.weights
        strikers, engaged = 0.0, set()
        for free, stand in zip(ours.free, ours.stands, strict=True):
            if stand.in_reach:
                strikers += free
                engaged.update(stand.in_reach)
        attackers = sum([theirs.free[rival] for rival in engaged]) * self.hostility
        wounded = weights.brawl * self.survey.wounded if self.survey.rounds_left else 0
        for side, attacks in ((ours, attackers), (theirs, strikers)):
            free, laden = sum(side.free) + TRACE, sum(side.laden)
            left = math.exp(-wounded * attacks / (free + laden))
            side.heads, side.strength = (free + laden) * left, (free + weights.carrier * laden) * left + TRACE
            side.force = math.pow(side.strength, weights.numbers)

    def _claim(self, side: _Side, trip: Trip) -> float:
        """To a free squig. The chances of banking it are in proportion to the claims."""
        weights = self.weights
        return side.force * math.pow(trip.spare_rounds, weights.time) * math.exp(-weights.far * trip.moves)

    def _contest(self, squig: int, at_stake: float, ours: float, theirs: float, nobody: float) -> None:
        share = at_stake / (ours + theirs + nobody)
        self.ours.banks[squig] += share * ours
        self.theirs.banks[squig] += share * theirs / len(self.survey.tribes)

    def _share_free_squigs(self) -> None:
        survey, weights, ours, theirs = self.survey, self.weights, self.ours, self.theirs
        our_near, their_near = ours.near_each(len(self.loose)), theirs.near_each(len(self.loose))
        grabs = [0.0] * len(self.loose)
        for free, squigs in zip(theirs.free, survey.grabs, strict=True):
            for squig in squigs:
                grabs[squig] += free / len(squigs)
        for squig, (our_trip, their_trip) in enumerate(survey.trips):
            our_edge = weights.nearness * our_near[squig]
            their_edge = weights.nearness * their_near[squig] + weights.grab * grabs[squig]
            our_claim = self._claim(ours, our_trip) * (1 + our_edge / ours.strength)
            their_claim = self._claim(theirs, their_trip) * (1 + their_edge / theirs.strength)
            self._contest(squig, self.loose[squig], our_claim, their_claim, weights.nobody)

    def _share_catches(self, side: _Side) -> None:
        survey, weights = self.survey, self.weights
        for carrier, (squig, took) in enumerate(zip(side.catches, side.took, strict=True)):
            if squig is None or took <= 0 or (haul := side.stands[carrier].haul) is None:
                continue
            unharmed = side.laden[carrier] / took * self._gets_away(side, carrier) if haul.moves else 1
            home = took * unharmed * math.pow(haul.chance, weights.distance)
            side.banks[squig] += home if side is self.ours else home * survey.heed[survey.tribe_of[carrier]]
            our_claim, their_claim = (
                self._claim(self.ours, haul.trips[0]),
                self._claim(self.theirs, haul.trips[1]),
            )
            if side is self.ours:
                our_claim *= weights.recapture
            else:
                their_claim *= weights.recapture
            self._contest(squig, took - home, our_claim, their_claim, weights.nobody_again)

    def _gets_away(self, side: _Side, carrier: int) -> float:
        """The chance that no pursuer knocks him out in the rounds to come."""
        stand, weights = side.stands[carrier], self.weights
        if side is self.ours:
            attacks = self.hostility * sum(map(mul, self.theirs.free, stand.chased_by))
        else:
            attacks = sum(map(mul, self.ours.free, [ours.chases[carrier] for ours in self.ours.stands]))
        # Escorts and other carriers draw off some of the attacks.
        cover = 1 + weights.decoy * (sum(side.laden) - side.laden[carrier])
        for free, friend in zip(side.free, side.stands, strict=True):
            if friend is not stand:
                cover += weights.escort * free / (1 + (math.dist(friend.at, stand.at) / self.survey.run) ** 2)
        return math.exp(-weights.pursuit * self.survey.wounded * attacks / cover)
