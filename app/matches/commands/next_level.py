"""After beating the computer: the same game from the same seat, against a stronger one."""

import hashlib
from collections.abc import Collection
from typing import get_args

from app.matches.commands.rematch import name_now
from app.matches.commands.submit import check_finished, seat_for
from app.matches.match import Match
from app.matches.seating.opening import open_seated, with_computers
from app.matches.storage.matches import Matches
from app.matches.table_state import Sitter
from app.people.names import told_apart
from app.people.person import Person
from app.refusals import NotNow
from games.kit.ai.styles import Level
from games.kit.text import msg

_WEAKEST_FIRST: tuple[Level, ...] = get_args(Level)


def level_earned(match: Match, held: Collection[int]) -> Level | None:
    """For someone who holds these seats, if all the others were computers and none of those won or drew."""
    outcome = match.table.outcome
    if not outcome or not outcome.winners or match.options.is_practice:
        return None
    if set(held) != match.people.keys() or not set(outcome.winners) <= set(held):
        return None
    beaten = [_WEAKEST_FIRST.index(level) for seat, level in match.computers.items() if seat not in held]
    stronger = _WEAKEST_FIRST[max(beaten) + 1 :] if beaten else ()
    return stronger[0] if stronger else None


async def open_next_level(matches: Matches, match: Match, person: Person | None) -> Match:
    seat_for(match, person)
    check_finished(match)
    assert person, "only a guest has a seat"
    held = match.seats_of(person)
    level = level_earned(match, held)
    if level is None:
        raise NotNow(msg("This game does not lead to a stronger computer."))

    sitters: list[Sitter | None] = [None] * match.options.seats
    for seat in held:
        name = told_apart(name_now(match, seat, person), [other.name for other in sitters if other])
        sitters[seat] = Sitter(name=name, person=match.sitter(seat).person, others=match.sitter(seat).others)
    levels = {seat: level for seat in range(len(sitters)) if seat not in held}
    # The id follows from the match's own, so that asking twice opens one table.
    match_id = hashlib.sha256(f"next-level:{match.id}".encode()).hexdigest()[:16]
    return await open_seated(
        matches, match.game, match.options.but(challenge=None), with_computers(sitters, levels), match_id
    )
