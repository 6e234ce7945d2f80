"""What a new position means for the table: turn keys, the clock, what can be undone, and the end."""

import time
from collections.abc import Sequence
from typing import Any

from app.matches.match import Match
from app.matches.table_events import table_event
from app.matches.table_state import ABOUT_THE_POSITION, Proposal, Retraceable, Table, Timer
from games.kit.dice import Dice
from games.kit.model import Model
from games.kit.play import begin, play, write_actions
from games.kit.ruleset import Step

DAY = 24 * 3600
SET_UP_SECONDS = 10 * 60  # for each choice of a set-up at a live table
LONGEST_TRAIL = 40


def started(match: Match) -> Match:
    terms, dice = match.terms, match.next_dice(None)
    step = begin(match.game, terms.seats, terms.options, terms.position, dice)
    table = match.table.but(code=None)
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
    *,
    dice: Dice | None = None,
) -> Match:
    """An action with an id is a person's own, so it shows that they are back at the table."""
    dice = dice or match.next_dice(action_id)
    step, table = play(match.game, match.position, seat, actions, dice), match.table
    if action_id:
        table = table.changing(seat, time_outs=0, missed_set_up=False, computer=None)
    table = _following(match, table, step, seat)
    hidden = (
        dice.rolled or len(match.prompts) > 1 or any(event.secret or event.reveals for event in step.events)
    )
    if hidden or step.position.resigned != match.position.resigned:
        table = table.but(trail=())
    elif not table.outcome:
        retraceable = Retraceable(seat=seat, before=match.seq, ended_turn=table.turn_since > match.seq)
        table = table.but(trail=(*table.trail, retraceable)[-LONGEST_TRAIL:])
    events = step.events
    if (proposal := table.proposal) and _lapses(proposal, seat, step.position.resigned):
        table = table.but(proposal=None)
        events = (table_event("lapse", proposal.by, proposal.what), *events)
    return match.after(
        write_actions(actions),
        table.forgetting_refusals(),
        step.position,
        events,
        seat=seat,
        action_id=action_id,
        dice=tuple(dice.rolled),
    )


def _lapses(proposal: Proposal, mover: int, resigned: Sequence[int]) -> bool:
    return proposal.what in ABOUT_THE_POSITION or mover in proposal.waiting or proposal.by in resigned


def fresh_timer(match: Match, position: Any) -> Timer | None:
    terms, now = match.terms, match.table.clock_time
    if terms.pace == "untimed":
        return None
    if terms.pace == "days":
        return Timer(deadline=now + terms.days * DAY)
    if match.game.is_setting_up(position):
        asked = [match.table.sitters[seat] for seat in match.game.prompts(position)]
        if not all(sitter and sitter.missed_set_up for sitter in asked):
            return Timer(deadline=now + max(SET_UP_SECONDS, terms.seconds), warnings=(60, 15))
    elif own := match.game.time_allowed(position):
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
    seq, prompts = match.seq + 1, match.game.prompts(step.position)
    asked = prompts.keys() - match.prompts.keys()
    # Other seats keep their keys, so that players who set up at the same time do not reject each other.
    table = table.but(
        moved_at=time.time(),
        keys=tuple(seq if index == seat or index in asked else key for index, key in enumerate(table.keys)),
    )
    if outcome := match.game.outcome(step.position):
        return table.finished(outcome)
    setting_up = match.game.is_setting_up(step.position)
    play_begins = not setting_up and (match.position is None or match.setting_up)
    if play_begins and match.terms.minutes and not table.time_called:
        table = table.but(limit_at=table.clock_time + 60 * match.terms.minutes)
    device_passes_on = seat not in prompts and any(other in prompts for other in match.shared_with(seat))
    if asked or play_begins or device_passes_on or any(event.kind == "turn" for event in step.events):
        turns = 0 if setting_up else table.turns + 1
        return table.but(turn_since=seq, turns=turns, timer=fresh_timer(match, step.position))
    return table
