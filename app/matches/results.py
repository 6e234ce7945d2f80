"""A finished game as rows: who played, where they came, and why it ended."""

from collections.abc import Collection
from typing import Any, Literal

from app.matches.table_state import TableState
from games.kit.ruleset import Outcome

SeatResult = Literal["won", "drawn", "lost"]


def seat_results(
    match_id: str, table: TableState, resigned: Collection[int], ended_at: float
) -> list[dict[str, Any]]:
    outcome = table.outcome
    assert outcome, "only a finished game has results"
    seats = range(len(table.sitters))
    ranks = [_rank(outcome, seat, resigned) for seat in seats]
    return [
        {
            "match_id": match_id,
            "seat": seat,
            "person_id": sitter.person,
            "computer": None if sitter.person else sitter.computer,
            "result": result_of(seat, outcome.winners) if outcome.winners else None,
            "place": 1 + sum(other < ranks[seat] for other in ranks) if outcome.winners else None,
            "score": outcome.scores[seat] if outcome.scores else None,
            "cause": outcome.cause,
            "ended_at": ended_at,
        }
        for seat, sitter in enumerate(table.sitters)
        if sitter
    ]


def _rank(outcome: Outcome, seat: int, resigned: Collection[int]) -> tuple[int, int]:
    """The winners, then those who played to the end by their scores, and then those who resigned."""
    if seat in outcome.winners:
        return 0, 0
    if seat in resigned:
        return 2, 0
    return 1, -outcome.scores[seat] if outcome.scores else 0


def result_of(seat: int, winners: Collection[int]) -> SeatResult:
    if seat not in winners:
        return "lost"
    return "won" if len(winners) == 1 else "drawn"
