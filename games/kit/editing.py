"""What the workshop's editor needs of a game. Places are in the game's own unit, as in a scene.

A draft is a position at the start of a turn. It may be one that cannot be played yet, such as an empty
board, and the game's `scene` must draw it all the same. Each edit gives a new draft, or raises IllegalAction
with the rule that forbids it and a sentence that names things as the board does.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from games.kit.events import XY
from games.kit.refusal import IllegalAction
from games.kit.text import Text, msg

P = TypeVar("P")


class Tool(NamedTuple):
    """Something to add to the board, or to paint it with."""

    id: str
    label: Text
    art: str
    group: Text  # the heading that it goes under, such as "Terrain"
    seat: int | None = None  # lends the drawing its colour
    paints: bool = False  # it changes the ground under a finger's whole stroke, and makes no `Thing`


class Setting(NamedTuple):
    """A number with its bounds; a switch, which is 0 or 1; or a choice, which counts its labels from 0."""

    name: str
    label: Text
    value: int
    kind: Literal["number", "switch", "choice"] = "number"
    least: int = 0
    most: int = 1
    labels: Sequence[Text] = ()

    @property
    def values(self) -> range:
        return range(len(self.labels)) if self.labels else range(self.least, self.most + 1)


class Thing(NamedTuple):
    """A figure or a piece of terrain that can be picked. A tap picks the smallest that it falls within."""

    id: str  # a figure's is that of its piece in the scene
    name: Text
    about: Text  # what and where it is, as in "Big rabbit on f2"
    art: str
    at: XY
    radius: float
    seat: int | None = None
    settings: Sequence[Setting] = ()


class Editor(ABC, Generic[P]):
    step: float = 1  # how far an arrow key moves the cursor

    @abstractmethod
    def blank(self, seats: int, options: Any) -> P:
        """With nothing on the board."""

    @abstractmethod
    def from_moment(self, position: P) -> P:
        """Any position of a match that is past set-up, even its last, as a draft."""

    @abstractmethod
    def under(self, draft: P, options: Any) -> P:
        """With these house rules, and any other options that a position holds, such as the rounds.

        What was at its standard value under the old rules, such as a figure's full luck, follows the new.
        """

    @abstractmethod
    def tools(self, draft: P) -> Sequence[Tool]: ...

    @abstractmethod
    def things(self, draft: P) -> Sequence[Thing]: ...

    @abstractmethod
    def settings(self, draft: P) -> Sequence[Setting]:
        """Those of the whole draft, such as who starts."""

    @abstractmethod
    def place(self, draft: P, tool: str, at: XY) -> tuple[P, str | None]:
        """At the nearest cell, on a grid. Also gives the new thing's id, unless the tool paints."""

    @abstractmethod
    def move(self, draft: P, thing: str, to: XY) -> P:
        """The thing keeps its id."""

    @abstractmethod
    def remove(self, draft: P, thing: str) -> P: ...

    @abstractmethod
    def change(self, draft: P, thing: str | None, setting: str, value: int) -> P:
        """`value` is within the setting's bounds. With no `thing`, it is a setting of the whole draft."""

    @abstractmethod
    def check_ready(self, draft: P) -> None:
        """Raises IllegalAction, saying what is missing, unless it is valid and there is play in it."""

    def where(self, draft: P, at: XY) -> Text:
        """A place on a board with named cells, for the keyboard's cursor."""
        return ""


def one_of(offered: Sequence[Tool] | Sequence[Thing], wanted: str) -> Any:
    for one in offered:
        if one.id == wanted:
            return one
    raise IllegalAction(None, msg("That is no longer there."))
