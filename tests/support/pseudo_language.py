"""A made-up language: each extracted message in Cyrillic letters, so that a Latin word stands out."""

import re
import string

from babel.messages import Catalog
from babel.messages.pofile import write_po

LOCALE = "ru"  # it has three plural forms, and its own word to join a list
_CYRILLIC = [chr(first + offset) for first in (ord("а"), ord("А")) for offset in range(26)]
_LETTERS = dict(zip(map(ord, string.ascii_letters), _CYRILLIC, strict=True))


def pseudo(english):
    """Arguments keep their names."""
    return re.sub(r"(\{[^}]*\})|[^{]+", lambda found: found[1] or found[0].translate(_LETTERS), english)


def write_catalogue(folder, catalogue):
    file = folder / str(catalogue.locale) / "messages.po"
    file.parent.mkdir(parents=True)
    with file.open("wb") as output:
        write_po(output, catalogue)
    return folder


def write_pseudo_language(folder, templates, leaving_out=()):
    """A `locale` folder for `Sources.catalogues`."""
    catalogue = Catalog(LOCALE)
    for template in templates:
        for message in template:
            if message.pluralizable:
                one, other = map(pseudo, message.id)
                catalogue.add(message.id, (one, other, other))
            elif message.id and message.id not in leaving_out:
                catalogue.add(message.id, pseudo(message.id), context=message.context)
    return write_catalogue(folder, catalogue)
