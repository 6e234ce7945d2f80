"""A game's answer to a gesture: the exact actions meant, a card that explains them, and marks to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from games.kit.events import XY
from games.kit.offers import Gesture
from games.kit.scene import Piece, Sprite

A_co = TypeVar("A_co", covariant=True)
Tone = Literal["plain", "good", "danger"]


@dataclass(frozen=True)
class Hotspot:
    """A place to tap next. Taps near it snap to it, and the keyboard can reach it."""

    at: XY
    radius: float
    label: str
    gesture: Gesture  # holds no point; its choices are added to those in hand
    look: Literal["dot", "brackets", "ring", "bare"] = "dot"  # bare: over a mark that speaks for itself


@dataclass(frozen=True)
class Tag:
    at: XY
    text: str
    above: float = 0  # how far up the screen it stands, to clear a piece
    strong: bool = False


@dataclass(frozen=True)
class Arrow:
    path: Sequence[XY]
    tone: Tone = "plain"


@dataclass(frozen=True)
class Tape:
    path: Sequence[XY]
    text: str

    @property
    def middle(self) -> XY:
        (x, y), (to_x, to_y) = self.path[(len(self.path) - 1) // 2], self.path[len(self.path) // 2]
        return (x + to_x) / 2, (y + to_y) / 2


@dataclass(frozen=True)
class Ghost:
    piece: str
    at: XY


@dataclass(frozen=True)
class Footprints:
    """Where a crowd would stand: far lighter to draw than a ghost for each."""

    spots: Sequence[XY]
    radius: float
    seat: int


@dataclass(frozen=True)
class Zone:
    outline: Sequence[XY]
    text: str = ""
    tone: Tone = "plain"


# A Piece is one that exists only in the plan so far, such as in a secret set-up that is not yet locked in.
Mark = Hotspot | Tag | Arrow | Tape | Ghost | Footprints | Zone | Sprite | Piece


@dataclass(frozen=True)
class Choice:
    """A setting on the card. The value picked comes back in the gesture's `choices`."""

    name: str
    label: str
    value: str
    among: Sequence[tuple[str, str]]  # (value, label)


@dataclass(frozen=True)
class Stepper:
    """A number on the card, which comes back in `choices` too."""

    name: str
    label: str
    value: int
    least: int
    most: int


@dataclass(frozen=True)
class Button:
    label: str
    gesture: Gesture
    seeded: bool = False  # each press adds a random `seed`, known to nobody else, to the gesture's choices


@dataclass(frozen=True)
class Plan(Generic[A_co]):
    """With no actions, a plan only shows what the piece or tool in hand can do."""

    title: str
    actions: Sequence[A_co] = ()
    kicker: str = ""  # a small line above the title
    detail: str = ""
    facts: Sequence[tuple[str, str]] = ()  # a small table: modifiers, or what the action sets off
    prompt: str = ""  # replaces the seat's prompt meanwhile
    aim: str = ""  # completes the chance of a good result, as in "67% to hurt"
    confirm: str = "Confirm"
    art: str = ""  # on the confirming button
    portrait: str = ""  # the piece shown on the card
    warning: str = ""
    marks: Sequence[Mark] = ()
    choices: Sequence[Choice] = ()
    steppers: Sequence[Stepper] = ()
    meter: tuple[str, int, int] | None = None  # ("Points", 60, 75)
    buttons: Sequence[Button] = ()
    holds: Sequence[str] = ()  # the pieces that the gesture turns out to mean, if more than it names
    close_up: Sequence[XY] = ()  # places too close together to tap, which the board zooms in on
    own_odds: bool = False  # `facts` gives the odds that matter, in place of a row for each result
    sling: float = 0  # dragging the piece pulls it back, to aim this many times as far the other way
    # It needs no confirming. A tap on the board is confirmed even so, if it would roll dice or end the turn.
    at_once: bool = False
