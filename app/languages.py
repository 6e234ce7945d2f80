"""The languages that the server has catalogues for, and the one that the current reader wants."""

from contextvars import ContextVar

from games.kit.text import ENGLISH, Language

# Set for each request and socket. Only what faces the reader may use it; the rest is handed a Language.
READER: ContextVar[Language] = ContextVar("reader", default=ENGLISH)


class Languages:
    def __init__(self) -> None:
        self._by_locale = {ENGLISH.locale: ENGLISH}

    def named(self, locale: str) -> Language:
        """English, if there is no longer such a language."""
        return self._by_locale.get(locale, ENGLISH)
