"""The turns that the computer weighs."""

from games.aussie_chess.rules.actions import Kick, Move
from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.maps import STANDARD_MAP
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.setting_up import arrangement, shuffled
from games.aussie_chess.ui.orders import Turn, sets_nothing_off, whole_turns
from games.kit.dice import Dice
from games.kit.hexes import opposite


def candidates(view: Position, seat: int, dice: Dice) -> list[Turn]:
    """Whole turns, with only one of the routes that come to the same thing."""
    if view.arranging:
        return [(arrangement(view, seat, shuffled(dice)),)]
    board, found = Board(view), []
    movers = [view.moving] if view.moving else view.side(seat)
    for piece in movers:
        reached: set[str] = set()
        plain: dict[str, bool] = {}
        for turn in whole_turns(view, board, piece):
            first, last = turn[0], turn[-1]
            if isinstance(first, Move) and isinstance(last, Move) and first is not last:
                if first.to not in plain:
                    plain[first.to] = sets_nothing_off(board, seat, first.to)
                if plain[first.to]:
                    if last.to in reached or last.to in board.outback.neighbours[view.pieces[piece].at]:
                        continue
                    reached.add(last.to)
            found.append(turn)
    return found


def sharp_turns(view: Position, seat: int) -> list[Turn]:
    """Captures, sieges, kicks and runs at the den."""
    board, steps = Board(view), view.outback.steps
    to_den = steps[board.outback.dens[1 - seat]]
    enemies = [one for one in view.pieces.values() if one.seat != seat]
    far = view.map != STANDARD_MAP  # on the standard map, the margins below are enough
    found = []
    for piece in view.side(seat):
        at = view.pieces[piece].at
        # A jump over a wide river can bring it to what is many steps away.
        starts = (at, *board.outback.jumps[at]) if SPECIES[view.pieces[piece].kind].jumps and far else (at,)
        if all(to_den[start] > 4 and all(steps[start][one.at] > 3 for one in enemies) for start in starts):
            continue
        ends = set()
        for turn in whole_turns(view, board, piece):
            end = [action.to for action in turn if isinstance(action, Move)][-1]
            if isinstance(turn[-1], Kick):
                found.append(turn)
            elif end not in ends and (
                end in board.on or to_den[end] < min(3, to_den[at]) or _lines_up(board, seat, at, end)
            ):
                ends.add(end)
                found.append(turn)
    return found


def _lines_up(board: Board, seat: int, start: str, cell: str) -> bool:
    """Whether an animal that came to the cell would have a friend in line for a siege or a free kick."""
    around = board.outback.around
    for way, near in enumerate(around[cell]):
        if near and board.held_by(1 - seat, near):
            for other in (around[near][way], around[cell][opposite(way)]):
                if other != start and board.held_by(seat, other):
                    return True
    return False
