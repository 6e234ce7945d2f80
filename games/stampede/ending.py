"""The end of the Forage, and the Provosts: ST-7 and ST-8."""

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.ruleset import Outcome, Step, last_seat_left
from games.stampede.pens import pen
from games.stampede.position import SEATS, Position

NOTICED = 2  # on this face or a lower one


def is_decided(position: Position) -> bool:
    """Whether the field has run out of animals, or a side out of soldiers."""
    return len({figure.seat for figure in position.pieces.values()}) < len((None, *SEATS))


def finish(position: Position, dice: Dice) -> Step[Position]:
    step = Step(position.but(finished=True))
    standing = [seat for seat in SEATS if position.soldiers(seat)]
    for group in position.groups() if len(standing) == 1 else ():
        step = step.then(pen(step.position, group, standing[0], "ST-8"))
    return step if dice.looking_ahead else step.then(_provosts(step.position, dice))


def lamb_points(face: int) -> int:
    return -1 if face <= NOTICED else 1


def leaders(position: Position) -> tuple[int, ...]:
    """A side that has resigned does not lead, whatever its score (ALL-1)."""
    scores = {seat: position.scores[seat] for seat in SEATS if seat not in position.resigned}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def outcome(position: Position) -> Outcome | None:
    if position.resigned and (last := last_seat_left(position, len(SEATS))):
        return last.but(scores=position.scores)
    if not position.finished:
        return None
    standing = sum(bool(position.soldiers(seat)) for seat in SEATS)
    if standing < len(SEATS):
        ending = "One side was left alone on the field." if standing else "No soldiers are left."
    else:
        ending = "The last round is over." if position.animals() else "No animals are left on the field."
    low, high = sorted(position.scores)
    count = f"Level on points, {high} each." if low == high else f"The higher score wins, {high} to {low}."
    faces = [face for rolls in position.provosts for face in rolls]
    noticed = sum(face <= NOTICED for face in faces)
    lamb = f" The Provosts noticed {noticed} of {len(faces)} roast lamb." if faces else ""
    return Outcome(winners=leaders(position), reason=f"{ending}{lamb} {count}", scores=position.scores)


def _provosts(position: Position, dice: Dice) -> Step[Position]:
    rolls = tuple(tuple(dice.roll() for _ in range(position.lamb[seat])) for seat in SEATS)
    events = [Event("provosts")]
    for seat in SEATS:
        for face in rolls[seat]:
            position = position.scoring(seat, lamb_points(face))
            events.append(Event("lamb", seat, "ST-7", dice=(face,), facts={"points": lamb_points(face)}))
    if not any(rolls):
        events.append(Event("no-lamb", rule="ST-7"))
    return Step(position.but(provosts=rolls), tuple(events))
