"""What a seat can do now, and the gestures by which a person asks for it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from games.kit.model import Model, Name
from games.kit.text import Text, msg

Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]


class Gesture(Model):
    """All that the browser can say: what is in hand, what it is aimed at, and the settings on the card."""

    pieces: tuple[Name, ...] = Field((), max_length=450)
    verb: Name | None = None
    target: Name | None = None
    cell: Name | None = None
    via: Name | None = None  # a cell to go through first
    point: tuple[Coordinate, Coordinate] | None = None
    choices: dict[Name, Name] = Field({}, max_length=450)

    def __hash__(self) -> int:
        aim = (self.pieces, self.verb, self.target, self.cell, self.via, self.point)
        return hash((aim, frozenset(self.choices.items())))

    @property
    def aimed(self) -> bool:
        return bool(self.target or self.cell or self.point)

    def number(self, name: str, usual: int, least: int, most: int) -> int:
        """A choice that is a whole number, kept within its limits."""
        with suppress(KeyError, ValueError):
            usual = int(self.choices[name])
        return max(least, min(most, usual))


@dataclass(frozen=True)
class Blank:
    """A field of an action left for the player to fill."""

    name: str
    kind: Literal["piece", "pieces", "cell", "point", "bearing", "number"]
    among: tuple[str | int, ...] = ()  # every legal filling; empty where `plan` must find one


@dataclass(frozen=True)
class Offer:
    """An action with at most one blank. An offer that needs no piece in hand is shown as a button."""

    verb: str
    label: Text = ""
    piece: str | None = None
    action: Mapping[str, Any] = field(default_factory=dict)  # empty where only `plan` can write it
    blank: Blank | None = None
    primary: bool = False  # the obvious thing to do next
    ends_turn: bool = False  # so it is what a time-out plays

    @property
    def gesture(self) -> Gesture:
        return Gesture(verb=self.verb, pieces=(self.piece,) if self.piece else ())

    def listed(self) -> list[dict[str, Any]]:
        """The actions that it stands for, where they can be listed."""
        if self.blank:
            return [{**self.action, self.blank.name: filling} for filling in self.blank.among]
        return [dict(self.action)] if self.action else []


def end_button(label: Text | None = None, *, primary: bool = False) -> Offer:
    """The button for the action `end`, which is also what a time-out plays."""
    return Offer("end", label or msg("End turn"), action={"type": "end"}, primary=primary, ends_turn=True)
