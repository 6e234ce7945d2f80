"""The field, and the soldiers and animals on it."""

from collections.abc import Collection, Iterable
from operator import not_
from typing import Annotated

from pydantic import Field

from games.kit.geometry.discs import Crowd, Disc, Obstacle, SquareBoard
from games.kit.geometry.points import Point, Spot, centroid
from games.kit.house_rules import house_rules
from games.kit.model import EitherSeat, Model, PieceId, given_at_most
from games.kit.rounds import InRounds
from games.kit.ruleset import BaseOptions
from games.kit.text import marked
from games.stampede.rules.ground import GROUND, MOST_OF_A_KIND, GroundKind
from games.stampede.rules.house_rules import Rules
from games.stampede.rules.profiles import RADII, AnimalKind, FigureKind, Profile, profiles

FIELD = SquareBoard(9000)
SEATS = (0, 1)
MOST_FIGURES = 60

Score = Annotated[int, given_at_most(1000)]
Lamb = Annotated[int, Field(ge=0), given_at_most(40)]
Faces = Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], given_at_most(100)]
Group = tuple[str, ...]  # what moves as one: a lone animal, or the flock in id order


class Options(BaseOptions):
    rounds: int = Field(10, ge=1, le=30, title=marked("Rounds"))
    rules: Rules = house_rules(Rules)


class Figure(Model):
    kind: FigureKind
    seat: EitherSeat | None = None
    at: Point
    wounds: int = Field(1, ge=1, le=5)  # those left; a chosen position that leaves it out gets them all
    loaded: bool = True
    down: bool = False
    moved: bool = False
    acted: bool = False
    bolts_in: int = Field(0, ge=0, le=2)
    herded: bool = False


class Penned(Model):
    piece: PieceId
    kind: AnimalKind
    seat: EitherSeat


class Position(InRounds):
    round: int = Field(1, ge=1, le=30)
    rounds: int = Field(10, ge=1, le=30)
    turn: EitherSeat = 0
    first: EitherSeat = 0
    scores: tuple[Score, Score] = (0, 0)
    lamb: tuple[Lamb, Lamb] = (0, 0)
    haystacks: tuple[Obstacle, ...] = Field((), max_length=MOST_OF_A_KIND)
    # Only a scenario has these, so other positions do not write them out.
    ponds: tuple[Obstacle, ...] = Field((), max_length=MOST_OF_A_KIND, exclude_if=not_)
    copses: tuple[Obstacle, ...] = Field((), max_length=MOST_OF_A_KIND, exclude_if=not_)
    pieces: dict[PieceId, Figure] = Field(default_factory=dict, max_length=MOST_FIGURES)
    # For show: their worth is in `scores` already.
    penned: Annotated[tuple[Penned, ...], given_at_most(120)] = ()
    provosts: tuple[Faces, Faces] = ((), ())  # each side's rolls for its roast lamb
    setting_up: bool = False
    finished: bool = False
    rules: Rules = house_rules(Rules)

    def soldiers(self, seat: int | None = None) -> list[str]:
        """In id order, as every list of figures is."""
        return sorted(
            piece for piece, one in self.pieces.items() if one.kind == "soldier" and seat in (None, one.seat)
        )

    def animals(self) -> list[str]:
        return sorted(piece for piece, figure in self.pieces.items() if figure.kind != "soldier")

    def is_animal(self, piece: str) -> bool:
        return piece in self.pieces and self.pieces[piece].kind != "soldier"

    def group_of(self, animal: str) -> Group:
        """ST-11."""
        if self.pieces[animal].kind != "sheep":
            return (animal,)
        return tuple(sorted(piece for piece, figure in self.pieces.items() if figure.kind == "sheep"))

    def groups(self) -> list[Group]:
        """The flock takes its first sheep's place in the order."""
        animals = self.animals()
        flock = tuple(animal for animal in animals if self.pieces[animal].kind == "sheep")
        return sorted([(animal,) for animal in animals if animal not in flock] + ([flock] if flock else []))

    def survivors(self, group: Group) -> Group:
        return tuple(animal for animal in group if animal in self.pieces)

    def profile(self, piece: str) -> Profile:
        return profiles(self.rules)[self.pieces[piece].kind]

    def base(self, piece: str) -> Disc:
        figure = self.pieces[piece]
        return Disc(figure.at, RADII[figure.kind])

    def middle(self, group: Group) -> Spot:
        return centroid([self.pieces[piece].at for piece in group])

    def ground(self, kind: GroundKind) -> tuple[Obstacle, ...]:
        found: tuple[Obstacle, ...] = getattr(self, GROUND[kind].field)
        return found

    def terrain(self) -> list[tuple[GroundKind, Disc]]:
        return [(kind, one.disc) for kind in GROUND for one in self.ground(kind)]

    def obstacles(self) -> list[Disc]:
        """To an animal, and to anything that would stop there."""
        return [disc for _, disc in self.terrain()]

    def obstacles_to_a_march(self) -> list[Disc]:
        return [disc for kind, disc in self.terrain() if GROUND[kind].stops_marches]

    def crowd(self, but: Collection[str] = ()) -> Crowd:
        others = (self.base(piece) for piece in sorted(self.pieces) if piece not in but)
        return Crowd(FIELD, [*self.obstacles(), *others])

    def with_figures(self, pieces: Iterable[str], **changes: object) -> "Position":
        return self.but(pieces=self.pieces | {piece: self.pieces[piece].but(**changes) for piece in pieces})

    def with_figure(self, piece: str, **changes: object) -> "Position":
        return self.with_figures([piece], **changes)

    def shifted(self, pieces: Iterable[str], shift: Point) -> "Position":
        figures = {piece: self.pieces[piece] for piece in pieces}
        moved = {
            piece: one.but(at=Point(one.at.x + shift.x, one.at.y + shift.y)) for piece, one in figures.items()
        }
        return self.but(pieces=self.pieces | moved)

    def without(self, *pieces: str) -> "Position":
        return self.but(pieces={other: one for other, one in self.pieces.items() if other not in pieces})

    def scoring(self, seat: int, points: int) -> "Position":
        return self.but(scores=added(self.scores, seat, points))


def from_side(seat: int, spot: Point) -> Point:
    """Seat 1 has the field turned half round. Turning it twice gives the same spot back."""
    return Point(FIELD.side - spot.x, FIELD.side - spot.y) if seat else spot


def unhurt(rules: Rules, kind: str, at: Point, seat: int | None = None) -> Figure:
    wounds = profiles(rules)[kind].wounds
    return Figure.model_validate({"kind": kind, "at": at, "seat": seat, "wounds": wounds})


def added(counts: tuple[int, int], seat: int, more: int) -> tuple[int, int]:
    if seat == 0:
        return counts[0] + more, counts[1]
    return counts[0], counts[1] + more
