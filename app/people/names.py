"""What guests are called."""

import random
import secrets
import unicodedata
from collections.abc import Iterable
from typing import Literal

import regex

from games.kit.model import Malformed

LONGEST = 40

_MANNERS = (
    "Bold Bouncy Brave Breezy Bright Busy Calm Cheery Clever Cosy Curious Dapper Daring Eager Fearless Fuzzy "
    "Gentle Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polite Quick Snappy Speedy "
    "Sunny Swift Trusty Witty Zesty Zippy"
)
_CREATURES = (
    "Badger Bison Camel Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibis Koala Lemur "
    "Llama Lynx Magpie Marmot Moose Newt Otter Owl Panda Parrot Penguin Puffin Quail Raven Robin Seal "
    "Sparrow Stoat Tiger Toucan Walrus Wombat Wren Zebra"
)
# These would turn the text around a name backwards.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_MOST_CODE_POINTS = 12  # in one character as a person counts them; a family emoji has seven
_BLANK = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{White_Space}\N{BRAILLE PATTERN BLANK}]")
_COMPUTER = regex.compile(r"(the|easy|normal|strong|random)?computer(easy|normal|strong|random)?\d*")
# Cyrillic and Greek letters that pass for Latin ones.
_LOOK_ALIKES = str.maketrans("авеѕіјкмнорстухԁαβεζηικμνορτυχ", "abesijkmhopctyxdabezhikmnoptyx")

_TOO_LONG = {
    "name": "A name can have at most {longest} characters.",
    "text": "That text is too long. Use at most {longest} characters.",
}
_CONTROLS = {
    "name": "A name cannot hold control characters.",
    "text": "That text holds control characters, which cannot be shown.",
}
_EMPTY = {"name": "A name needs at least one letter.", "text": "That text is empty. Type something first."}


class Mistyped(Malformed):
    """Its message is a whole sentence for the person who typed."""

    def __str__(self) -> str:
        return self.problem


def friendly_name() -> str:
    return f"{secrets.choice(_MANNERS.split())} {secrets.choice(_CREATURES.split())}"


def is_friendly(name: str) -> bool:
    """Whether the server could have made it up."""
    manner, _, creature = name.partition(" ")
    return manner in _MANNERS.split() and creature in _CREATURES.split()


def stand_in_name(guest_id: str, name: str) -> str:
    """The name if it is a made-up one, and otherwise one that is always the same for this guest."""
    chance = random.Random(guest_id)
    return (
        name
        if is_friendly(name)
        else f"{chance.choice(_MANNERS.split())} {chance.choice(_CREATURES.split())}"
    )


def looks_like(name: str, other: str) -> bool:
    """Whether a reader could take one for the other."""
    return _skeleton(name) == _skeleton(other)


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it could be taken for one of the others."""
    skeletons = set(map(_skeleton, taken))
    stem = "".join(regex.findall(r"\X", name)[: LONGEST - 4])
    numbered = (f"{stem} {number}" for number in range(2, len(skeletons) + 2))
    return next(one for one in (name, *numbered) if _skeleton(one) not in skeletons)


def tidy_name(typed: str) -> str:
    name = tidy_text(typed, "name", LONGEST)
    if _COMPUTER.fullmatch(regex.sub(r"\W", "", _skeleton(name))):
        raise Mistyped("name", "That name is kept for the computer. Choose another.")
    return name


def tidy_text(typed: str, field: Literal["name", "text"], longest: int) -> str:
    """One line that can be shown to other people. Its length is counted as they would count it."""
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    characters = regex.findall(r"\X", text[: longest * _MOST_CODE_POINTS + 1])
    if len(characters) > longest or any(len(one) > _MOST_CODE_POINTS for one in characters):
        raise Mistyped(field, _TOO_LONG[field].format(longest=longest))
    if (
        regex.search(r"[\p{Cc}\p{Cs}]", text)
        or set(map(unicodedata.bidirectional, text)) & _DIRECTION_CONTROLS
    ):
        raise Mistyped(field, _CONTROLS[field])
    if not regex.search(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}]", _BLANK.sub("", text)):
        raise Mistyped(field, _EMPTY[field])
    return text


def _skeleton(name: str) -> str:
    return _BLANK.sub("", unicodedata.normalize("NFKC", name)).casefold().translate(_LOOK_ALIKES)
