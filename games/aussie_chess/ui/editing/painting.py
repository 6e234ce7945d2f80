"""Changing the map, a cell at a time."""

from games.aussie_chess.rules import maps
from games.aussie_chess.rules.names import full_name
from games.aussie_chess.rules.position import Position
from games.kit.refusal import IllegalAction
from games.kit.text import msg


def painted(draft: Position, cell: str, sign: str) -> Position:
    """A side has one den, so painting another moves it."""
    _check_clear(draft, cell, sign)
    signs = maps.signs_of(draft.map)
    if sign in maps.DENS:
        signs |= dict.fromkeys(draft.outback.marked(sign), maps.LAND)
    return draft.but(map=maps.map_of(signs | {cell: sign}))


def _check_clear(draft: Position, cell: str, sign: str) -> None:
    one = next((one for one in draft.pieces.values() if one.at == cell), None)
    if one is None:
        return
    if sign == maps.OFF:
        rule, why = "AC-1", msg("{animal} is on {cell}. Move it before you take that cell off the board.")
    elif sign in maps.DENS:
        rule = "AC-6" if sign == maps.DENS[one.seat] else "AC-19"
        why = msg("{animal} is on {cell}, and a den starts empty. Move the animal first.")
    else:
        return
    raise IllegalAction(rule, why.given(animal=full_name(one.seat, one.kind), cell=cell))
