"""The steps that are worth remarking on. Each is told from its events and the view after it."""

from collections.abc import Sequence

from games.kit.events import Event
from games.kit.story.tale import Highlight
from games.kit.text import Message, Text, msg, plural
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.events import Kicked, Moved, Shot
from games.slaughtership.rules.meadow import half_of
from games.slaughtership.rules.names import amount_of_luck, name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.ui.story.facts import across, crosses_the_line, runaway, squares_of

_HEAVY_HIT, _LOW_LUCK = 3, 2


def highlight(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    """Of several actions in one step, the last that is of note."""
    for event in reversed(events):
        match event:
            case Shot():
                found = _shot(view, event, names)
            case Kicked():
                found = _kick(view, event, names)
            case Moved() if event.piece in view.pieces:
                found = _move(view, event, names)
            case _:
                found = None
        if found:
            return found
    return None


def _told(
    title: Message, text: Message, why: Message, pieces: tuple[str, ...], **words: Text | int
) -> Highlight:
    return Highlight(title.given(**words), text.given(**words), why.given(**words), pieces)


def _shot(view: Position, shot: Shot, names: Sequence[Text]) -> Highlight | None:
    if shot.fled:
        return _flight(view, shot, names)
    luck = view.pieces[runaway(shot)].luck
    if shot.backfire:
        title = msg("{name}'s musket backfires")
        text = msg("{name} aimed at {target}, rolled two 1s and lost {lost}.")
        why = msg("{name}'s musket backfires, which leaves its owner with {left}.")
    elif shot.lost >= _HEAVY_HIT or (shot.lost and luck <= _LOW_LUCK):
        text = msg("{name} rolled a {roll} and took {lost} from {target}, who had {left} left.")
        if luck <= _LOW_LUCK:
            title = msg("{target} is nearly out of luck")
            why = msg("{name} hits {target}, who is only {left} from running away.")
        else:
            title = msg("{name} hits hard")
            why = msg("{name} takes {lost} from {target} in one shot, leaving {left}.")
    elif shot.lost or luck + shot.distance > 6:
        return None
    elif shot.save:
        title = msg("A tree shields {target}")
        text = msg("{name}'s aim was good, but the tree stopped the ball, and {target} kept {left}.")
        why = msg("A tree stops {name}'s shot, so {target} stays in the game with {left}.")
    else:
        title = msg("The last shot misses") if outcome(view) else msg("{target} gets away with it")
        text = msg("{name} needed a {needs} to chase {target} off, and rolled only a {roll}.")
        why = msg("{name} misses a chance to chase off {target}, who has just {left}.")
    return _told(
        title,
        text,
        why,
        (shot.piece, shot.target),
        name=name_of(shot.piece),
        target=name_of(shot.target),
        roll=shot.dice[-1],
        needs=luck + shot.distance,
        lost=amount_of_luck(shot.lost),
        left=amount_of_luck(luck),
    )


def _flight(view: Position, shot: Shot, names: Sequence[Text]) -> Highlight:
    seat = shot.seat if shot.backfire else 1 - shot.seat
    square = squares_of(shot)[0 if shot.backfire else -1]
    if shot.backfire:
        title = msg("{name}'s musket backfires")
        text = msg("{name} rolled two 1s with only {lost} left, and ran away.")
    elif len(shot.dice) == 2:
        title = msg("{name}'s second try")
        text = msg("{name} rolled a 1, tried again and got a {roll}. {runner} ran off.")
    elif shot.distance >= 3:
        title = msg("A long shot from {name}")
        text = msg("{name} rolled a {roll} at distance {distance}, and that was too much for {runner}.")
    else:
        title = msg("{runner} bolts") if shot.lost < _HEAVY_HIT else msg("{name} sees {runner} off")
        text = msg("{name} rolled a {roll} from close by. {runner} had only {lost} to lose, and ran.")
    if not view.side(seat):
        why = msg("{runner} runs away, and {who} has no rabbits left.")
    elif square == view.carrots and seat != view.big:
        why = msg("{runner} runs away, and that leaves no bunny on the carrots.")
    elif half_of(square) != seat and not view.carrots:
        why = msg(
            "{runner} runs away, so {who} drops to {mine} across the line against {theirs}.",
            mine=across(view, seat),
            theirs=across(view, 1 - seat),
        )
    else:
        why = plural(
            "{runner} runs away, leaving {who} with {count} rabbit against {theirs}.",
            "{runner} runs away, leaving {who} with {count} rabbits against {theirs}.",
            len(view.side(seat)),
            theirs=len(view.side(1 - seat)),
        )
    return _told(
        title,
        text,
        why,
        (shot.piece, shot.target),
        name=name_of(shot.piece),
        runner=name_of(runaway(shot)),
        who=names[seat],
        roll=shot.dice[-1],
        distance=shot.distance,
        lost=amount_of_luck(shot.lost),
    )


def _kick(view: Position, kick: Kicked, names: Sequence[Text]) -> Highlight | None:
    seat = 1 - kick.seat
    off_carrots = squares_of(kick)[1] == view.carrots and seat != view.big
    over_line = crosses_the_line(kick) and not view.carrots
    back_home = over_line and half_of(kick.to) == seat
    if not kick.won:
        if not (off_carrots or back_home):
            return None
        title = msg("{target} stands firm")
        text = msg("{name} kicked, but rolled {roll} against {other}, and {target} did not budge.")
        if off_carrots:
            why = msg("{target} shrugs off {name}'s kick, and keeps the carrots.")
        else:
            why = msg("{target} shrugs off {name}'s kick, and still counts across the line for {who}.")
    else:
        text = msg("{name} kicked {target} to {square}, rolling {roll} against {other}.")
        if off_carrots:
            title = msg("Kicked off the carrots")
            why = msg("{name} kicks {target} away, and that leaves no bunny on the carrots.")
        elif back_home:
            title = msg("{target} is booted back")
            why = msg(
                "{name} kicks {target} back, so {who} drops to {mine} across the line against {theirs}."
            )
        elif over_line:
            title = msg("A kick the wrong way")
            why = msg("{name} kicks {target} over the line, where {target} counts for {who}.")
        elif kick.felled:
            title = msg("{target} takes a tumble")
            why = msg("{name} kicks {target} over a hedge, and getting up takes a whole action.")
        else:
            return None
    return _told(
        title,
        text,
        why,
        (kick.piece, kick.target),
        name=name_of(kick.piece),
        target=name_of(kick.target),
        who=names[seat],
        square=kick.to,
        roll=kick.dice[0],
        other=kick.dice[1],
        mine=across(view, seat),
        theirs=across(view, kick.seat),
    )


def _move(view: Position, move: Moved, names: Sequence[Text]) -> Highlight | None:
    mine, theirs = across(view, move.seat), across(view, 1 - move.seat)
    is_over = half_of(move.to) != move.seat and not view.carrots
    if move.to == view.carrots:
        text = msg("{name} hopped onto the carrots on {square}.")
        if move.seat == view.big:
            title = msg("{name} sits on the carrots")
            why = msg("{name} sits on the carrots, and no bunny can have them until that changes.")
        else:
            title = msg("{name} reaches the carrots")
            why = msg("{name} is on the carrots, which is just where {who} needs a bunny at the end.")
    elif crosses_the_line(move) and is_over:
        title = msg("{name} crosses the line")
        text = msg("{name} hopped to {square}, which gave {who} {mine} across the line against {theirs}.")
        why = _why_crossing_matters(view, mine - theirs)
    elif crosses_the_line(move) and not view.carrots:
        title = msg("{name} turns back")
        text = msg("{name} hopped back over the line to {square}.")
        why = msg("{name} hops back, so {who} drops to {mine} across the line against {theirs}.")
    elif move.tripped:
        title = msg("{name} takes a tumble")
        text = msg(
            "{name} rolled a {roll} at the hedge, and landed in a heap on {square}.", roll=move.dice[0]
        )
        why = msg("{name} trips over a hedge, and getting up takes a whole action.")
    elif move.into == "bramble" and (is_over or view.pieces[move.piece].luck <= _LOW_LUCK):
        title = msg("{name} dives for cover")
        text = msg("{name} hid in the bramble on {square}.")
        why = msg("{name} hides in a bramble, where no shot can reach.")
    else:
        return None
    return _told(
        title,
        text,
        why,
        (move.piece,),
        name=name_of(move.piece),
        who=names[move.seat],
        square=move.to,
        mine=mine,
        theirs=theirs,
    )


def _why_crossing_matters(view: Position, margin: int) -> Message:
    if outcome(view):
        return msg("{name} gets over at the very end, for {mine} across the line against {theirs}.")
    if margin > 0:
        return plural(
            "{name} is over the line, and {who} leads {mine}–{theirs} with {count} round to play.",
            "{name} is over the line, and {who} leads {mine}–{theirs} with {count} rounds to play.",
            view.rounds - view.round + 1,
        )
    if margin == 0:
        return msg("{name} is over the line, which makes it {mine} each.")
    return msg("{name} is over the line, but {who} still trails {mine}–{theirs}.")
