"""The contract between a game and everything else: its `Rules`, its `Ui` and its `Bot`.

Every member is pure. A `view` is a position with what one viewer may not know left out.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from pydantic import Field, TypeAdapter

from games.kit.ai.styles import PLAIN_STYLES, Styles
from games.kit.dice import Dice
from games.kit.editing import Editor
from games.kit.events import Event, Narration
from games.kit.model import Model, Seat, ensure
from games.kit.odds import CERTAIN, Result
from games.kit.offers import Gesture, Offer
from games.kit.plans import Plan
from games.kit.scene import Scene
from games.kit.standing import Standing
from games.kit.story.tale import Highlight, Story, Tale
from games.kit.text import Message, Text, Unit, marked, msg


class BaseOptions(Model):
    """For a game with a set-up."""

    setup: Literal["quick", "full"] = Field(
        "quick",
        title=marked("Set-up"),
        json_schema_extra={"labels": [marked("Quick: start at once"), marked("Full: set it up yourselves")]},
    )


class BasePosition(Model):
    resigned: tuple[Seat, ...] = ()


P = TypeVar("P", bound=BasePosition)
A = TypeVar("A", bound=Model)
Opts = TypeVar("Opts", bound=Model)
P_contra = TypeVar("P_contra", bound=BasePosition, contravariant=True)
A_contra = TypeVar("A_contra", bound=Model, contravariant=True)
A_co = TypeVar("A_co", bound=Model, covariant=True)
Opts_contra = TypeVar("Opts_contra", bound=Model, contravariant=True)


class Step(NamedTuple, Generic[P]):
    position: P
    events: tuple[Event, ...] = ()

    def then(self, later: "Step[P]") -> "Step[P]":
        return Step(later.position, self.events + later.events)


class Outcome(Model):
    winners: tuple[int, ...]  # a draw lists every seat that shares it
    cause: str  # an id, such as "last-round", which `explain` puts into words
    scores: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Prompt:
    text: Text  # for the seat itself: "Pick a piece."
    doing: Message  # for the others. The table gives it the player's name: "{who} is moving."
    count: tuple[Text, int, int] | None = None  # ("Action 2 of 3", 2, 3)
    start: Gesture | None = None  # what the seat has in hand to begin with


@dataclass(frozen=True)
class TurnTime:
    seconds: float
    warnings: tuple[int, ...] = ()  # seconds left


@dataclass(frozen=True)
class ShortGame:
    """The options that make a game short enough for a demo day."""

    options: Mapping[str, Any]
    minutes: int


@dataclass(frozen=True)
class About:
    id: str
    title: Text
    blurb: Text
    goal: Text
    credit: Text
    seats: range
    minutes: int
    difficulty: Literal[1, 2, 3]
    age: int  # the youngest that it suits
    over_rule: str  # the rule that refuses an action after the end
    unit: Unit | None = None  # of length, if it is measured freely; its board then has a ruler and zoom
    counts_points: bool = False  # the first row of its standing is the score
    lasso: bool = False  # a loop drawn on the board picks up every piece inside it
    first_game: Mapping[str, Any] = field(default_factory=dict)  # options for a one-tap game
    short_game: ShortGame | None = None  # without one, a demo day gives the table a time limit
    # If one side is the stronger: the options that tie the sides to the seats. A league then plays both ways.
    uneven_sides: Mapping[str, Any] = field(default_factory=dict)
    lists_actions: bool = False  # offers list every legal action
    key: Text = ""  # to marks on the pieces that do not explain themselves
    endings: Mapping[str, Text] = field(default_factory=dict)  # a few words for each cause, for a playtest
    original: str = ""  # the address of its author's own rules
    named_figures: bool = False  # its figures have names of their own, which their players may change
    demo_day_scenario: str = ""  # the one of its scenarios that a demo day offers first
    note: Text = ""  # whose part is whose, where Trestle adds much of its own


class Rules(Protocol[P, A_contra, Opts_contra]):
    """All that decides a match."""

    @abstractmethod
    def setup(self, seats: int, options: Opts_contra, dice: Dice, /) -> Step[P]:
        """The opening position."""

    @abstractmethod
    def validate(self, position: P, seats: int, options: Opts_contra, /) -> P:
        """A chosen position, completed from `seats` and `options`. Raises Malformed if it is impossible."""

    @abstractmethod
    def prompts(self, position: P, /) -> Mapping[int, Prompt]:
        """Each seat that may act, and what it is asked. Empty exactly when the game is over."""

    @abstractmethod
    def apply(self, position: P, seat: int, action: A_contra, dice: Dice, /) -> Step[P]:
        """The only judge. Raises IllegalAction before any die is rolled. Not called after the end."""

    @abstractmethod
    def outcome(self, position: P, /) -> Outcome | None:
        """The result, counting resignations, or None while the game goes on."""

    @abstractmethod
    def standing(self, position: P, /) -> Standing | None:
        """Who would win if the players stopped and scored now. None while there is nothing to score."""

    @abstractmethod
    def call_time(self, position: P, /) -> P:
        """ALL-2: make the round in progress the last."""


class Ui(Protocol[P_contra, A]):
    """What people see, and what their gestures mean. Only a seat that may act has offers and plans."""

    @abstractmethod
    def offers(self, view: P_contra, seat: int, /) -> Sequence[Offer]:
        """What can be done now."""

    @abstractmethod
    def plan(self, view: P_contra, seat: int, gesture: Gesture, /) -> Plan[A]:
        """The legal actions that a rough gesture means. Raises IllegalAction if it means none."""

    @abstractmethod
    def gesture_for(self, view: P_contra, actions: Sequence[A], /) -> Gesture:
        """The gesture that asks for these actions, or for the nearest legal thing."""

    @abstractmethod
    def scene(self, view: P_contra, viewer: int | None, /) -> Scene:
        """What to draw, from the viewer's own side."""

    @abstractmethod
    def narrate(self, event: Any, names: Sequence[Text], /) -> Narration:
        """One of the game's own events, in plain words. `names` are the players', by seat."""

    @abstractmethod
    def explain(self, view: P_contra, outcome: Outcome, names: Sequence[Text], /) -> Text:
        """Why the game ended so, in words that are true for every reader. Not asked of a resignation."""


class Bot(Protocol[P_contra, A_co]):
    """What the computer player needs to know of the game."""

    @abstractmethod
    def candidates(self, view: P_contra, seat: int, dice: Dice, /) -> Sequence[Sequence[A_co]]:
        """Legal lists of actions worth weighing: at least one. `dice` are the computer's own."""

    @abstractmethod
    def evaluate(self, view: P_contra, seat: int, /) -> float:
        """How good an unfinished position is for the seat, well within ±100,000."""


class Ruleset(Rules[P, A, Opts], Ui[P, A], Bot[P, A]):
    """A game. A small one writes the three parts' members as methods; a larger one names three modules.

    The members here have defaults, which either kind may replace. `games.kit.reserved` lists the names
    that a game must leave to the table.
    """

    about: About
    options: TypeAdapter[Opts]  # titles, descriptions and `labels` become the form for a new table
    positions: TypeAdapter[P]
    actions: TypeAdapter[A]
    events: TypeAdapter[Any]  # of all its kinds of Event
    version = 1  # goes up when a recorded action could play out differently
    editor: Editor[P] | None = None  # without one, the workshop offers only its options and house rules
    styles: Styles = PLAIN_STYLES  # how each level thinks; `random` just picks one of the candidates

    def __init_subclass__(
        cls,
        rules: Rules[P, A, Opts] | None = None,
        ui: Ui[P, A] | None = None,
        bot: Bot[P, A] | None = None,
    ) -> None:
        """Each function that one of the modules exports becomes the member of that name."""
        super().__init_subclass__()
        for module in filter(None, (rules, ui, bot)):
            for name in vars(module)["__all__"]:
                if not hasattr(Ruleset, name):
                    raise TypeError(f"{cls.__name__}: a ruleset has no member {name!r}")
                member = getattr(module, name)
                setattr(cls, name, staticmethod(member) if callable(member) else member)

    # Rules.

    def validate(self, position: P, seats: int, options: Opts, /) -> P:
        """Any position of the right shape will do, so long as it asks only seats that are playing."""
        playing = set(range(seats)) - set(position.resigned)
        ensure(self.prompts(position).keys() <= playing, "turn", msg("must be a seat that is playing"))
        return position

    def prompts(self, position: P, /) -> Mapping[int, Prompt]:
        """For a position whose field `turn` is the one seat to act."""
        prompt = Prompt(msg("Choose what to do."), msg("{who} is thinking."))
        return {} if self.outcome(position) else {vars(position)["turn"]: prompt}

    def standing(self, position: P, /) -> Standing | None:
        """Nothing is scored, so the table shows no leader and does not offer to stop and score."""
        return None

    def call_time(self, position: P, /) -> P:
        """It cannot know what a round is. See `has_last_round`."""
        return position

    @property
    def has_last_round(self) -> bool:
        """Without a `call_time` of its own, a game ends as it stands the moment that time is called."""
        return type(self).call_time is not Ruleset.call_time

    def view(self, position: P, viewer: int | None, /) -> P:
        """What a seat or a spectator (None) may know. All output is built from a view."""
        return position

    def resign(self, position: P, seat: int, dice: Dice, /) -> Step[P]:
        """ALL-1. A game for three or more also clears the seat's figures away."""
        return Step(position.but(resigned=(*position.resigned, seat)))

    def is_setting_up(self, position: P, /) -> bool:
        """Whether the players are still making the choices of a full set-up."""
        return False

    def progress(self, position: P, /) -> tuple[int, int] | None:
        """The round in progress and the number of rounds, if the game lasts a set number. Not for set-up."""
        return None

    def default_action(self, view: P, seat: int, /) -> A | None:
        """What is played for a seat whose time runs out: its `end_button`, where that is on offer."""
        ending = [offer.action for offer in self.offers(view, seat) if offer.ends_turn]
        return self.actions.validate_python(ending[0]) if ending else None

    def time_allowed(self, position: P, /) -> TurnTime | None:
        """What the game's own rules allow for the turn that is starting, at a table with a live clock.

        An option that switches this on has `"clock": true` in its schema, so that the form can place it.
        """
        return None

    def swapping_sides(self, position: P, /) -> Mapping[str, Any]:
        """Options that a rematch needs for each player to get another side, once all have moved a seat."""
        return {}

    def upgraded_event(self, fields: dict[str, Any], /) -> dict[str, Any]:
        """An event stored in format 1, with its untyped facts among its fields, as `events` reads it now."""
        return fields

    # Ui.

    def explain(self, view: P, outcome: Outcome, names: Sequence[Text], /) -> Text:
        """It can say who won, but not why."""
        if len(outcome.winners) == 1:
            return msg("{who} won the game.", who=names[outcome.winners[0]])
        return msg("The game ended with no single winner.")

    def openings(self, view: P, seat: int, /) -> Sequence[Offer]:
        """For every frame: the buttons, and any one offer for each piece. Its blank may be left out."""
        return self.offers(view, seat)

    def result(self, view: P, step: Step[P], /) -> Result:
        """The row of the odds to which a step from `view` belongs."""
        return CERTAIN

    def story(self, tale: Tale[P], /) -> Story | None:
        """A battle report's words, all true of the match. Without any, it gets a plain headline."""
        return None

    def highlight(self, view: P, events: Sequence[Event], names: Sequence[Text], /) -> Highlight | None:
        """For one step's events, and the spectators' view after it. None for a step of no great note."""
        return None

    # Bot.

    def candidates(self, view: P, seat: int, dice: Dice, /) -> Sequence[Sequence[A]]:
        """Every action that the offers list. A game whose offers leave some to `plan` needs its own."""
        listed = [action for offer in self.offers(view, seat) for action in offer.listed()]
        return [[self.actions.validate_python(action)] for action in listed]

    def evaluate(self, view: P, seat: int, /) -> float:
        """The seat's lead in the standing, whose later rows count for less. Without one, all is level."""
        standing, worth = self.standing(view), 0.0
        for index, row in enumerate(standing.rows if standing else ()):
            rivals = [value for other, value in enumerate(row.values) if other not in (seat, *view.resigned)]
            worth += (row.values[seat] - max(rivals, default=0)) / 100**index
        return worth


Game = Ruleset[Any, Any, Any]
RESIGNATION = "resignation"


def last_seat_left(position: BasePosition, seats: int) -> Outcome | None:
    """ALL-1."""
    left = tuple(seat for seat in range(seats) if seat not in position.resigned)
    return Outcome(winners=left, cause=RESIGNATION) if len(left) == 1 else None
