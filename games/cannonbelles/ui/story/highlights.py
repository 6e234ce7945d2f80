"""The steps that are worth remarking on, and how each leaves the score."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from games.cannonbelles.rules import events
from games.cannonbelles.rules.combat.melee import melees
from games.cannonbelles.rules.ending import holder, if_it_ended_now, outcome
from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.shots import chance_to_hit
from games.cannonbelles.ui.story.facts import BIG_SHOT, escaped, heads, lead_of, worth
from games.kit.events import Event, Resigned
from games.kit.geometry.points import from_units
from games.kit.odds import percent
from games.kit.story.tale import Highlight
from games.kit.text import Message, Text, listed, msg, plural, sentences

GOOD_CHANCE = Fraction(3, 5)
CLOSE = 5  # points
# When a step has several events, the first of these is the one that is told.
_ORDER = (
    *(events.QueenImprisoned, events.QueenRescued, events.QueenSeized, events.CannonCaptured),
    *(events.LossesTaken, events.PrisonersBroughtHome, events.MeleeFought, events.UnarmedCaught),
    *(events.Shot, events.QueenFed, Resigned),
)


class _Table(NamedTuple):
    view: Position
    names: Sequence[Text]

    def by_lead(self, seat: int, ahead: Message, behind: Message, level: Message) -> Message:
        """The one that fits, given `who` and `gap`."""
        gap, _ = lead_of(self.view, seat)
        return (ahead if gap > 0 else behind if gap < 0 else level).given(who=self.names[seat], gap=abs(gap))

    def hangs_on_it(self, seat: int) -> bool:
        """Whether any one shot might decide the game."""
        return self.view.round >= self.view.rounds and abs(lead_of(self.view, seat)[0]) <= CLOSE


def highlight(view: Position, happened: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    if view.setup or (outcome(view) and not view.ending):
        return None
    table = _Table(view, names)
    found = next(filter(None, _candidates(table, happened)), None)
    return _finish(table, found) if view.ending else found


def _candidates(table: _Table, happened: Sequence[Event]) -> Iterator[Highlight | None]:
    for kind in _ORDER:
        yield from (_of_event(table, event, happened) for event in happened if isinstance(event, kind))
    if moves := [event for event in happened if isinstance(event, events.Moved)]:
        yield _charge(table, moves)
        yield _flag(table, happened, moves[0].seat)
    yield from (_closing_turn(table, event) for event in happened if isinstance(event, events.TurnBegun))


def _of_event(table: _Table, event: Event, happened: Sequence[Event]) -> Highlight | None:
    match event:
        case events.Shot():
            return _shot(table, event, happened)
        case events.MeleeFought():
            return _melee(table, event)
        case events.LossesTaken():
            return _losses(table, event, happened)
        case events.QueenFed():
            return _meal(table, event)
        case events.QueenSeized() | events.QueenImprisoned() | events.QueenRescued():
            return _queen(table, event)
        case events.CannonCaptured() | events.PrisonersBroughtHome() | events.UnarmedCaught():
            return _capture(table, event)
        case Resigned():
            who = table.names[event.seat]
            why = msg("{who} has resigned, and the other armies play on.", who=who)
            return Highlight(msg("An army goes home"), msg("{who} resigned.", who=who), why)
    return None


def _escapes(happened: Sequence[Event]) -> list[Text]:
    return [
        msg("With the escort gone, {figures} broke free.", figures=counted(freed))
        for freed in escaped(happened)
    ]


def _shot(table: _Table, shot: events.Shot, happened: Sequence[Event]) -> Highlight | None:
    if not isinstance(shot, events.Fired) or not shot.fallen:
        return _miss(table, shot)
    who, escapes = table.names[shot.seat], _escapes(happened)
    pieces = tuple(piece for piece, _ in shot.fallen)
    if shot.friends:
        friends = counted(shot.friends)
        text = sentences(
            msg("{who} fired and knocked over {figures} of their own.", who=who, figures=friends),
            msg("The ball also felled {figures} of the enemy's.", figures=counted(shot.enemies))
            if shot.enemies
            else None,
            *escapes,
        )
        why = msg(
            "{who} has hit {figures} of their own, which scores for the enemy.", who=who, figures=friends
        )
        return Highlight(msg("Wrong army!"), text, why, pieces)
    figures, points = counted(shot.enemies), worth(shot.enemies)
    if shot.blown_up:
        title = msg("A cannon goes up")
    elif escapes:
        title = msg("The escort is hit")
    elif heads(shot.enemies) >= BIG_SHOT:
        title = msg("Skittles!")
    elif "cavalry" in shot.enemies:
        title = msg("Out of the saddle")
    elif table.hangs_on_it(shot.seat):
        title = msg("Every point counts")
    else:
        return None
    hit = plural(
        "{who}'s shot knocked over {figures}, for {count} point.",
        "{who}'s shot knocked over {figures}, for {count} points.",
        points,
        who=who,
        figures=figures,
    )
    why = table.by_lead(
        shot.seat,
        msg("{who} knocks over {figures} and leads by {gap}."),
        msg("{who} knocks over {figures}, but trails by {gap}."),
        msg("{who} knocks over {figures}, and the lead is shared."),
    )
    return Highlight(title, sentences(hit, *escapes), why.given(figures=figures), pieces)


def _miss(table: _Table, shot: events.Shot) -> Highlight | None:
    who, chance = table.names[shot.seat], chance_to_hit(shot.aim) if shot.aim else None
    if not (chance and chance >= GOOD_CHANCE) and not table.hangs_on_it(shot.seat):
        return None
    if isinstance(shot, events.Misfired):
        title, text = msg("Only a puff of smoke"), msg("{who}'s cannon misfired.", who=who)
    else:
        title, text = msg("A shot goes astray"), msg("{who} fired and hit nobody.", who=who)
    odds = msg("The chance of hitting the enemy was {chance}.", chance=percent(chance)) if chance else None
    why = table.by_lead(
        shot.seat,
        msg("{who} gets nothing from that shot, and the lead stays at {gap}."),
        msg("{who} gets nothing from that shot, and is still {gap} behind."),
        msg("{who} gets nothing from that shot, so the lead is still shared."),
    )
    return Highlight(title, sentences(text, odds), why, (shot.cannon,))


def _melee(table: _Table, melee: events.MeleeFought) -> Highlight:
    """Only an unequal one ends a step before its losses."""
    who, enemy = table.names[melee.seat], table.names[melee.enemy]
    ours, theirs = melee.chargers_worth, melee.defenders_worth
    stronger, weaker = (who, enemy) if ours > theirs else (enemy, who)
    text = msg(
        "{who} fought {enemy}, {ours} against {theirs}.", who=who, enemy=enemy, ours=ours, theirs=theirs
    )
    why = msg(
        "{who} is the stronger in this melee, so {enemy} loses everyone in it.", who=stronger, enemy=weaker
    )
    return Highlight(msg("Battle is joined"), text, why, (melee.first_charger,))


def _losses(table: _Table, losses: events.LossesTaken, happened: Sequence[Event]) -> Highlight:
    who, enemy = table.names[losses.seat], table.names[losses.enemy]
    fell = msg(
        "{who} lost {ours} in a melee, and {enemy} lost {theirs}.",
        who=who,
        enemy=enemy,
        ours=counted(losses.chargers_fallen),
        theirs=counted(losses.defenders_fallen),
    )
    title, taken = msg("The dust settles"), None
    if losses.captor is not None:
        title = msg("Hands up!")
        captor = table.names[losses.captor]
        taken = msg("{who} took {figures} prisoner.", who=captor, figures=counted(losses.prisoners))
    why = table.by_lead(
        losses.seat,
        msg("{who} comes out of the melee with a lead of {gap}."),
        msg("The melee is over, and {who} is {gap} behind."),
        msg("The melee is over, and {who} shares the lead."),
    )
    text = sentences(fell if losses.fallen else None, taken, *_escapes(happened)) or fell
    return Highlight(title, text, why, (*losses.fallen, *filter(None, [losses.escort])))


def _meal(table: _Table, meal: events.QueenFed) -> Highlight | None:
    who, pieces = table.names[meal.seat], (meal.queen, meal.carrier)
    back = msg("The meal brought back {figures}.", figures=counted(meal.revived)) if meal.revived else None
    if meal.points:
        if meal.owner == meal.seat:
            fed = msg("{who} fed the queen her fifth pie, for {points} points.", who=who, points=meal.points)
        else:
            fed = msg(
                "{who} fed {enemy}'s queen her fifth pie, for {points} points.",
                points=meal.points,
                who=who,
                enemy=table.names[meal.owner],
            )
        why = table.by_lead(
            meal.seat,
            msg("{who} fills a queen with pie and leads by {gap}."),
            msg("{who} fills a queen with pie, but trails by {gap}."),
            msg("{who} fills a queen with pie and shares the lead."),
        )
        return Highlight(msg("A queen is stuffed"), sentences(fed, back), why, pieces)
    if worth(meal.revived) < table.view.rules.meal:
        return None
    why = msg("One pie puts {figures} back on the field for {who}.", who=who, figures=counted(meal.revived))
    return Highlight(
        msg("Back on their feet"), sentences(msg("{who} fed the queen.", who=who), back), why, pieces
    )


def _queen(
    table: _Table, event: events.QueenSeized | events.QueenImprisoned | events.QueenRescued
) -> Highlight:
    people = {"who": table.names[event.seat]}
    if isinstance(event, events.QueenRescued):
        title, text = msg("The queen is free"), msg("{who} broke the queen out of prison.")
        why = msg("{who} has rescued the queen, so pies can bring troops back again.")
    elif isinstance(event, events.QueenSeized):
        people["enemy"] = table.names[event.enemy]
        title, text = msg("A queen is seized"), msg("{who} caught {enemy}'s queen without a guard.")
        why = msg("{who} has seized {enemy}'s queen, who cannot be fed while she is carried off.")
    else:
        people["enemy"] = table.names[event.enemy]
        title, text = msg("A queen behind bars"), msg("{who} got {enemy}'s queen home and locked her up.")
        why = msg("{who} has locked up the queen, so {enemy} can bring nobody back.")
    return Highlight(title, text.given(**people), why.given(**people), (event.queen,))


def _capture(
    table: _Table, event: events.CannonCaptured | events.PrisonersBroughtHome | events.UnarmedCaught
) -> Highlight:
    who = table.names[event.seat]
    if isinstance(event, events.CannonCaptured):
        enemy = table.names[event.enemy]
        text = msg("{who} captured a cannon from {enemy}.", who=who, enemy=enemy)
        why = msg("{who} has captured a cannon, and can turn it on {enemy}.", who=who, enemy=enemy)
        return Highlight(msg("A cannon changes sides"), text, why, (event.cannon,))
    figures = counted(event.figures)
    if isinstance(event, events.UnarmedCaught):
        text = msg("{who} took {figures} prisoner without a fight.", who=who, figures=figures)
        why = msg(
            "{who} catches {figures} unarmed, and prisoners score most once home.", who=who, figures=figures
        )
        return Highlight(msg("Caught unarmed"), text, why, (event.escort,))
    text = plural(
        "{who} brought {figures} home captive, for {count} point.",
        "{who} brought {figures} home captive, for {count} points.",
        event.points,
        who=who,
        figures=figures,
    )
    why = table.by_lead(
        event.seat,
        msg("{who} gets {figures} home captive and leads by {gap}."),
        msg("{who} gets {figures} home captive, but trails by {gap}."),
        msg("{who} gets {figures} home captive and shares the lead."),
    )
    return Highlight(msg("Marched home captive"), text, why.given(figures=figures), (event.escort,))


def _charge(table: _Table, moves: Sequence[events.Moved]) -> Highlight | None:
    view, seat = table.view, moves[0].seat
    movers = {piece for move in moves for piece in move.paths}
    melee = next((melee for melee in melees(view) if movers.intersection(melee.chargers)), None)
    if melee is None or seat != view.turn:
        return None
    ours, theirs = view.worth(melee.chargers), view.worth(melee.defenders)
    if ours > theirs:
        why = msg("{who} closes on {enemy}, {ours} against {theirs}, and stands to win the melee.")
    elif ours < theirs:
        why = msg("{who} closes on {enemy}, {ours} against {theirs}, and needs help before the turn ends.")
    else:
        why = msg("{who} closes on {enemy}, {ours} against {theirs}, and in an even melee everyone falls.")
    text = msg("{who} moved in on {enemy}'s troops, {ours} against {theirs}.")
    text, why = (
        line.given(who=table.names[seat], enemy=table.names[melee.enemy], ours=ours, theirs=theirs)
        for line in (text, why)
    )
    return Highlight(msg("Charge!"), text, why, (*melee.chargers, *melee.defenders))


def _flag(table: _Table, happened: Sequence[Event], seat: int) -> Highlight | None:
    view, before = table.view, _before_marching(table.view, happened)
    if before is None:
        return None
    changes = [(holder(before, flag), holder(view, flag)) for flag in view.objectives]
    losers = [old for old, new in changes if new == seat != old]
    if not losers:
        return None
    who, points = table.names[seat], view.rules.objective
    if losers[0] is None:
        text = msg("{who} moved up to claim a flag, worth {points} at the end.", who=who, points=points)
    else:
        text = msg("{who} moved up and took a flag from {enemy}.", who=who, enemy=table.names[losers[0]])
    why = table.by_lead(
        seat,
        msg("{who} is now strongest at a flag, and leads by {gap} with its {points} points."),
        msg("{who} is now strongest at a flag, but is {gap} behind even with its {points} points."),
        msg("{who} is now strongest at a flag, and shares the lead with its {points} points."),
    )
    movers = tuple(piece for event in happened if isinstance(event, events.Moved) for piece in event.paths)
    return Highlight(msg("A flag is taken"), text, why.given(points=points), movers)


def _before_marching(view: Position, happened: Sequence[Event]) -> Position | None:
    """The step run backwards, if all that it did was to move figures and pick up pies."""
    for event in reversed(happened):
        if isinstance(event, events.Moved):
            starts = {
                piece: view.pieces[piece].but(at=from_units(path[0])) for piece, path in event.paths.items()
            }
            view = view.with_figures(starts)
        elif isinstance(event, events.FoodTaken):
            view = view.with_food(event.food, carried_by=None)
        else:
            return None
    return view


def _closing_turn(table: _Table, turn: events.TurnBegun) -> Highlight | None:
    view, left = table.view, table.view.rounds - turn.round + 1
    if view.ending or left > 2:
        return None
    if left == 2:
        title = msg("Time is running out")
        text = table.by_lead(
            turn.seat,
            msg("With two turns left to play, {who} was {gap} ahead."),
            msg("With two turns left to play, {who} was {gap} behind."),
            msg("With two turns left to play, {who} shared the lead."),
        )
        why = table.by_lead(
            turn.seat,
            msg("{who} has two turns left, and a lead of {gap} to defend."),
            msg("{who} has two turns left to make up a gap of {gap}."),
            msg("{who} has two turns left to break the tie."),
        )
        return Highlight(title, text, why)
    text = table.by_lead(
        turn.seat,
        msg("{who} began a last turn {gap} ahead."),
        msg("{who} began a last turn {gap} behind."),
        msg("{who} began a last turn with the lead shared."),
    )
    why = table.by_lead(
        turn.seat,
        msg("This is {who}'s last turn, with a lead of {gap} to defend."),
        msg("This is {who}'s last chance to make up a gap of {gap}."),
        msg("This is {who}'s last chance to break the tie."),
    )
    return Highlight(msg("One last turn"), text, why)


def _finish(table: _Table, found: Highlight | None) -> Highlight:
    """Whatever else the last step did, the result is what matters."""
    winners = if_it_ended_now(table.view).leaders
    if gap := lead_of(table.view, winners[0])[0]:
        text = msg("The points were added up, and {who} won by {gap}.", who=table.names[winners[0]], gap=gap)
        why = msg("The battle is over, and {who} wins by {gap}.", who=table.names[winners[0]], gap=gap)
    else:
        names = listed(table.names[seat] for seat in winners)
        text = msg("The points were added up, and {names} were level.", names=names)
        why = msg("The battle is over, and {names} share the win.", names=names)
    if found:
        return Highlight(found.title, found.text, why, found.pieces)
    return Highlight(msg("The final count"), text, why)
