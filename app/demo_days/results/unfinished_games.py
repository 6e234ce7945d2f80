"""Scoring a game that the demo day cuts short, if it has been played enough for its result to count."""

from collections.abc import Iterable

from app.matches.commands.host_controls import end_with, hold
from app.matches.match import Entry, Match
from app.matches.steps import Played
from app.matches.storage.matches import Matches
from games.kit.offers import end_button
from games.kit.play import scored_as_it_stands
from games.kit.ruleset import Outcome

FEWEST_ROUNDS = 2  # played to their end
FEWEST_ACTIONS = 10  # in a game that has no rounds


async def score_now(matches: Matches, match_id: str) -> None:
    """The table is held first, so that what is judged is what is scored."""
    await hold(matches, match_id, held=True)
    match = await matches.current(match_id)
    if match.status != "playing":
        return
    scored = scored_as_it_stands(match.game, match.position)
    if scored is None or await _has_barely_begun(matches, match):
        outcome = Outcome(winners=(), cause="day-closed-early")
    elif not await have_moved(matches, match, scored.winners):
        outcome = Outcome(winners=(), cause="day-closed-unearned")
    else:
        outcome = scored.but(cause="day-closed-scored")
    await end_with(matches, match_id, outcome)


async def _has_barely_begun(matches: Matches, match: Match) -> bool:
    if match.game.is_setting_up(match.position):
        return True
    if progress := match.game.progress(match.position):
        return progress[0] <= FEWEST_ROUNDS
    history = await matches.repository.history(match)
    return sum(isinstance(entry.step, Played) for entry in history) < FEWEST_ACTIONS


async def have_moved(matches: Matches, match: Match, seats: Iterable[int]) -> bool:
    """Whether each person in these seats has done more than set up and pass, and not by a stand-in."""
    latest = {entry.seat: entry for entry in await matches.repository.history(match) if _is_own_move(entry)}
    for seat in match.people.keys() & set(seats):
        if seat not in latest:
            return False
        if match.game.is_setting_up((await matches.repository.at(match.id, latest[seat].seq - 1)).position):
            return False
    return True


def _is_own_move(entry: Entry) -> bool:
    if entry.action_id is None or not isinstance(entry.step, Played):
        return False
    return bool(entry.step.written != end_button().action)
