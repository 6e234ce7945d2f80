"""The end of the hunt: SH-17 and SH-18."""

from games.kit.ruleset import Outcome, last_seat_left
from games.kit.scene import Standing, standing
from games.squig_hunt.rules.position import Position


def if_it_ended_now(position: Position) -> Standing:
    seats = range(position.seats)
    banked = "Squigs banked (a player who left cannot win)" if position.resigned else "Squigs banked"
    rows = [
        (banked, position.banked),
        ("Then goblins", [len(position.goblins(seat)) for seat in seats]),
    ]
    return standing(rows, [seat for seat in seats if seat not in position.resigned])


def outcome(position: Position) -> Outcome | None:
    if last := last_seat_left(position, position.seats):
        return last.but(scores=position.banked)
    kinds = {figure.kind for figure in position.pieces.values()}
    endings = {
        "Every squig has been caught.": "squig" not in kinds,
        "There are no goblins left.": "goblin" not in kinds,
        "The last round is over.": position.finished or position.round > position.rounds,
    }
    ending = next((words for words, applies in endings.items() if applies), None)
    if ending is None:
        return None
    final = if_it_ended_now(position)
    return Outcome(winners=final.leaders, reason=f"{ending} {_why(position, final)}", scores=position.banked)


def _why(position: Position, final: Standing) -> str:
    """It is read beside every tribe's figures, so it says whom each "most" and "level" is about."""
    best, alive = position.banked[final.leaders[0]], len(position.goblins(final.leaders[0]))
    if len(final.leaders) > 1:
        return f"The winners are level on squigs ({best}) and on goblins ({alive})."
    if final.deciding != 0:
        return f"The winner is level with a rival on squigs ({best}), but has more goblins left: {alive}."
    if position.resigned:
        return f"Most squigs banked by a player who stayed to the end: {best}."
    return f"Most squigs banked: {best}."
