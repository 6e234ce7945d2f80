"""What is counted from a match, and how remarkable each thing was."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from games.cannonbelles.rules import events
from games.cannonbelles.rules.ending import holder, if_it_ended_now
from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import KINDS, Census, Position
from games.kit.events import Event, Resigned
from games.kit.story.tale import Tale
from games.kit.text import Argument, Message, Text

Topic = Literal["lead", "score", "end", "shot", "aim", "gun", "melee", "prisoners", "queen", "pies", "table"]
BIG_SHOT = 3  # figures
BIG_MELEE = 18  # figures


@dataclass(frozen=True)
class Moment:
    """Something worth telling. The headlines and the account each have words for its `kind`."""

    kind: str
    topic: Topic  # an account tells at most one of each
    interest: float  # from about 20 for the everyday to 100 for the very rare
    seat: int | None = None
    enemy: int | None = None
    round: int | None = None  # None for what is true of the whole match
    details: Mapping[str, Argument] = field(default_factory=dict)

    def told(self, wording: Message, names: Sequence[Text]) -> Message:
        seats = {"who": self.seat, "enemy": self.enemy}
        people = {role: names[seat] for role, seat in seats.items() if seat is not None}
        when = {"round": self.round} if self.round else {}
        return wording.given(**people, **when, **self.details)


def heads(census: Census) -> int:
    return sum(census.values())


def worth(census: Census) -> int:
    return sum(KINDS[kind].value * count for kind, count in census.items())


def totals(view: Position) -> tuple[int, ...]:
    """As the scoreboard shows them, with flags and prisoners counted as they stand."""
    return if_it_ended_now(view).rows[0].values


def lead_of(view: Position, seat: int) -> tuple[int, int]:
    """How far it is ahead of its best rival, or behind if negative, and who that is."""
    scores = totals(view)
    others = [other for other in range(view.seats) if other != seat]
    rival = max([other for other in others if other in view.playing] or others, key=scores.__getitem__)
    return scores[seat] - scores[rival], rival


def escaped(happened: Sequence[Event]) -> list[Census]:
    """The prisoners freed in a step, unless it may have caught them again at once."""
    if any(isinstance(event, events.UnarmedCaught) for event in happened):
        return []
    return [event.figures for event in happened if isinstance(event, events.PrisonersFreed)]


def soldiers_toppled(tale: Tale[Position]) -> int:
    shot = sum(len(shot.fallen) - shot.enemies.get("cannon", 0) for _, shot in tale.all(events.Fired))
    return shot + sum(len(losses.fallen) for _, losses in tale.all(events.LossesTaken))


def moments(tale: Tale[Position]) -> list[Moment]:
    """The most remarkable first."""
    found = [*_shots(tale), *_gunnery(tale), *_melees(tale), *_captures(tale), *_meals(tale), *_leavers(tale)]
    if not tale.played_out:
        found.append(_stop(tale))
    elif (winner := tale.winner) is not None:
        found += [*_lead(tale, winner), *_score(tale.final, winner), *_last_stand(tale.final, winner)]
    return sorted(found, key=lambda moment: -moment.interest)


def _lead(tale: Tale[Position], winner: int) -> Iterator[Moment]:
    # The flag changes hands within a round so often that only the rounds' ends show who was really behind.
    ends = [
        (*lead_of(deed.after, winner), deed.before.round)
        for deed in tale.deeds
        if deed.after.round > deed.before.round
    ]
    setbacks = [(gap, rival, end) for gap, rival, end in ends if gap < 0 and rival in tale.final.playing]
    if setbacks and setbacks[-1][2] == tale.final.rounds - 1 == tale.final.round - 1:
        gap, rival, _ = setbacks[-1]
        yield Moment("last-gasp", "lead", 50 - gap * 0.8, winner, rival, details={"gap": -gap})
    # An early flag puts anyone this far behind.
    early = max(10, tale.final.rules.objective)
    if deep := [(gap, rival, end) for gap, rival, end in setbacks if gap < (-early if end < 3 else -10)]:
        gap, rival, end = min(deep)
        yield Moment("comeback", "lead", 35 - gap / 2, winner, rival, end, {"gap": -gap})
    views = [tale.deeds[0].before, *(deed.after for deed in tale.deeds)]
    if len(ends) >= 2 and all(lead_of(view, winner)[0] >= 0 for view in views):
        yield Moment("never-behind", "lead", 48, winner)
    if (changes := tale.lead_changes) >= 6:
        yield Moment("see-saw", "lead", 25 + 3 * changes, winner, details={"changes": changes})


def _score(final: Position, winner: int) -> Iterator[Moment]:
    scores, (gap, rival) = totals(final), lead_of(final, winner)
    if gap <= 5:
        yield Moment("whisker", "score", 90 - 3 * gap, winner, rival, details={"gap": gap})
    if gap >= 40 and scores[winner] > 2 * scores[rival]:
        yield Moment("rout", "score", min(gap, 75) - 5, winner, rival, details={"gap": gap})
    if len(final.objectives) != 1:
        return
    held_by, points = holder(final, final.objectives[0]), final.rules.objective
    if held_by == winner and gap < points:
        yield Moment("by-the-flag", "score", 60 - gap / 2, winner, rival, details={"points": points})
    elif held_by is not None and held_by != winner:
        yield Moment("flagless", "score", 66, winner, held_by, details={"points": points})


def _last_stand(final: Position, winner: int) -> Iterator[Moment]:
    if final.ending == "line" and final.turn == winner:
        yield Moment("line", "end", 92, winner, details={"worth": final.rules.line_breakers})
    elif not (left := final.soldiers(winner)):
        yield Moment("no-army", "end", 95, winner)
    elif final.ending == "soldiers":
        yield Moment("last-army", "end", 58, winner, details={"figures": counted(final.census(left))})


def _stop(tale: Tale[Position]) -> Moment:
    """How things stood when the players, a clock or a host stopped the game."""
    last = tale.deeds[-1]
    # Resigning can clear an army away, and hand its flag to another.
    view = last.before if any(isinstance(event, Resigned) for event in last.events) else tale.final
    seat = if_it_ended_now(view).leaders[0] if tale.winner is None else tale.winner
    gap, rival = lead_of(view, seat)
    kind = "stopped-ahead" if gap > 0 else "stopped-behind" if gap < 0 else "stopped-level"
    return Moment(kind, "end", 96 if gap < 0 else 50, seat, rival, view.round, {"gap": abs(gap)})


def _shots(tale: Tale[Position]) -> Iterator[Moment]:
    for deed, shot in tale.all(events.Fired):
        seat, when = shot.seat, deed.before.round
        if shot.blown_up and (gun := deed.before.pieces.get(shot.blown_up)):
            crew: Census = {kind: count for kind, count in shot.enemies.items() if kind != "cannon"}
            kind = "blown-up-with-crew" if crew else "blown-up"
            yield Moment(kind, "shot", 48 + worth(crew), seat, gun.seat, when, {"figures": counted(crew)})
        elif heads(shot.enemies) >= BIG_SHOT or worth(shot.enemies) >= 10:
            interest = 35 + 8 * heads(shot.enemies) + worth(shot.enemies)
            yield Moment("skittles", "shot", interest, seat, None, when, {"figures": counted(shot.enemies)})
        if shot.friends:
            interest = 52 + 3 * worth(shot.friends)
            yield Moment("own-side", "aim", interest, seat, None, when, {"figures": counted(shot.friends)})


def _gunnery(tale: Tale[Position]) -> Iterator[Moment]:
    fired = Counter(shot.seat for _, shot in tale.all(events.Shot))
    hit = Counter(shot.seat for _, shot in tale.all(events.Fired) if shot.enemies)
    for seat, shots in fired.items():
        if shots >= 5 and not hit[seat]:
            yield Moment("no-hits", "aim", 35 + 2 * shots, seat, details={"shots": shots})
        elif hit[seat] >= 5 and 2 * hit[seat] > shots:
            details = {"hits": hit[seat], "shots": shots}
            yield Moment("good-aim", "aim", 10 + 55 * hit[seat] / shots, seat, details=details)
    for seat, misfires in Counter(shot.seat for _, shot in tale.all(events.Misfired)).items():
        if misfires >= 3:
            yield Moment("misfires", "aim", 35 + 6 * misfires, seat, details={"misfires": misfires})


def _melees(tale: Tale[Position]) -> Iterator[Moment]:
    # The losses may be chosen a step after the melee, and a chosen position may start between the two.
    fought = None
    for deed in tale.deeds:
        for event in deed.events:
            if isinstance(event, events.MeleeFought):
                fought = event
            elif isinstance(event, events.LossesTaken) and fought:
                yield from _melee(fought, event, deed.before.round)


def _melee(melee: events.MeleeFought, losses: events.LossesTaken, when: int) -> Iterator[Moment]:
    seat, enemy, fell = melee.seat, melee.enemy, len(losses.fallen)
    ours, theirs = melee.chargers_worth, melee.defenders_worth
    if ours == theirs and fell >= 4:
        yield Moment("all-fell", "melee", 42 + fell, seat, enemy, when, {"fell": fell})
    elif ours < theirs and theirs >= 10:
        details = {"ours": ours, "theirs": theirs}
        yield Moment("rash-charge", "melee", 25 + theirs - ours, seat, enemy, when, details)
    elif ours > theirs and fell >= BIG_MELEE:
        yield Moment("great-charge", "melee", 22 + fell, seat, enemy, when, {"fell": fell})
    elif ours > theirs >= 5:
        details = {"ours": ours, "theirs": theirs}
        yield Moment("charge", "melee", 20 + theirs, seat, enemy, when, details)
    if losses.captor is not None and heads(losses.prisoners) >= 5:
        beaten, interest = enemy if losses.captor == seat else seat, 25 + 2 * heads(losses.prisoners)
        figures = {"figures": counted(losses.prisoners)}
        yield Moment("surrender", "melee", interest, losses.captor, beaten, when, figures)


def _captures(tale: Tale[Position]) -> Iterator[Moment]:
    for deed in tale.deeds:
        when = deed.before.round
        for event in deed.events:
            match event:
                case events.CannonCaptured():
                    yield Moment("gun-taken", "gun", 78, event.seat, event.enemy, when)
                case events.QueenSeized():
                    yield Moment("seized", "queen", 54, event.seat, event.enemy, when)
                case events.QueenImprisoned():
                    yield Moment("locked-up", "queen", 70, event.seat, event.enemy, when)
                case events.QueenRescued():
                    yield Moment("rescued", "queen", 88, event.seat, None, when)
                case events.PrisonersBroughtHome() if event.points >= 6:
                    haul = {"figures": counted(event.figures), "points": event.points}
                    yield Moment("brought-home", "prisoners", 36 + event.points, event.seat, None, when, haul)
        for freed in escaped(deed.events):
            if heads(freed) >= 4:
                interest = 24 + 2 * heads(freed)
                yield Moment("escape", "prisoners", interest, None, None, when, {"figures": counted(freed)})


def _meals(tale: Tale[Position]) -> Iterator[Moment]:
    meals = tale.all(events.QueenFed)
    for deed, meal in meals:
        if meal.points and meal.owner != meal.seat:
            yield Moment(
                "stuffed-theirs",
                "pies",
                90,
                meal.seat,
                meal.owner,
                deed.before.round,
                {"points": meal.points},
            )
        elif meal.points:
            yield Moment("stuffed", "pies", 32, meal.seat, None, deed.before.round, {"points": meal.points})
    for seat in tale.final.playing:
        eaten = [meal for _, meal in meals if meal.owner == seat]
        if (back := sum(heads(meal.revived) for meal in eaten)) >= 10:
            yield Moment("revived", "pies", min(18 + back, 50), seat, details={"back": back})
        queens = [one for one in tale.final.pieces.values() if one.kind == "monarch" and one.seat == seat]
        if not eaten and len(meals) >= 3 and any(not queen.eaten for queen in queens):
            yield Moment("hungry", "pies", 46, seat)


def _leavers(tale: Tale[Position]) -> Iterator[Moment]:
    for deed, left in tale.all(Resigned):
        if any(later.seq > deed.seq and later.seat in later.after.playing for later in tale.deeds):
            yield Moment("left", "table", 56, left.seat, None, deed.before.round)
