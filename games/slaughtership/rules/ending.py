"""Who wins: SD-19, SD-20 and SD-23."""

from games.kit.ruleset import Outcome, last_seat_left
from games.kit.standing import Standing, Tally, ranked
from games.kit.text import msg
from games.slaughtership.rules.meadow import is_across
from games.slaughtership.rules.position import Position, Rabbit

SEATS = (0, 1)
_ACROSS, _RABBITS, _LUCK = msg("Across the line"), msg("Rabbits left"), msg("Total luck")
_CARROTS = msg("Has the carrots")


def outcome(position: Position) -> Outcome | None:
    if position.resigned:
        return last_seat_left(position, 2)
    if position.setup:
        return None
    left = {rabbit.seat for rabbit in position.pieces.values()}
    if len(left) == 1:
        return Outcome(winners=tuple(left), cause="all-ran-away")
    if position.round <= position.rounds:
        return None
    return Outcome(winners=if_it_ended_now(position).leaders, cause="last-round")


def standing(position: Position) -> Standing | None:
    """SD-20 and SD-23 decide only a game that runs its course, so they mark no leader after any other."""
    if position.setup:
        return None
    now = if_it_ended_now(position)
    if resignation := last_seat_left(position, 2):
        return Standing(now.rows, resignation.winners)
    left = tuple(len(side) for side in _sides(position))
    if all(left):
        return now
    winner = 0 if left[0] else 1
    if position.carrots:
        return Standing((Tally("rabbits", _RABBITS, left), _carrots_held_by(winner)), (winner,), deciding=0)
    return Standing(now.rows, (winner,), deciding=1)


def if_it_ended_now(position: Position) -> Standing:
    sides = _sides(position)
    if position.carrots:  # SD-23
        small = 1 - position.big
        reached = any(rabbit.at == position.carrots for rabbit in sides[small])
        return ranked([_carrots_held_by(small if reached else position.big)], SEATS)
    rows = [  # SD-20
        Tally("across", _ACROSS, tuple(sum(map(is_across, side)) for side in sides)),
        Tally("rabbits", _RABBITS, tuple(len(side) for side in sides)),
        Tally("luck", _LUCK, tuple(sum(rabbit.luck for rabbit in side) for side in sides)),
    ]
    return ranked(rows, SEATS)


def _sides(position: Position) -> list[list[Rabbit]]:
    return [[rabbit for rabbit in position.pieces.values() if rabbit.seat == seat] for seat in SEATS]


def _carrots_held_by(holder: int) -> Tally:
    return Tally("carrots", _CARROTS, (1, 0) if holder == 0 else (0, 1))
