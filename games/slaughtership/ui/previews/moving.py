"""The card for a hop."""

from games.kit.plans import Ghost, Note, Plan
from games.kit.remembering import once_for_a_position
from games.kit.squares import SQUARES
from games.kit.text import Text, msg, msg_in, sentences
from games.slaughtership.rules.actions import Action, Move
from games.slaughtership.rules.meadow import half_of, hedges_crossed, is_across, under_tree
from games.slaughtership.rules.moving import route
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.ui.previews.picking import places_to_tap
from games.slaughtership.ui.terrain import tree_shields_mover


@once_for_a_position  # a drag stays over one square for many points
def plan_move(view: Position, piece: str, to: str) -> Plan[Action]:
    squares = route(view, piece, to)
    title = msg("{name} dashes to {square}") if len(squares) == 3 else msg("{name} hops to {square}")
    return Plan(
        title.given(name=name_of(piece), square=to),
        [Move(piece=piece, to=to)],
        rows=[Note(_consequences(view, piece, to))],
        marks=[Ghost(piece, SQUARES[to]), *places_to_tap(view, piece)],
        kicker=msg("Over the hedge") if hedges_crossed(view, squares) else "",
        portrait=piece,
        prompt=msg("Hop, or tap elsewhere."),
        aim=msg("to land on his feet"),
        confirm=msg_in("a button", "Hop"),
    )


def _consequences(view: Position, piece: str, to: str) -> Text:
    rabbit = view.pieces[piece]
    was_across, across = is_across(rabbit), half_of(to) != rabbit.seat
    notes = {
        msg("Nobody can shoot at him in the bramble."): to in view.brambles,
        tree_shields_mover(view.rules): under_tree(view, to),
        msg("That is the carrot patch."): to == view.carrots,
        msg("He will leave the carrots."): rabbit.at == view.carrots,
        msg("He will be across the line."): across and not view.carrots,
        msg("He will no longer be across the line."): was_across and not across and not view.carrots,
    }
    return sentences(*(note for note, applies in notes.items() if applies))
