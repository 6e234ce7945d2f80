"""What the page needs to know to zoom and measure a board."""

from functools import lru_cache
from typing import Any

from app.web.render.camera import Camera
from app.web.render.table.table_view import TableView
from app.web.render.text import as_words
from games.kit.events import XY


def measure_of(view: TableView) -> dict[str, Any] | None:
    if not view.scene or not view.camera:
        return None
    about, scene = view.about, view.scene
    return _measure(as_words(about.unit), about.lasso, view.camera, scene.swell, scene.corners or ())


@lru_cache(maxsize=256)  # it goes with every frame, and hardly ever changes
def _measure(unit: str, lasso: bool, camera: Camera, swell: float, corners: tuple[XY, ...]) -> dict[str, Any]:
    return {
        "unit": unit,
        "scale": camera.scale,
        "swell": swell,
        "lasso": lasso,
        "corners": [camera.place(corner) for corner in corners],
    }
