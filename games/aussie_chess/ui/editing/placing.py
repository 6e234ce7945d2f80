"""Putting animals on the board."""

from itertools import chain, count

from games.aussie_chess.rules.animals import SPECIES, Kind
from games.aussie_chess.rules.names import SIDES, full_name
from games.aussie_chess.rules.position import Animal, Position, animal
from games.aussie_chess.rules.setting_up import usual_id
from games.kit.refusal import IllegalAction, require
from games.kit.text import msg


def added(draft: Position, seat: int, kind: Kind, cell: str) -> tuple[Position, str]:
    """Placing an animal takes the set-up out of the players' hands."""
    full = msg("{side} has eight animals already. Remove one to make room.", side=SIDES[seat])
    require(len(draft.side(seat)) < len(SPECIES), "AC-3", full)
    usual = usual_id(seat, kind)
    ids = chain([usual], (f"{usual}-{number}" for number in count(2)))
    piece = next(one for one in ids if one not in draft.pieces)
    return standing(draft.but(arranging=()), piece, animal(seat, kind, cell)), piece


def standing(draft: Position, piece: str, one: Animal) -> Position:
    """With that animal as the piece, if it may stand where it is."""
    check_footing(draft, one)
    for other, there in draft.pieces.items():
        if there.at == one.at and other != piece:
            why = msg(
                "{animal} is on {cell} already, and a cell holds only one animal.",
                animal=full_name(there.seat, there.kind),
                cell=one.at,
            )
            raise IllegalAction("AC-6", why)
    return draft.but(pieces=draft.pieces | {piece: one})


def check_footing(draft: Position, one: Animal) -> None:
    outback = draft.outback
    if one.at not in outback.terrain:
        rule, why = (
            "AC-1",
            msg("{animal} can't stand on {cell}: it is off the board. Paint it as land first."),
        )
    elif one.at == outback.dens[one.seat]:
        rule, why = "AC-6", msg("{animal} can't stand on {cell}: no animal enters its own den.")
    elif one.at in outback.dens:
        rule, why = "AC-19", msg("{animal} can't start on {cell}: in that den, it would have won already.")
    else:
        return
    raise IllegalAction(rule, why.given(animal=full_name(one.seat, one.kind), cell=one.at))
