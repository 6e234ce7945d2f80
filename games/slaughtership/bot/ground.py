"""The meadow as tables. The terrain never changes during play, so each hop and shot is worked out once."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import pairwise

from games.kit.squares import DIAGONAL, SQUARES, STRAIGHT, beside
from games.slaughtership.rules.house_rules import Rules
from games.slaughtership.rules.meadow import crosses_hedge, half_of, under_tree
from games.slaughtership.rules.position import Hedge, Position

UNREACHABLE = 99  # in hops


class Ground:
    """What does not depend on a rabbit's size."""

    def __init__(self, meadow: Position) -> None:
        self.rules, self.roads = meadow.rules, meadow.roads
        self.brambles, self.rocks = frozenset(meadow.brambles), frozenset(meadow.rocks)
        self.shade = frozenset(square for square in SQUARES if under_tree(meadow, square))
        self.hedged = cache(partial(crosses_hedge, meadow))
        # By the shooter's square, then the target's.
        self.distances = {square: dict(self._shots(square)) for square in SQUARES}
        self.pushes = {square: dict(self._pushes(square)) for square in SQUARES}

    def _shots(self, start: str) -> Iterator[tuple[str, int]]:
        for way in STRAIGHT + DIAGONAL:
            square, distance = start, 0
            while (ahead := beside(square, way)) and ahead not in self.rocks:
                square, distance = ahead, distance + 1 + self.hedged(square, ahead) * self.rules.hedge_cover
                if distance > self.rules.musket_range:
                    break
                if square not in self.brambles:
                    yield square, distance

    def _pushes(self, start: str) -> Iterator[tuple[str, str]]:
        for way in STRAIGHT + DIAGONAL:
            target, behind = beside(start, way), beside(start, way, 2)
            if target and behind and behind not in self.rocks:
                yield target, behind


class Warren:
    """How one side's rabbits get about the ground, if nobody is in their way."""

    def __init__(self, ground: Ground, seat: int, *, big: bool) -> None:
        self.ground, self.seat, self.big = ground, seat, big
        # By where a move starts and ends: the squares that must be empty.
        self.moves = {square: dict(self._moves(square)) for square in SQUARES}
        self.to_go = self._hops_to(square for square in SQUARES if half_of(square) != seat)
        self.to_bramble = {bramble: self._hops_to([bramble]) for bramble in sorted(ground.brambles)}
        self.onward = {
            square: frozenset(to for to in ends if self.to_go[to] < self.to_go[square])
            for square, ends in self.moves.items()
        }

    def _moves(self, start: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        ground = self.ground
        for way in STRAIGHT if self.big else STRAIGHT + DIAGONAL:
            to = beside(start, way)
            if to and to not in ground.rocks and (self.big or not ground.hedged(start, to)):
                yield to, (to,)
        for road in ground.roads:
            for squares in (road, road[::-1]):
                if squares[0] != start or ground.rocks.intersection(road):
                    continue
                if not any(ground.hedged(*step) for step in pairwise(squares)):
                    yield squares[2], squares[1:]

    def _hops_to(self, goals: Iterable[str]) -> dict[str, int]:
        """Every move can be made backwards too, so it spreads out from the goals."""
        queue = [goal for goal in goals if goal not in self.ground.rocks]
        hops = dict.fromkeys(queue, 0)
        for square in queue:
            for to in self.moves[square]:
                if to not in hops:
                    hops[to] = hops[square] + 1
                    queue.append(to)
        return dict.fromkeys(SQUARES, UNREACHABLE) | hops


def warrens_of(view: Position) -> tuple[Warren, Warren]:
    """By seat."""
    return _warrens(view.trees, view.hedges, view.brambles, view.rocks, view.roads, view.rules, view.big)


@lru_cache(maxsize=16)
def _warrens(
    trees: tuple[str, ...],
    hedges: tuple[Hedge, ...],
    brambles: tuple[str, ...],
    rocks: tuple[str, ...],
    roads: tuple[tuple[str, str, str], ...],
    rules: Rules,
    big: int,
) -> tuple[Warren, Warren]:
    ground = Ground(
        Position(trees=trees, hedges=hedges, brambles=brambles, rocks=rocks, roads=roads, rules=rules)
    )
    return Warren(ground, 0, big=big == 0), Warren(ground, 1, big=big == 1)
