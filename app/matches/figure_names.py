"""The names that players give their figures. They replace the usual ones in whatever a game says."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from app.matches.stored_text import StoredText
from games.kit.model import Model
from games.kit.scene import Piece, Scene
from games.kit.text import Message, Text

T = TypeVar("T")
LONGEST = 20


class FigureName(Model):
    piece: str
    usual: StoredText  # kept, since the figure may have left the board by the time that it is spoken of
    typed: str


def nameable(scene: Scene, seat: int) -> list[Piece]:
    """Those of the seat's figures that have a name of their own."""
    bearers = Counter(piece.name for piece in scene.pieces)
    return [
        one
        for one in scene.pieces
        if one.seat == seat and isinstance(one.name, Message) and bearers[one.name] == 1
    ]


def renamed(value: T, names: Mapping[Text, str]) -> T:
    """A text, or anything that holds texts, such as a scene or a plan."""
    result: T = _renamed(value, names) if names else value
    return result


def _renamed(value: Any, names: Mapping[Text, str]) -> Any:
    if isinstance(value, Message) and value in names:
        return names[value]
    if isinstance(value, tuple | list):
        parts = [_renamed(part, names) for part in value]
        return value._make(parts) if hasattr(value, "_make") else type(value)(parts)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.replace(
            value, **{name: _renamed(part, names) for name, part in vars(value).items()}
        )
    return value
