"""What can happen."""

from typing import Annotated, Literal

from pydantic import Field

from games.cannonbelles.rules.house_rules import STANDARD
from games.cannonbelles.rules.position import Census, Edge
from games.kit.events import XY, Event
from games.kit.model import Model

Prize = Literal["arranging", "first-turn"]


def _quoting(standard: int) -> int:
    """A house rule that an event's telling needs. Like the rules themselves, it is stored only if changed."""
    return Field(standard, exclude_if=lambda value: value == standard)


class ArmyEvent(Event):
    """Something that one army did."""

    seat: int


class RolledOff(ArmyEvent):
    """`seat` won."""

    kind: Literal["roll-off"] = "roll-off"
    prize: Prize
    seats: tuple[int, ...]  # who rolled


class FieldArranged(ArmyEvent):
    kind: Literal["arranged"] = "arranged"


class EdgeChosen(ArmyEvent):
    kind: Literal["edge"] = "edge"
    edge: Edge


class ArmyBought(ArmyEvent):
    kind: Literal["bought"] = "bought"
    figures: Census


class ArmyDeployed(ArmyEvent):
    kind: Literal["deployed"] = "deployed"


class ArmiesRevealed(Event):
    kind: Literal["revealed"] = "revealed"


class TurnBegun(ArmyEvent):
    begins_turn = True

    kind: Literal["turn"] = "turn"
    round: int


class Moved(ArmyEvent):
    paths: dict[str, tuple[XY, ...]]
    figures: Census  # of a haul, only the load
    length: int  # of the longest path, in hundredths of an inch
    halted: int  # how many stopped short, at an enemy


class Marched(Moved):
    kind: Literal["march"] = "march"


class Hauled(Moved):
    kind: Literal["haul"] = "haul"


class Aim(Model):
    """A shot as it stood before the dice."""

    muzzle: XY
    at: XY
    hitting: dict[int, tuple[int, ...]]  # for each line total that can hit the enemy, the lengths that do


class Shot(ArmyEvent):
    cannon: str
    aim: Aim | None = None  # None while odds are worked out, and in shots stored without it


class Misfired(Shot):
    kind: Literal["misfire"] = "misfire"


class Fired(Shot):
    kind: Literal["fire"] = "fire"
    path: tuple[XY, ...]  # the muzzle, and then the ball's trail from where it lands
    fallen: tuple[tuple[str, int], ...]  # each figure, and the point of the trail at which it falls
    enemies: Census
    friends: Census
    blown_up: str | None = None  # the cannon that the ball landed on
    blast: int = _quoting(STANDARD.blast)


class MeleeFought(ArmyEvent):
    kind: Literal["melee"] = "melee"
    enemy: int
    first_charger: str
    chargers_worth: int
    defenders_worth: int
    isolation: int = _quoting(STANDARD.isolation)


class LossesTaken(ArmyEvent):
    kind: Literal["losses"] = "losses"
    enemy: int
    fallen: tuple[str, ...]
    chargers_fallen: Census
    defenders_fallen: Census
    prisoners: Census
    escort: str | None = None
    captor: int | None = None  # the escort's seat


class CannonCaptured(ArmyEvent):
    kind: Literal["gun-taken"] = "gun-taken"
    cannon: str
    enemy: int


class UnarmedCaught(ArmyEvent):
    kind: Literal["caught"] = "caught"
    escort: str
    figures: Census


class PrisonersBroughtHome(ArmyEvent):
    kind: Literal["captured"] = "captured"
    escort: str
    figures: Census
    points: int


class PrisonersFreed(Event):
    kind: Literal["freed"] = "freed"
    figures: Census


class Rearmed(ArmyEvent):
    kind: Literal["rearmed"] = "rearmed"
    figures: Census


class QueenSeized(ArmyEvent):
    kind: Literal["seized"] = "seized"
    queen: str
    enemy: int


class QueenImprisoned(ArmyEvent):
    kind: Literal["imprisoned"] = "imprisoned"
    queen: str
    enemy: int


class QueenRescued(ArmyEvent):
    kind: Literal["rescued"] = "rescued"
    queen: str


class FoodTaken(ArmyEvent):
    kind: Literal["take"] = "take"
    carrier: str
    food: str


class QueenFed(ArmyEvent):
    kind: Literal["feed"] = "feed"
    carrier: str
    queen: str
    owner: int  # the queen's seat
    eaten: int  # counting this meal
    points: int
    revived: Census


class MealsDigested(ArmyEvent):
    kind: Literal["digested"] = "digested"
    queen: str


GameEvent = Annotated[
    RolledOff
    | FieldArranged
    | EdgeChosen
    | ArmyBought
    | ArmyDeployed
    | ArmiesRevealed
    | TurnBegun
    | Marched
    | Hauled
    | Misfired
    | Fired
    | MeleeFought
    | LossesTaken
    | CannonCaptured
    | UnarmedCaught
    | PrisonersBroughtHome
    | PrisonersFreed
    | Rearmed
    | QueenSeized
    | QueenImprisoned
    | QueenRescued
    | FoodTaken
    | QueenFed
    | MealsDigested,
    Field(discriminator="kind"),
]
