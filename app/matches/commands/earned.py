"""Whether a game that was cut short has been played enough for its result to count."""

from collections.abc import Iterable

from app.matches.match import Entry, Match
from app.matches.records.record import is_game_action
from app.matches.storage.service import Tables

FEWEST_ROUNDS = 2  # played to their end
FEWEST_ACTIONS = 10  # in a game that has no rounds


async def has_barely_begun(tables: Tables, match: Match) -> bool:
    if match.game.is_setting_up(match.position):
        return True
    if progress := match.game.scene(match.view(None), None).progress:
        return progress[0] <= FEWEST_ROUNDS
    return sum(map(is_game_action, await tables.history(match))) < FEWEST_ACTIONS


async def have_moved(tables: Tables, match: Match, seats: Iterable[int]) -> bool:
    """Whether each person in these seats has done more than set up and pass, and not by a stand-in."""
    latest = {entry.seat: entry for entry in await tables.history(match) if _is_own_move(entry)}
    for seat in match.guests.keys() & set(seats):
        if seat not in latest:
            return False
        if match.game.is_setting_up((await tables.at(match.id, latest[seat].seq - 1)).position):
            return False
    return True


def _is_own_move(entry: Entry) -> bool:
    return entry.action_id is not None and is_game_action(entry) and entry.action != {"type": "end"}
