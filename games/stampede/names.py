"""What the soldiers and animals are called. A figure with any other id is called by it."""

from collections.abc import Sequence

PARTIES = "ab"
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")

_CALLED = {
    "a": ("Abbot", "Bramley", "Cobb", "Dunnock", "Elwood", "Finch"),
    "b": ("Gosling", "Hobday", "Inkpen", "Jolly", "Kettle", "Larkin"),
    "ox": ("Bruno the ox", "Major the ox"),
    "donkey": ("Ned the donkey", "Pip the donkey"),
    "sheep": tuple(f"{name} the sheep" for name in ("Dot", "Floss", "Mabel", "Nell", "Tuft")),
}
_NAMES = {
    f"{prefix}{number}": name
    for prefix, names in _CALLED.items()
    for number, name in enumerate(names, start=1)
}


def name_of(piece: str) -> str:
    return _NAMES.get(piece, piece)


def group_name(group: Sequence[str]) -> str:
    return "the flock" if len(group) > 1 else name_of(group[0])


def compass_point(heading: float) -> str:
    return COMPASS[round(heading / 45) % 8]
