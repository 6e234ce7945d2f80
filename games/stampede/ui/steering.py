"""The forgiving aim behind herding: the legal line that comes nearest to what was meant."""

import math
from collections.abc import Sequence

from games.kit.geometry.discs import Disc, crossing
from games.kit.geometry.points import Point, Spot, ahead, bearing, rounded
from games.kit.refusal import allowed
from games.stampede.rules.livestock.herding import Drove
from games.stampede.rules.livestock.lanes import lane_of
from games.stampede.rules.pens import PENS
from games.stampede.rules.position import Group, Position

WELL_INSIDE = 250
TRAMPLING_DETOUR = 600  # how much ground a drive gives up to miss one of its own side


def steer(view: Position, group: Group, drove: Drove, aim: Spot | None) -> Point:
    """The shift that takes the animals' middle nearest to the aim, or with none, nearest to their pen."""
    middle, obstacles = view.middle(group), view.obstacles()
    goal = aim or PENS[view.turn].nearest(middle, WELL_INSIDE)
    heading = bearing(middle, goal)
    wanted = rounded(ahead((0, 0), heading, min(drove.allowance, math.dist(middle, goal))))
    bases = [drove.bases[animal] for animal in group]

    def missed_by(shift: Point) -> tuple[float, float]:
        short = math.dist((middle[0] + shift.x, middle[1] + shift.y), goal)
        return (0 if aim else way_home(view.turn, bases, shift, obstacles)), short

    if allowed(drove.check, wanted) and not missed_by(wanted)[0]:
        return wanted
    turns, tenths = range(-96, 97, 8), range(1, 11) if aim else (2, 4, 6, 8, 10)
    others = (
        ahead((0, 0), heading + turn, drove.allowance * tenth / 10) for turn in turns for tenth in tenths
    )
    shifts = sorted([wanted, *map(rounded, others)], key=missed_by)
    return next((shift for shift in shifts if allowed(drove.check, shift)), Point(0, 0))


def homeward_bearing(view: Position, group: Group) -> float:
    middle, obstacles, seat = view.middle(group), view.obstacles(), view.turn
    straight, bases = (
        bearing(middle, PENS[seat].nearest(middle, WELL_INSIDE)),
        [view.base(one) for one in group],
    )

    def cost(heading: float) -> float:
        lane = lane_of(view, group, heading)
        friends = sum(view.pieces[soldier].seat == seat for along, soldier in lane.meetings if along)
        return (
            way_home(seat, bases, ahead((0, 0), heading, lane.length), obstacles) + TRAMPLING_DETOUR * friends
        )

    return min(((straight + turn) % 360 for turn in (0, 15, -15, 30, -30, 50, -50, 75, -75)), key=cost)


def way_home(seat: int, bases: Sequence[Disc], shift: Spot, obstacles: Sequence[Disc]) -> float:
    """Roughly how far the shifted animals have still to go, allowing for what is in the way."""
    pen = PENS[seat]
    spots = [(x + shift[0], y + shift[1]) for (x, y), _ in bases]
    length, start = min((math.dist(spot, pen.nearest(spot)), spot) for spot in spots)
    end, width = pen.nearest(start), bases[0].radius * (3 if len(bases) > 1 else 1)
    for at, radius in obstacles:
        shares = crossing(start, end, at, radius + width)
        if shares and shares[0] < 1 and sum(shares) > 0:
            length += (shares[1] - shares[0]) * math.dist(start, end) / 2
    return length
