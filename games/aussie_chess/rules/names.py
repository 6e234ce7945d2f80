"""What the animals and the sides are called."""

from functools import cache
from typing import NamedTuple

from games.aussie_chess.rules.animals import Kind
from games.kit.narration import SEAT_COLOURS
from games.kit.text import Text, msg


class Names(NamedTuple):
    """Each is a whole phrase, since in other languages "the" and "your" change with the animal."""

    bare: Text
    the: Text
    your: Text


NAMES: dict[Kind, Names] = {
    "platypus": Names(msg("platypus"), msg("the platypus"), msg("your platypus")),
    "devil": Names(msg("Tasmanian devil"), msg("the Tasmanian devil"), msg("your Tasmanian devil")),
    "dingo": Names(msg("dingo"), msg("the dingo"), msg("your dingo")),
    "monitor": Names(msg("monitor lizard"), msg("the monitor lizard"), msg("your monitor lizard")),
    "python": Names(msg("python"), msg("the python"), msg("your python")),
    "kangaroo": Names(msg("kangaroo"), msg("the kangaroo"), msg("your kangaroo")),
    "cassowary": Names(msg("cassowary"), msg("the cassowary"), msg("your cassowary")),
    "crocodile": Names(msg("crocodile"), msg("the crocodile"), msg("your crocodile")),
}
SIDES = SEAT_COLOURS[:2]


def own_name(piece: str, kind: Kind) -> Text:
    """It reads "Dingo", but is a different value for each piece, so that a player can rename just one."""
    return msg("{animal:cap}", animal=NAMES[kind].bare, piece=piece)


@cache
def full_name(seat: int, kind: Kind) -> Text:
    name = msg("Red {animal}") if seat == 0 else msg("Blue {animal}")
    return name.given(animal=NAMES[kind].bare)
