"""The field, the armies on it, and what the table has chosen."""

import math
from collections import Counter
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from games.cannonbelles.rules.house_rules import MOST_SHOTS, STANDARD, Rules
from games.kit.geometry.discs import EPSILON, SLACK, Crowd, Disc, Obstacle, SquareBoard
from games.kit.geometry.points import UNIT, Point
from games.kit.house_rules import house_rules
from games.kit.model import Count, Model, PieceId, Seat, given_at_most
from games.kit.rounds import InRounds
from games.kit.ruleset import BaseOptions
from games.kit.text import marked

FIELD = SquareBoard(72 * UNIT)
FULL = 5  # tokens
TURNS_TO_DIGEST = 3  # CB-25
FOOD_RADIUS = 50
ARMY_LETTERS = "abcd"  # each id starts with its army's

Kind = Literal["infantry", "cavalry", "cannon", "monarch"]
Census = dict[Kind, int]  # how many there are of each kind
Edge = Literal["south", "north", "west", "east"]
EDGES: tuple[Edge, ...] = ("south", "north", "west", "east")


class Profile(NamedTuple):
    value: int
    radius: int
    captured: int


# CB-3
KINDS: dict[Kind, Profile] = {
    "infantry": Profile(value=1, radius=50, captured=3),
    "cavalry": Profile(value=5, radius=75, captured=8),
    "cannon": Profile(value=10, radius=125, captured=0),
    "monarch": Profile(value=0, radius=100, captured=0),
}


def near(one: Disc, other: Disc, inches: int) -> bool:
    """This game's "within", which always has slack."""
    return math.dist(one.at, other.at) - one.radius - other.radius <= inches * UNIT + SLACK + EPSILON


class Options(BaseOptions):
    short: bool = Field(
        False, title=marked("The short game"), description=marked("At most 40 points and 6 rounds.")
    )
    army: Literal["grand-battery", "flying-column", "big-parade"] = Field(
        "grand-battery",
        title=marked("Armies"),
        description=marked("For quick set-up. Everyone gets the same."),
        json_schema_extra={
            "labels": [marked("Grand Battery"), marked("Flying Column"), marked("Big Parade")],
            "unless": "short",
        },
    )
    points: int = Field(75, ge=10, le=100, title=marked("Points for each army"))
    rounds: int = Field(12, ge=1, le=30, title=marked("Rounds"))
    objectives: int = Field(1, ge=0, le=3, title=marked("Objectives"))
    timer: bool = Field(
        True,
        title=marked("Turn timer"),
        description=marked("The size of each army sets its time."),
        json_schema_extra={"clock": True},
    )
    rules: Rules = house_rules(Rules)

    @property
    def budget(self) -> int:
        return min(self.points, 40) if self.short else self.points

    @property
    def length(self) -> int:
        return min(self.rounds, 6) if self.short else self.rounds


class Figure(Model):
    """A figure with no place is a prisoner, `held_by` an escort."""

    seat: Seat
    kind: Kind
    at: Point | None = None
    moved: bool = False
    freed: bool = False
    held_by: PieceId | None = None
    fired: bool = False
    eaten: int = Field(0, ge=0, le=FULL)
    rested: int = Field(0, ge=0, le=2)
    imprisoned_by: Seat | None = None

    @property
    def is_soldier(self) -> bool:
        return self.kind in ("infantry", "cavalry")


_Roll = list[tuple[str, int, Kind, Disc]]
_last_roll_call: tuple[dict[str, Figure], _Roll] = ({}, [])


def _roll_call(pieces: dict[str, Figure]) -> _Roll:
    """Those on the field. The last answer is kept, since one position is asked many times in a row."""
    global _last_roll_call
    asked, roll = _last_roll_call
    if asked is not pieces:
        roll = [
            (piece, figure.seat, figure.kind, _base(figure.at, figure.kind))
            for piece, figure in sorted(pieces.items())
            if figure.at
        ]
        _last_roll_call = pieces, roll
    return roll


@lru_cache(maxsize=2048)
def _base(at: Point, kind: Kind) -> Disc:
    return Disc(at, KINDS[kind].radius)


class Food(Model):
    at: Point  # always its home
    carried_by: PieceId | None = None
    eaten: bool = False

    @property
    def disc(self) -> Disc:
        return Disc(self.at, FOOD_RADIUS)


class Troops(Model):
    infantry: Count = 0
    cavalry: Count = 0
    cannon: Count = 0

    @property
    def counts(self) -> Census:
        return {"infantry": self.infantry, "cavalry": self.cavalry, "cannon": self.cannon}

    @property
    def value(self) -> int:
        return sum(KINDS[kind].value * count for kind, count in self.counts.items())

    def plus(self, kind: Kind, count: int) -> "Troops":
        return self.but(**{kind: self.counts[kind] + count})


class Earned(Model):
    """Two parts of a score. The rest of it is for figures defeated."""

    captured: Count = 0
    stuffed: Count = 0


class Setup(Model):
    stage: Literal["field", "edges", "armies"]
    arranger: Seat
    points: int
    chosen: tuple[Edge | None, ...]
    waiting: tuple[Seat, ...] = ()  # the armies that have not deployed
    hidden: dict[PieceId, Figure] = Field(default_factory=dict)  # deployed, and not yet revealed


class Position(InRounds):
    round: int = Field(1, ge=1, le=30)
    rounds: int = Field(12, ge=1, le=30)
    turn: Seat = 0
    first: Seat = 0
    shots: int = Field(STANDARD.shots, ge=0, le=MOST_SHOTS)
    marched: bool = False
    die: int | None = Field(None, ge=1, le=6)
    scores: tuple[Count, ...] = ()
    earned: tuple[Earned, ...] = ()
    edges: tuple[Edge, ...] = ()
    defeated: tuple[Troops, ...] = ()
    scenery: tuple[Obstacle, ...] = Field((), max_length=30)
    objectives: tuple[Point, ...] = Field((), max_length=10)
    food: dict[PieceId, Food] = Field(default_factory=dict, max_length=20)
    pieces: Annotated[dict[PieceId, Figure], given_at_most(450)] = Field(default_factory=dict)
    revived: Count = 0  # numbers the new ids
    timer: bool = True
    ending: Literal["rounds", "soldiers", "line"] | None = None
    setup: Setup | None = None
    rules: Rules = house_rules(Rules)

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def playing(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.resigned]

    @property
    def cannon_range(self) -> int:
        return self.rules.cannon_range * UNIT

    def allowance(self, kind: Kind) -> int:
        """CB-3: how far it moves by itself."""
        if kind == "infantry":
            return self.rules.infantry_move * UNIT
        if kind == "cavalry":
            return self.rules.cavalry_move * UNIT
        return self.rules.queen_move * UNIT if kind == "monarch" else 0

    def place_in_round(self, seat: int) -> int:
        """CB-2: play goes in seat order, from the First Player."""
        return (seat - self.first) % self.seats

    def base(self, piece: str) -> Disc:
        figure = self.pieces[piece]
        return _base(figure.at, figure.kind) if figure.at else self.base(figure.held_by or "")

    def on_field(self, *kinds: Kind, seat: int | None = None) -> dict[str, Disc]:
        """In id order, as every list of figures is."""
        return {
            piece: base
            for piece, army, kind, base in _roll_call(self.pieces)
            if (seat is None or army == seat) and (not kinds or kind in kinds)
        }

    def soldiers(self, seat: int | None = None) -> dict[str, Disc]:
        return self.on_field("infantry", "cavalry", seat=seat)

    def crew(self, seat: int | None = None) -> dict[str, Disc]:
        """CB-7: armed or freed."""
        crew = self.soldiers(seat)
        for carrier in self.carriers():
            crew.pop(carrier, None)
        return crew

    def armed(self, seat: int | None = None) -> dict[str, Disc]:
        return {piece: base for piece, base in self.crew(seat).items() if not self.pieces[piece].freed}

    def armed_enemies(self, seat: int) -> dict[str, Disc]:
        return {piece: base for piece, base in self.armed().items() if self.pieces[piece].seat != seat}

    def food_of(self, piece: str) -> str | None:
        return next((token for token, food in self.food.items() if food.carried_by == piece), None)

    def carriers(self) -> set[str]:
        return {food.carried_by for food in self.food.values() if food.carried_by}

    def escorts(self) -> set[str]:
        return {figure.held_by for figure in self.pieces.values() if figure.held_by}

    def prisoners_of(self, escort: str) -> list[str]:
        return sorted(piece for piece, figure in self.pieces.items() if figure.held_by == escort)

    def worth(self, pieces: Iterable[str]) -> int:
        return sum(KINDS[self.pieces[piece].kind].value for piece in pieces)

    def census(self, pieces: Iterable[str]) -> Census:
        """Events count figures by kind, since the figures may have gone by the time that they are read."""
        return dict(Counter(self.pieces[piece].kind for piece in pieces))

    def crowd(self, but: Container[str] = ()) -> Crowd:
        figures = (base for piece, base in self.on_field().items() if piece not in but)
        return Crowd(FIELD, [*(obstacle.disc for obstacle in self.scenery), *figures])

    def with_figures(self, changed: dict[str, Figure]) -> "Position":
        return self.but(pieces=self.pieces | changed)

    def with_figure(self, piece: str, **changes: object) -> "Position":
        return self.with_figures({piece: self.pieces[piece].but(**changes)})

    def without(self, gone: Container[str]) -> "Position":
        return self.but(pieces={piece: figure for piece, figure in self.pieces.items() if piece not in gone})

    def with_food(self, token: str, **changes: object) -> "Position":
        return self.but(food=self.food | {token: self.food[token].but(**changes)})

    def scoring(
        self, seat: int, points: int, heading: Literal["captured", "stuffed"] | None = None
    ) -> "Position":
        scores, earned = list(self.scores), list(self.earned)
        scores[seat] += points
        if heading:
            earned[seat] = earned[seat].but(**{heading: getattr(earned[seat], heading) + points})
        return self.but(scores=tuple(scores), earned=tuple(earned))

    def counting_defeated(self, seat: int, kind: Kind, count: int) -> "Position":
        defeated = list(self.defeated)
        defeated[seat] = defeated[seat].plus(kind, count)
        return self.but(defeated=tuple(defeated))
