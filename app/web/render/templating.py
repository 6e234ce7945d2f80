"""The Jinja environment. Everything is escaped, SVG included, and text is put into the reader's language."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any

import segno
from cachetools import LRUCache, cached
from jinja2 import FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.club.leagues.spreadsheet import STATES
from app.languages import READER, language_tag, own_name, script_messages
from app.matches.narration import PROPOSED, versus
from app.paths import STATIC, TEMPLATES
from app.people import codes
from app.web.render import dates, text
from app.web.render.figures import Figures, back_to_front, facing_left, feet, stature, swollen
from app.web.render.quick_jinja import QuickEnvironment
from games.kit import plans
from games.kit.book.rulebook import lessons, package_of
from games.kit.narration import SEAT_COLOURS
from games.kit.odds import percent
from games.kit.scene import Piece, stands
from games.kit.text import Language, Message, labels, length, msg, msg_in, plural, sentences, with_commas
from games.registry import GAMES

_environment = QuickEnvironment(
    loader=FileSystemLoader([TEMPLATES, STATIC / "vendor"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, /, **context: Any) -> str:
    return _environment.get_template(template).render(context)


def fragment(template: str, name: str, *arguments: Hashable) -> Markup:
    """Remembered, since most of a page is as it was a move ago."""
    return _fragment(READER.get(), template, name, arguments)


@lru_cache(maxsize=16_384)
def _fragment(language: Language, template: str, name: str, arguments: tuple[Hashable, ...]) -> Markup:
    return macro(template, name)(*arguments)


def passing_fragment(template: str, name: str, *arguments: Hashable) -> Markup:
    """For a preview. A gesture can make one large, so these are kept by their size, and apart."""
    return _passing_fragment(READER.get(), template, name, arguments)


@cached(LRUCache(4_000_000, getsizeof=len))
def _passing_fragment(
    language: Language, template: str, name: str, arguments: tuple[Hashable, ...]
) -> Markup:
    return macro(template, name)(*arguments)


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(_environment.get_template(template).module, name)
    return found


def art(game_id: str | None = None) -> Markup:
    """A game's drawings, or else those that all the games share."""
    return _art(READER.get(), game_id)


@cache
def _art(language: Language, game_id: str | None) -> Markup:
    if game_id is None:
        return Markup(render("common.svg"))
    source = (package_of(GAMES[game_id]) / "art.svg").read_text(encoding="utf-8")
    return Markup(_environment.from_string(source).render())


def _spoken(piece: Piece, own: bool) -> str:
    """What a screen reader calls it."""
    colour = "" if piece.seat is None else SEAT_COLOURS[piece.seat]
    whose = msg("yours") if own else colour
    return text.as_words(with_commas([piece.name, whose, piece.status, piece.pips_label]))


def _qr(content: str) -> Markup:
    """Left to choose, segno would pick Latin-1 or Shift-JIS, which phones misread."""
    qr = segno.make_qr(content, error="m", encoding="utf-8")
    return Markup(qr.svg_inline(omitsize=True, border=3, dark="#2a2118", light="#fff"))


_environment.globals |= {
    "_": msg,
    "plural": plural,
    "msg_in": msg_in,
    "Message": Message,
    "labels": labels,
    "sentences": sentences,
    "length": length,
    "with_commas": with_commas,
    "versus": versus,
    "language_tag": lambda language=None: language_tag(language or READER.get()),
    "own_name_of": own_name,
    "reader": READER.get,
    "script_messages": lambda: script_messages(READER.get()),
    "art": art,
    "fragment": fragment,
    "passing_fragment": passing_fragment,
    "back_to_front": back_to_front,
    "Figures": Figures,
    "facing_left": facing_left,
    "swollen": swollen,
    "feet": feet,
    "stature": stature,
    "lessons": lessons,
    "plans": plans,
    "GAMES": GAMES,
    "LEAGUE_STATES": STATES,
    "CODE_LENGTH": codes.LENGTH,
    "PROPOSED": PROPOSED,
    "SEAT_COLOURS": SEAT_COLOURS,
}
_environment.tests["standing"] = stands
_environment.filters |= {
    "words": text.as_words,
    "html": text.as_html,
    "in_both": text.in_both,
    "columns": text.columns,
    "shared": text.shared,
    "bdi": text.bdi,
    "bold": text.bold,
    "code": text.code,
    "link": text.link,
    "names_listed": text.names_listed,
    "who_in_bold": text.who_in_bold,
    "split_at_first_argument": text.split_at_first_argument,
    "percent": percent,
    "picked": lambda items, numbers: [items[number] for number in numbers],
    "placed": lambda point, camera: camera.place(point),
    "without_scheme": lambda url: url.partition("://")[2],
    "spoken": _spoken,
    "qr": _qr,
    "date": dates.date_of,
    "short_date": dates.short_date,
    "date_and_time": dates.date_and_time,
    "tuple": tuple,
    "of_kind": lambda values, *kinds: [value for value in values if isinstance(value, kinds)],
    "kind": lambda value: type(value).__name__,
}
