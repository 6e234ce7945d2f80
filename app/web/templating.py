"""The Jinja environment. Everything is escaped, SVG included."""

from functools import cache
from typing import Any

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.matches import codes, names
from app.paths import STATIC, TEMPLATES
from games.kit.odds import percent

_environment = Environment(
    loader=FileSystemLoader([TEMPLATES, STATIC / "vendor"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, /, **context: Any) -> str:
    return _environment.get_template(template).render(context)


@cache
def _art(name: str) -> Markup:
    return Markup(render(f"art/{name}.svg"))


def _qr(url: str) -> Markup:
    return Markup(
        segno.make_qr(url, error="m").svg_inline(omitsize=True, border=3, dark="#2a2118", light="#fff")
    )


_environment.globals |= {"art": _art, "CODE_LENGTH": codes.LENGTH, "LONGEST_NAME": names.LONGEST}
_environment.filters |= {
    "percent": percent,
    "placed": lambda point, camera: camera.place(point),
    "qr": _qr,
    "kind": lambda value: type(value).__name__,
}
