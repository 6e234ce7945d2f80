"""What happens at a table when one of its clocks runs out."""

from collections.abc import Iterator
from dataclasses import replace

from app.matches.endings import FORFEIT
from app.matches.match import Match
from app.matches.steps import ClockChanged
from app.matches.table_events import TableEvent
from app.matches.transitions import fresh_timer, played, time_called
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import Resign

TIME_OUTS_TO_FORFEIT = 3
TIME_OUTS_TO_STAND_IN = 2


def overdue_steps(match: Match, now: float) -> Iterator[Match]:
    if match.table.paused_at:
        return
    if match.table.limit_at and match.table.limit_at <= now:
        match = time_called(match, now)
        yield match
    timer = match.table.timer
    if timer is None or timer.deadline > now:
        return
    steps_for = _set_up_for if match.setting_up else _timed_out
    for seat, key in _late_seats(match).items():
        if seat in match.prompts and match.turn_key(seat) == key:
            steps = list(steps_for(match, seat, now))
            yield from steps
            match = steps[-1]
    if match.table.timer == timer:  # the turn has no default, so it starts again
        table = match.table.but(timer=fresh_timer(match, match.position, now))
        yield match.after(ClockChanged(type="new-clock"), table, now)


def _late_seats(match: Match) -> dict[int, str]:
    """With their turn keys. On a shared device, only the seat that was on show can be late."""
    asked = match.prompts.keys() - match.computers.keys()
    return {
        seat: match.turn_key(seat)
        for seat in sorted(asked)
        if seat == min(asked & set(match.shared_with(seat)), default=seat)
    }


def _set_up_for(match: Match, seat: int, now: float) -> Iterator[Match]:
    """Nobody forfeits a game that has not begun. The computer makes the choices that were due."""
    table, event = (
        match.table.changing(seat, missed_set_up=True),
        TableEvent(what="set-up-time-out", seat=seat),
    )
    match = match.after(ClockChanged(type="time-out"), table, now, events=[event])
    yield match
    # From the secret, since the others must not foresee a hidden set-up.
    dice, turn = SeededDice(f"{match.secret}:set-up:{match.seq}"), match.table.turn_since
    while match.setting_up and seat in match.prompts and match.table.turn_since == turn:
        match = played(match, seat, choose(match.game, match.view(seat), seat, "easy", dice), None, now)
        yield match


def _timed_out(match: Match, seat: int, now: float) -> Iterator[Match]:
    count, timer = match.sitter(seat).time_outs + 1, match.table.timer
    if match.options.seats == 2 and count >= TIME_OUTS_TO_FORFEIT:
        yield _forfeited(match, seat, now)
        return
    table, events = match.table.changing(seat, time_outs=count), [TableEvent(what="time-out", seat=seat)]
    if match.options.seats > 2 and count >= TIME_OUTS_TO_STAND_IN:
        events.append(TableEvent(what="stand-in", seat=seat))
        yield match.after(
            ClockChanged(type="time-out"), table.changing(seat, computer="easy"), now, events=events
        )
        return
    match = match.after(ClockChanged(type="time-out"), table, now, events=events)
    yield match
    while seat in match.prompts and match.table.timer == timer:
        default = match.game.default_action(match.view(seat), seat)
        if default is None:
            return
        match = played(match, seat, [default], None, now)
        yield match


def _forfeited(match: Match, seat: int, now: float) -> Match:
    """Played as a resignation, so that a record replays it."""
    over = played(match, seat, [Resign()], None, now)
    assert over.table.outcome, "a resignation ends a game for two"
    last = replace(over.recent[-1], events=(TableEvent(what="forfeit", seat=seat),))
    table = over.table.but(outcome=over.table.outcome.but(cause=FORFEIT))
    return replace(over, table=table, recent=(*over.recent[:-1], last))
