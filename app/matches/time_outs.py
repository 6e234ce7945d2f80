"""What happens at a table when one of its clocks runs out."""

import time
from collections.abc import Iterator
from dataclasses import replace

from app.matches.advancing import fresh_timer, played, time_called
from app.matches.match import Match
from app.matches.telling import table_event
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
    for seat in sorted(match.prompts.keys() - match.computers.keys()):
        if match.table.timer == timer and seat in match.prompts:
            *_, match = steps = list(_timed_out(match, seat))
            yield from steps
    if match.table.timer == timer:  # the turn has no default, so it starts again
        yield match.after({"type": "new-clock"}, match.table.but(timer=fresh_timer(match, match.position)))


def _timed_out(match: Match, seat: int) -> Iterator[Match]:
    sitter, timer = match.table.sitters[seat], match.table.timer
    count, crowded = 1 + (sitter.time_outs if sitter else 0), match.terms.seats > 2
    if not crowded and count >= TIME_OUTS_TO_FORFEIT:
        over = played(match, seat, [Resign()], None)
        outcome = over.table.outcome and over.table.outcome.but(
            reason="The other side ran out of time three turns running."
        )
        last = replace(over.recent[-1], events=(table_event("forfeit", seat),))
        yield replace(over, table=over.table.but(outcome=outcome), recent=(*over.recent[:-1], last))
        return
    stands_in = crowded and count >= TIME_OUTS_TO_STAND_IN
    table = match.table.changing(seat, time_outs=count, computer="easy" if stands_in else None)
    events = (table_event("time-out", seat), *[table_event("stand-in", seat)] * stands_in)
    yield (match := match.after({"type": "time-out"}, table, events=events))
    while (
        not stands_in
        and seat in match.prompts
        and match.table.timer == timer
        and (default := match.game.default_action(match.view(seat), seat))
    ):
        yield (match := played(match, seat, [default], None))
