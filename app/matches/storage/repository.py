"""Reading and writing stored matches."""

import asyncio
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from app.matches.match import RECENT, Entry, Match
from app.matches.storage.packing import run_start
from app.matches.storage.rows import (
    Rows,
    challenge_row,
    header_row,
    read_history,
    read_match,
    read_moments,
    result_rows,
    step_row,
)
from app.refusals import NotFound
from app.store.database import Database
from app.store.journal import Append, Journal
from app.store.pubsub import PubSub
from app.store.queries import matches as stored
from games.kit.text import msg

KEY = re.compile(r"[A-Za-z0-9_-]{1,64}")  # ids and invites


class MatchRepository:
    def __init__(self, database: Database, pubsub: PubSub, computer_pace: float) -> None:
        self._database, self._pubsub, self._pace = database, pubsub, computer_pace
        self._journal = Journal(database, pubsub)

    async def head(self, match_id: str) -> int | None:
        """The number of its latest step, if there is such a match."""
        return await stored.head(self._database, match_id) if KEY.fullmatch(match_id) else None

    async def heads(self, match_ids: Collection[str]) -> dict[str, int]:
        return await stored.heads(self._database, match_ids)

    async def at(self, match_id: str, seq: int) -> Match:
        header = await self._header(match_id)
        return read_match(header, await self._steps(match_id, seq - RECENT + 1, seq))

    async def moments(self, match: Match) -> list[Match]:
        """The match after each of its steps."""
        header = await self._header(match.id)
        return await asyncio.to_thread(read_moments, header, await self._steps(match.id, 0, match.seq))

    async def history(self, match: Match, after: int = -1) -> list[Entry]:
        return read_history(match, await self._steps(match.id, after + 1, match.seq), after)

    async def _steps(self, match_id: str, first: int, last: int) -> Rows:
        return (
            await stored.steps_from(self._database, match_id, run_start(first), last) if first <= last else []
        )

    async def add(self, steps: Sequence[Match], news: Sequence[str]) -> None:
        """A new match, after each of its first steps. Raises Conflict if its id or its code is taken."""
        match = steps[-1]
        header = header_row(match) | self._summary(match)
        await self._append(
            None, steps, header=header, challenge=challenge_row(match), people=match.people, news=news
        )

    async def extend(self, before: Match, steps: Sequence[Match], news: Sequence[str]) -> None:
        """Raises Conflict if another writer got there first, or a step repeats an action's id."""
        match, summary = steps[-1], self._summary(steps[-1])
        await self._append(
            before,
            steps,
            news=news,
            rated=match.options.rated,
            summary=summary if summary != self._summary(before) else None,
            people=match.people if match.people != before.people else None,
        )

    async def save_hints(self, match: Match) -> None:
        await stored.note_hints(self._database, match.id, " ".join(sorted(match.hinted)))
        await self._pubsub.send("hint", [match.id])

    async def _append(self, before: Match | None, steps: Sequence[Match], **changes: Any) -> None:
        match, rows = steps[-1], list(map(step_row, steps, [before, *steps]))
        await self._journal.append(
            Append(match.id, rows, results=result_rows(match), rematch_of=match.rematch_news, **changes)
        )

    async def _header(self, match_id: str) -> Mapping[Any, Any]:
        header = await stored.header(self._database, match_id)
        if header is None:  # it has just been erased
            raise NotFound(msg("There is no such table."))
        return header

    def _summary(self, match: Match) -> dict[str, Any]:
        return {
            "status": match.status,
            "code": match.table.code,
            "wake_at": min(
                filter(None, (match.computer_due(self._pace), match.table.alarm_at)), default=None
            ),
            "computers": len(match.computers),
            "closed_because": match.table.outcome.cause
            if match.table.outcome and match.closed_unplayed
            else None,
        }
