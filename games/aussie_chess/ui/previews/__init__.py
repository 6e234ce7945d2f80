"""What a tap means during play. One aim and one confirmation play a whole turn."""

from collections.abc import Sequence

from games.aussie_chess.rules.actions import Action, Arrange
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.turns import check_ready
from games.aussie_chess.ui.previews.animal import animal_card
from games.aussie_chess.ui.previews.refusals import barred_capture, why_not
from games.aussie_chess.ui.previews.routes import board_of, gesture_of, routes_of
from games.aussie_chess.ui.previews.setting_up import gesture_to_arrange, setup_card
from games.aussie_chess.ui.previews.turn import end_turn_card, turn_card
from games.kit.hexes import cell_at
from games.kit.offers import Gesture
from games.kit.plans import Plan
from games.kit.refusal import require
from games.kit.remembering import once_for_a_position
from games.kit.text import msg


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if view.arranging:
        return setup_card(view, seat, gesture)
    if gesture.verb == "end":
        return end_turn_card(view, gesture)
    require(gesture.pieces, "AC-5", msg("Pick one of your animals first."))
    piece = gesture.pieces[0]
    check_ready(view, piece)
    if not gesture.aimed:
        return animal_card(view, piece, piece)
    return _aimed(view, seat, piece, _spot(view, gesture), (gesture.via, gesture.cell, gesture.target))


@once_for_a_position  # a drag stays over one cell for many points
def _aimed(
    view: Position, seat: int, piece: str, spot: str, named: tuple[str | None, str | None, str | None]
) -> Plan[Action]:
    """`named` is the gesture's via, cell and target, which may spell out one route."""
    board, routes = board_of(view), routes_of(view, piece)
    if friend := board.held_by(seat, spot):
        check_ready(view, friend)
    exact = (route for route in routes.all if (route.via, route.gesture.cell, route.gesture.target) == named)
    if route := next(exact, routes.meant.get(spot)):
        return turn_card(view, piece, route, routes, spot)
    if refusal := barred_capture(view, piece, spot):
        raise refusal
    refusal = why_not(view, piece, spot)
    if other := board.on.get(spot):
        return animal_card(view, other, piece, refusal)
    raise refusal


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    return gesture_to_arrange(view, actions[0]) if isinstance(actions[0], Arrange) else gesture_of(actions)


def _spot(view: Position, gesture: Gesture) -> str:
    """The cell aimed at. Empty if that is off the board."""
    if gesture.target in view.pieces:
        return view.pieces[gesture.target].at
    if gesture.point and not gesture.cell:
        return cell_at(gesture.point) or ""
    return gesture.cell or ""
