"""What happened, as data; and how a game narrates it, as a sentence and as cues for the board."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from games.kit.model import Model
from games.kit.text import Text

XY = tuple[float, float]  # in the game's own unit: x east, y north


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
class Roll:
    title: Text
    verdict: Text
    dice: tuple[Die, ...]
    cards: bool = False  # dealt as number cards, not thrown


@dataclass(frozen=True)
class Travel:
    piece: str
    path: tuple[XY, ...]
    gait: Literal["glide", "hop", "bounce"] = "glide"
    together: bool = False  # the next cue starts without waiting for this one


@dataclass(frozen=True)
class Missile:
    path: tuple[XY, ...]
    lobbed: bool = False  # high in the air


@dataclass(frozen=True)
class Blast:
    path: tuple[XY, ...]  # its one point
    radius: float


@dataclass(frozen=True)
class Shout:
    """A word that pops up over a piece."""

    piece: str
    text: Text


@dataclass(frozen=True)
class Leave:
    piece: str
    together: bool = False


Cue = Roll | Travel | Missile | Blast | Shout | Leave


@dataclass(frozen=True)
class Narration:
    """A line of the play-by-play. Its argument `who`, if it has one, is shown in bold."""

    text: Text
    cues: tuple[Cue, ...] = ()
    heading: bool = False
