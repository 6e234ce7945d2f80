"""The meadow and the rabbits on it."""

from typing import Literal

from pydantic import Field

from games.kit.house_rules import house_rules
from games.kit.model import EitherSeat, Model, PieceId
from games.kit.rounds import InRounds
from games.kit.ruleset import BaseOptions
from games.kit.squares import Square
from games.kit.text import marked
from games.slaughtership.rules.house_rules import MOST_ACTIONS, MOST_LUCK, STANDARD, Rules

MOST_OF_A_KIND = 64  # of terrain

Runs = Literal["east-west", "north-south"]
Terrain = Literal["tree", "hedge", "bramble", "rock", "road"]
Thing = Literal[Terrain, "carrots", "rabbit"]  # whatever set-up places
Size = Literal["big", "small"]


class Options(BaseOptions):
    sides: Literal["roll-off", "host-small", "host-big"] = Field(
        "roll-off",
        title=marked("Sides"),
        description=marked("The small bunnies have the easier game."),
        json_schema_extra={
            "labels": [marked("Roll for it"), marked("I play the bunnies"), marked("I play the big rabbits")]
        },
    )
    rounds: int = Field(10, ge=1, le=30, title=marked("Rounds"))
    rocks: bool = Field(
        False, title=marked("Rocks"), description=marked("Nothing enters a rock, and it stops shots.")
    )
    roads: bool = Field(
        False, title=marked("Roads"), description=marked("Dash from one end to the other in one move.")
    )
    carrots: bool = Field(
        False, title=marked("Carrots"), description=marked("The bunnies must end the game on the carrots.")
    )
    rules: Rules = house_rules(Rules)


class Rabbit(Model):
    seat: EitherSeat
    at: Square
    luck: int = Field(STANDARD.big_luck, ge=1, le=MOST_LUCK)  # `validate` fills in its own side's
    down: bool = False


class Hedge(Model):
    at: Square
    runs: Runs


class Setup(Model):
    """What is still to be settled before play."""

    stage: Literal["terrain", "sides", "carrots", "rabbits"]
    to_place: tuple[tuple[Terrain, ...], tuple[Terrain, ...]]
    sides_settled: bool
    carrots: bool


class Position(InRounds):
    round: int = Field(1, ge=1, le=31)
    rounds: int = Field(10, ge=1, le=30)
    turn: EitherSeat = 0
    first: EitherSeat = 0
    big: EitherSeat = 0
    acted: tuple[PieceId, ...] = Field((), max_length=MOST_ACTIONS)
    trees: tuple[Square, ...] = Field((), max_length=MOST_OF_A_KIND)
    hedges: tuple[Hedge, ...] = Field((), max_length=MOST_OF_A_KIND)
    brambles: tuple[Square, ...] = Field((), max_length=MOST_OF_A_KIND)
    rocks: tuple[Square, ...] = Field((), max_length=MOST_OF_A_KIND)
    roads: tuple[tuple[Square, Square, Square], ...] = Field((), max_length=MOST_OF_A_KIND)
    carrots: Square | None = None
    pieces: dict[PieceId, Rabbit] = Field(default_factory=dict)
    setup: Setup | None = None
    rules: Rules = house_rules(Rules)

    @property
    def for_carrots(self) -> bool:
        """Whether SD-23 decides the game, even if the carrots are not planted yet."""
        return bool(self.carrots or (self.setup and self.setup.carrots))

    def side(self, seat: int) -> list[str]:
        return sorted(piece for piece, rabbit in self.pieces.items() if rabbit.seat == seat)

    def size_of(self, seat: int) -> Size:
        return "big" if seat == self.big else "small"

    def full_luck(self, seat: int) -> int:
        return self.rules.big_luck if seat == self.big else self.rules.small_luck

    def ready(self) -> list[str]:
        return [piece for piece in self.side(self.turn) if piece not in self.acted]

    def rabbit_on(self, square: str) -> str | None:
        return next((piece for piece, rabbit in self.pieces.items() if rabbit.at == square), None)

    def is_big(self, piece: str) -> bool:
        return self.pieces[piece].seat == self.big

    def is_enemy(self, piece: str, target: str) -> bool:
        return target in self.pieces and self.pieces[target].seat != self.pieces[piece].seat

    def with_rabbit(self, piece: str, **changes: object) -> "Position":
        return self.but(pieces={**self.pieces, piece: self.pieces[piece].but(**changes)})
