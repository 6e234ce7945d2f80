"""Why a match ended, in words that are true for the person reading them."""

from collections.abc import Sequence

from app.matches.match import Match
from app.matches.table_events import said_by


def forfeited_seat(match: Match) -> int | None:
    """A forfeit is played as a resignation, and always ends the match."""
    return next((event.seat for event in match.recent[-1].events if said_by(event) == "forfeit"), None)


def why_it_ended(match: Match, held: Sequence[int]) -> str:
    """`held` is the reader's seats."""
    outcome, seats = match.table.outcome, match.terms.seats
    if outcome is None:
        return ""
    resigned: Sequence[int] = match.position.resigned if match.position else ()
    if len(resigned) < seats - 1:
        return outcome.reason
    if seats > 2:
        winner = outcome.winners[0]
        return (
            "Everyone else resigned." if [winner] == held else f"Everyone but {match.names[winner]} resigned."
        )
    is_reader, name = [resigned[0]] == held, match.names[resigned[0]]
    if forfeited_seat(match) is None:
        return "You resigned." if is_reader else f"{name} resigned."
    if is_reader:
        return "You ran out of time three turns running."
    return f"{name} ran out of time three turns running."
