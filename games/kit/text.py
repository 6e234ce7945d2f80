"""Text as a value: whole messages with named arguments, put into the reader's language at the edge.

The English is the key in the gettext catalogues, so it must be a literal where Babel can find it. A plain
string is text that has no translation, such as a typed name or a square.
"""

import copy
import gettext
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from string import Formatter
from typing import Any, Literal, NamedTuple, NoReturn, TypeAlias

from babel.lists import format_list


class Message(NamedTuple):
    """`{name}` takes an argument, `{name:cap}` gives it a capital, and `{name:.1f}` formats a number."""

    english: str
    arguments: tuple[tuple[str, "Argument"], ...] = ()
    plural: str = ""  # the English for when the argument `count` is not 1
    context: str = ""  # tells two uses of the same English apart

    def given(self, **arguments: "Argument") -> "Message":
        """With arguments that were not known where it was written."""
        return self._replace(arguments=(*self.arguments, *arguments.items()))

    def __str__(self) -> str:
        return ENGLISH(self)

    def __format__(self, spec: str) -> NoReturn:
        raise TypeError(f"{self.english!r} must be an argument of a message, not part of an f-string")


class Series(NamedTuple):
    """Texts that are each whole, side by side."""

    items: tuple["Text", ...]
    style: Literal["and", "or", "commas", "labels", "sentences"]

    def __str__(self) -> str:
        return ENGLISH(self)

    def __format__(self, spec: str) -> NoReturn:
        raise TypeError("a series must be an argument of a message, not part of an f-string")


Text: TypeAlias = str | Message | Series
Argument: TypeAlias = Text | float
Unit: TypeAlias = Literal["cm", "in"]
CM_IN: dict[Unit, float] = {"cm": 1, "in": 2.54}


def msg(english: str, /, **arguments: Argument) -> Message:
    return tuple.__new__(Message, (english, tuple(arguments.items()), "", ""))  # twice as quick as its own


def plural(one: str, other: str, count: int, /, **arguments: Argument) -> Message:
    """As in `plural("{count} shot", "{count} shots", 2)`."""
    return Message(one, (("count", count), *arguments.items()), other)


def msg_in(context: str, english: str, /, **arguments: Argument) -> Message:
    """For a short text whose English has more than one sense."""
    return Message(english, tuple(arguments.items()), context=context)


def length(value: float, unit: Unit, places: int = 1) -> Message:
    """As in "12.5 cm". A reader who prefers the other unit gets it in that."""
    shown = msg_in("length", "{length:g} cm") if unit == "cm" else msg_in("length", "{length:g} in")
    return shown.given(length=round(value, places), unit=CM_IN[unit], exactly=value, places=places)


def marked(english: str) -> str:
    """For where only a string will do, as in a JSON Schema. `Message(english)` makes it text again."""
    return english


def listed(items: Iterable[Text]) -> Text:
    """As in "Dot, Floss and Nell"."""
    return _series(items, "and")


def either(items: Iterable[Text]) -> Text:
    """As in "4, 5 or 6"."""
    return _series(items, "or")


def with_commas(items: Iterable[Text]) -> Text:
    return _series(items, "commas")


def labels(*items: Text | None) -> Text:
    """As in "e4 · has acted". Empty ones are left out."""
    return _series(items, "labels")


def sentences(*items: Text | None) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    return _series(items, "sentences")


def _series(
    items: Iterable[Text | None], style: Literal["and", "or", "commas", "labels", "sentences"]
) -> Text:
    kept = tuple(item for item in items if item)
    if len(kept) > 1:
        return Series(kept, style)
    return kept[0] if kept else ""


class Language:
    """Call it with any text to get that text's words."""

    def __init__(self, locale: str, catalogue: gettext.NullTranslations, decimal_point: str = ".") -> None:
        self.locale, self.catalogue, self._decimal_point = locale, catalogue, decimal_point
        self.unit: Unit | None = None  # for all lengths. Without one, each game's own
        self.second: Language | None = None  # for a page that shows two
        self._variants: dict[tuple[Unit | None, Language | None], Language] = {(None, None): self}

    def measuring_in(self, unit: Unit | None) -> "Language":
        return self._variant(unit, self.second)

    def beside(self, second: "Language") -> "Language":
        return self._variant(self.unit, None if second.locale == self.locale else second)

    def _variant(self, unit: Unit | None, second: "Language | None") -> "Language":
        """Always the same one, since what is drawn is kept by language."""
        if (unit, second) not in self._variants:
            variant = self._variants[unit, second] = copy.copy(self)
            variant.unit, variant.second = unit, second
        return self._variants[unit, second]

    def __call__(self, text: Text) -> str:
        return text if isinstance(text, str) else "".join([words for words, _ in self.stretches(text)])

    def stretches(self, text: Text) -> Sequence[tuple[str, str | None]]:
        """The words in order, each stretch with the name of the argument that it came from, if any."""
        if isinstance(text, str):
            return ((text, None),)
        if isinstance(text, Series):
            return list(self._series(text))
        if self.unit and text.context == "length":
            text = _converted(dict(text.arguments), self.unit)
        arguments = dict(text.arguments)
        found: list[tuple[str, str | None]] = []
        for words, name, spec in _parsed(self._template(text)):
            found.append((words, None))
            if name:
                found.append((self._argument(arguments[name], spec), name))
        return found

    def _template(self, message: Message) -> str:
        if message.plural:
            count = message.arguments[0][1]
            assert isinstance(count, int), "`plural` puts the count first"
            return self.catalogue.ngettext(message.english, message.plural, count)
        if message.context:
            return self.catalogue.pgettext(message.context, message.english)
        return self.catalogue.gettext(message.english)

    def _argument(self, value: Argument, spec: str) -> str:
        if isinstance(value, str):
            return value  # a name stays as it was typed
        if isinstance(value, (int, float)):
            return format(value, spec).replace(".", self._decimal_point)
        words = self(value)
        return words[:1].upper() + words[1:] if spec == "cap" else words

    def _series(self, series: Series) -> Iterator[tuple[str, str | None]]:
        if series.style == "and" and len(series.items) == 2:
            yield self(msg("{first} and {second}", first=series.items[0], second=series.items[1])), None
            return
        if series.style in ("and", "or"):
            words = [self(item) for item in series.items]
            yield format_list(words, "or" if series.style == "or" else "standard", self.locale), None
            return
        separator = self(_PAIRS[series.style])
        for index, item in enumerate(series.items):
            if index:
                yield separator, None
            yield from self.stretches(item)


def _converted(given: dict[str, Any], unit: Unit) -> Message:
    return length(given["exactly"] * given["unit"] / CM_IN[unit], unit, given["places"])


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(words, name, spec or "") for words, name, spec, _ in Formatter().parse(template)]


# With nothing on either side, each gives what goes between.
_PAIRS = {
    "commas": msg_in("two of a list", "{first}, {second}", first="", second=""),
    "labels": msg_in("two labels", "{first} · {second}", first="", second=""),
    "sentences": msg_in("two sentences", "{first} {second}", first="", second=""),
}
ENGLISH = Language("en_GB", gettext.NullTranslations())
