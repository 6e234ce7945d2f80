"""What can happen in a hunt. A `length` is in hundredths of a centimetre, and a `path` in centimetres.

A roll keeps the least face that it needed, since it is narrated without the house rules.
"""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from games.kit.events import XY, Event
from games.squig_hunt.rules.house_rules import STANDARD


class TribeReady(Event):
    kind: Literal["ready"] = "ready"
    seat: int


class RoundStarted(Event):
    kind: Literal["round"] = "round"
    round: int


class CardsDealt(Event):
    kind: Literal["cards"] = "cards"
    order: tuple[int, ...]  # of seats


class TurnStarted(Event):
    begins_turn: ClassVar[bool] = True

    kind: Literal["turn"] = "turn"
    seat: int
    round: int


class Moved(Event):
    kind: Literal["move"] = "move"
    seat: int
    goblin: str
    path: tuple[XY, ...]
    length: int
    carrying: str | None
    from_tunnel: bool


class NetThrown(Event):
    kind: Literal["net"] = "net"
    seat: int
    goblin: str
    squig: str
    caught: bool
    needs: int = STANDARD.net


class Attacked(Event):
    """Its dice are the roll to hit and, if that hit, the roll to wound."""

    kind: Literal["attack"] = "attack"
    seat: int
    goblin: str
    rival: str
    wounded: bool
    squig: str | None  # the one that the rival was carrying
    to_hit: int = STANDARD.hit
    to_wound: int = STANDARD.wound


class Banked(Event):
    kind: Literal["bank"] = "bank"
    seat: int
    goblin: str
    squig: str
    total: int  # the tribe's, with this one


class Struggled(Event):
    kind: Literal["struggle"] = "struggle"
    squig: str
    goblin: str
    path: tuple[XY, ...] = ()  # empty if it stays in the net
    needs: int = STANDARD.escape


class Reacted(Event):
    """A squig that starts its go touching a goblin bites him or flees."""

    kind: Literal["react"] = "react"
    squig: str
    goblin: str
    bites: bool
    needs: int = STANDARD.bite


class Bounced(Event):
    """Its dice are the bearing, and then the d6s for how far."""

    kind: Literal["bounce"] = "bounce"
    squig: str
    goblin: str | None = None  # whom it ran into
    path: tuple[XY, ...]
    length: int


class Bitten(Event):
    kind: Literal["bite"] = "bite"
    squig: str
    goblin: str
    path: tuple[XY, XY]  # from the squig to the goblin
    eaten: bool
    carrying: str | None  # the goblin's own catch, which goes free if he is eaten
    needs: int = STANDARD.eat


GameEvent = Annotated[
    TribeReady
    | RoundStarted
    | CardsDealt
    | TurnStarted
    | Moved
    | NetThrown
    | Attacked
    | Banked
    | Struggled
    | Reacted
    | Bounced
    | Bitten,
    Field(discriminator="kind"),
]
