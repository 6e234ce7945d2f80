"""What the page needs to know to zoom and measure a board."""

from typing import Any

from app.web.render.table_view import TableView
from app.web.render.text import as_words


def measure_of(view: TableView) -> dict[str, Any] | None:
    if not view.scene or not view.camera:
        return None
    return {
        "unit": as_words(view.about.unit),
        "scale": view.camera.scale,
        "swell": view.scene.swell,
        "lasso": view.about.lasso,
        "corners": [view.camera.place(corner) for corner in view.scene.corners or ()],
    }
