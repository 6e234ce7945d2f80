"""What guests are called."""

import random
import secrets
import unicodedata

from games.kit.model import ensure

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


def tidy_name(typed: str) -> str:
    return tidy_text(typed, "name", LONGEST)


def tidy_text(typed: str, field: str, longest: int) -> str:
    """One line that can be shown to other people."""
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    ensure(len(text) <= longest, field, f"use at most {longest} characters")
    kinds = {unicodedata.category(character) for character in text}
    controls = kinds & {"Cc", "Cs"} or set(map(unicodedata.bidirectional, text)) & _DIRECTION_CONTROLS
    ensure(not controls, field, "control characters cannot be shown")
    ensure(any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds), field, "type at least one letter")
    return text
