"""What the soldiers and animals are called. A figure with any other id is called by it."""

from collections.abc import Sequence
from string import digits

from games.kit.text import Text, msg, msg_in

SIDE_LETTERS = "ab"  # what a seat's soldiers' ids start with

_FLOCK = msg("the flock")
_NAMES = {
    "a1": msg_in("a soldier's name", "Abbot"),
    "a2": msg_in("a soldier's name", "Bramley"),
    "a3": msg_in("a soldier's name", "Cobb"),
    "a4": msg_in("a soldier's name", "Dunnock"),
    "a5": msg_in("a soldier's name", "Elwood"),
    "a6": msg_in("a soldier's name", "Finch"),
    "a7": msg_in("a soldier's name", "Mudge"),
    "a8": msg_in("a soldier's name", "Nettle"),
    "b1": msg_in("a soldier's name", "Gosling"),
    "b2": msg_in("a soldier's name", "Hobday"),
    "b3": msg_in("a soldier's name", "Inkpen"),
    "b4": msg_in("a soldier's name", "Jolly"),
    "b5": msg_in("a soldier's name", "Kettle"),
    "b6": msg_in("a soldier's name", "Larkin"),
    "b7": msg_in("a soldier's name", "Oakes"),
    "b8": msg_in("a soldier's name", "Pocock"),
    "ox1": msg("Bruno the ox"),
    "ox2": msg("Major the ox"),
    "ox3": msg("Samson the ox"),
    "ox4": msg("Turnip the ox"),
    "donkey1": msg("Ned the donkey"),
    "donkey2": msg("Pip the donkey"),
    "donkey3": msg("Clover the donkey"),
    "donkey4": msg("Thistle the donkey"),
    "sheep1": msg("Dot the sheep"),
    "sheep2": msg("Floss the sheep"),
    "sheep3": msg("Mabel the sheep"),
    "sheep4": msg("Nell the sheep"),
    "sheep5": msg("Tuft the sheep"),
    "sheep6": msg("Bobbin the sheep"),
    "sheep7": msg("Daisy the sheep"),
    "sheep8": msg("Mop the sheep"),
    "sheep9": msg("Willow the sheep"),
    "horse1": msg("Comet the horse"),
    "horse2": msg("Duchess the horse"),
    "horse3": msg("Bramble the horse"),
    "horse4": msg("Toffee the horse"),
    "mule1": msg("Grumble the mule"),
    "mule2": msg("Biscuit the mule"),
    "mule3": msg("Sergeant the mule"),
    "mule4": msg("Maud the mule"),
}


def name_of(piece: str) -> Text:
    return _NAMES.get(piece, piece)


def named_ids(stem: str) -> list[str]:
    """Those with a name, of a kind of animal or of a side's letter."""
    return [piece for piece in _NAMES if piece.rstrip(digits) == stem]


def group_name(group: Sequence[str]) -> Text:
    return _FLOCK if len(group) > 1 else name_of(group[0])
