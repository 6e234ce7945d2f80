"""What is counted from a Forage: how it finished, and the anecdotes along the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from games.kit.events import Event
from games.kit.story.tale import Tale
from games.stampede.rules.events import (
    Bolted,
    Driven,
    Fired,
    Fought,
    Herded,
    Ran,
    Removed,
    RolledForLamb,
    Trampled,
    WentIntoPen,
)
from games.stampede.rules.position import SEATS, Group, Position

Forage = Tale[Position]

# Each fact is rated for interest, from 0 to 100. A second anecdote must be a good one.
MOST_ANECDOTES, GOOD = 2, 45
COMEBACK, ROUT = 5, 9  # in points. The head start alone does not make a comeback


class Penning(NamedTuple):
    group: Group
    seat: int  # whose pen
    points: int
    how: Literal["herded", "driven", "bolted", "left over"]
    soldier: str  # who herded or drove them, if anybody did


class Loss(NamedTuple):
    piece: str
    by: str
    is_soldier: bool
    trampled: bool


class CutShort(NamedTuple):
    ahead: int | None  # on points, even if that player has resigned


class Provosts(NamedTuple):
    """The rolls for roast lamb changed the result."""

    ahead: int | None  # before them


class Drawn(NamedTuple):
    seat: int  # who had the biggest lead
    lead: int


class Won(NamedTuple):
    by: Penning | Loss | None  # what put the winner ahead for good. None if the winner always led
    round: int
    deficit: int  # the winner's worst
    margin: int
    last_gasp: bool


class WipedOut(NamedTuple):
    seat: int
    soldier: str  # the last
    round: int


class OwnGoal(NamedTuple):
    penning: Penning


class Windfall(NamedTuple):
    penning: Penning
    round: int


class Backfire(NamedTuple):
    """A drive that flattened the driver's own side."""

    drive: Driven
    friends: list[str]


class Rampage(NamedTuple):
    group: Group
    soldiers: list[str]  # those trampled out of the game


class Skittles(NamedTuple):
    group: Group
    times: int


class Doormat(NamedTuple):
    soldier: str
    times: int


class Drover(NamedTuple):
    soldier: str
    pennings: list[Penning]


class Roast(NamedTuple):
    seat: int
    sheep: int


class WildShots(NamedTuple):
    seat: int
    shots: int


Finish = CutShort | Provosts | Drawn | Won
Anecdote = (
    WipedOut | OwnGoal | Windfall | Backfire | Rampage | Skittles | Doormat | Drover | Roast | WildShots
)
Fact = Finish | Anecdote
Rated = tuple[int, Fact]


def worth_telling(tale: Forage) -> list[Fact]:
    """The finish and the best anecdotes, each on a different subject, with the most remarkable first."""
    finish, told = _finish(tale), list[Rated]()
    found = [*_wipe_outs(tale), *_pens(tale), *_backfires(tale), *_tramplings(tale), *_sides(tale)]
    for interest, fact in sorted(found, key=_dullness):
        is_fresh = all(_subject(fact) != _subject(other) for _, other in (finish, *told))
        if is_fresh and (not told or interest >= GOOD):
            told.append((interest, fact))
    return [fact for _, fact in sorted([finish, *told[:MOST_ANECDOTES]], key=_dullness)]


def pennings(events: Sequence[Event]) -> Iterator[Penning]:
    """One step's."""
    mover: Herded | Driven | Bolted | None = None
    for previous, event in zip((None, *events), events, strict=False):
        if isinstance(event, Herded | Driven | Bolted):
            mover = event
        elif isinstance(event, WentIntoPen):
            arrived = isinstance(previous, Herded | Ran) and previous.group == event.group
            penning = Penning(event.group, event.seat, event.points, "left over", "")
            if mover is None or not arrived or event.rule == "ST-8":
                yield penning
            elif isinstance(mover, Bolted):
                yield penning._replace(how="bolted")
            else:
                how: Literal["herded", "driven"] = "herded" if isinstance(mover, Herded) else "driven"
                yield penning._replace(how=how, soldier=mover.piece)


def losses(events: Sequence[Event]) -> Iterator[Loss]:
    """One step's. A figure is removed straight after the shot or melee that did it."""
    for blow, event in pairwise(events):
        if isinstance(event, Removed) and isinstance(blow, Fired | Fought | Trampled):
            by = blow.target if event.piece == blow.piece else blow.piece
            is_soldier = event.figure == "soldier"
            yield Loss(event.piece, by, is_soldier, is_soldier and isinstance(blow, Trampled))


def flattenings(events: Sequence[Event]) -> list[Trampled]:
    """The melees that an animal won."""
    return [event for event in events if isinstance(event, Trampled) and event.totals[0] > event.totals[1]]


def before_provosts(view: Position, events: Sequence[Event]) -> tuple[int, ...]:
    """The scores, without whatever the step's rolls for roast lamb did to them."""
    rolls = [event for event in events if isinstance(event, RolledForLamb)]
    return tuple(view.scores[seat] - sum(one.points for one in rolls if one.seat == seat) for seat in SEATS)


def ahead_in(scores: Sequence[int]) -> int | None:
    return None if scores[0] == scores[1] else scores.index(max(scores))


def all_events(tale: Forage) -> list[Event]:
    return [event for deed in tale.deeds for event in deed.events]


def side_of(tale: Forage, soldier: str) -> int:
    return tale.deeds[0].before.pieces[soldier].seat or 0


def brought_in(tale: Forage, soldier: str) -> list[Penning]:
    """What he herded or drove into his own side's pen."""
    seat = side_of(tale, soldier)
    return [one for one in pennings(all_events(tale)) if (one.soldier, one.seat) == (soldier, seat)]


def trampling_by(tale: Forage, group: Group) -> tuple[int, list[str]]:
    """How often it knocked a soldier down, and whom it put out of the game."""
    events = all_events(tale)
    times = sum(melee.piece in group for melee in flattenings(events))
    return times, [loss.piece for loss in losses(events) if loss.by in group]


def _dullness(rated: Rated) -> int:
    return -rated[0]


def _subject(fact: Fact) -> object:
    match fact:
        case Won(by=Penning(how="bolted")):
            return Windfall
        case Won(by=Penning(soldier=soldier)) | Drover(soldier):
            return soldier
        case Skittles():
            return Rampage
    return type(fact)


def _biggest_lead(tale: Forage, seat: int) -> int:
    return max(deed.before.scores[seat] - deed.before.scores[1 - seat] for deed in tale.deeds)


def _finish(tale: Forage) -> Rated:
    ahead = ahead_in(tale.final.scores)
    if not tale.played_out:
        return 50 if ahead in (None, tale.winner) else 85, CutShort(ahead)
    if (earlier := ahead_in(before_provosts(tale.final, tale.deeds[-1].events))) != ahead:
        return 95, Provosts(earlier)
    if ahead is None:
        seat = max(SEATS, key=lambda seat: _biggest_lead(tale, seat))
        return 80, Drawn(seat, _biggest_lead(tale, seat))
    return _won(tale, ahead)


def _won(tale: Forage, winner: int) -> Rated:
    final, deed = tale.final, tale.took_the_lead
    margin, deficit = final.scores[winner] - final.scores[1 - winner], _biggest_lead(tale, 1 - winner)
    if deed is None or deficit < 0:
        return _by_margin(margin), Won(None, final.round, deficit, margin, False)
    penned = [one for one in pennings(deed.events) if one.seat == winner and one.how != "left over"]
    gains: list[Penning | Loss] = [
        *(one for one in penned if not _is_own_goal(tale, one)),
        *(one for one in losses(deed.events) if one.is_soldier and side_of(tale, one.piece) != winner),
    ]
    last_gasp = deed is tale.deeds[-1]
    interest = 78 if last_gasp else 60 + deficit if deficit >= COMEBACK else _by_margin(margin)
    return interest, Won(gains[0] if gains else None, deed.before.round, deficit, margin, last_gasp)


def _by_margin(margin: int) -> int:
    return 62 if margin >= ROUT else 55 if margin == 1 else 40


def _is_own_goal(tale: Forage, penning: Penning) -> bool:
    return bool(penning.soldier) and side_of(tale, penning.soldier) != penning.seat


def _wipe_outs(tale: Forage) -> Iterator[Rated]:
    for deed, removed in reversed(tale.all(Removed)):
        if removed.figure == "soldier" and not deed.after.soldiers(seat := side_of(tale, removed.piece)):
            yield 90, WipedOut(seat, removed.piece, deed.before.round)


def _pens(tale: Forage) -> Iterator[Rated]:
    for deed in tale.deeds:
        for penning in pennings(deed.events):
            if penning.how == "bolted":
                yield 20 + 6 * penning.points, Windfall(penning, deed.before.round)
            elif _is_own_goal(tale, penning):
                yield 70 + 3 * penning.points, OwnGoal(penning)
    for soldier in tale.deeds[0].before.soldiers():
        if len(own := brought_in(tale, soldier)) > 1:
            yield 35 + 3 * sum(penning.points for penning in own), Drover(soldier, own)


def _backfires(tale: Forage) -> Iterator[Rated]:
    for deed, drive in tale.all(Driven):
        fallen = [melee.target for melee in flattenings(deed.events) if melee.piece in drive.group]
        if friends := [one for one in dict.fromkeys(fallen) if side_of(tale, one) == deed.seat]:
            yield 22 + 18 * len(friends), Backfire(drive, friends)


def _tramplings(tale: Forage) -> Iterator[Rated]:
    for group in tale.deeds[0].before.groups():
        times, soldiers = trampling_by(tale, group)
        if len(soldiers) > 1:
            yield 35 + 12 * len(soldiers), Rampage(group, soldiers)
        elif times > 4:
            yield min(70, 5 + 4 * times), Skittles(group, times)
    for soldier, times in Counter(melee.target for melee in flattenings(all_events(tale))).items():
        if times > 3:
            yield min(80, 11 * times), Doormat(soldier, times)


def _sides(tale: Forage) -> Iterator[Rated]:
    for seat in SEATS:
        if (sheep := tale.final.lamb[seat] - tale.deeds[0].before.lamb[seat]) > 1:
            yield 8 + 15 * sheep, Roast(seat, sheep)
        hits = [shot.hit for deed, shot in tale.all(Fired) if deed.seat == seat]
        if len(hits) > 3 and not any(hits):
            yield min(80, 25 + 6 * len(hits)), WildShots(seat, len(hits))
