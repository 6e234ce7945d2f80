"""Where the computer's soldiers stand: spread thinly, out of harm's way, and near enough to their duty."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Actions, Move
from games.cannonbelles.rules.combat.shooting import ROLL
from games.cannonbelles.rules.position import FIELD, KINDS, Position
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.points import UNIT, Point, Spot, rounded
from games.kit.refusal import IllegalAction

APART = 2 * UNIT  # between posts
ELBOW_ROOM = 5 * UNIT  # nearer than this, one aim threatens two soldiers
TRIES = 10  # posts, for each soldier
# What a post costs, in points. The first four are for each point of the soldier's value.
UNDER_FIRE = 0.15
CROWDED = 0.15
CHARGED = 0.5
BLOWN_UP = 0.3
ASTRAY = 1 / UNIT
STIRRING = 0.1  # so that nobody shuffles about for next to nothing
WALKING = 0.003 / UNIT

Cell = tuple[int, int]


class Duty(NamedTuple):
    """To have his centre within `leash` of a spot."""

    at: Spot
    leash: float


def take_posts(view: Position, duties: Mapping[str, Duty], *, wary: bool, apart: int = APART) -> Actions:
    """One move that brings nobody into contact. Empty if they all stand well enough."""
    if not duties:
        return []
    ground = _Ground(view, apart, wary=wary)
    crowd, orders = view.crowd(), dict[str, Point]()
    enemies = view.armed_enemies(view.turn)
    # Those with furthest to go have the fewest posts to choose from.
    for piece in sorted(duties, key=lambda piece: -math.dist(view.base(piece).at, duties[piece].at)):
        at, value = view.base(piece).at, view.worth([piece])
        ground.occupy(at, -value)
        posts = ground.better_posts(piece, duties[piece], crowd)
        for _, post in zip(range(TRIES), posts, strict=False):
            if _is_open(view, piece, post, crowd, enemies):
                at = orders[piece] = post
                crowd.add(Disc(post, view.base(piece).radius))
                break
        ground.occupy(at, value)
    return [Move(to=orders)] if orders else []


def advance(view: Position, aims: Mapping[str, Spot]) -> Actions:
    """One move, with each as near to his aim as he can get, whoever is in the way."""
    crowd, orders = view.crowd(), dict[str, Point]()
    for piece, aim in aims.items():
        base = view.base(piece)
        if (spot := marching.mover(view, piece, crowd).towards(aim)) != base.at:
            orders[piece] = spot
            crowd.add(Disc(spot, base.radius))
    while orders:
        try:
            marching.move(view, Move(to=orders))
        except marching.NoClearPoint as stuck:
            del orders[stuck.piece]
        else:
            return [Move(to=orders)]
    return []


def _is_open(view: Position, piece: str, post: Point, crowd: Crowd, enemies: Mapping[str, Disc]) -> bool:
    try:
        path = marching.mover(view, piece, crowd).route(post)
    except IllegalAction:
        return False
    base = view.base(piece)
    ahead = {
        enemy: disc for enemy, disc in enemies.items() if math.dist(disc.at, base.at) < path.length + 3 * UNIT
    }
    return not path.until_contact(base.radius + UNIT + 5, ahead)[1]


class _Ground:
    """The field as a lattice of posts, and what it costs to stand on each."""

    def __init__(self, view: Position, apart: int, *, wary: bool) -> None:
        self._view, self._apart, self._wary = view, apart, wary
        guns = view.on_field("cannon")
        self._own_guns = [base.at for gun, base in guns.items() if view.pieces[gun].seat == view.turn]
        self._guns = [base.at for base in guns.values() if base.at not in self._own_guns]
        self._enemies = view.armed_enemies(view.turn)
        self._bands = _bands(view, list(self._enemies))
        self._dangers: dict[Cell, tuple[float, float]] = {}
        self._crowding: dict[Cell, float] = defaultdict(float)
        for piece, base in view.soldiers(view.turn).items():
            self.occupy(base.at, view.worth([piece]))

    def occupy(self, at: Spot, value: int) -> None:
        if self._wary:
            for cell, _, away in self._around(at, ELBOW_ROOM):
                self._crowding[cell] += value * (1 - away / ELBOW_ROOM)

    def better_posts(self, piece: str, duty: Duty, crowd: Crowd) -> Iterator[Point]:
        """Than where he stands. The best come first."""
        here, radius = self._view.base(piece)
        value, pace = self._view.worth([piece]), self._view.allowance(self._view.pieces[piece].kind)

        def astray(spot: Spot) -> float:
            return ASTRAY * max(0, math.dist(spot, duty.at) - duty.leash)

        staying = astray(here) + value * self._risk(
            (round(here[0] / self._apart), round(here[1] / self._apart))
        )
        to_beat = staying - STIRRING
        if to_beat <= 0:
            return
        costs = [
            (cost + value * self._risk(cell), spot)
            for cell, spot, away in self._around(here, pace)
            if (cost := astray(spot) + WALKING * away) < to_beat
        ]
        for cost, spot in sorted(costs):
            if cost >= to_beat:
                return
            contact = radius + KINDS["cavalry"].radius + UNIT
            if crowd.has_room(Disc(spot, radius)) and all(
                math.dist(spot, enemy.at) > contact for enemy in self._enemies.values()
            ):
                yield rounded(spot)

    def _risk(self, cell: Cell) -> float:
        if not self._wary:
            return 0
        if cell not in self._dangers:
            self._dangers[cell] = self._danger((cell[0] * self._apart, cell[1] * self._apart))
        alone, in_company = self._dangers[cell]
        return alone + in_company * self._crowding[cell]

    def _danger(self, spot: Spot) -> tuple[float, float]:
        """To a soldier by himself, and for each neighbour."""
        view = self._view
        away = min([math.dist(spot, gun) for gun in self._guns], default=math.inf)
        # A ball's scatter covers an area that grows with the square of the range.
        fire = min(3, (30 * UNIT / (away + 1)) ** 2) if away < view.cannon_range + 2 * ROLL else 0
        chargers = sum([value for at, reach, value in self._bands if math.dist(spot, at) < reach])
        blast = (view.rules.blast + 2) * UNIT
        in_blast = fire > 0 and any(math.dist(spot, gun) < blast for gun in self._own_guns)
        alone = UNDER_FIRE * fire + CHARGED * min(1, chargers / 15) + (BLOWN_UP if in_blast else 0)
        return alone, CROWDED * (fire + 0.3) if self._guns else 0

    def _around(self, centre: Spot, reach: float) -> list[tuple[Cell, Spot, float]]:
        apart = self._apart
        columns, rows = (
            range(
                max(1, math.ceil((part - reach) / apart)), int(min(FIELD.side - 1, part + reach) // apart) + 1
            )
            for part in centre
        )
        return [
            ((column, row), spot, away)
            for column in columns
            for row in rows
            if (away := math.dist(centre, spot := (column * apart, row * apart))) < reach
        ]


def _bands(view: Position, soldiers: Sequence[str]) -> list[tuple[Spot, int, int]]:
    """Roughly where they stand, how far they can charge, and their value: far fewer than the soldiers."""
    size, values = 4 * UNIT, Counter[tuple[Spot, int]]()
    for piece in soldiers:
        (x, y), kind = view.base(piece).at, view.pieces[piece].kind
        roughly = (round(x / size) * size, round(y / size) * size)
        values[roughly, view.allowance(kind) + size] += KINDS[kind].value
    return [(at, reach, value) for (at, reach), value in values.items()]
