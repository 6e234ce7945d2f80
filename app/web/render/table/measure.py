"""What the page needs to know to zoom and measure a board."""

from functools import lru_cache
from typing import Any

from app.languages import READER
from app.web.render.camera import Camera
from app.web.render.table.table_view import TableView
from games.kit.events import XY
from games.kit.text import CM_IN, Language, Unit, msg_in

_UNITS = {"cm": msg_in("unit", "cm"), "in": msg_in("unit", "in")}


def measure_of(view: TableView) -> dict[str, Any] | None:
    if not view.scene or not view.camera:
        return None
    about, scene = view.about, view.scene
    return _measure(about.unit, READER.get(), about.lasso, view.camera, scene.swell, scene.corners or ())


@lru_cache(maxsize=256)  # it goes with every frame, and hardly ever changes
def _measure(
    own: Unit | None, language: Language, lasso: bool, camera: Camera, swell: float, corners: tuple[XY, ...]
) -> dict[str, Any]:
    unit = own and (language.unit or own)
    return {
        "unit": language(_UNITS[unit]) if unit else "",
        "scale": camera.scale * CM_IN[unit] / CM_IN[own] if unit and own else camera.scale,
        "swell": swell,
        "lasso": lasso,
        "corners": [camera.place(corner) for corner in corners],
    }
