"""Who wins, and why: AC-19 and AC-20."""

from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.moving import can_move
from games.aussie_chess.rules.position import Position
from games.kit.remembering import once_for_a_position
from games.kit.ruleset import Outcome, last_seat_left
from games.kit.standing import Standing, Tally, ranked
from games.kit.text import msg

REPETITION = Outcome(winners=(0, 1), cause="repetition")
TOO_QUIET = Outcome(winners=(0, 1), cause="too-quiet")
_IN_DEN, _LEVELS = msg("In the other den"), msg("Total of levels")


@once_for_a_position
def outcome(position: Position) -> Outcome | None:
    if position.resigned:
        return last_seat_left(position, 2)
    if position.arranging or position.moving:
        return None
    board = Board(position)
    return won_outright(board) or _at_start_of_turn(position, board)


def won_outright(board: Board) -> Outcome | None:
    """AC-19."""
    for den in board.outback.dens:
        if den in board.on:
            return Outcome(winners=(board.animals[board.on[den]].seat,), cause="den")
    left = None
    for one in board.animals.values():
        if left is None:
            left = one.seat
        elif one.seat != left:
            return None
    return None if left is None else Outcome(winners=(left,), cause="last-animal")


def call_time(position: Position) -> Position:
    return position.but(time=position.time or "called")


def standing(position: Position) -> Standing | None:
    """Levels decide only when time is called, so after any other ending they mark no leader."""
    if position.arranging:
        return None
    now, ending = _if_it_ended_now(position), outcome(position)
    if ending is None or (ending.winners == now.leaders and (now.deciding == 0 or position.time == "up")):
        return now
    return Standing(now.rows, ending.winners)


def total_levels(position: Position) -> tuple[int, ...]:
    """By seat."""
    animals = position.pieces.values()
    return tuple(
        sum(position.rules.level(one.kind) for one in animals if one.seat == seat) for seat in (0, 1)
    )


def _if_it_ended_now(position: Position) -> Standing:
    cells = {one.at for one in position.pieces.values()}
    in_den = tuple(int(position.outback.dens[1 - seat] in cells) for seat in (0, 1))
    return ranked([Tally("den", _IN_DEN, in_den), Tally("levels", _LEVELS, total_levels(position))], (0, 1))


def _at_start_of_turn(position: Position, board: Board) -> Outcome | None:
    """AC-20."""
    seat = position.turn
    if not can_move(board, seat):
        return Outcome(winners=(1 - seat,), cause="no-move")
    if position.time == "missed":
        return Outcome(winners=(seat,), cause="turn-missed")
    if position.repeats() + 1 >= position.rules.repeats:
        return REPETITION
    if position.quiet >= position.rules.quiet_limit:
        return TOO_QUIET
    if position.time == "up":
        return Outcome(winners=_if_it_ended_now(position).leaders, cause="time-called")
    return None
