"""The contract between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter

from games.kit.ai.styles import PLAIN_STYLES, Styles
from games.kit.dice import Dice
from games.kit.events import Event, Telling
from games.kit.model import Model, Seat
from games.kit.odds import CERTAIN, Result
from games.kit.offers import Gesture, Offer
from games.kit.plans import Plan
from games.kit.scene import Scene


class BaseOptions(Model):
    """For a game with a set-up."""

    setup: Literal["quick", "full"] = Field(
        "quick",
        title="Set-up",
        json_schema_extra={"labels": ["Quick: start at once", "Full: set it up yourselves"]},
    )


class BasePosition(Model):
    resigned: tuple[Seat, ...] = ()


P = TypeVar("P", bound=BasePosition)
A = TypeVar("A", bound=Model)
Opts = TypeVar("Opts", bound=Model)


class Step(NamedTuple, Generic[P]):
    position: P
    events: tuple[Event, ...] = ()

    def then(self, later: "Step[P]") -> "Step[P]":
        return Step(later.position, self.events + later.events)


class Outcome(Model):
    winners: tuple[int, ...]  # a draw lists every seat that shares it
    reason: str
    scores: tuple[int, ...] | None = None

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


@dataclass(frozen=True)
class Prompt:
    text: str  # for the seat itself: "Pick a piece."
    doing: str  # for the others, after the player's name: "is moving."
    count: tuple[str, int, int] | None = None  # ("Action", 2, 3)
    start: Gesture | None = None  # what the seat has in hand to begin with


@dataclass(frozen=True)
class TurnTime:
    seconds: float
    warnings: tuple[int, ...] = ()  # seconds left


@dataclass(frozen=True)
class About:
    id: str
    title: str
    blurb: str
    goal: str
    credit: str
    seats: range
    minutes: int
    difficulty: Literal[1, 2, 3]
    age: int  # the youngest that it suits
    over_rule: str  # the rule that refuses an action after the end
    unit: str = ""  # of length, if it is measured freely; its board then has a ruler and zoom
    counts_points: bool = False  # the first row of its standing is the score
    lasso: bool = False  # a loop drawn on the board picks up every piece inside it
    first_game: Mapping[str, Any] = field(default_factory=dict)  # options for a one-tap game
    lists_actions: bool = False  # offers list every legal action
    key: str = ""  # to marks on the pieces that do not explain themselves
    note: str = ""  # whose part is whose, where Trestle adds much of its own


class Ruleset(ABC, Generic[P, A, Opts]):
    """A game. Every member is pure. A `view` is a position with what one viewer may not know left out."""

    about: About
    options: TypeAdapter[Opts]  # titles, descriptions and `labels` become the form for a new table
    positions: TypeAdapter[P]
    actions: TypeAdapter[A]
    version = 1  # goes up when a recorded action could play out differently

    # The rules.

    @abstractmethod
    def setup(self, seats: int, options: Opts, dice: Dice, /) -> Step[P]:
        """The opening position."""

    @abstractmethod
    def adopt(self, position: P, seats: int, options: Opts, /) -> P:
        """A chosen position, completed from `seats` and `options`. Raises Malformed if it is impossible."""

    @abstractmethod
    def prompts(self, position: P, /) -> Mapping[int, Prompt]:
        """Each seat that may act, and what it is asked. Empty exactly when the game is over."""

    @abstractmethod
    def apply(self, position: P, seat: int, action: A, dice: Dice, /) -> Step[P]:
        """The only judge. Raises IllegalAction before any die is rolled. Not called after the end."""

    @abstractmethod
    def outcome(self, position: P, /) -> Outcome | None:
        """The result, counting resignations, or None while the game goes on."""

    def view(self, position: P, viewer: int | None, /) -> P:
        """What a seat or a spectator (None) may know. All output is built from a view."""
        return position

    # What the table needs.

    def resign(self, position: P, seat: int, dice: Dice, /) -> Step[P]:
        """ALL-1. A game for three or more also clears the seat's figures away."""
        return Step(position.but(resigned=(*position.resigned, seat)))

    @abstractmethod
    def call_time(self, position: P, /) -> P:
        """ALL-2: make the round in progress the last."""

    def is_setting_up(self, position: P, /) -> bool:
        """Whether the players are still making the choices of a full set-up."""
        return False

    def default_action(self, view: P, seat: int, /) -> A | None:
        """What is played for a seat whose time runs out: ending the turn, where that is on offer."""
        ending = [offer.action for offer in self.offers(view, seat) if offer.verb == "end"]
        return self.actions.validate_python(ending[0]) if ending else None

    def time_allowed(self, position: P, /) -> TurnTime | None:
        """What the game's own rules allow for the turn that is starting, at a table with a live clock."""
        return None

    def swapping_sides(self, position: P, /) -> Mapping[str, Any]:
        """Options that a rematch needs for each player to get another side, once all have moved a seat."""
        return {}

    # Playing by gesture. These are only asked about a seat that may act.

    @abstractmethod
    def offers(self, view: P, seat: int, /) -> Sequence[Offer]:
        """What can be done now."""

    def openings(self, view: P, seat: int, /) -> Sequence[Offer]:
        """For every frame: the buttons, and any one offer for each piece. Its blank may be left out."""
        return self.offers(view, seat)

    @abstractmethod
    def plan(self, view: P, seat: int, gesture: Gesture, /) -> Plan[A]:
        """The legal actions that a rough gesture means. Raises IllegalAction if it means none."""

    @abstractmethod
    def gesture_for(self, view: P, actions: Sequence[A], /) -> Gesture:
        """The gesture that asks for these actions, or for the nearest legal thing."""

    def result(self, view: P, step: Step[P], /) -> Result:
        """The row of the odds to which a step from `view` belongs."""
        return CERTAIN

    # Showing it.

    @abstractmethod
    def scene(self, view: P, viewer: int | None, /) -> Scene:
        """What to draw, from the viewer's own side."""

    @abstractmethod
    def tell(self, event: Event, names: Sequence[str], /) -> Telling:
        """An event in plain words. `names` are the players', by seat."""

    # The computer player.

    styles: Styles = PLAIN_STYLES  # how each level thinks; `random` just picks one of the candidates

    @abstractmethod
    def candidates(self, view: P, seat: int, dice: Dice, /) -> Sequence[Sequence[A]]:
        """Legal lists of actions worth weighing: at least one. `dice` are the computer's own."""

    @abstractmethod
    def evaluate(self, view: P, seat: int, /) -> float:
        """How good an unfinished position is for the seat, well within ±100,000."""


Game = Ruleset[Any, Any, Any]


def last_seat_left(position: BasePosition, seats: int) -> Outcome | None:
    """ALL-1."""
    left = tuple(seat for seat in range(seats) if seat not in position.resigned)
    reason = "The loser resigned." if seats == 2 else "All but the winner resigned."
    return Outcome(winners=left, reason=reason) if len(left) == 1 else None
