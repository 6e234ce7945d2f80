"""How the computer judges a position, in points."""

import math

from games.stampede.rules.livestock.herding import CLOSE
from games.stampede.rules.position import SEATS, Group, Position
from games.stampede.rules.soldiers import allowance
from games.stampede.ui.steering import way_home

WOUND = 0.6
DOWN = 0.25  # being knocked down, as a share of a wound
LOADED = 0.08
LAMB = 1 / 3  # what a roast lamb scores on average
UNPENNED = 0.85  # the most of its worth that an animal on the field can count for
STAMPEDING = 0.7  # how much of a claim on an animal survives its bolting
TRAMPLED = 0.25  # for standing right beside an animal that is going to bolt
DANGER = 2400  # how far off that risk fades to nothing
RACE = 3  # the lead, in turns, at which an animal is mostly won
IN_REACH = 0.06  # for each turn's march that a soldier is nearer to the animals


def evaluate(view: Position, seat: int, *, wound: float = WOUND) -> float:
    lead = view.scores[0] - view.scores[1] + LAMB * (view.lamb[0] - view.lamb[1])
    groups, march = view.groups(), allowance(view)
    middles = [view.middle(group) for group in groups]
    bolting = [index for index, group in enumerate(groups) if view.pieces[group[0]].bolts_in]
    nearest = [[math.inf] * len(groups) for _ in SEATS]
    for figure in view.pieces.values():
        if figure.seat is None:
            continue
        away = [math.dist(figure.at, middle) for middle in middles]
        nearest[figure.seat] = list(map(min, nearest[figure.seat], away))
        worth = wound * (figure.wounds - DOWN if figure.down else figure.wounds)
        if figure.loaded:
            worth += LOADED
        worth -= IN_REACH * min(away, default=0) / march
        worth -= TRAMPLED * sum(max(0, 1 - away[index] / DANGER) for index in bolting)
        lead += -worth if figure.seat else worth
    for group, *away in zip(groups, *nearest, strict=True):
        lead += _claim(view, group, away)
    return -lead if seat else lead


def _claim(view: Position, group: Group, away: list[float]) -> float:
    """Seat 0's share of the animals' worth, less seat 1's: it leans to whoever could pen them sooner."""
    figure = view.pieces[group[0]]
    profile, obstacles, march = view.profile(group[0]), view.obstacles(), allowance(view)
    bases = [view.base(animal) for animal in group]
    turns = [
        min(max(0, away[seat] - CLOSE), 9 * march) / march
        + way_home(seat, bases, (0, 0), obstacles) / profile.run
        for seat in SEATS
    ]
    lean = math.tanh((turns[1] - turns[0]) / RACE)
    in_time = min(1, max(0.1, view.rounds - view.round + 1.5 - min(turns)))
    return UNPENNED * profile.worth * len(group) * lean * in_time * (STAMPEDING if figure.bolts_in else 1)
