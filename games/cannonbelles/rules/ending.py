"""Who wins: CB-26 and CB-27."""

from games.cannonbelles.rules.deployment.back_lines import on_line
from games.cannonbelles.rules.position import Position, near
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import Point
from games.kit.ruleset import Outcome, last_seat_left
from games.kit.scene import Standing, standing

OBJECTIVE = 30
LINE_BREAKERS = 30  # the armed value that takes a back line

_ENDINGS = {
    "rounds": "The last round is over.",
    "soldiers": "At most one army has soldiers left on the field.",
    "line": "A back line has been taken.",
}


def lines_taken(position: Position, seat: int) -> int:
    armed = position.armed(seat)
    edges = [position.edges[enemy] for enemy in position.playing if enemy != seat]
    return sum(
        position.worth(piece for piece, base in armed.items() if on_line(edge, base.at)) >= LINE_BREAKERS
        for edge in edges
    )


def holder(position: Position, objective: Point) -> int | None:
    values = [0] * position.seats
    for piece, base in position.armed().items():
        if near(base, Disc(objective, 0), 6):
            values[position.pieces[piece].seat] += position.worth([piece])
    return values.index(max(values)) if values.count(max(values)) == 1 else None


def if_it_ended_now(position: Position) -> Standing:
    """The totals, which alone decide, and then what they are made of."""
    seats = range(position.seats)
    holders = [holder(position, objective) for objective in position.objectives]
    holders += [position.turn] * lines_taken(position, position.turn) if position.ending == "line" else []
    escorted = [0] * position.seats
    for piece, figure in position.pieces.items():
        if figure.held_by:
            escorted[position.pieces[figure.held_by].seat] += position.worth([piece])
    earned = position.earned
    items = [
        (
            "Defeated",
            [position.scores[seat] - earned[seat].captured - earned[seat].stuffed for seat in seats],
        ),
        ("Prisoners", [earned[seat].captured + escorted[seat] for seat in seats]),
        ("Stuffed queens", [earned[seat].stuffed for seat in seats]),
        ("Objectives", [OBJECTIVE * holders.count(seat) for seat in seats]),
    ]
    total = ("Total", [sum(values[seat] for _, values in items) for seat in seats])
    return standing([total], position.playing)._replace(
        rows=tuple((label, tuple(values)) for label, values in (total, *items)),
    )


def outcome(position: Position) -> Outcome | None:
    last = last_seat_left(position, position.seats)
    if not last and not position.ending:
        return None
    final = if_it_ended_now(position)
    scores = tuple(final.rows[0][1])
    if last or not position.ending:
        return last and last.but(scores=scores)
    best_first = sorted((scores[seat] for seat in position.playing), reverse=True)
    score, best = " to ".join(map(str, best_first)), best_first[0]
    if position.resigned:  # ALL-1: an army that resigned may have more points than the winner
        won = f"Among the armies that did not resign, the score was {score}."
        shared = f"Among the armies that did not resign, the best score, {best}, was shared."
    else:
        won, shared = f"The score was {score}.", f"The best score, {best}, was shared."
    verdict = won if len(final.leaders) == 1 else shared
    return Outcome(winners=final.leaders, reason=f"{_ENDINGS[position.ending]} {verdict}", scores=scores)
