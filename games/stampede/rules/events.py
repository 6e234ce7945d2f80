"""What can happen. Places are in centimetres, and a `length` is in hundredths of one."""

from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from games.kit.events import XY, Event
from games.stampede.rules.ground import GroundKind
from games.stampede.rules.house_rules import STANDARD
from games.stampede.rules.position import Group
from games.stampede.rules.profiles import FigureKind

# Why a stampeding animal stopped where it did. Empty if it went its full distance.
Stop = Literal["", "soldier", GroundKind, "edge", "crowded", "fell-back"]


class Leg(NamedTuple):
    """One figure's share of a move that several make together."""

    piece: str
    start: XY
    end: XY


class RolledOff(Event):
    kind: Literal["roll-off"] = "roll-off"
    seat: int  # the winner
    head_start: int = STANDARD.head_start  # the loser's


class Ready(Event):
    kind: Literal["ready"] = "ready"
    seat: int


class TurnBegan(Event):
    begins_turn: ClassVar[bool] = True

    kind: Literal["turn"] = "turn"
    seat: int
    round: int


class GotUp(Event):
    kind: Literal["up"] = "up"
    piece: str


class Marched(Event):
    kind: Literal["march"] = "march"
    piece: str
    path: tuple[XY, ...]
    length: int
    double: bool


class Herded(Event):
    kind: Literal["herd"] = "herd"
    piece: str
    target: str
    group: Group
    legs: tuple[Leg, ...]
    length: int
    run: bool


class Driven(Event):
    kind: Literal["drive"] = "drive"
    piece: str
    target: str
    group: Group
    heading: float


class Fired(Event):
    kind: Literal["fire"] = "fire"
    piece: str
    target: str
    path: tuple[XY, XY]
    chance: int  # out of 100
    hit: bool


class Reloaded(Event):
    kind: Literal["reload"] = "reload"
    piece: str


class Fought(Event):
    kind: Literal["fight"] = "fight"
    seat: int
    piece: str
    target: str
    path: tuple[XY, XY]
    totals: tuple[int, int]  # the attacker's first


class Wounded(Event):
    kind: Literal["wound"] = "wound"
    piece: str
    left: int


class Removed(Event):
    """`seat` is the figure's own, so an animal has none."""

    kind: Literal["removed"] = "removed"
    piece: str
    figure: FigureKind
    by: int | None  # the side that dealt the last wound, or None for an animal


class TookFright(Event):
    kind: Literal["fright"] = "fright"
    groups: tuple[Group, ...]


class BoltingBegan(Event):
    kind: Literal["bolting"] = "bolting"


class Bolted(Event):
    kind: Literal["bolt"] = "bolt"
    group: Group


class TurnedAside(Event):
    kind: Literal["turn-aside"] = "turn-aside"
    group: Group


class Ran(Event):
    """One straight stretch of a stampede."""

    kind: Literal["run"] = "run"
    group: Group
    legs: tuple[Leg, ...]
    length: int
    stop: Stop


class Trampled(Event):
    """The melee of an animal (`piece`) with a soldier (`target`, of `seat`), whoever won it."""

    kind: Literal["trample"] = "trample"
    piece: str
    target: str
    totals: tuple[int, int]  # the animal's first
    outnumbered: bool


class WentIntoPen(Event):
    kind: Literal["penned"] = "penned"
    seat: int
    group: Group
    points: int


class ProvostsCame(Event):
    kind: Literal["provosts"] = "provosts"


class RolledForLamb(Event):
    kind: Literal["lamb"] = "lamb"
    seat: int
    points: int


class FoundNoLamb(Event):
    kind: Literal["no-lamb"] = "no-lamb"


SoldierEvent = GotUp | Marched | Herded | Driven | Fired | Reloaded | Fought
LivestockEvent = TookFright | BoltingBegan | Bolted | TurnedAside | Ran | Trampled | WentIntoPen
MatchEvent = RolledOff | Ready | TurnBegan | ProvostsCame | RolledForLamb | FoundNoLamb
GameEvent = Annotated[
    SoldierEvent | LivestockEvent | MatchEvent | Wounded | Removed, Field(discriminator="kind")
]
