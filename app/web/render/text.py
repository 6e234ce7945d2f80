"""Text in the reader's language: as plain words for JSON, and as HTML for pages."""

import re
from collections.abc import Iterable
from typing import Any

import regex
from markupsafe import Markup, escape

from app.languages import READER, language_tag
from app.people.names import Name
from games.kit.text import ENGLISH, Message, Series, Text, listed

_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]")
_HAS_SPECIAL = re.compile("[&<>'\"]").search


def as_words(text: Text) -> str:
    return READER.get()(text)


def as_html(text: Text | Name) -> Markup:
    """All is escaped, translations included, except a message's own arguments that are Markup already."""
    return Markup(escaped(text))


def escaped(value: Any) -> str:
    """All that a template prints goes through this."""
    kind = type(value)
    if kind is str:
        return str(escape(value)) if _HAS_SPECIAL(value) else value
    if kind is Markup:
        return value  # type: ignore[no-any-return]
    if kind is float or kind is int:
        return str(value)
    if kind is Name:
        return escaped(value.shown)
    if kind is Message or kind is Series:
        return "".join([escaped(words) for words, _ in READER.get().stretches(value)])
    return escape(value)


def in_both(text: Text) -> Markup:
    """With a line beneath it in the page's second language, if it has one."""
    second = READER.get().second
    if second is None or second(text) == as_words(text):
        return as_html(text)
    beneath = Markup("".join([escaped(words) for words, _ in second.stretches(text)]))
    return as_html(text) + Markup('<span class="also" lang="{}">{}</span>').format(
        language_tag(second), beneath
    )


def columns(text: Text) -> int:
    """How wide it is, in Latin letters."""
    words = as_words(text)
    return len(words) + len(_WIDE.findall(words))


def shared(link: str) -> str:
    """It says what the sharer reads, for the preview that a chat app makes of it."""
    language = READER.get()
    return link if language.locale == ENGLISH.locale else f"{link}?from={language_tag(language)}"


def bdi(name: Text | Name) -> Markup:
    """Keeps a name that runs right to left from reordering the words round it."""
    return Markup(f"<bdi>{as_html(name)}</bdi>")


def bold(text: Text | Name, element_id: str = "") -> Markup:
    opening = Markup('<b id="{}">').format(element_id) if element_id else Markup("<b>")
    return opening + as_html(text) + Markup("</b>")


def code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def link(text: Text, url: str) -> Markup:
    return Markup('<a href="{}">{}</a>').format(url, as_html(text))


def names_listed(names: Iterable[Text | Name]) -> Markup:
    """As in "Dot, Floss and Nell"."""
    return Markup(as_words(listed(map(bdi, names))))


def who_in_bold(text: Text) -> Markup:
    html = ""
    for words, argument in READER.get().stretches(text):
        html += f"<b><bdi>{escape(words)}</bdi></b>" if argument == "who" else f"{escape(words)}"
    return Markup(html)


def split_at_first_argument(text: Text) -> tuple[str, str]:
    """As in ("Action ", "2 of 3"), for a label that a phone sets on two lines."""
    first, *rest = [words for words, _ in READER.get().stretches(text)]
    return first, "".join(rest)
