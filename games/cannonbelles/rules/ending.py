"""Who wins: CB-26 and CB-27."""

from games.cannonbelles.rules.deployment.back_lines import on_line
from games.cannonbelles.rules.position import Position, near
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import Point
from games.kit.ruleset import Outcome, last_seat_left
from games.kit.standing import Standing, Tally, ranked
from games.kit.text import msg, msg_in

_CAUSES = {"rounds": "last-round", "soldiers": "no-soldiers", "line": "back-line-taken"}


def lines_taken(position: Position, seat: int) -> int:
    armed, needed = position.armed(seat), position.rules.line_breakers
    edges = [position.edges[enemy] for enemy in position.playing if enemy != seat]
    return sum(
        position.worth(piece for piece, base in armed.items() if on_line(edge, base.at)) >= needed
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
    parts = _parts_of_scores(position)
    totals = tuple(sum(part.values[seat] for part in parts) for seat in range(position.seats))
    total = Tally("total", msg("Total"), totals)
    return ranked([total], position.playing)._replace(parts=tuple(parts))


def standing(position: Position) -> Standing | None:
    return None if position.setup else if_it_ended_now(position)


def outcome(position: Position) -> Outcome | None:
    if by_resignation := last_seat_left(position, position.seats):
        return by_resignation.but(scores=if_it_ended_now(position).rows[0].values)
    if not position.ending:
        return None
    final = if_it_ended_now(position)
    return Outcome(winners=final.leaders, cause=_CAUSES[position.ending], scores=final.rows[0].values)


def _parts_of_scores(position: Position) -> list[Tally]:
    seats, earned = range(position.seats), position.earned
    holders = [holder(position, objective) for objective in position.objectives]
    conquered = [holders.count(seat) for seat in seats]
    if position.ending == "line":
        conquered[position.turn] += lines_taken(position, position.turn)
    escorted = [0] * position.seats
    for piece, figure in position.pieces.items():
        if figure.held_by:
            escorted[position.pieces[figure.held_by].seat] += position.worth([piece])
    defeated = tuple(position.scores[seat] - earned[seat].captured - earned[seat].stuffed for seat in seats)
    return [
        Tally("defeated", msg_in("points for figures", "Defeated"), defeated),
        Tally("prisoners", msg("Prisoners"), tuple(earned[seat].captured + escorted[seat] for seat in seats)),
        Tally("stuffed", msg("Stuffed queens"), tuple(earned[seat].stuffed for seat in seats)),
        Tally(
            "objectives", msg("Objectives"), tuple(position.rules.objective * count for count in conquered)
        ),
    ]
