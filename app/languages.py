"""The languages that the server has catalogues for, and the one that the current reader wants."""

import gettext
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from datetime import tzinfo
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from games.kit.book.rulebook import package_of
from games.kit.text import ENGLISH, Language
from games.registry import GAMES

# Set for each request and socket. Only what faces the reader may use it; the rest is handed a Language.
READER: ContextVar[Language] = ContextVar("reader", default=ENGLISH)
READER_ZONE: ContextVar[tzinfo | None] = ContextVar("zone", default=None)  # None is the server's own
SCRIPT = "script"  # the context of the messages in static/js, which a page hands to its scripts


class BadCatalogue(Exception):
    pass


class _Translated(Language):
    def __init__(self, locale: str, catalogue: Catalog) -> None:
        compiled = BytesIO()
        write_mo(compiled, catalogue)
        compiled.seek(0)
        super().__init__(locale, gettext.GNUTranslations(compiled))
        self.script_messages = {str(one.id): str(one.string) for one in catalogue if one.context == SCRIPT}


class Languages:
    def __init__(self, folders: Iterable[Traversable] = ()) -> None:
        """Each folder may hold `<locale>/messages.po`. Where two translate a message, the later wins."""
        catalogues: dict[str, Catalog] = {}
        for folder in folders:
            for locale in folder.iterdir() if folder.is_dir() else ():
                if (locale / "messages.po").is_file():
                    catalogue = catalogues.setdefault(locale.name, Catalog(locale.name, fuzzy=False))
                    _add_translations(catalogue, locale / "messages.po")
        self._by_locale: dict[str, Language] = {ENGLISH.locale: ENGLISH}
        self._by_locale |= {locale: _Translated(locale, catalogues[locale]) for locale in sorted(catalogues)}
        self._by_tag = {language_tag(language).lower(): language for language in self._by_locale.values()}
        for tag, language in list(self._by_tag.items()):
            self._by_tag.setdefault(tag.partition("-")[0], language)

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
    """The app's comes last, so that no game can reword the pages."""
    return [*(package_of(game) / "locale" for game in GAMES.values()), files("app") / "locale"]


def language_tag(language: Language) -> str:
    """As HTML and HTTP write it, such as "en-GB"."""
    return language.locale.replace("_", "-")


def script_messages(language: Language) -> Mapping[str, str]:
    return language.script_messages if isinstance(language, _Translated) else {}


def _add_translations(catalogue: Catalog, file: Traversable) -> None:
    """Unfinished ones are left out. A faulty one stops the server now, and not a page later."""
    for message in read_po(BytesIO(file.read_bytes()), abort_invalid=True):
        if message.id and all(_forms(message.string)) and not message.fuzzy:
            try:
                _check_arguments(message)
            except ValueError as error:
                raise BadCatalogue(f"{file}, line {message.lineno}: {error}") from None
            catalogue.delete(_forms(message.id)[0], message.context)
            catalogue[message.id] = message


def _check_arguments(message: Message) -> None:
    known = _arguments(_forms(message.id)) | ({"count"} if message.pluralizable else set())
    if unknown := _arguments(_forms(message.string)) - known:
        raise ValueError(f"the English has no argument {{{min(unknown)}}}")


def _arguments(forms: Iterable[str]) -> set[str]:
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name is not None}


def _forms(text: str | Iterable[str] | None) -> list[str]:
    """A plural has several."""
    return [text or ""] if isinstance(text, str | None) else list(text)
