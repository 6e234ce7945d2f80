"""From a game's own coordinates to the drawing's: 1000 square, with the viewer's side at the bottom."""

import math
from collections.abc import Iterable

from games.kit.events import XY
from games.kit.scene import Scene

SIZE = 1000


class Camera:
    def __init__(self, scene: Scene) -> None:
        self._centre, self._facing = scene.centre, scene.facing
        self.scale = SIZE / scene.span
        self._setting = (*scene.centre, scene.facing, scene.span)
        self._sin, self._cos = math.sin(math.radians(scene.facing)), math.cos(math.radians(scene.facing))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Camera) and self._setting == other._setting

    def __hash__(self) -> int:
        return hash(self._setting)

    def place(self, point: XY) -> XY:
        east, north = point[0] - self._centre[0], point[1] - self._centre[1]
        right, up = east * self._cos - north * self._sin, east * self._sin + north * self._cos
        return round(SIZE / 2 + right * self.scale, 1), round(SIZE / 2 - up * self.scale, 1)

    def on_board(self, place: XY) -> XY:
        right, up = (place[0] - SIZE / 2) / self.scale, (SIZE / 2 - place[1]) / self.scale
        east, north = right * self._cos + up * self._sin, up * self._cos - right * self._sin
        return self._centre[0] + east, self._centre[1] + north

    def turned(self, bearing: float) -> float:
        """Clockwise from the top of the screen."""
        return bearing - self._facing

    def length(self, length: float) -> float:
        return round(length * self.scale, 2)

    def transform(self, point: XY, size: float | None = None, bearing: float | None = None) -> str:
        """For a drawing 100 across, to be shown `size` across."""
        x, y = self.place(point)
        turn = "" if bearing is None else f" rotate({bearing - self._facing:g})"
        return f"translate({x:g} {y:g}){turn}" + (
            "" if size is None else f" scale({size * self.scale / 100:.4f})"
        )

    def dots(self, spots: Iterable[XY]) -> str:
        """A path whose round line ends draw one dot on each spot."""
        return "".join(f"M{x:g} {y:g}h0" for x, y in map(self.place, spots))

    def points(self, path: Iterable[XY]) -> str:
        return " ".join(f"{x:g},{y:g}" for x, y in map(self.place, path))
