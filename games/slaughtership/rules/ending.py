"""Who wins: SD-19, SD-20 and SD-23."""

from games.kit.ruleset import Outcome, last_seat_left
from games.kit.scene import Standing, standing
from games.slaughtership.rules.meadow import half_of
from games.slaughtership.rules.position import Position

_CARROTS = "Has the carrots"
_REASONS = (
    "The {side} had more rabbits across the line, {ahead} to {behind}.",
    "Level across the line, but the {side} had more rabbits left, {ahead} to {behind}.",
    "Level across the line and in rabbits, but the {side} had more luck left, {ahead} to {behind}.",
)


def if_it_ended_now(position: Position) -> Standing:
    sides = [[rabbit for rabbit in position.pieces.values() if rabbit.seat == seat] for seat in (0, 1)]
    if position.carrots:
        small = 1 - position.big
        holder = small if any(rabbit.at == position.carrots for rabbit in sides[small]) else position.big
        return standing([(_CARROTS, [int(seat == holder) for seat in (0, 1)])], (0, 1))
    rows = [
        ("Across the line", [sum(half_of(rabbit.at) != rabbit.seat for rabbit in side) for side in sides]),
        ("Then rabbits left", [len(side) for side in sides]),
        ("Then total luck", [sum(rabbit.luck for rabbit in side) for side in sides]),
    ]
    return standing(rows, (0, 1))


def standing_of(position: Position) -> Standing:
    """SD-20 and SD-23 decide only a game that runs its course, so they mark no leader after any other."""
    now = if_it_ended_now(position)
    if resigned := last_seat_left(position, 2):
        return Standing(now.rows, resigned.winners)
    left = tuple(len(position.side(seat)) for seat in (0, 1))
    if all(left):
        return now
    winners = (0,) if left[0] else (1,)
    if position.carrots:
        holds = tuple(int(seat in winners) for seat in (0, 1))
        return Standing((("Rabbits left", left), (_CARROTS, holds)), winners, deciding=0)
    return Standing(now.rows, winners, deciding=1)


def outcome(position: Position) -> Outcome | None:
    if position.resigned:
        return last_seat_left(position, 2)
    if position.setup:
        return None
    left = {rabbit.seat for rabbit in position.pieces.values()}
    if len(left) == 1:
        winner = left.pop()
        return Outcome(winners=(winner,), reason=f"All the {position.side_name(1 - winner)} have run away.")
    if position.round <= position.rounds:
        return None
    final = if_it_ended_now(position)
    return Outcome(winners=final.leaders, reason=_reason(position, final))


def _reason(position: Position, final: Standing) -> str:
    winner = final.leaders[0]
    if position.carrots:
        kept = winner == position.big
        return "The big rabbits kept the bunnies off the carrots." if kept else "A bunny reached the carrots."
    if final.deciding is None:
        return "The sides were level across the line, in rabbits and in luck."
    values = final.rows[final.deciding][1]
    side = position.side_name(winner)
    return _REASONS[final.deciding].format(side=side, ahead=values[winner], behind=values[1 - winner])
