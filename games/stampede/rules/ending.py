"""The end of the Forage, and the Provosts: ST-7 and ST-8."""

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.ruleset import Outcome, Step, last_seat_left
from games.kit.standing import Standing, Tally, ranked
from games.kit.text import msg
from games.stampede.rules.events import FoundNoLamb, ProvostsCame, RolledForLamb
from games.stampede.rules.pens import pen
from games.stampede.rules.position import SEATS, Position

NOTICED = 2  # on this face or a lower one


def is_decided(position: Position) -> bool:
    """Whether the field has run out of animals, or a side out of soldiers."""
    return len({figure.seat for figure in position.pieces.values()}) < len((None, *SEATS))


def finish(position: Position, dice: Dice) -> Step[Position]:
    step = Step(position.but(finished=True))
    left = _sides_left(position)
    if len(left) == 1:
        for group in position.groups():
            step = step.then(pen(step.position, group, left[0], "ST-8"))
    return step if dice.looking_ahead else step.then(_provosts(step.position, dice))


def lamb_points(face: int) -> int:
    return -1 if face <= NOTICED else 1


def standing(position: Position) -> Standing:
    """Only points count, so roast lamb has no row. A side that has resigned cannot lead (ALL-1)."""
    playing = [seat for seat in SEATS if seat not in position.resigned]
    return ranked([Tally("points", msg("Points"), position.scores)], playing)


def outcome(position: Position) -> Outcome | None:
    if position.resigned and (last := last_seat_left(position, len(SEATS))):
        return last.but(scores=position.scores)
    if not position.finished:
        return None
    return Outcome(winners=standing(position).leaders, cause=_cause(position), scores=position.scores)


def _cause(position: Position) -> str:
    left = _sides_left(position)
    if not left:
        return "no-soldiers"
    if len(left) == 1:
        return "left-alone"
    return "last-round" if position.animals() else "no-animals"


def _sides_left(position: Position) -> list[int]:
    return [seat for seat in SEATS if position.soldiers(seat)]


def _provosts(position: Position, dice: Dice) -> Step[Position]:
    rolls = tuple(tuple(dice.roll() for _ in range(position.lamb[seat])) for seat in SEATS)
    events: list[Event] = [ProvostsCame()]
    for seat in SEATS:
        for face in rolls[seat]:
            position = position.scoring(seat, lamb_points(face))
            events.append(RolledForLamb(seat=seat, rule="ST-7", dice=(face,), points=lamb_points(face)))
    if not any(rolls):
        events.append(FoundNoLamb(rule="ST-7"))
    return Step(position.but(provosts=rolls), tuple(events))
