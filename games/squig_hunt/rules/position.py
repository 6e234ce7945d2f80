"""The cavern, and the goblins and squigs in it."""

from typing import Literal

from pydantic import Field

from games.kit.geometry.discs import Crowd, Disc, Obstacle, RoundBoard
from games.kit.geometry.points import UNIT, Point, ahead, rounded
from games.kit.house_rules import house_rules
from games.kit.model import Count, Model, PieceId, Seat
from games.kit.rounds import InRounds
from games.kit.ruleset import BaseOptions
from games.kit.text import marked
from games.squig_hunt.rules.house_rules import Rules

CAVERN = RoundBoard(3500)
RADIUS = 125  # of every goblin and squig
MOUTH_RADIUS = 400
MOST_ROCKS = 20
MOST_FIGURES = 80


class Options(BaseOptions):
    rounds: int = Field(12, ge=1, le=30, title=marked("Rounds"))
    rules: Rules = house_rules(Rules)


class Figure(Model):
    """A goblin with no place is in his tunnel. A squig with none is being carried."""

    kind: Literal["goblin", "squig"]
    seat: Seat | None = None
    at: Point | None = None
    moved: bool = False
    acted: bool = False
    carried_by: PieceId | None = None


class Position(InRounds):
    round: int = Field(1, ge=1, le=31)
    rounds: int = Field(12, ge=1, le=30)
    order: tuple[Seat, ...] = ()
    turn: Seat = 0
    banked: tuple[Count, ...] = ()
    rocks: tuple[Obstacle, ...] = Field((), max_length=MOST_ROCKS)
    pieces: dict[PieceId, Figure] = Field(default_factory=dict, max_length=MOST_FIGURES)
    setting_up: tuple[Seat, ...] = ()  # the tribes that are still arranging their goblins
    finished: bool = False  # the last round has been played
    rules: Rules = house_rules(Rules)

    @property
    def seats(self) -> int:
        return len(self.banked)

    @property
    def is_last_round(self) -> bool:
        return self.round >= self.rounds

    @property
    def run(self) -> int:
        """SH-11, in hundredths."""
        return self.rules.run * UNIT

    @property
    def carry(self) -> int:
        """SH-11, in hundredths."""
        return self.rules.carry * UNIT

    def goblins(self, seat: int | None = None) -> list[str]:
        """In id order, as every list of figures is."""
        return sorted(
            piece for piece, one in self.pieces.items() if one.kind == "goblin" and seat in (None, one.seat)
        )

    def squigs(self) -> list[str]:
        return sorted(piece for piece, figure in self.pieces.items() if figure.kind == "squig")

    def catch_of(self, goblin: str) -> str | None:
        return next((piece for piece, figure in self.pieces.items() if figure.carried_by == goblin), None)

    def mouth(self, seat: int) -> Disc:
        """SH-4."""
        return Disc(rounded(ahead((0, 0), self.tunnel_bearing(seat), CAVERN.radius)), MOUTH_RADIUS)

    def tunnel_bearing(self, seat: int) -> float:
        return (180 + 360 * seat / self.seats) % 360

    def base(self, piece: str) -> Disc:
        """Where its moves are measured from: its own spot, its carrier's or its tunnel's mouth."""
        figure = self.pieces[piece]
        if figure.carried_by:
            return self.base(figure.carried_by)
        return Disc(figure.at or self.mouth(figure.seat or 0).at, RADIUS)

    def on_floor(self, pieces: list[str]) -> dict[str, Disc]:
        """Those of them that are on the cavern's floor."""
        return {piece: Disc(at, RADIUS) for piece in pieces if (at := self.pieces[piece].at)}

    def crowd(self, leaving_out: str = "") -> Crowd:
        others = self.on_floor([piece for piece in sorted(self.pieces) if piece != leaving_out])
        return Crowd(CAVERN, [*(rock.disc for rock in self.rocks), *others.values()])

    def with_figure(self, piece: str, **changes: object) -> "Position":
        return self.but(pieces={**self.pieces, piece: self.pieces[piece].but(**changes)})

    def rested(self) -> "Position":
        """With no goblin having moved or had his try."""
        return self.but(
            pieces={piece: one.but(moved=False, acted=False) for piece, one in self.pieces.items()}
        )

    def without(self, piece: str) -> "Position":
        return self.but(pieces={other: figure for other, figure in self.pieces.items() if other != piece})

    def without_goblin(self, goblin: str) -> "Position":
        """Any squig that he was carrying is free where he stood."""
        squig, at = self.catch_of(goblin), self.pieces[goblin].at
        if squig is None:
            return self.without(goblin)
        return self.with_figure(squig, at=at, carried_by=None).without(goblin)
