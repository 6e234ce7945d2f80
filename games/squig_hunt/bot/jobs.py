"""What the strong computer might have one goblin do with his turn."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from games.kit.dice import Dice
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import Point, Spot, ahead, bearing, rounded
from games.squig_hunt.bot.survey import CONTACT, Stand, Survey
from games.squig_hunt.bot.walking import walk
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.position import CAVERN, RADIUS
from games.squig_hunt.ui.orders import homeward

MOST_TARGETS = 8
SIDES = 5  # from which he may come at each
RINGS = ((1, 20), (0.7, 45), (0.35, 45))  # shares of his run, with the degrees between the spots on each
VEERS = (-70, -40, -20, 20, 40, 70)  # a carrier's, from the way home


class Job(NamedTuple):
    """With no spot and no target, he does nothing."""

    to: Point | None
    target: str | None
    stand: Stand


class _Target(NamedTuple):
    piece: str
    at: Point
    squig: int | None
    rival: int | None


def jobs_for(survey: Survey, goblin: str, dice: Dice) -> list[Job]:
    """Doing nothing comes first, so that it wins a tie. The moves are only estimated to be legal."""
    view, figure = survey.view, survey.view.pieces[goblin]
    jobs = [Job(None, None, survey.stand(goblin))]
    if figure.acted:
        return jobs
    here, carrying = view.base(goblin).at, jobs[0].stand.catch is not None
    targets = [] if carrying else _targets(survey, here)
    for piece, at, squig, rival in targets:
        if figure.at and math.dist(here, at) <= CONTACT:
            jobs.append(Job(None, piece, survey.stand(goblin, None, squig, rival)))
    if figure.moved:
        return jobs
    floor = _Floor(survey, goblin, here, survey.carry if carrying else survey.run)
    for piece, at, squig, rival in targets:
        for spot in islice(floor.beside(at), SIDES):
            jobs.append(Job(spot, piece, survey.stand(goblin, spot, squig, rival)))
    if haul := jobs[0].stand.haul:
        spots = [homeward(view, survey.seat, goblins.mover(view, goblin))]
        if haul.moves:
            spots += floor.along([bearing(here, survey.mouths[survey.seat]) + veer for veer in VEERS], 1)
        else:
            jobs = []  # SH-15: a scenario has left him at the mouth, and he must still move to bank
    else:
        spots = [
            spot for share, step in RINGS for spot in floor.along(range(dice.roll(step), 361, step), share)
        ]
    return jobs + [Job(spot, None, survey.stand(goblin, spot)) for spot in spots]


def _targets(survey: Survey, here: Spot) -> list[_Target]:
    """Those in reach: carriers first, and then the nearest."""
    found = [_Target(survey.squigs[number], at, number, None) for number, at in enumerate(survey.free)]
    for number, rival in enumerate(survey.rivals):
        if at := survey.view.pieces[rival.goblin].at:
            found.append(_Target(rival.goblin, at, None, number))
    found = [target for target in found if survey.reaches(here, target.at)]
    found.sort(
        key=lambda one: (one.rival is None or survey.rivals[one.rival].catch is None, math.dist(here, one.at))
    )
    return found[:MOST_TARGETS]


class _Floor:
    """Where one goblin can go."""

    def __init__(self, survey: Survey, goblin: str, here: Spot, allowance: int) -> None:
        self._here, self._allowance, self._rocks = here, allowance, survey.rocks
        self._mouth = survey.mouths[survey.seat]
        others = [(one.at, RADIUS) for piece, one in survey.view.pieces.items() if one.at and piece != goblin]
        self._taken = [(at, radius + RADIUS) for at, radius in (*survey.rocks, *others)]

    def beside(self, target: Spot) -> Iterator[Point]:
        # From the side nearest home, a catch has less far to be carried.
        facing = bearing(target, self._here)
        for side in (bearing(target, self._mouth), *(facing + turn for turn in (0, 65, -65, 125, -125, 180))):
            spot = rounded(ahead(target, side, CONTACT - 1))
            if self._has_room(spot) and walk(self._here, spot, self._rocks) <= self._allowance:
                yield spot

    def along(self, headings: Iterable[float], share: float) -> Iterator[Point]:
        for heading in headings:
            length = share * self._allowance - 1
            aim = CAVERN.clamp(Disc(ahead(self._here, heading, length), RADIUS + 1))
            too_far = walk(self._here, aim, self._rocks) - self._allowance
            # Round a rock he gets less far.
            spot = rounded(aim if too_far <= 0 else ahead(self._here, heading, length - 1.5 * too_far))
            if self._has_room(spot) and (
                too_far <= 0 or walk(self._here, spot, self._rocks) <= self._allowance
            ):
                yield spot

    def _has_room(self, spot: Point) -> bool:
        if math.hypot(*spot) > CAVERN.radius - RADIUS:
            return False
        return all(math.dist(spot, at) >= room for at, room in self._taken)
