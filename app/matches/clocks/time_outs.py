"""What happens at a table when one of its clocks runs out."""

import time
from collections.abc import Iterator
from dataclasses import replace

from app.matches.match import Match
from app.matches.table_events import table_event
from app.matches.transitions import fresh_timer, played, time_called
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import Resign

TIME_OUTS_TO_FORFEIT = 3
TIME_OUTS_TO_STAND_IN = 2


def overdue_steps(match: Match) -> Iterator[Match]:
    if match.table.paused_at:
        return
    if match.table.limit_at and match.table.limit_at <= time.time():
        yield (match := time_called(match))
    timer = match.table.timer
    if timer is None or timer.deadline > time.time():
        return
    steps_for = _set_up_for if match.setting_up else _timed_out
    for seat, key in _late_seats(match).items():
        if seat in match.prompts and match.turn_key(seat) == key:
            steps = list(steps_for(match, seat))
            yield from steps
            match = steps[-1]
    if match.table.timer == timer:  # the turn has no default, so it starts again
        yield match.after({"type": "new-clock"}, match.table.but(timer=fresh_timer(match, match.position)))


def _late_seats(match: Match) -> dict[int, str]:
    """With their turn keys. On a shared device, only the seat that was on show can be late."""
    people = match.prompts.keys() - match.computers.keys()
    return {
        seat: match.turn_key(seat)
        for seat in sorted(people)
        if seat == min(people & set(match.shared_with(seat)), default=seat)
    }


def _set_up_for(match: Match, seat: int) -> Iterator[Match]:
    """Nobody forfeits a game that has not begun. The computer makes the choices that were due."""
    table = match.table.changing(seat, missed_set_up=True)
    yield (match := match.after({"type": "time-out"}, table, events=(table_event("set-up-time-out", seat),)))
    # From the secret, since the others must not foresee a hidden set-up.
    dice, turn = SeededDice(f"{match.secret}:set-up:{match.seq}"), match.table.turn_since
    while match.setting_up and seat in match.prompts and match.table.turn_since == turn:
        yield (match := played(match, seat, choose(match.game, match.view(seat), seat, "easy", dice), None))


def _timed_out(match: Match, seat: int) -> Iterator[Match]:
    sitter, timer = match.table.sitters[seat], match.table.timer
    count, crowded = 1 + (sitter.time_outs if sitter else 0), match.terms.seats > 2
    if not crowded and count >= TIME_OUTS_TO_FORFEIT:
        over = played(match, seat, [Resign()], None)
        outcome = over.table.outcome and over.table.outcome.but(
            reason="The loser ran out of time three turns running."
        )
        last = replace(over.recent[-1], events=(table_event("forfeit", seat),))
        yield replace(over, table=over.table.but(outcome=outcome), recent=(*over.recent[:-1], last))
        return
    stands_in = crowded and count >= TIME_OUTS_TO_STAND_IN
    table = match.table.changing(seat, time_outs=count, computer="easy" if stands_in else None)
    events = [table_event("time-out", seat)]
    if stands_in:
        events.append(table_event("stand-in", seat))
    yield (match := match.after({"type": "time-out"}, table, events=tuple(events)))
    while (
        not stands_in
        and seat in match.prompts
        and match.table.timer == timer
        and (default := match.game.default_action(match.view(seat), seat))
    ):
        yield (match := played(match, seat, [default], None))
