"""An animal's own card, with all that the one in hand can do."""

from games.aussie_chess.rules.actions import Action
from games.aussie_chess.rules.names import full_name
from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.figures import figure
from games.aussie_chess.ui.previews.marks import hotspot, signpost
from games.aussie_chess.ui.previews.routes import board_of, routes_of
from games.kit.hexes import CELLS
from games.kit.plans import Caution, Mark, Note, Plan, Row
from games.kit.refusal import IllegalAction
from games.kit.scene import Sprite
from games.kit.text import msg


def animal_card(
    view: Position, piece: str, in_hand: str, refusal: IllegalAction | None = None
) -> Plan[Action]:
    """`refusal` says why the animal in hand can do nothing to this one."""
    board, meant = board_of(view), routes_of(view, in_hand).meant
    shown = figure(board, piece)
    rows: list[Row] = [Note(shown.about)]
    if refusal:
        rows.append(Caution(refusal.message, refusal.rule or ""))
    marks: list[Mark] = [hotspot(spot, route) for spot, route in meant.items()]
    for spot, route in meant.items():
        if not route.plain and route.spot == spot and (word := signpost(view, route)):
            marks.append(word)
    marks.append(Sprite("ac-held", CELLS[view.pieces[in_hand].at], 1))
    if any(spot in board.on for spot in meant):
        prompt = msg("Tap a dot to move, or a target.")
    else:
        prompt = msg("Tap a dot to move there.")
    title = shown.name if piece == in_hand else full_name(view.pieces[piece].seat, view.pieces[piece].kind)
    return Plan(title, kicker=shown.status, rows=rows, prompt=prompt, portrait=piece, marks=marks)
