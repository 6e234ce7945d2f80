"""Counting figures in plain words."""

from collections.abc import Mapping

_WORDS = {
    "monarch": ("the queen", "{} queens"),
    "cannon": ("a cannon", "{} cannons"),
    "cavalry": ("a rider", "{} cavalry"),
    "infantry": ("a foot soldier", "{} infantry"),
}


def counted(census: Mapping[str, int]) -> str:
    parts = [
        words[census[kind] > 1].format(census[kind]) for kind, words in _WORDS.items() if census.get(kind)
    ]
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:]))) or "nobody"


def opening(words: str) -> str:
    return words[:1].upper() + words[1:]
