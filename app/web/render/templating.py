"""The Jinja environment. Everything is escaped, SVG included."""

from collections.abc import Hashable, MutableMapping
from functools import cache, lru_cache
from typing import Any

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.paths import STATIC, TEMPLATES
from app.people import codes
from games.kit.book.rulebook import lessons
from games.kit.odds import percent

COLOURS = ("Red", "Blue", "Yellow", "Sky", "Plum", "Ivory")  # by seat


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own, and Jinja's chain of them took a fifth of a frame's time."""
        return self.globals


_environment = _Environment(
    loader=FileSystemLoader([TEMPLATES, STATIC / "vendor"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, /, **context: Any) -> str:
    return _environment.get_template(template).render(context)


@lru_cache(maxsize=16_384)
def fragment(template: str, macro: str, *arguments: Hashable) -> Markup:
    """Remembered, since most of a page is as it was a move ago."""
    drawn: Markup = getattr(_environment.get_template(template).module, macro)(*arguments)
    return drawn


@cache
def _art(name: str) -> Markup:
    return Markup(render(f"art/{name}.svg"))


def _qr(text: str) -> Markup:
    """Left to choose, segno would pick Latin-1 or Shift-JIS, which phones misread."""
    return Markup(
        segno.make_qr(text, error="m", encoding="utf-8").svg_inline(
            omitsize=True, border=3, dark="#2a2118", light="#fff"
        )
    )


_environment.globals |= {
    "art": _art,
    "fragment": fragment,
    "lessons": lessons,
    "COLOURS": COLOURS,
    "CODE_LENGTH": codes.LENGTH,
}
_environment.filters |= {
    "percent": percent,
    "placed": lambda point, camera: camera.place(point),
    "qr": _qr,
    "tuple": tuple,
    "kind": lambda value: type(value).__name__,
}
