"""What can happen."""

from typing import Annotated, Literal

from pydantic import Field

from games.aussie_chess.rules.animals import Kind
from games.aussie_chess.rules.outback import Terrain
from games.kit.events import Event


class Dealt(Event):
    """The quick set-up."""

    kind: Literal["deal"] = "deal"


class Arranged(Event):
    kind: Literal["arrange"] = "arrange"
    seat: int
    animals: dict[Kind, str]  # the totem of each


class LockedIn(Event):
    kind: Literal["lock"] = "lock"
    seat: int


class Revealed(Event):
    kind: Literal["reveal"] = "reveal"


class AnimalEvent(Event):
    """It says what the animal is, since the piece may be gone by the time that it is narrated."""

    seat: int
    piece: str
    animal: Kind


class Movement(AnimalEvent):
    start: str
    to: str
    into: Terrain


class Stepped(Movement):
    kind: Literal["step"] = "step"


class Jumped(Movement):
    kind: Literal["jump"] = "jump"


class Attack(AnimalEvent):
    """The animal on `start` attacks the piece `target`, which is a `victim` and stands on `at`."""

    start: str
    target: str
    victim: Kind
    at: str


class Captured(Attack):
    kind: Literal["capture"] = "capture"
    level: int
    strength: int


class Besieged(Attack):
    kind: Literal["siege"] = "siege"
    level: int
    friend_level: int
    friend_at: str
    strength: int


class AnyKick(Attack):
    to: str | None  # where the victim ends up; None if it leaves the board


class Kicked(AnyKick):
    kind: Literal["kick"] = "kick"


class KickedFree(AnyKick):
    kind: Literal["free-kick"] = "free-kick"


class KickedBack(AnyKick):
    """The victim is the animal that has just moved."""

    kind: Literal["kick-back"] = "kick-back"


class MarkFaded(AnimalEvent):
    kind: Literal["fade"] = "fade"


GameEvent = Annotated[
    Dealt
    | Arranged
    | LockedIn
    | Revealed
    | Stepped
    | Jumped
    | Captured
    | Besieged
    | Kicked
    | KickedFree
    | KickedBack
    | MarkFaded,
    Field(discriminator="kind"),
]
