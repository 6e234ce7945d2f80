"""Rounds and turns (SH-5), and the end of the hunt (SH-17, SH-18)."""

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.ruleset import Outcome, Step, last_seat_left
from games.kit.scene import Standing, standing
from games.squig_hunt.position import Position
from games.squig_hunt.squigs import squig_phase


def still_to_play(position: Position) -> list[int]:
    later = position.order[position.order.index(position.turn) + 1 :]
    return [seat for seat in later if position.goblins(seat)]


def end_turn(position: Position, dice: Dice) -> Step[Position]:
    rested = {piece: figure.but(moved=False, acted=False) for piece, figure in position.pieces.items()}
    position = position.but(pieces=rested)
    if later := still_to_play(position):
        return _turn_of(position, later[0])
    if position.round >= position.rounds:
        return Step(position.but(finished=True))
    return start_round(position.but(round=position.round + 1), dice)


def start_round(position: Position, dice: Dice) -> Step[Position]:
    if dice.looking_ahead:
        return Step(position)
    step = Step(position, (Event("round", facts={"round": position.round}),)).then(
        squig_phase(position, dice)
    )
    if outcome(step.position):
        return step
    order = dice.shuffled([seat for seat in range(position.seats) if step.position.goblins(seat)])
    dealt = Step(
        step.position.but(order=tuple(order)), (Event("cards", None, "SH-5", facts={"order": order}),)
    )
    return step.then(dealt).then(_turn_of(dealt.position, order[0]))


def if_it_ended_now(position: Position) -> Standing:
    seats = range(position.seats)
    rows = [
        ("Squigs banked", position.banked),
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
    best, alive = position.banked[final.leaders[0]], len(position.goblins(final.leaders[0]))
    if len(final.leaders) > 1:
        why = f"Level on squigs ({best}) and on goblins ({alive})."
    else:
        why = (
            f"Most squigs banked: {best}."
            if final.deciding == 0
            else f"Level on squigs ({best}), but most goblins left: {alive}."
        )
    return Outcome(winners=final.leaders, reason=f"{ending} {why}", scores=position.banked)


def _turn_of(position: Position, seat: int) -> Step[Position]:
    return Step(position.but(turn=seat), (Event("turn", seat, facts={"round": position.round}),))
