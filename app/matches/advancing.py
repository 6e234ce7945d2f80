"""What a new position means for the table: turn keys, the clock, what can be undone, and the end."""

import time
from collections.abc import Sequence
from typing import Any

from app.matches.match import Match
from app.matches.table import Retraceable, Table, Timer
from app.matches.telling import table_event
from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.model import Model
from games.kit.play import begin, play, write_actions
from games.kit.ruleset import Step

DAY = 24 * 3600
LONGEST_TRAIL = 40


def started(match: Match) -> Match:
    terms, dice = match.terms, match.next_dice(None)
    step = begin(match.game, terms.seats, terms.options, terms.position, dice)
    table = match.table.but(code=None, limit_at=terms.minutes and time.time() + 60 * terms.minutes)
    return match.after(
        {"type": "setup"},
        _following(match, table, step, None),
        step.position,
        dice=tuple(dice.rolled),
        events=step.events,
    )


def played(
    match: Match,
    seat: int,
    actions: Sequence[Model],
    action_id: str | None,
    *preamble: Event,
    dice: Dice | None = None,
) -> Match:
    """An action with an id is a person's own, so it shows that they are back at the table."""
    dice = dice or match.next_dice(action_id)
    step = Step(match.position, preamble).then(play(match.game, match.position, seat, actions, dice))
    table = match.table.changing(seat, time_outs=0, computer=None) if action_id else match.table
    table = _following(match, table, step, seat)
    hidden = (
        dice.rolled or len(match.prompts) > 1 or any(event.secret or event.reveals for event in step.events)
    )
    if hidden or step.position.resigned != match.position.resigned:
        table = table.but(trail=())
    elif not table.outcome:
        retraceable = Retraceable(seat=seat, before=match.seq, ended_turn=table.turn_since > match.seq)
        table = table.but(trail=(*table.trail, retraceable)[-LONGEST_TRAIL:])
    # An offer lapses when someone who was asked plays on instead, and a takeback as soon as anyone does.
    if table.proposal and (table.proposal.what == "takeback" or seat in table.proposal.waiting):
        table = table.but(proposal=None)
    entry = {"seat": seat, "action_id": action_id, "dice": tuple(dice.rolled), "events": step.events}
    return match.after(write_actions(actions), table.but(declined=()), step.position, **entry)


def fresh_timer(match: Match, position: Any) -> Timer | None:
    terms, now = match.terms, match.table.clock_time
    if terms.pace == "untimed":
        return None
    if terms.pace == "days":
        return Timer(deadline=now + terms.days * DAY)
    if own := match.game.time_allowed(position):
        return Timer(deadline=now + own.seconds, warnings=own.warnings)
    return Timer(deadline=now + terms.seconds, warnings=(15,))


def calling_time(match: Match, table: Table) -> tuple[Table, Any]:
    """ALL-2. Going back would undo the call, so the trail ends here."""
    position = match.game.call_time(match.position)
    return table.but(limit_at=None, time_called=True, trail=(), proposal=None), position


def time_called(match: Match) -> Match:
    """By the table's time limit, or by someone in charge."""
    action, said = {"type": "time-limit", "calls_time": True}, table_event("last-round")
    return match.after(action, *calling_time(match, match.table), events=(said,))


def _following(match: Match, table: Table, step: Step[Any], seat: int | None) -> Table:
    seq, asked = match.seq + 1, match.game.prompts(step.position).keys() - match.prompts.keys()
    # Other seats keep their keys, so that players who set up at the same time do not reject each other.
    table = table.but(
        moved_at=time.time(),
        keys=tuple(seq if index == seat or index in asked else key for index, key in enumerate(table.keys)),
    )
    if outcome := match.game.outcome(step.position):
        return table.finished(outcome)
    if asked or any(event.kind == "turn" for event in step.events):
        return table.but(turn_since=seq, timer=fresh_timer(match, step.position))
    return table
