"""The turns that the computer weighs."""

from games.aussie_chess.bot.evaluation import STEPS
from games.aussie_chess.rules.actions import Kick, Move
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.outback import DENS
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.setting_up import arrangement, shuffled
from games.aussie_chess.ui.orders import Turn, sets_nothing_off, whole_turns
from games.kit.dice import Dice
from games.kit.hexes import AROUND, NEIGHBOURS, opposite


def candidates(view: Position, seat: int, dice: Dice) -> list[Turn]:
    """Whole turns, with only one of the routes that come to the same thing."""
    if view.arranging:
        return [(arrangement(seat, shuffled(dice)),)]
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
                    if last.to in reached or last.to in NEIGHBOURS[view.pieces[piece].at]:
                        continue
                    reached.add(last.to)
            found.append(turn)
    return found


def sharp_turns(view: Position, seat: int) -> list[Turn]:
    """Captures, sieges, kicks and runs at the den."""
    board, to_den = Board(view), STEPS[DENS[1 - seat]]
    enemies = [one for one in view.pieces.values() if one.seat != seat]
    found = []
    for piece in view.side(seat):
        at = view.pieces[piece].at
        if to_den[at] > 4 and all(STEPS[at][one.at] > 3 for one in enemies):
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
    for way, near in enumerate(AROUND[cell]):
        if near and board.held_by(1 - seat, near):
            for other in (AROUND[near][way], AROUND[cell][opposite(way)]):
                if other != start and board.held_by(seat, other):
                    return True
    return False
