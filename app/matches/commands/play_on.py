"""Playing on from any moment of a finished match."""

from app.matches.commands.submit import check_finished
from app.matches.match import Match
from app.matches.options import read_terms
from app.matches.seating.seats import open_seated, with_computers
from app.matches.storage.service import Tables
from app.matches.table_state import Sitter
from app.people.person import Guest
from app.refusals import Refused
from games.kit.ai.styles import Level
from games.kit.model import Malformed

LOOK_BACK = 3  # steps; in some games a turn cannot be joined in the middle


async def play_on(tables: Tables, match: Match, guest: Guest, seq: int, match_id: str | None = None) -> Match:
    """Against the computer, from the asker's own seat, or else as whoever was to act."""
    check_finished(match)
    for step in range(min(seq, match.seq), max(-1, min(seq, match.seq) - LOOK_BACK), -1):
        then = await tables.at(match.id, step)
        if not then.prompts:
            continue
        try:
            terms = read_terms(match.game, match.terms.seats, match.terms.options, then.position.as_json())
        except Malformed:
            continue
        own = [seat for seat in match.seats_of(guest) if seat not in then.position.resigned]
        seat = own[0] if own else min(then.prompts)
        levels: dict[int, Level] = {
            other: match.computers.get(other, "easy") for other in range(terms.seats) if other != seat
        }
        return await open_seated(
            tables,
            match.game,
            terms,
            with_computers([Sitter(name=guest.name, guest=guest.id)] * terms.seats, levels),
            match_id,
        )
    raise Refused(409, "Play cannot start from that moment. Pick one after the set-up and before the end.")
