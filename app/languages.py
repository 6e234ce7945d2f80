"""The languages that the server has catalogues for, and the one that the current reader wants."""

import gettext
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from datetime import tzinfo
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.numbers import get_decimal_symbol

from games.kit.book.catalogues import add_translations, catalogues_in
from games.kit.book.rulebook import package_of
from games.kit.text import ENGLISH, Language, msg_in
from games.registry import GAMES

# Set for each request and socket. Only what faces the reader may use it; the rest is handed a Language.
READER: ContextVar[Language] = ContextVar("reader", default=ENGLISH)
READER_ZONE: ContextVar[tzinfo | None] = ContextVar("zone", default=None)  # None is the server's own
SCRIPT = "script"  # the context of the messages in static/js, which a page hands to its scripts


class _Translated(Language):
    def __init__(self, locale: str, catalogue: Catalog) -> None:
        compiled = BytesIO()
        write_mo(compiled, catalogue)
        compiled.seek(0)
        super().__init__(locale, gettext.GNUTranslations(compiled), get_decimal_symbol(locale))
        self.script_messages = {str(one.id): str(one.string) for one in catalogue if one.context == SCRIPT}


class Languages:
    def __init__(self, folders: Iterable[Traversable] = ()) -> None:
        """Each folder may hold `<locale>/messages.po`. Where two translate a message, the later wins."""
        catalogues: dict[str, Catalog] = {}
        for folder in folders:
            for locale, file in catalogues_in(folder):
                add_translations(catalogues.setdefault(locale, Catalog(locale, fuzzy=False)), file)
        self._by_locale: dict[str, Language] = {ENGLISH.locale: ENGLISH}
        self._by_locale |= {locale: _Translated(locale, catalogues[locale]) for locale in sorted(catalogues)}
        self._by_tag = {language_tag(language).lower(): language for language in self._by_locale.values()}
        for tag, language in list(self._by_tag.items()):
            self._by_tag.setdefault(tag.partition("-")[0], language)

    def other_than(self, language: Language) -> list[Language]:
        """Those worth offering: the pages are in them, and not only some installed game."""
        whole = [one for one in self._by_locale.values() if one is ENGLISH or script_messages(one)]
        return [one for one in whole if one.locale != language.locale]

    def named(self, locale: str) -> Language:
        """English, if there is no longer such a language."""
        return self._by_locale.get(locale, ENGLISH)

    def first_of(self, tags: Iterable[str]) -> Language:
        """The first that there is, perhaps as another region speaks it. Failing all, English."""
        for tag in tags:
            exact = tag.lower().replace("_", "-")
            if language := self._by_tag.get(exact) or self._by_tag.get(exact.partition("-")[0]):
                return language
        return ENGLISH


def installed_catalogues() -> list[Traversable]:
    """Later ones win, so no installed game can reword a built-in one, and no game the pages."""
    return [*(package_of(game) / "locale" for game in reversed(GAMES.values())), files("app") / "locale"]


def language_tag(language: Language) -> str:
    """As HTML and HTTP write it, such as "en-GB"."""
    return language.locale.replace("_", "-")


def own_name(language: Language) -> str:
    """As its speakers write it, such as "日本語"."""
    return str(Locale.parse(language.locale).get_language_name()).capitalize()


def usual_unit(language: Language) -> str:
    return language(msg_in('the unit of length that your readers know: "cm", "in", or "any"', "any"))


def script_messages(language: Language) -> Mapping[str, str]:
    return language.script_messages if isinstance(language, _Translated) else {}
