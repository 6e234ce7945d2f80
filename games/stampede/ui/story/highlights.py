"""The steps that are worth a remark."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.kit.events import Event
from games.kit.geometry.points import UNIT, Spot, from_units, measured
from games.kit.story.tale import Highlight
from games.kit.text import Message, Text, listed, msg, plural
from games.stampede.rules.events import Bolted, Driven, Fired, Herded, Ran
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.pens import PENS, worth
from games.stampede.rules.position import SEATS, Position
from games.stampede.rules.profiles import SOLDIER_WORTH
from games.stampede.ui.story import facts


def highlight(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    if found := _provosts(view, events, names) or _penned(view, events, names):
        return found
    found = (
        _loss(view, events, names)
        or _near_a_pen(view, events, names)
        or _flattened(events)
        or _shot(view, events)
    )
    return replace(found, why=_final_score(view, names)) if found and view.finished else found


def _provosts(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    earlier = facts.before_provosts(view, events)
    if facts.ahead_in(earlier) == facts.ahead_in(view.scores):
        return None
    text = msg(
        "It stood at {high} to {low} until the rolls for roast lamb changed the result.",
        high=max(earlier),
        low=min(earlier),
    )
    why = _with_score(
        view,
        names,
        msg("The rolls for roast lamb change the result, and {leader} wins by {high} to {low}."),
        msg("The rolls for roast lamb turn it into a draw, with {high} each."),
    )
    return Highlight(msg("Roast lamb decides it"), text, why)


def _penned(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    pennings = [penning for penning in facts.pennings(events) if penning.how != "left over"]
    if not pennings:
        return None
    penning = max(pennings, key=lambda one: one.points)
    soldier = view.pieces.get(penning.soldier)
    if penning.how == "bolted":
        title = msg("{animals:cap} bolts in")
        text = msg("{animals:cap} bolted into {who}’s pen, and scored {points}.")
    elif soldier and soldier.seat != penning.seat:
        title = msg("The wrong pen")
        text = msg("{soldier} sent {animals} into {who}’s pen, and gave away {points}.")
    else:
        title = msg("{soldier} pens {animals}")
        text = msg("{soldier} got {animals} into {who}’s pen, and it scored {points}.")
    lead = view.scores[penning.seat] - view.scores[1 - penning.seat]
    scored_alone = len(pennings) == 1 and not any(loss.is_soldier for loss in facts.losses(events))
    if view.finished:
        why = _with_score(
            view,
            names,
            msg("{animals:cap} goes into the pen at the very end, and {leader} wins by {high} to {low}."),
            msg("{animals:cap} goes into the pen at the very end, and it is a draw on {high}."),
        )
    elif lead < 0:
        why = msg("{animals:cap} goes into the pen, but {who} still trails, {low} to {high}.")
    elif lead == 0:
        why = msg("{animals:cap} goes into {who}’s pen, and the scores are level on {high}.")
    elif lead <= penning.points and scored_alone:
        why = msg("{animals:cap} goes into the pen, and {who} takes the lead, {high} to {low}.")
    else:
        why = msg("{animals:cap} goes into the pen, and {who} now leads {high} to {low}.")
    cast = {
        "animals": group_name(penning.group),
        "who": names[penning.seat],
        "soldier": name_of(penning.soldier),
    }
    return Highlight(
        title.given(**cast),
        text.given(points=penning.points, **cast),
        why.given(high=max(view.scores), low=min(view.scores), **cast),
        (*penning.group, *filter(None, [penning.soldier])),
    )


def _loss(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    loss = max(facts.losses(events), key=lambda one: one.is_soldier, default=None)
    if loss is None:
        return None
    if loss.is_soldier:
        title = msg("{piece} is trampled") if loss.trampled else msg("{by} beats {piece}")
        text = msg(
            "{by} put {piece} out of the game, which gave the other side {points} points.",
            points=SOLDIER_WORTH,
        )
        why = _with_score(
            view,
            names,
            msg("{by} puts {piece} out of the game, and {leader} leads {high} to {low}."),
            msg("{by} puts {piece} out of the game, and the scores are level on {high}."),
        )
    else:
        title, text = msg("Goodbye, {piece}"), msg("{by} put {piece} out of the game.")
        why = plural(
            "{piece} is out of the game, leaving {count} point’s worth of animals to pen.",
            "{piece} is out of the game, leaving {count} points’ worth of animals to pen.",
            sum(worth(view, group) for group in view.groups()),
        )
    cast = {"piece": name_of(loss.piece), "by": name_of(loss.by)}
    return Highlight(title.given(**cast), text.given(**cast), why.given(**cast), (loss.piece, loss.by))


def _near_a_pen(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    """Animals that have come within one run of a pen, or that were and no longer are."""
    starts: dict[str, Spot] = {}
    led_by: dict[str, str | None] = {}
    for event in events:
        if isinstance(event, Herded | Driven | Bolted):
            led_by |= dict.fromkeys(event.group, None if isinstance(event, Bolted) else event.piece)
        if isinstance(event, Herded | Ran):
            starts = {leg.piece: from_units(leg.start) for leg in event.legs} | starts
    moved = [group for group in view.groups() if group[0] in starts]
    for group in sorted(moved, key=lambda group: -worth(view, group)):
        reach, soldier = view.profile(group[0]).run, led_by.get(group[0])
        for seat in SEATS:
            was = _way_to_pen(seat, (starts[animal] for animal in group))
            now = _way_to_pen(seat, (view.pieces[animal].at for animal in group))
            if (was <= reach) != (now <= reach):
                words = _closing_in(soldier) if now <= reach else _getting_away(soldier)
                cast = {"animals": group_name(group), "who": names[seat], "soldier": name_of(soldier or "")}
                length, points = measured(max(UNIT, now), "cm", 0), worth(view, group)
                title, text, why = (line.given(length=length, points=points, **cast) for line in words)
                return Highlight(title, text, why, (*group, *filter(None, [soldier])))
    return None


def _closing_in(soldier: str | None) -> tuple[Message, Message, Message]:
    if soldier:
        text = msg("{soldier} brought {animals} to {length} from {who}’s pen.")
    else:
        text = msg("{animals:cap} bolted, and stopped {length} from {who}’s pen.")
    why = msg("{animals:cap}, worth {points}, is now only {length} from {who}’s pen.")
    return msg("{animals:cap} nears the pen"), text, why


def _getting_away(soldier: str | None) -> tuple[Message, Message, Message]:
    if soldier:
        text = msg("{soldier} sent {animals} away from {who}’s pen.")
    else:
        text = msg("{animals:cap} was one run from {who}’s pen, but bolted away.")
    why = msg("{animals:cap}, worth {points}, was close to {who}’s pen and is now {length} away.")
    return msg("{animals:cap} gets away"), text, why


def _way_to_pen(seat: int, spots: Iterable[Spot]) -> float:
    return min(math.dist(spot, PENS[seat].nearest(spot)) for spot in spots)


def _flattened(events: Sequence[Event]) -> Highlight | None:
    melees = facts.flattenings(events)
    fallen = list(dict.fromkeys(melee.target for melee in melees))
    if len(fallen) < 2:
        return None
    soldiers = listed(map(name_of, fallen))
    return Highlight(
        msg("Down like skittles"),
        msg("The stampede knocked over {soldiers}.", soldiers=soldiers),
        msg("The stampede flattens {soldiers}, and getting up costs each a move.", soldiers=soldiers),
        (*fallen, *dict.fromkeys(melee.piece for melee in melees)),
    )


def _shot(view: Position, events: Sequence[Event]) -> Highlight | None:
    """One that leaves its target on its last wound."""
    shot = next((event for event in events if isinstance(event, Fired)), None)
    if shot is None or shot.target not in view.pieces or view.pieces[shot.target].wounds > 1:
        return None
    if shot.hit:
        title, text = msg("{soldier} hits {target}"), msg("{soldier}’s shot left {target} with one wound.")
        why = msg("{soldier} hits {target}, and one more wound would finish the job.")
    else:
        title = msg("{soldier} misses his chance")
        text = msg("{soldier} fired at {target}, who had one wound left, and missed.")
        why = msg("{soldier} misses, when a hit would have put {target} out of the game.")
    cast = {"soldier": name_of(shot.piece), "target": name_of(shot.target)}
    return Highlight(title.given(**cast), text.given(**cast), why.given(**cast), (shot.piece, shot.target))


def _final_score(view: Position, names: Sequence[Text]) -> Message:
    return _with_score(
        view,
        names,
        msg("That ends the game, and {leader} wins by {high} to {low}."),
        msg("That ends the game in a draw, with {high} each."),
    )


def _with_score(view: Position, names: Sequence[Text], leading: Message, level: Message) -> Message:
    high, ahead = max(view.scores), facts.ahead_in(view.scores)
    if ahead is None:
        return level.given(high=high)
    return leading.given(leader=names[ahead], high=high, low=min(view.scores))
