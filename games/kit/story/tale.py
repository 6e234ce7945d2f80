"""A finished match as its storyteller is handed it, and the story that is told.

Every position and event is the spectators', so a story cannot give away what the record withholds.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from games.kit.events import Event
from games.kit.text import Text

P = TypeVar("P")
E = TypeVar("E", bound=Event)
T = TypeVar("T")


@dataclass(frozen=True)
class Deed(Generic[P]):
    """One action of play. Set-up, and whatever was undone, are left out."""

    seq: int
    seat: int
    before: P
    after: P
    events: tuple[Event, ...]
    leader: int | None  # who alone would have won if the game had stopped just after it


@dataclass(frozen=True)
class Tale(Generic[P]):
    names: Sequence[Text]  # the players', by seat
    deeds: Sequence[Deed[P]]
    final: P
    winners: tuple[int, ...]  # several for a draw, and none if it had no result
    cause: str
    played_out: bool  # the game's own rules ended it: not a resignation, an agreement, a clock or a host
    seed: str

    @property
    def winner(self) -> int | None:
        return self.winners[0] if len(self.winners) == 1 else None

    def all(self, kind: type[E]) -> list[tuple[Deed[P], E]]:
        return [(deed, event) for deed in self.deeds for event in deed.events if isinstance(event, kind)]

    @property
    def took_the_lead(self) -> Deed[P] | None:
        """The deed since which the lone winner has led, if they were leading at the end."""
        since = None
        for deed in self.deeds:
            since = (since or deed) if self.winner is not None and deed.leader == self.winner else None
        return since

    @property
    def lead_changes(self) -> int:
        """How often one leader gave way to another. Spells when nobody led are passed over."""
        leaders = [deed.leader for deed in self.deeds if deed.leader is not None]
        return sum(one != following for one, following in pairwise(leaders))

    def pick(self, *wordings: T) -> T:
        """One of several ways to say the same thing: always the same one for this match."""
        return wordings[zlib.crc32(f"{self.seed} {wordings!r}".encode()) % len(wordings)]


@dataclass(frozen=True)
class Hero:
    """The figure, or the band of them, that did most."""

    name: Text
    art: str
    seat: int | None  # None for one that is nobody's, such as a wild animal
    role: Text  # as in "Tom's big rabbit"
    feats: Text  # a sentence or two


@dataclass(frozen=True)
class Story:
    headline: Text  # a few words, with no full stop
    account: Sequence[Text] = ()  # whole sentences. The report adds why the game ended
    hero: Hero | None = None


@dataclass(frozen=True)
class Highlight:
    """A step that is worth remarking on, as a turning point of a report or in a broadcast."""

    title: Text  # a few words, as in "Bruno hits back"
    text: Text  # what happened, in the past tense
    why: Text  # one short sentence, as it happens: what happened, and why it matters
    pieces: tuple[str, ...] = ()  # those that its picture should show, which may since have left the board
