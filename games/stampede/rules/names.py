"""What the soldiers and animals are called. A figure with any other id is called by it."""

from collections.abc import Sequence

from games.kit.text import Text, msg, msg_in

CENTIMETRES = msg("cm")

_FLOCK = msg("the flock")
_NAMES = {
    "a1": msg_in("a soldier's name", "Abbot"),
    "a2": msg_in("a soldier's name", "Bramley"),
    "a3": msg_in("a soldier's name", "Cobb"),
    "a4": msg_in("a soldier's name", "Dunnock"),
    "a5": msg_in("a soldier's name", "Elwood"),
    "a6": msg_in("a soldier's name", "Finch"),
    "b1": msg_in("a soldier's name", "Gosling"),
    "b2": msg_in("a soldier's name", "Hobday"),
    "b3": msg_in("a soldier's name", "Inkpen"),
    "b4": msg_in("a soldier's name", "Jolly"),
    "b5": msg_in("a soldier's name", "Kettle"),
    "b6": msg_in("a soldier's name", "Larkin"),
    "ox1": msg("Bruno the ox"),
    "ox2": msg("Major the ox"),
    "donkey1": msg("Ned the donkey"),
    "donkey2": msg("Pip the donkey"),
    "sheep1": msg("Dot the sheep"),
    "sheep2": msg("Floss the sheep"),
    "sheep3": msg("Mabel the sheep"),
    "sheep4": msg("Nell the sheep"),
    "sheep5": msg("Tuft the sheep"),
}


def name_of(piece: str) -> Text:
    return _NAMES.get(piece, piece)


def group_name(group: Sequence[str]) -> Text:
    return _FLOCK if len(group) > 1 else name_of(group[0])
