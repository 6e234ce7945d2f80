"""The things that stand up from a board: figures and tall scenery."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from app.web.render.camera import SIZE, Camera
from games.kit.events import XY
from games.kit.plans import Ghost
from games.kit.scene import Piece, Scene, Sprite, stands

_LEGIBLE = 28  # pixels tall
_SIDEWAYS = 0.1  # the least share of a path that must run across the screen for it to turn a figure
_SAME_PLACE = 0.02  # in the game's unit
_SQUAT = 2.5  # radii; a figure that is shorter would hang off the back of its base


def back_to_front(things: Sequence[object], camera: Camera) -> list[Piece | Sprite]:
    """The pieces and tall scenery among them. `static/js/board/depth.js` sorts the live board likewise."""
    scenery = [one for one in things if isinstance(one, Sprite) and stands(one.art)]
    pieces = [one for one in things if isinstance(one, Piece)]
    upright: list[Piece | Sprite] = [*scenery, *pieces]
    return sorted(upright, key=lambda one: camera.place(one.at)[1])


def swollen(scene: Scene, pixels: float) -> Scene:
    """With its figures as much taller as they need be, and may be, in a still picture so many pixels wide."""
    shortest = min(
        (piece.height for piece in scene.pieces if piece.height and piece.seat is not None), default=0
    )
    if not shortest:
        return scene
    swell = max(1, min(scene.swell, _LEGIBLE * scene.span / pixels / shortest))
    return scene._replace(pieces=[piece._replace(height=piece.height * swell) for piece in scene.pieces])


def facing_left(pieces: Sequence[Piece], camera: Camera) -> set[str]:
    """In a still picture figures face the middle, but a carrier has his back to what he carries."""
    across = {piece.id: camera.place(piece.at)[0] for piece in pieces}
    leftward = {piece: x > SIZE / 2 for piece, x in across.items()}
    for piece in pieces:
        if piece.rider:
            leftward[piece.id] = leftward[piece.rider] = across[piece.rider] < across[piece.id]
    return {piece for piece, left in leftward.items() if left}


def turns(lines: Iterable[Mapping[str, Any]], camera: Camera | None) -> list[tuple[int, str, int]]:
    """Each time that a figure has turned round: the step, the piece and its bearing in the game's compass.

    `static/js/board/facing.js` carries on from these.
    """
    found: list[tuple[int, str, int]] = []
    leftward: dict[str, bool] = {}
    for line in lines:
        for cue in line["cues"]:
            if not (camera and cue.get("piece") and cue.get("path")):
                continue
            (x, y), (to_x, to_y) = cue["path"][0], cue["path"][-1]
            bearing, left = math.atan2(to_x - x, y - to_y), to_x < x
            if abs(math.sin(bearing)) > _SIDEWAYS and leftward.get(cue["piece"]) != left:
                leftward[cue["piece"]] = left
                found.append((line["seq"], cue["piece"], round(math.degrees(bearing) + camera.facing)))
    return found


class Figures:
    """Finds the figure that a mark is about."""

    def __init__(self, pieces: Mapping[str, Piece]) -> None:
        self._pieces = {piece.id: piece for piece in pieces.values() if piece.height and not piece.rider}
        self._standing_at = lru_cache(256)(partial(_standing_at, self._pieces))

    def at(self, place: XY, ghosts: Sequence[Ghost] = ()) -> Piece | None:
        """It stands there, or its ghost does."""
        for ghost in ghosts:
            if math.dist(ghost.at, place) < _SAME_PLACE and ghost.piece in self._pieces:
                return self._pieces[ghost.piece]
        return self._standing_at(place)


def _standing_at(pieces: Mapping[str, Piece], place: XY) -> Piece | None:
    return next((piece for piece in pieces.values() if math.dist(piece.at, place) < _SAME_PLACE), None)


def feet(piece: Piece) -> float:
    """How far in front of its base's middle it stands, in radii. A squat one stands further forward."""
    return 0.64 if piece.height < _SQUAT * piece.radius else 0.32


def stature(piece: Piece) -> float:
    """How far above its base's middle it reaches."""
    return piece.height * (0.6 if piece.down else 1.04) - feet(piece) * piece.radius
