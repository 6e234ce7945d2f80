"""A match as it stood at an earlier step."""

from collections.abc import Sequence
from dataclasses import replace

from app.matches.match import Entry, Match
from app.matches.steps import Started
from app.matches.storage.matches import Matches
from app.matches.table_state import Sitter
from app.refusals import NotFound
from games.kit.text import msg


async def moment_of(matches: Matches, match: Match, seq: int) -> Match:
    then = await matches.repository.at(match.id, seq) if 0 <= seq <= match.seq else None
    if then is None or then.position is None:
        raise NotFound(msg("The game has no such moment."))
    return replace(
        then,
        table=then.table.but(sitters=tuple(map(_as_now_called, then.table.sitters, match.table.sitters))),
    )


def _as_now_called(then: Sitter | None, now: Sitter | None) -> Sitter | None:
    """An owner may have taken a name away since."""
    return (
        then.but(name=now.name, figures=now.figures) if then and now and then.person == now.person else then
    )


def first_moment(history: Sequence[Entry]) -> int | None:
    """The step at which the board was set up."""
    return next((entry.seq for entry in history if isinstance(entry.step, Started)), None)
