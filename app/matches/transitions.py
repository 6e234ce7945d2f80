"""What a new position means for the table: turn keys, the clock, what can be undone, and the end."""

from collections.abc import Sequence
from typing import Any

from app.matches.clocks.show_time import after_the_show
from app.matches.match import Match
from app.matches.steps import EndedByHost, Played, Started, TimeCalled
from app.matches.table_events import TableEvent
from app.matches.table_state import ABOUT_THE_POSITION, Proposal, TableState, Timer, Undoable
from games.kit.dice import Dice
from games.kit.model import Model
from games.kit.play import begin, play, scored_as_it_stands, write_actions
from games.kit.ruleset import Outcome, Step

DAY = 24 * 3600
SET_UP_SECONDS = 10 * 60  # for each choice of a set-up at a live table
LONGEST_TRAIL = 40


def started(match: Match, now: float) -> Match:
    options, dice = match.options, match.next_dice(None)
    step = begin(match.game, options.seats, options.game_options, options.position, dice)
    table = _following(match, match.table.but(code=None), step, None, now)
    return match.after(Started(), table, now, position=step.position, events=step.events, dice=dice.rolled)


def played(
    match: Match,
    seat: int,
    actions: Sequence[Model],
    action_id: str | None,
    now: float,
    dice: Dice | None = None,
) -> Match:
    """An action with an id is a person's own, so it shows that they are back at the table."""
    dice = dice or match.next_dice(action_id)
    step, table = play(match.game, match.position, seat, actions, dice), match.table
    if action_id:
        table = table.back_at(seat)
    table = _following(match, table, step, seat, now)
    if is_final(match, step, dice):
        table = table.but(trail=())
    elif not table.outcome:
        undoable = Undoable(seat=seat, before=match.seq, ended_turn=table.turn_since > match.seq)
        table = table.but(trail=(*table.trail, undoable)[-LONGEST_TRAIL:])
    events = step.events
    if (proposal := table.proposal) and _lapses(proposal, seat, step.position.resigned):
        table = table.but(proposal=None)
        events = (TableEvent(what="lapse", seat=proposal.by, proposed=proposal.what), *events)
    return match.after(
        Played(written=write_actions(actions)),
        table.forgetting_refusals(),
        now,
        position=step.position,
        events=events,
        seat=seat,
        action_id=action_id,
        dice=dice.rolled,
    )


def is_final(match: Match, step: Step[Any], dice: Dice) -> bool:
    """Whether nobody may go back past a step, even by agreement."""
    secret = len(match.prompts) > 1 or any(event.secret or event.reveals for event in step.events)
    return bool(dice.rolled) or secret or step.position.resigned != match.position.resigned


def _lapses(proposal: Proposal, mover: int, resigned: Sequence[int]) -> bool:
    return proposal.what in ABOUT_THE_POSITION or mover in proposal.waiting or proposal.by in resigned


def fresh_timer(match: Match, position: Any, now: float) -> Timer | None:
    options, now = match.options, match.table.clock_time(now)
    if options.pace == "untimed":
        return None
    if options.pace == "days":
        return Timer(deadline=now + options.days * DAY)
    if match.game.is_setting_up(position):
        asked = [match.table.sitters[seat] for seat in match.game.prompts(position)]
        if not all(sitter and sitter.missed_set_up for sitter in asked):
            return Timer(deadline=now + max(SET_UP_SECONDS, options.seconds), warnings=(60, 15))
    elif own := match.game.time_allowed(position):
        return Timer(deadline=now + own.seconds, warnings=own.warnings)
    return Timer(deadline=now + options.seconds, warnings=(15,))


def calling_time(match: Match, table: TableState) -> tuple[TableState, Any]:
    """ALL-2. Going back would undo the call, so the trail ends here."""
    position = match.game.call_time(match.position)
    return table.but(limit_at=None, time_called=True, trail=(), proposal=None), position


def time_called(match: Match, now: float) -> Match:
    """By the table's time limit, or by someone in charge."""
    table, position = calling_time(match, match.table)
    if not match.game.has_last_round:
        scored = scored_as_it_stands(match.game, position)
        outcome = scored.but(cause="time-scored") if scored else Outcome(winners=(), cause="time-unscored")
        return match.after(EndedByHost(ends="score" if scored else "abandoned"), table.finished(outcome), now)
    return match.after(TimeCalled(), table, now, position=position, events=[TableEvent(what="last-round")])


def _following(match: Match, table: TableState, step: Step[Any], seat: int | None, now: float) -> TableState:
    seq, prompts = match.seq + 1, match.game.prompts(step.position)
    asked = prompts.keys() - match.prompts.keys()
    # Other seats keep their keys, so that players who set up at the same time do not reject each other.
    table = table.but(
        moved_at=now,
        keys=tuple(seq if index == seat or index in asked else key for index, key in enumerate(table.keys)),
    )
    if outcome := match.game.outcome(step.position):
        return table.finished(outcome)
    setting_up = match.game.is_setting_up(step.position)
    play_begins = not setting_up and (match.position is None or match.setting_up)
    if play_begins and match.options.minutes and not table.time_called:
        table = table.but(limit_at=table.clock_time(now) + 60 * match.options.minutes)
    device_passes_on = seat not in prompts and any(other in prompts for other in match.shared_with(seat))
    if asked or play_begins or device_passes_on or any(event.begins_turn for event in step.events):
        turns = 0 if setting_up else table.turns + 1
        table = table.but(turn_since=seq, turns=turns, timer=fresh_timer(match, step.position, now))
    elif not any(event.dice for event in step.events):
        return table  # it holds nobody up, and could be undone and played again without end
    return _allowing_for_the_show(match, table, step, table.clock_time(now))


def _allowing_for_the_show(match: Match, table: TableState, step: Step[Any], now: float) -> TableState:
    if match.options.pace != "live" or not table.timer or table.timer.seconds_left(now) <= 0:
        return table
    return table.but(timer=after_the_show(table.timer, match, step.events, now))
