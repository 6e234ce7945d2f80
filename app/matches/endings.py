"""Why a match ended, in words that are true for the person reading them."""

from collections.abc import Sequence
from typing import Any

from app.matches.match import Match
from games.kit.play import explain
from games.kit.ruleset import RESIGNATION
from games.kit.text import Language, Message, Text, msg

FORFEIT, LESSON_DONE = "forfeit", "lesson-done"
_ENDED_BY_THE_TABLE = {
    "agreed-draw": msg("The players agreed to a draw."),
    "agreed-score": msg("The players agreed to stop and score."),
    "abandoned": msg("The game was abandoned, so it has no result."),
    "closed": msg("The table was closed before play started."),
    "rematch-declined": msg("The rematch was declined."),
    "challenge-declined": msg("The challenge was declined."),
    "challenge-lapsed": msg("Nobody took up the offer in time."),
    "challenge-cancelled": msg("The game is no longer to be played."),
    "time-scored": msg("Time was called, so the game was scored as it stood."),
    "time-unscored": msg("Time was called before anyone had won, so the game has no result."),
    "day-closed-scored": msg("The event closed, so the game was scored as it stood."),
    "day-closed-early": msg("The event closed too early in the game for it to have a result."),
    "day-closed-unearned": msg("The event closed. The leader had not moved, so nobody wins."),
}


def forfeited_seat(match: Match) -> int | None:
    """A forfeit is played as a resignation, at a table for two."""
    outcome = match.table.outcome
    return match.position.resigned[0] if outcome and outcome.cause == FORFEIT else None


def why_it_ended(match: Match, held: Sequence[int] = ()) -> Text:
    """`held` is the reader's seats."""
    outcome, lesson = match.table.outcome, match.options.lesson
    if outcome is None:
        return ""
    if outcome.cause in _ENDED_BY_THE_TABLE:
        return _ENDED_BY_THE_TABLE[outcome.cause]
    if match.table.stored_reason:
        return match.table.stored_reason
    if outcome.cause == LESSON_DONE and lesson and lesson.scenario.lesson:
        return Message(lesson.scenario.lesson.done)
    if (loser := forfeited_seat(match)) is not None:
        if list(held) == [loser]:
            return msg("You ran out of time three turns running.")
        return msg("{who} ran out of time three turns running.", who=match.names[loser])
    if outcome.cause == RESIGNATION and tuple(held) == match.position.resigned and len(held) == 1:
        return msg("You resigned.")
    return match.worded(explain(match.game, match.view(None), outcome, match.names))


def outcome_json(match: Match, language: Language) -> dict[str, Any] | None:
    """As frames and records give it."""
    if match.table.outcome is None:
        return None
    return match.table.outcome.model_dump(mode="json", exclude_none=True) | {
        "reason": language(why_it_ended(match))
    }
