"""Reading the translations in a `locale/` folder."""

from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable
from io import BytesIO
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po


class BadCatalogue(Exception):
    pass


def catalogues_in(folder: Traversable) -> Iterator[tuple[str, Traversable]]:
    """Each `<locale>/messages.po`, with its locale."""
    for locale in folder.iterdir() if folder.is_dir() else ():
        if (locale / "messages.po").is_file():
            yield locale.name, locale / "messages.po"


def add_translations(catalogue: Catalog, file: Traversable) -> None:
    """Unfinished ones are left out. A faulty one is refused now, and does not break a page later."""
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
