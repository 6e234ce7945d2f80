"""Playing on from any moment of a finished match."""

from app.matches.commands.submit import check_finished
from app.matches.match import Match
from app.matches.options import read_match_options
from app.matches.seating.opening import open_seated, with_computers
from app.matches.storage.matches import Matches
from app.matches.table_state import Sitter
from app.people.person import Person
from app.refusals import NotNow
from games.kit.ai.styles import Level
from games.kit.model import Malformed
from games.kit.text import msg

LOOK_BACK = 3  # steps; in some games a turn cannot be joined in the middle


async def play_on(
    matches: Matches, match: Match, person: Person, seq: int, match_id: str | None = None
) -> Match:
    """Against the computer, from the asker's own seat, or else as whoever was to act."""
    check_finished(match)
    for step in range(min(seq, match.seq), max(-1, min(seq, match.seq) - LOOK_BACK), -1):
        then = await matches.repository.at(match.id, step)
        if not then.prompts:
            continue
        try:
            options = read_match_options(
                match.game, match.options.seats, match.options.game_options, then.position.as_json()
            )
        except Malformed:
            continue
        own = [seat for seat in match.seats_of(person) if seat not in then.position.resigned]
        seat = min(own or then.prompts, key=lambda one: (one not in then.prompts, one))
        levels: dict[int, Level] = {
            other: match.computers.get(other, "easy") for other in range(options.seats) if other != seat
        }
        return await open_seated(
            matches,
            match.game,
            options,
            with_computers([Sitter(name=person.name, person=person.id)] * options.seats, levels),
            match_id,
        )
    raise NotNow(msg("Play cannot start from that moment. Pick one after the set-up and before the end."))
