"""Getting a report: it is written when first asked for, by one worker, and kept until Trestle is upgraded."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache, TTLCache

from app.matches.match import Match
from app.matches.storage.matches import Matches
from app.processes import Job, JobFailed, ProcessPool
from app.refusals import NotNow
from app.reports.actions import StoredMatch
from app.reports.report import Advice, Report
from app.reports.writing import write_advice, write_report
from app.store.database import Conflict, Unavailable
from app.store.queries import matches as stored_matches
from app.store.queries import reports as stored
from games.kit.text import msg

log = logging.getLogger(__name__)

T = TypeVar("T", Report, Advice)
LEASE_SECONDS = 10  # after which another worker takes over from one that has stopped renewing it
PROGRESS_SECONDS = 0.7
PATIENCE = 120  # seconds without progress
RETRY_SECONDS = 60
_RELEASE = version("trestle")


class Progress(NamedTuple):
    share: float


class NotWritten(NotNow):
    def __init__(self) -> None:
        super().__init__(msg("The report could not be written. The server's log says why."))


class Reports:
    def __init__(self, matches: Matches) -> None:
        self._database, self._clock = matches.database, matches.sources.clock
        self._pool = ProcessPool(2, niceness=10)
        self._one_at_a_time = {
            Report: asyncio.Lock(),
            Advice: asyncio.Lock(),
        }  # so no report waits for advice
        self._writing: dict[stored.Key, asyncio.Task[None]] = {}
        self._read: LRUCache[stored.Key, Any] = LRUCache(32)
        self._failed: TTLCache[stored.Key, bool] = TTLCache(1000, RETRY_SECONDS)

    async def report(self, match: Match, wait: float = 0) -> Report | Progress:
        """`wait` is the seconds for which to hope that it will be ready."""
        return await self._get(match, None, Report, wait)

    async def report_if_any(self, match: Match, wait: float = 0) -> Report | Progress | None:
        """For what can be shown without one."""
        with suppress(NotNow):
            return await self.report(match, wait)
        return None

    async def advice(self, match: Match, seat: int) -> Advice | Progress:
        with suppress(NotWritten):
            return await self._get(match, seat, Advice, 0)
        return Advice(decisions=0, moves=())

    def stop(self) -> None:
        for task in self._writing.values():
            task.cancel()
        self._pool.stop()

    async def _get(self, match: Match, seat: int | None, kind: type[T], wait: float) -> T | Progress:
        check_has_report(match)
        part, edition = "report" if seat is None else f"seat {seat}", f"{_RELEASE} {match.game.version}"
        key = stored.Key(match.id, part, edition)
        found = await self._look_up(key, kind)
        if isinstance(found, Progress):
            if key not in self._writing:
                self._writing[key] = asyncio.create_task(self._write(key, match, seat, kind))
            if wait and (await asyncio.wait([self._writing[key]], timeout=wait))[0]:
                return await self._look_up(key, kind)
        return found

    async def _look_up(self, key: stored.Key, kind: type[T]) -> T | Progress:
        if key in self._failed:
            raise NotWritten
        if key not in self._read:
            row = await stored.get(self._database, key)
            if row is None or row["body"] is None:
                return Progress(row["progress"] if row else 0)
            if key not in self._read:  # a crowd that asked together reads it once
                self._read[key] = kind.model_validate_json(row["body"])
        found: T = self._read[key]
        return found

    async def _write(self, key: stored.Key, match: Match, seat: int | None, kind: type[T]) -> None:
        try:
            async with self._one_at_a_time[kind]:
                now = self._clock()
                if await stored.claim(self._database, key, now, now + LEASE_SECONDS) and (
                    rows := await self._rows_of(match)
                ):
                    job = partial(write_report, rows) if seat is None else partial(write_advice, rows, seat)
                    await stored.note(self._database, key, body=(body := await self._run(key, job)))
                    self._read[key] = kind.model_validate_json(body)
        except JobFailed as error:
            log.error("The report of table %s could not be written: %s", match.id, error)
            self._failed[key] = True
        except (Conflict, Unavailable):
            pass  # It has been erased, or the next to ask starts it again.
        finally:
            del self._writing[key]

    async def _run(self, key: stored.Key, job: Job[str]) -> str:
        shares = [0.0]
        running = asyncio.create_task(self._pool.run(job, PATIENCE, shares.append))
        try:
            while not (await asyncio.wait([running], timeout=PROGRESS_SECONDS))[0]:
                with suppress(Unavailable):
                    until = self._clock() + LEASE_SECONDS
                    await stored.note(self._database, key, progress=shares[-1], claimed_until=until)
        finally:
            running.cancel()
        return running.result()

    async def _rows_of(self, match: Match) -> StoredMatch | None:
        steps = await stored_matches.steps_from(self._database, match.id, 0, match.seq)
        header = await stored_matches.header(self._database, match.id)
        return StoredMatch(dict(header), [dict(step) for step in steps]) if header else None


def check_has_report(match: Match) -> None:
    if match.status != "over":
        raise NotNow(msg("The report is written when the game is over."))
    if match.options.lesson:
        raise NotNow(msg("A lesson has no report."))
    if match.closed_unplayed:
        raise NotNow(msg("This table was closed before play started, so it has no report."))
