"""The things that stand up from a board: figures and tall scenery."""

import math
from collections.abc import Mapping, Sequence

from app.web.render.camera import Camera
from games.kit.events import XY
from games.kit.scene import Piece, Sprite, stands

_SAME_PLACE = 0.02  # in the game's unit
_SQUAT = 2.5  # radii; a figure that is shorter would hang off the back of its base


def back_to_front(things: Sequence[object], camera: Camera) -> list[Piece | Sprite]:
    """The pieces and tall scenery among them. `static/js/board/depth.js` sorts the live board likewise."""
    scenery = [one for one in things if isinstance(one, Sprite) and stands(one.art)]
    pieces = [one for one in things if isinstance(one, Piece)]
    upright: list[Piece | Sprite] = [*scenery, *pieces]
    return sorted(upright, key=lambda one: camera.place(one.at)[1])


def standing_at(place: XY, pieces: Mapping[str, Piece]) -> Piece | None:
    """The figure that a mark at this place is about."""
    for piece in pieces.values():
        if math.dist(piece.at, place) < _SAME_PLACE and piece.height and not piece.rider:
            return piece
    return None


def feet(piece: Piece) -> float:
    """How far in front of its base's middle it stands, in radii. A squat one stands further forward."""
    return 0.64 if piece.height < _SQUAT * piece.radius else 0.32


def stature(piece: Piece) -> float:
    """How far above its base's middle it reaches."""
    return piece.height * (0.6 if piece.down else 1.04) - feet(piece) * piece.radius
