"""A game's answer to a gesture: the exact actions meant, a card that explains them, and marks to draw."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, Literal, TypeVar

from games.kit.events import XY, Event
from games.kit.offers import Gesture
from games.kit.scene import Piece, Sprite
from games.kit.text import Text, msg

A_co = TypeVar("A_co", covariant=True)
Tone = Literal["plain", "good", "danger"]


@dataclass(frozen=True)
class Hotspot:
    """A place to tap next. Taps near it snap to it, and the keyboard can reach it."""

    at: XY
    radius: float
    label: Text
    gesture: Gesture  # holds no point; its choices are added to those in hand
    look: Literal["dot", "brackets", "ring", "bare"] = "dot"  # bare: over a mark that speaks for itself

    def is_chosen(self, gesture: Gesture) -> bool:
        """Whether a tap on it would leave the same gesture in hand."""
        own = self.gesture
        same_aim = (own.cell, own.target, own.point) == (gesture.cell, gesture.target, gesture.point)
        return same_aim and own.but(choices=gesture.choices | own.choices) == gesture


@dataclass(frozen=True)
class Tag:
    at: XY
    text: Text
    above: float = 0  # how far up the screen it stands, to clear a piece
    strong: bool = False


@dataclass(frozen=True)
class Arrow:
    path: Sequence[XY]
    tone: Tone = "plain"


@dataclass(frozen=True)
class Tape:
    path: Sequence[XY]
    text: Text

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
    text: Text = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Holding:
    """The pieces that the gesture turns out to mean, if more than it names."""

    pieces: Sequence[str]


@dataclass(frozen=True)
class CloseUp:
    """Places too close together to tap, which the board zooms in on."""

    places: Sequence[XY]


@dataclass(frozen=True)
class Sling:
    """Dragging the piece in hand pulls it back, to aim `reach` times as far the other way."""

    reach: float


# A Piece is one that exists only in the plan so far, such as in a secret set-up that is not yet locked in.
Mark = Hotspot | Tag | Arrow | Tape | Ghost | Footprints | Zone | Sprite | Piece | Holding | CloseUp | Sling


@dataclass(frozen=True)
class Fact:
    """A modifier, or something that the action sets off. A card's facts make a small table."""

    label: Text
    value: Text
    rule: str = ""
    detail: bool = False  # so a phone keeps it behind the card's Details button


@dataclass(frozen=True)
class Note:
    """Background. A phone shows a card's first note if there is room, and keeps the rest behind Details."""

    text: Text
    rule: str = ""


@dataclass(frozen=True)
class Caution:
    """What the player would be sorry not to have known."""

    text: Text
    rule: str = ""


@dataclass(frozen=True)
class Meter:
    label: Text
    used: int
    most: int


@dataclass(frozen=True)
class Choice:
    """A setting on the card. The value picked comes back in the gesture's `choices`."""

    name: str
    label: Text
    value: str
    among: Sequence[tuple[str, Text]]  # (value, label)


@dataclass(frozen=True)
class Stepper:
    """A number on the card, which comes back in `choices` too."""

    name: str
    label: Text
    value: int
    least: int
    most: int


@dataclass(frozen=True)
class Button:
    label: Text
    gesture: Gesture
    seeded: bool = False  # each press adds a random `seed`, known to nobody else, to the gesture's choices


Row = Fact | Note | Caution | Meter | Stepper | Choice | Button
Part = TypeVar("Part", bound=Row | Mark)
CONFIRM = msg("Confirm")


@dataclass(frozen=True)
class Plan(Generic[A_co]):
    """With no actions, a plan only shows what the piece or tool in hand can do."""

    title: Text
    actions: Sequence[A_co] = ()
    rows: Sequence[Row] = ()  # the card shows them kind by kind, and leaves out empty notes and cautions
    marks: Sequence[Mark] = ()
    kicker: Text = ""  # a few words beneath the title
    portrait: str = ""  # the piece shown on the card
    prompt: Text = ""  # replaces the seat's prompt meanwhile
    aim: Text = ""  # the label beside the chance of a good result, as in "to hurt"
    shows_odds: bool = True  # False where the rows give the odds that matter
    chance: Fraction | None = None  # of the aim, where the odds are not shown
    confirm: Text = CONFIRM
    # It needs no confirming. A tap on the board is confirmed even so, if it would roll dice or end the turn.
    at_once: bool = False
    # The position and events that its actions lead to, if they roll no dice and the game has played them.
    played: tuple[Any, tuple[Event, ...]] | None = field(default=None, repr=False, compare=False)

    def all(self, *kinds: type[Part]) -> list[Part]:
        """Its rows or marks of these kinds."""
        return [part for part in (*self.rows, *self.marks) if isinstance(part, kinds)]
