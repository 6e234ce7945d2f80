"""From a game's own coordinates to the drawing's: 1000 square, with the viewer's side at the bottom."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.kit.events import XY
from games.kit.scene import Scene
from games.kit.text import Text, msg

SIZE = 1000


class Camera(NamedTuple):
    centre: XY
    facing: float
    scale: float
    sin: float
    cos: float

    @classmethod
    def on(cls, scene: Scene) -> "Camera":
        return _camera(scene.centre, scene.facing, scene.span)

    def place(self, point: XY) -> XY:
        east, north = point[0] - self.centre[0], point[1] - self.centre[1]
        right, up = east * self.cos - north * self.sin, east * self.sin + north * self.cos
        return round(SIZE / 2 + right * self.scale, 1), round(SIZE / 2 - up * self.scale, 1)

    def on_board(self, place: XY) -> XY:
        right, up = (place[0] - SIZE / 2) / self.scale, (SIZE / 2 - place[1]) / self.scale
        east, north = right * self.cos + up * self.sin, up * self.cos - right * self.sin
        return self.centre[0] + east, self.centre[1] + north

    def in_words(self, point: XY) -> Text:
        """In the game's units from the viewer's bottom left corner, as the arrow keys count them."""
        x, y = self.place(point)
        return msg(
            "{across} across, {up} up", across=round(x / self.scale), up=round((SIZE - y) / self.scale)
        )

    def turned(self, bearing: float) -> float:
        """Clockwise from the top of the screen."""
        return bearing - self.facing

    def length(self, length: float) -> float:
        return round(length * self.scale, 2)

    def transform(self, point: XY, size: float | None = None, bearing: float | None = None) -> str:
        """For a drawing 100 across, to be shown `size` across."""
        x, y = self.place(point)
        turn = "" if bearing is None else f" rotate({bearing - self.facing:g})"
        scale = "" if size is None else f" scale({size * self.scale / 100:.4f})"
        return f"translate({x:g} {y:g}){turn}{scale}"

    def dots(self, spots: Iterable[XY]) -> str:
        """A path whose round line ends draw one dot on each spot."""
        return "".join(f"M{x:g} {y:g}h0" for x, y in map(self.place, spots))

    def points(self, path: Iterable[XY]) -> str:
        return " ".join(f"{x:g},{y:g}" for x, y in map(self.place, path))


@lru_cache(maxsize=256)  # every piece's part holds one, and the same one is quicker to compare
def _camera(centre: XY, facing: float, span: float) -> Camera:
    turn = math.radians(facing)
    return Camera(centre, facing, SIZE / span, math.sin(turn), math.cos(turn))
