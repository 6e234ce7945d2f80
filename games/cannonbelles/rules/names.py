"""Figures and distances in plain words."""

from collections.abc import Mapping

from games.kit.words import listed

from games.kit.geometry.points import measured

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
    return listed(parts) or "nobody"


def inches(length: float) -> str:
    number = measured(length)
    return f"{number} {'inch' if number == '1' else 'inches'}"
