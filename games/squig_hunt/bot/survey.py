"""The cavern as one tribe sees it: what a goblin on any spot could reach, and what could reach him."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from games.kit.geometry.detours import shortest_path
from games.kit.geometry.discs import TOUCH
from games.kit.geometry.points import UNIT, Spot, between
from games.squig_hunt.bot.evaluation import chance
from games.squig_hunt.bot.walking import walk
from games.squig_hunt.rules.position import MOUTH_RADIUS, RADIUS, Position
from games.squig_hunt.rules.rounds import still_to_play

CONTACT = 2 * RADIUS + TOUCH  # between centres
AT_HOME = MOUTH_RADIUS + RADIUS + TOUCH


class Ambush(NamedTuple):
    """A place on a carrier's way home."""

    at: Spot
    reach: float  # how far off a pursuer may be now, and get there in time
    blur: float  # how uncertain that is
    attacks: float  # how many it would give him


class Trip(NamedTuple):
    """What it would take to bring a free squig home."""

    moves: float
    spare_rounds: float


class Haul(NamedTuple):
    """The way home with a squig."""

    moves: int
    chance: float  # that the net holds so long, and that the hunt lasts
    ambushes: list[Ambush]
    trips: tuple[Trip, Trip]  # this tribe's and its rivals', if the squig is lost


@dataclass(slots=True)
class Stand:
    """A goblin at the end of his turn. Squigs and rivals go by their places in the survey's lists."""

    goblin: str
    at: Spot
    catch: int | None  # the squig that he came with
    nets: int | None
    attacks: int | None
    succeeds: float  # the chance that his try does
    haul: Haul | None  # if he has a squig or may get one
    nearness: list[float]  # to each free squig, once it has bounced
    run_over: list[float]  # the chance that each free squig bounces into him and eats him
    touches: list[int]  # free squigs
    # The rest are only for the surveying tribe's own goblins.
    # The rivals that he could fight in the next round, and those that can still attack him in this one.
    in_reach: list[int] = field(default_factory=list)
    struck_by: list[int] = field(default_factory=list)
    # The attacks that he could make on each rival carrier on the way home, and that each rival could on him.
    chases: list[float] = field(default_factory=list)
    chased_by: list[float] = field(default_factory=list)


class Survey:
    def __init__(self, view: Position, seat: int) -> None:
        self.view, self.seat, self.run, self.carry = view, seat, view.run, view.carry
        self.rounds_left = max(0, view.rounds - view.round)
        self.rocks = [rock.disc for rock in view.rocks]
        self.mouths = [view.mouth(tribe).at for tribe in range(view.seats)]
        self.tribes = [tribe for tribe in range(view.seats) if tribe != seat and tribe not in view.resigned]

        rules = view.rules
        self.netted, self.wounded = chance(rules.net), chance(rules.hit) * chance(rules.wound)
        self.held, self.mauled = 1 - chance(rules.escape), chance(rules.bite) * chance(rules.eat)
        self._eaten = chance(rules.eat) if self.rounds_left else 0
        self._bounce, self._spread = 3.5 * UNIT * rules.bounce, 3.25 * UNIT * math.sqrt(rules.bounce)

        # The free squigs come first.
        self.squigs = sorted(view.squigs(), key=lambda squig: view.pieces[squig].at is None)
        self.free = [at for squig in self.squigs if (at := view.pieces[squig].at)]
        self.trips = [self._trips(at) for at in self.free]
        self._catches = {view.pieces[squig].carried_by: number for number, squig in enumerate(self.squigs)}

        to_play = {view.turn, *still_to_play(view)}
        rivals = [goblin for goblin in view.goblins() if view.pieces[goblin].seat != seat]
        self.tribe_of = [view.pieces[goblin].seat or 0 for goblin in rivals]
        self.yet_to_move = [tribe in to_play for tribe in self.tribe_of]
        self.rivals = [
            self._rival(*each) for each in zip(rivals, self.tribe_of, self.yet_to_move, strict=True)
        ]
        # For each rival, the free squigs that he can still net in this round.
        self.grabs = [
            [number for number, at in enumerate(self.free) if self.reaches(rival.at, at)]
            if moves and rival.catch is None
            else []
            for rival, moves in zip(self.rivals, self.yet_to_move, strict=True)
        ]
        self.heed = self._heed()
        self.lead = view.banked[seat] - sum(view.banked[tribe] * heed for tribe, heed in self.heed.items())

    def as_they_stand(self) -> list[Stand]:
        return [self.stand(goblin) for goblin in self.view.goblins(self.seat)]

    def stand(
        self, goblin: str, to: Spot | None = None, nets: int | None = None, attacks: int | None = None
    ) -> Stand:
        """For one of the tribe's own. With no spot, he stays where he is."""
        stand = self._placed(goblin, self.seat, to or self.view.pieces[goblin].at, nets, attacks)
        sheltered = stand.at == self.mouths[self.seat]
        for number, (rival, moves) in enumerate(zip(self.rivals, self.yet_to_move, strict=True)):
            armed = rival.catch is None
            if not sheltered and self.reaches(rival.at, stand.at):
                stand.in_reach.append(number)
                if moves and armed:
                    stand.struck_by.append(number)
            stand.chases.append(_pursuit(stand.at, rival.haul, 0) if rival.haul else 0)
            if stand.haul:
                stand.chased_by.append(_pursuit(rival.at, stand.haul, self.run if moves else 0))
        return stand

    def reaches(self, start: Spot, target: Spot) -> bool:
        reach = self.run + CONTACT
        return math.dist(start, target) <= reach and walk(start, target, self.rocks) <= reach

    def _trips(self, at: Spot) -> tuple[Trip, Trip]:
        """To this tribe's tunnel, and to the nearest other."""
        theirs = min(math.dist(at, self.mouths[tribe]) for tribe in self.tribes)
        return self._trip(math.dist(at, self.mouths[self.seat])), self._trip(theirs)

    def _trip(self, away: float) -> Trip:
        moves = max(0, away - AT_HOME) / self.carry
        spare = self.rounds_left - moves - 1
        # A squig that is too far out may yet bounce nearer, so this tails off and does not stop dead.
        return Trip(moves, min(self.rounds_left, (spare + math.hypot(spare, 1.5)) / 2))

    def _rival(self, goblin: str, tribe: int, yet_to_move: bool) -> Stand:
        """One who is yet to move is taken to head home with a catch, and towards the squigs without."""
        at: Spot | None = self.view.pieces[goblin].at
        mouth = self.mouths[tribe]
        if at and yet_to_move and goblin in self._catches:
            way = shortest_path(at, mouth, RADIUS, self.rocks)
            at = way.cut(self.carry).end if way else at
        stand = self._placed(goblin, tribe, at, None, None)
        if yet_to_move:
            stand.touches = []
            if stand.catch is None:
                aways = (math.dist(stand.at, squig) for squig in self.free)
                stand.nearness = [self._nearness(max(away / 2, away - self.run)) for away in aways]
        return stand

    def _placed(
        self, goblin: str, tribe: int, at: Spot | None, nets: int | None, attacks: int | None
    ) -> Stand:
        catch, mouth, haul = self._catches.get(goblin), self.mouths[tribe], None
        steals = attacks is not None and self.rivals[attacks].catch is not None
        if at and (catch is not None or nets is not None or steals):
            haul = self._haul(at, mouth, exactly=catch is not None)
            if catch is not None and not haul.moves:
                at = None  # SH-15
        aways = [math.dist(at or mouth, squig) for squig in self.free]
        nearness = [self._nearness(away) for away in aways]
        succeeds = self.wounded if nets is None else self.netted
        run_over = [self._run_over(away) if at else 0 for away in aways]
        touches = [number for number, away in enumerate(aways) if away <= CONTACT and at and self.rounds_left]
        return Stand(goblin, at or mouth, catch, nets, attacks, succeeds, haul, nearness, run_over, touches)

    def _nearness(self, away: float) -> float:
        """Roughly the chance that a squig is in reach once it has bounced, with a tail for later rounds."""
        return 1 / (1 + (away / (0.8 * (self.run + CONTACT))) ** 2)

    def _run_over(self, away: float) -> float:
        """SH-8. The chance of bouncing far enough falls off evenly to either side of the mean throw."""
        far_enough = (self._bounce + 2 * RADIUS + self._spread - away) / (2 * self._spread)
        if far_enough <= 0 or away <= CONTACT:
            return 0
        return self._eaten * math.asin(2 * RADIUS / away) / math.pi * min(1, far_enough)

    def _haul(self, at: Spot, mouth: Spot, *, exactly: bool) -> Haul:
        straight, length = math.dist(at, mouth), walk(at, mouth, self.rocks)
        # Led by the estimate, a carrier could stick behind a wall of rocks.
        if exactly and length > straight and (way := shortest_path(at, mouth, RADIUS, self.rocks)):
            length = way.length
        if straight <= AT_HOME:
            return Haul(0, 1, [], self._trips(at))
        needed = (length - AT_HOME) / self.carry
        moves = math.ceil(needed)
        # Whole moves are what count, but a little to spare lets him dodge on the way.
        holds = math.pow(self.held, 0.8 * moves + 0.2 * needed) if moves <= self.rounds_left else 0
        # The cards decide whether he or his pursuer moves first, so the next round counts half each way.
        stages = [(0, 1, 0.1, 0.5), (1, 1, 0.1, 0.5), (1.5, 2, 0.6, 0.7), (2.5, 3, 1, 0.4 * (moves - 2))]
        ambushes = [
            Ambush(
                between(at, mouth, gone * self.carry / length),
                runs * self.run + CONTACT,
                blur * self.run,
                attacks,
            )
            for gone, runs, blur, attacks in stages
            if gone < moves
        ]
        return Haul(moves, holds, ambushes, self._trips(at))

    def _heed(self) -> dict[int, float]:
        """Each rival tribe's share of the attention. The nearer it is to winning, the more it gets."""
        scores = {tribe: float(self.view.banked[tribe]) for tribe in self.tribes}
        for rival, tribe in zip(self.rivals, self.tribe_of, strict=True):
            scores[tribe] += rival.haul.chance if rival.haul else 0
        best = max(scores.values())
        odds = {tribe: math.exp(score - best) for tribe, score in scores.items()}
        return {tribe: one / sum(odds.values()) for tribe, one in odds.items()}


def _pursuit(pursuer: Spot, haul: Haul, head_start: float) -> float:
    """How many attacks he could make before the carrier is home."""
    total = 0.0
    for at, reach, blur, attacks in haul.ambushes:
        in_time = 0.5 + (reach + head_start - math.dist(pursuer, at)) / (2 * blur)
        if in_time > 0:
            total += attacks if in_time > 1 else attacks * in_time
    return total
