"""One figure's move: the strict judgement of FM-3, and the forgiving aims that previews are made of."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from games.kit.events import XY
from games.kit.geometry.detours import shortest_path
from games.kit.geometry.discs import EPSILON, SLACK, TOUCH, Board, Crowd, Disc, gap, overlap, passes_through
from games.kit.geometry.paths import Path
from games.kit.geometry.points import Point, Spot, ahead, bearing, in_units, measured, rounded
from games.kit.plans import Ghost, Mark, Tape, Zone
from games.kit.refusal import IllegalAction, allowed
from games.kit.text import Text, Unit, msg


@dataclass(frozen=True)
class Mover:
    name: Text  # as it is written inside a sentence
    base: Disc
    allowance: int
    unit: Unit
    obstacles: Sequence[Disc]
    crowd: Crowd  # everything but the mover itself, obstacles included
    allowance_rule: str | None = None  # the game's own rule for how far it goes

    def route(self, to: Point) -> Path:
        """The path of a legal move."""
        landing = Disc(to, self.base.radius)
        name = self.name
        if not self.crowd.board.holds(landing):
            raise IllegalAction("FM-3", msg("{name:cap} must stay on the board.", name=name))
        if self.crowd.overlapped(landing):
            raise IllegalAction("FM-3", msg("There is no room for {name} there.", name=name))
        path = shortest_path(self.base.at, to, self.base.radius, self.obstacles)
        if path is None:
            raise IllegalAction("FM-3", msg("There is no way through for {name}.", name=name))
        if path.length > self.allowance + SLACK + EPSILON:
            too_far = (
                msg("That is {length} going round what is in the way, and {name} can go {most}.")
                if path.is_detour
                else msg("That is {length} away, and {name} can go {most}.")
            )
            length, most = measured(path.length, self.unit, 2), measured(self.allowance, self.unit)
            also = (self.allowance_rule,) if self.allowance_rule else ()
            raise IllegalAction("FM-3", too_far.given(length=length, name=name, most=most), also)
        return path

    def towards(self, aim: Spot) -> Point:
        """The legal spot for a rough aim: as far as allowed, and beside whatever is in the way."""
        radius = self.base.radius
        on_board = self.crowd.board.clamp(Disc(aim, radius))
        furthest = Disc(_furthest(self.base, self.allowance, self.obstacles, on_board), radius)
        limit = math.dist(furthest.at, self.base.at)
        return self.crowd.nearest_clear(furthest, limit, lambda spot: allowed(self.route, spot)) or rounded(
            self.base.at
        )

    def up_to(self, target: Disc, leaving: float = 0) -> Point | None:
        """The nearest legal spot whose gap to the target is `leaving`. None if it is out of reach."""
        if gap(self.base, target) - leaving > self.allowance + TOUCH:
            return None
        facing, found = bearing(target.at, self.base.at), []
        # At the very end of a move, a hair's breadth short of the target still counts as touching it.
        for apart in (leaving, leaving + TOUCH - 1):
            for turn in range(0, 181, 6):
                for heading in {facing + turn, facing - turn}:
                    spot = rounded(ahead(target.at, heading, target.radius + self.base.radius + apart))
                    if math.dist(spot, self.base.at) <= self.allowance + SLACK:
                        with suppress(IllegalAction):
                            found.append((self.route(spot).length, spot))
                if found and min(found)[0] <= math.dist(spot, self.base.at) + 1:
                    break
            if found or leaving:
                break
        return min(found)[1] if found else None

    def reach(self) -> Zone:
        """All that its centre can get to: a circle, dented behind obstacles and trimmed by the board."""
        outline = list(_outline(self.base, self.allowance, tuple(self.obstacles), self.crowd.board))
        return Zone(outline, msg("Reach: {length}", length=measured(self.allowance, self.unit)))

    def marks(self, piece: str, to: Point) -> list[Mark]:
        """The tape along its real path, and its ghost at the end."""
        path = self.route(to)
        reading = measured(path.length, self.unit)
        return [Tape(path.drawn(), reading), Ghost(piece, in_units(to))]


@lru_cache(maxsize=1024)
def _outline(base: Disc, allowance: int, obstacles: tuple[Disc, ...], board: Board) -> tuple[XY, ...]:
    """Figures play no part in it, so it stays the same until this one moves."""
    rims = [(one.at, one.radius + base.radius) for one in obstacles if gap(base, one) <= allowance]
    corners = []
    for heading in range(0, 360, 5):
        end = ahead(base.at, heading, allowance)
        if rims and any(passes_through(base.at, end, at, reach) for at, reach in rims):
            end = _furthest(base, allowance, obstacles, end)
        corners.append(in_units(board.clamp(Disc(end, base.radius))))
    return tuple(corners)


def _furthest(base: Disc, allowance: int, obstacles: Sequence[Disc], aim: Spot) -> Spot:
    landing = Disc(aim, base.radius)
    for obstacle in obstacles:
        if overlap(landing, obstacle):
            outwards = bearing(obstacle.at, landing.at if landing.at != obstacle.at else base.at)
            landing = Disc(ahead(obstacle.at, outwards, obstacle.radius + base.radius), base.radius)
    path = shortest_path(base.at, landing.at, base.radius, obstacles) or Path.through(base.at, landing.at)
    return path.cut(allowance).end
