"""What can happen."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from games.kit.events import XY, Event
from games.slaughtership.rules.house_rules import STANDARD
from games.slaughtership.rules.position import Size, Thing

Cover = Literal["bramble", "tree", "carrots"]
Prize = Literal["choice-of-side", "first-turn"]


def _house_rule(standard: int) -> int:
    """One that a line quotes. It is written out only where it is not the standard."""
    return Field(standard, exclude_if=lambda value: value == standard)


class Placed(Event):
    kind: Literal["place"] = "place"
    seat: int
    what: Thing
    at: str
    piece: str = ""  # if it is a rabbit


class RolledOff(Event):
    """`seat` won it, and `dice` has one die for each seat."""

    kind: Literal["roll-off"] = "roll-off"
    seat: int
    prize: Prize


class SideChosen(Event):
    kind: Literal["choose"] = "choose"
    seat: int
    side: Size


class SideGiven(Event):
    """By a quick set-up."""

    kind: Literal["side"] = "side"
    seat: int
    side: Size


class TurnBegan(Event):
    begins_turn: ClassVar[bool] = True

    kind: Literal["turn"] = "turn"
    seat: int
    round: int


class Moved(Event):
    """It has a die if it crossed a hedge."""

    kind: Literal["move"] = "move"
    seat: int
    piece: str
    path: tuple[XY, ...]  # three squares long on a road
    to: str
    tripped: bool
    into: Cover | None
    hedge_trip: int = _house_rule(STANDARD.hedge_trip)


class Shot(Event):
    """`dice` has the roll and any reroll."""

    kind: Literal["shoot"] = "shoot"
    seat: int
    piece: str
    target: str
    path: tuple[XY, ...]
    distance: int
    lost: int  # luck: the target's, or the shooter's on a backfire
    save: int | None  # the roll for a tree
    backfire: bool
    fled: bool
    # What the chance depended on. Shots stored without them have no chance to show.
    may_reroll: bool | None = None
    sheltered: bool = False  # by a tree
    tree_save: int = _house_rule(STANDARD.tree_save)


class Kicked(Event):
    """`dice` has the kicker's roll, then the target's."""

    kind: Literal["kick"] = "kick"
    seat: int
    piece: str
    target: str
    path: tuple[XY, ...]  # the kicker, the target and the square behind
    to: str
    won: bool
    felled: bool
    wins_ties: bool | None = None  # None in kicks stored without it


class StoodUp(Event):
    kind: Literal["stand"] = "stand"
    seat: int
    piece: str


class TurnEnded(Event):
    """Early, by the player's choice."""

    kind: Literal["end"] = "end"
    seat: int


GameEvent = Annotated[
    Placed | RolledOff | SideChosen | SideGiven | TurnBegan | Moved | Shot | Kicked | StoodUp | TurnEnded,
    Field(discriminator="kind"),
]
