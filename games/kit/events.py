"""What happened, as data; and how a game tells it, as a sentence and as cues for the board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

XY = tuple[float, float]  # in the game's own unit: x east, y north


@dataclass(frozen=True)
class Event:
    """Stored with the match and told afresh on each reading, so `facts` holds plain JSON."""

    kind: str
    seat: int | None = None
    rule: str = ""  # the one that best explains it
    piece: str = ""
    target: str = ""
    dice: tuple[int, ...] = ()
    path: tuple[XY, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    secret: bool = False  # only `seat` may see it
    reveals: bool = False  # it lays a secret open
    also: tuple[str, ...] = ()  # every other rule that decided it

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.rule, *self.also))))

    def seen_by(self, viewer: int | None) -> bool:
        return not self.secret or viewer == self.seat


@dataclass(frozen=True)
class Die:
    face: int
    seat: int | None = None  # whose colour it has
    sides: int = 6
    bearing: float | None = None  # the way that its face points; it is then drawn as a compass


@dataclass(frozen=True)
class Roll:
    title: str
    verdict: str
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
    text: str


@dataclass(frozen=True)
class Leave:
    piece: str
    together: bool = False


Cue = Roll | Travel | Missile | Blast | Shout | Leave


@dataclass(frozen=True)
class Telling:
    """A line of the play-by-play: the subject, shown in bold, and the rest of its sentence."""

    subject: str
    rest: str = ""
    cues: tuple[Cue, ...] = ()
    heading: bool = False

    @property
    def sentence(self) -> str:
        return f"{self.subject} {self.rest}".strip()
