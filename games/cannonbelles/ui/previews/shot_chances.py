"""What a shot may hit, found by firing it for each fall of the dice.

Each ball is fired on a field with only the gun, its crew and what that ball could meet. With whole armies
on it, a hundred shots are too slow for a drag.
"""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from games.cannonbelles.rules.actions import Fire
from games.cannonbelles.rules.combat.shooting import BALL, MISFIRES, ROLL, TOTALS, fire, scatter
from games.cannonbelles.rules.events import Fired
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.shots import ways_to_roll
from games.kit.dice import Dice
from games.kit.geometry.discs import SLACK, TOUCH, Disc, passes_through
from games.kit.geometry.points import Spot, ahead
from games.kit.remembering import once_for_a_position

_CLEARANCE = BALL + TOUCH + SLACK  # a ball whose centre stays this far from a rim never meets it


class Chances(NamedTuple):
    """That a shot hits each of these."""

    cannon: Fraction
    enemy: Fraction
    own_side: Fraction


def chances_of(view: Position, shot: Fire) -> Chances:
    balls = list(_balls(view, shot))
    return Chances(
        cannon=Fraction(sum(ways for ball, ways in balls if ball.blown_up), 36 * 36),
        enemy=Fraction(sum(ways for ball, ways in balls if ball.enemies), 36 * 36),
        own_side=Fraction(sum(ways for ball, ways in balls if ball.friends), 36 * 36),
    )


def _balls(view: Position, shot: Fire) -> Iterator[tuple[Fired, int]]:
    """Those that meet anything, each with the number of ways in which the four dice give it."""
    muzzle = view.base(shot.piece).at
    corners = [scatter(muzzle, shot.at, line, reach)[1] for line in (2, 12) for reach in (2, 12)]
    spread = max(math.dist(corner, shot.at) for corner in corners)
    figures = _around(view.on_field(), shot.at, spread + ROLL)
    scenery = {str(number): obstacle.disc for number, obstacle in enumerate(view.scenery)}
    gunners = _gunners(view, shot.piece)
    for line in TOTALS:
        if line in MISFIRES:
            continue
        heading, shortest = scatter(muzzle, shot.at, line, TOTALS[0])
        furthest = ahead(scatter(muzzle, shot.at, line, TOTALS[-1])[1], heading, ROLL)
        figures_in_line = _along(figures, shortest, furthest)
        scenery_in_line = _along(scenery, shortest, furthest)
        if not figures_in_line and not scenery_in_line:
            continue
        for reach in TOTALS:
            landing = scatter(muzzle, shot.at, line, reach)[1]
            stop = ahead(landing, heading, ROLL)
            met = _along(figures_in_line, landing, stop)
            if _along(scenery_in_line, landing, stop) or not all(view.pieces[one].is_soldier for one in met):
                met = _around(figures, landing, ROLL)  # CB-11: it may rebound in any direction
            if met:
                field = view.but(pieces={piece: view.pieces[piece] for piece in (*gunners, *met)})
                ball = fire(field, shot, _Totals(line, reach)).events[0]
                assert isinstance(ball, Fired)
                yield ball, ways_to_roll(line) * ways_to_roll(reach)


@once_for_a_position
def _gunners(view: Position, gun: str) -> list[str]:
    """The gun, and just enough of its crew to fire it."""
    return [gun, *list(crew_near(view, gun, view.turn))[:CREW]]


def _around(discs: Mapping[str, Disc], centre: Spot, distance: float) -> dict[str, Disc]:
    return {
        name: disc
        for name, disc in discs.items()
        if math.dist(disc.at, centre) < distance + disc.radius + _CLEARANCE
    }


def _along(discs: Mapping[str, Disc], start: Spot, end: Spot) -> dict[str, Disc]:
    return {
        name: disc
        for name, disc in discs.items()
        if passes_through(start, end, disc.at, disc.radius + _CLEARANCE)
    }


class _Totals(Dice):
    """Pairs of dice that make the given totals."""

    looking_ahead = True

    def __init__(self, *totals: int) -> None:
        super().__init__()
        self._faces = iter([face for total in totals for face in (total // 2, total - total // 2)])

    def _face(self, sides: int) -> int:
        return next(self._faces)
