"""What happened, as data; and how a game narrates it, as a sentence and as cues for the board."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from games.kit.model import Model
from games.kit.text import Text

XY = tuple[float, float]  # in the game's own unit: x east, y north
Gait = Literal["glide", "walk", "hop", "bounce", "gallop", "bolt"]
Sound = Literal["", "step", "musket", "cannon", "net", "bite", "kick", "hooves", "bleat", "capture"]


class Event(Model):
    """Each kind is a subclass, with its facts as fields and its `kind` as a literal.

    Events are stored with the match and narrated afresh on each reading, so they hold ids and no prose.
    """

    begins_turn: ClassVar[bool] = False  # it restarts the clock, even if the same seat is to act

    kind: str
    seat: int | None = None
    rule: str = ""  # the one that best explains it
    also: tuple[str, ...] = ()  # every other rule that decided it
    dice: tuple[int, ...] = ()
    secret: bool = False  # only `seat` may see it
    reveals: bool = False  # it lays a secret open

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.rule, *self.also))))

    def seen_by(self, viewer: int | None) -> bool:
        return not self.secret or viewer == self.seat


class Resigned(Event):
    kind: Literal["resign"] = "resign"
    seat: int


@dataclass(frozen=True)
class Die:
    face: int
    seat: int | None = None  # whose colour it has
    sides: int = 6
    bearing: float | None = None  # the way that its face points; it is then drawn as a compass


@dataclass(frozen=True)
class Need:
    """One throw of a roll, and what it must show."""

    label: Text
    text: Text  # as in "needs 4 or more"
    dice: int = 1  # it takes the next so many of the roll's
    landed: Text = ""  # in place of the label, once they lie still


@dataclass(frozen=True)
class Chance:
    share: Fraction
    text: Text  # as in "50% to catch it"


@dataclass(frozen=True)
class Roll:
    """Its verdict is held back until the next `Shout`, or the end of the line. The deed goes between."""

    title: Text
    verdict: Text
    dice: tuple[Die, ...]
    needs: tuple[Need, ...] = ()  # with none, the dice are thrown all at once
    chance: Chance | None = None  # as it stood before the first throw
    pieces: tuple[str, ...] = ()  # those that it is about, to be kept in view and clear of the dice
    path: tuple[XY, ...] = ()  # likewise, places
    cards: bool = False  # dealt as number cards, not thrown


@dataclass(frozen=True)
class Travel:
    piece: str
    path: tuple[XY, ...]
    gait: Gait = "glide"
    together: bool = False  # the next cue starts without waiting for this one


@dataclass(frozen=True)
class Missile:
    """A musket's ball if a piece fires it, a cannon's if it is also lobbed, and otherwise one that rolls."""

    path: tuple[XY, ...]
    piece: str = ""
    lobbed: bool = False
    hits: bool = False


@dataclass(frozen=True)
class Strike:
    """One piece goes for another at close quarters, and stays where it was."""

    piece: str
    target: str
    deed: Literal["bite", "kick", "blow", "net"]
    hits: bool = True


@dataclass(frozen=True)
class Blast:
    path: tuple[XY, ...]  # its one point
    radius: float


@dataclass(frozen=True)
class Cloud:
    """It billows round a piece."""

    piece: str
    of: Literal["smoke", "dust"]
    sound: Sound = ""


@dataclass(frozen=True)
class Shout:
    """A word that pops up over a piece."""

    piece: str
    text: Text
    sound: Sound = ""


@dataclass(frozen=True)
class Leave:
    piece: str
    manner: Literal["topple", "flee", "vanish"] = "topple"
    sound: Sound = ""
    together: bool = False


Cue = Roll | Travel | Missile | Strike | Blast | Cloud | Shout | Leave


@dataclass(frozen=True)
class Narration:
    """A line of the play-by-play. Its argument `who`, if it has one, is shown in bold."""

    text: Text
    cues: tuple[Cue, ...] = ()
    heading: bool = False
    weight: Literal["small", "plain", "big"] = "plain"  # the log plays down the small, and marks the big
