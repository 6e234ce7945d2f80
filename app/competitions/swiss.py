"""Swiss pairing: each round, those with like scores meet. It is a maximum-weight matching of everyone."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from app.competitions.pairings import Fixture

# What a pairing costs. Each outweighs any number of those below it.
REPEAT = 10**16  # a second meeting, or a second bye
THIRD_ON_ONE_SIDE = 10**13
BYE_FOR_A_LATECOMER = 10**10
POINTS_APART = 10**3  # for the square of the gap
SECOND_ON_ONE_SIDE = 1


class Round(NamedTuple):
    fixtures: tuple[Fixture, ...]
    bye: int | None


def rounds_needed(entrants: int) -> int:
    """After so many, at most one entrant has won every game."""
    return max(0, entrants - 1).bit_length()


def swiss_round(
    number: int, points: Mapping[int, int], played: Sequence[Fixture], byes: Collection[int]
) -> Round:
    """`points` has everyone who is to be paired."""
    import rustworkx  # it loads numpy, which a server that holds no large tournament never needs

    met = Counter(frozenset(fixture.members) for fixture in played)
    leaning = Counter(fixture.members[0] for fixture in played)  # games in the first seat, less the others
    leaning.subtract(fixture.members[1] for fixture in played)
    lowest = min(points.values())

    def cost(one: int, other: int | None) -> int:
        if other is None:
            late = bool(played) and one not in leaning
            return (
                REPEAT * (one in byes)
                + BYE_FOR_A_LATECOMER * late
                + POINTS_APART * (points[one] - lowest) ** 3
            )
        alike = min(abs(leaning[one]), abs(leaning[other])) if leaning[one] * leaning[other] > 0 else 0
        return (
            REPEAT * met[frozenset((one, other))]
            + POINTS_APART * (points[one] - points[other]) ** 2
            + (THIRD_ON_ONE_SIDE if alike > 1 else SECOND_ON_ONE_SIDE * alike)
        )

    entrants = list(points)
    places: list[int | None] = [*entrants, None] if len(entrants) % 2 else [*entrants]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(
        [(a, b, -cost(entrants[a], places[b])) for a, b in combinations(range(len(places)), 2)]
    )
    fixtures, bye = [], None
    for a, b in sorted(map(sorted, rustworkx.max_weight_matching(graph, True, lambda weight: weight))):
        one, other = entrants[a], places[b]
        if other is None:
            bye = one
        else:
            swapped = leaning[one] > leaning[other] if leaning[one] != leaning[other] else number % 2 == 0
            fixtures.append(Fixture(round=number, members=(other, one) if swapped else (one, other)))
    return Round(tuple(fixtures), bye)
