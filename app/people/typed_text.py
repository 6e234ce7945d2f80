"""Checking what people type, before it is shown to anyone else."""

import unicodedata
from typing import Literal

import regex

from games.kit.model import Malformed
from games.kit.text import Text, msg

# These would turn the text around a name backwards.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_MOST_CODE_POINTS = 12  # in one character as a person counts them; a family emoji has seven
_BLANK = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{White_Space}\N{BRAILLE PATTERN BLANK}]")
# Cyrillic and Greek letters that pass for Latin ones.
_LOOK_ALIKES = str.maketrans("авеѕіјкмнорстухԁαβεζηικμνορτυχ", "abesijkmhopctyxdabezhikmnoptyx")

_TOO_LONG = {
    "name": msg("A name can have at most {longest} characters."),
    "text": msg("That text is too long. Use at most {longest} characters."),
}
_CONTROLS = {
    "name": msg("A name cannot hold control characters."),
    "text": msg("That text holds control characters, which cannot be shown."),
}
_EMPTY = {
    "name": msg("A name needs at least one letter."),
    "text": msg("That text is empty. Type something first."),
}


class Mistyped(Malformed):
    """Its message is a whole sentence for the person who typed."""

    def __init__(self, problem: Text) -> None:
        super().__init__("", problem)


def tidy_text(typed: str, field: Literal["name", "text"], longest: int) -> str:
    """One line that can be shown to other people. Its length is counted as they would count it."""
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    characters = regex.findall(r"\X", text[: longest * _MOST_CODE_POINTS + 1])
    if len(characters) > longest or any(len(one) > _MOST_CODE_POINTS for one in characters):
        raise Mistyped(_TOO_LONG[field].given(longest=longest))
    if (
        regex.search(r"[\p{Cc}\p{Cs}]", text)
        or set(map(unicodedata.bidirectional, text)) & _DIRECTION_CONTROLS
    ):
        raise Mistyped(_CONTROLS[field])
    if not regex.search(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}]", _BLANK.sub("", text)):
        raise Mistyped(_EMPTY[field])
    return text


def optional_text(typed: str, field: Literal["name", "text"], longest: int) -> str:
    return typed.strip() and tidy_text(typed, field, longest)


def skeleton(name: str) -> str:
    """The same for two names that a reader could take for each other."""
    return _BLANK.sub("", unicodedata.normalize("NFKC", name)).casefold().translate(_LOOK_ALIKES)
