"""The end of the hunt: SH-17 and SH-18."""

from games.kit.ruleset import Outcome, last_seat_left
from games.kit.standing import Standing, Tally, ranked
from games.kit.text import msg
from games.squig_hunt.rules.position import Position


def standing(position: Position) -> Standing:
    seats = range(position.seats)
    label = msg("Squigs banked (a player who left cannot win)") if position.resigned else msg("Squigs banked")
    rows = [
        Tally("squigs", label, position.banked),
        Tally("goblins", msg("Goblins left"), tuple(len(position.goblins(seat)) for seat in seats)),
    ]
    return ranked(rows, [seat for seat in seats if seat not in position.resigned])


def outcome(position: Position) -> Outcome | None:
    if last := last_seat_left(position, position.seats):
        return last.but(scores=position.banked)
    kinds = {figure.kind for figure in position.pieces.values()}
    if "squig" not in kinds:
        cause = "no-squigs"
    elif "goblin" not in kinds:
        cause = "no-goblins"
    elif position.finished or position.round > position.rounds:
        cause = "last-round"
    else:
        return None
    return Outcome(winners=standing(position).leaders, cause=cause, scores=position.banked)
