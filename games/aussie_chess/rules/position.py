"""The animals, and how the game stands."""

import hashlib
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from games.aussie_chess.rules.animals import Kind
from games.aussie_chess.rules.house_rules import MOST_QUIET_TURNS, Rules
from games.aussie_chess.rules.maps import STANDARD_MAP, Map
from games.aussie_chess.rules.outback import Outback, outback_of
from games.kit.hexes import Cell
from games.kit.house_rules import house_rules
from games.kit.model import Count, EitherSeat, Model, PieceId, given_at_most
from games.kit.remembering import once_for_a_position
from games.kit.ruleset import BaseOptions, BasePosition


class Options(BaseOptions):
    rules: Rules = house_rules(Rules)


class Animal(Model):
    seat: EitherSeat
    kind: Kind
    at: Cell
    hurt: bool = False


@cache
def animal(seat: int, kind: Kind, at: str, hurt: bool = False) -> Animal:
    """There are under 2,000 of these, and sharing them keeps looking ahead cheap."""
    return Animal(seat=seat, kind=kind, at=at, hurt=hurt)


class Position(BasePosition):
    turn: EitherSeat = 0
    moving: PieceId | None = None
    quiet: Count = 0
    pieces: dict[PieceId, Animal] = Field(default_factory=dict)
    round: Annotated[int, Field(ge=1), given_at_most(100_000)] = 1
    arranging: tuple[EitherSeat, ...] = ()  # the seats that have yet to lock in
    trail: tuple[Cell, ...] = Field((), max_length=4)  # where the latest animal to act began, and then went
    kicked: tuple[PieceId, ...] = ()  # the enemies marked in this turn
    took: bool = False  # this turn has removed an animal
    taken: Annotated[tuple[Animal, ...], given_at_most(16)] = ()
    # A fingerprint for each earlier start of a turn. None from before a removal can come again.
    seen: Annotated[tuple[int, ...], given_at_most(2 * MOST_QUIET_TURNS)] = ()
    # Once it is "called", the round's end makes it "up". A puzzle's "last-turn" ends as "missed".
    time: Literal["called", "up", "last-turn", "missed"] | None = None
    map: Map = Field(STANDARD_MAP, exclude_if=lambda written: written == STANDARD_MAP)
    rules: Rules = house_rules(Rules)

    @property
    def outback(self) -> Outback:
        return outback_of(self.map)

    def side(self, seat: int) -> list[str]:
        return sorted(piece for piece, one in self.pieces.items() if one.seat == seat)

    @once_for_a_position
    def fingerprint(self) -> int:
        """Of all that AC-20 compares: the player to start, the animals, their cells and their marks."""
        mixed = self.turn
        for one in self.pieces.values():
            mixed ^= fingerprint_of(one.seat, one.kind, one.at, one.hurt)
        return mixed

    def repeats(self) -> int:
        """How many earlier turns started just like this one."""
        return self.seen.count(self.fingerprint()) if self.seen else 0


@cache
def fingerprint_of(seat: int, kind: str, at: str, hurt: bool) -> int:
    # 48 bits: too many to collide within a quiet spell, and few enough for any JSON reader to keep exactly.
    return int.from_bytes(hashlib.sha256(f"{seat} {kind} {at} {hurt:d}".encode()).digest()[:6])
