"""Who wins, and why: AC-19 and AC-20."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.moving import first_moves
from games.aussie_chess.rules.outback import DENS
from games.aussie_chess.rules.position import QUIET_TURNS, Position
from games.kit.ruleset import Outcome, last_seat_left
from games.kit.scene import Standing, standing

COLOURS = ("Red", "Blue")
REPETITION = Outcome(winners=(0, 1), reason="The same position came up for the third time.")
TOO_QUIET = Outcome(winners=(0, 1), reason="Each side had 50 turns in a row with no animal removed.")


def outcome(position: Position) -> Outcome | None:
    if position.resigned:
        return last_seat_left(position, 2)
    if position.arranging or position.moving:
        return None
    board = Board(position)
    return won_outright(board) or _at_start_of_turn(position, board)


def won_outright(board: Board) -> Outcome | None:
    """AC-19."""
    for den in DENS:
        if den in board.on:
            one = board.animals[board.on[den]]
            reason = f"{COLOURS[one.seat]}'s {SPECIES[one.kind].name} got into {COLOURS[1 - one.seat]}'s den."
            return Outcome(winners=(one.seat,), reason=reason)
    left = {one.seat for one in board.animals.values()}
    if len(left) == 1:
        winner = left.pop()
        return Outcome(winners=(winner,), reason=f"{COLOURS[1 - winner]}'s last animal left the board.")
    return None


def call_time(position: Position) -> Position:
    return position.but(time=position.time or "called")


def if_it_ended_now(position: Position) -> Standing:
    totals = [
        sum(SPECIES[one.kind].level for one in position.pieces.values() if one.seat == seat)
        for seat in (0, 1)
    ]
    cells = {one.at for one in position.pieces.values()}
    in_den = [int(DENS[1 - seat] in cells) for seat in (0, 1)]
    return standing([("In the other den", in_den), ("Then total of levels", totals)], (0, 1))


def _at_start_of_turn(position: Position, board: Board) -> Outcome | None:
    """AC-20."""
    seat = position.turn
    if not any(one.seat == seat and first_moves(board, piece) for piece, one in board.animals.items()):
        return Outcome(winners=(1 - seat,), reason=f"{COLOURS[seat]} had no move left to make.")
    if position.repeats() >= 2:
        return REPETITION
    if position.quiet >= QUIET_TURNS:
        return TOO_QUIET
    if position.time != "up":
        return None
    final = if_it_ended_now(position)
    behind, ahead = sorted(final.rows[-1][1])
    if ahead == behind:
        return Outcome(winners=(0, 1), reason=f"Time was called, and each side's levels came to {ahead}.")
    reason = f"Time was called, and {COLOURS[final.leaders[0]]} had more levels left, {ahead} to {behind}."
    return Outcome(winners=final.leaders, reason=reason)
