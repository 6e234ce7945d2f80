"""The one way to read or change a match. Every change is committed before anyone hears of it."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from app.matches import topics
from app.matches.match import Match
from app.matches.storage.cache import MatchCache
from app.matches.storage.feed import MatchFeed
from app.matches.storage.repository import MatchRepository
from app.matches.storage.rows import Unreadable
from app.refusals import REFUSALS, NotFound, Refused
from app.sources import Sources
from app.store.database import Conflict, Database, Unavailable
from games.kit.text import msg

# Given the match as it stands and the time, the match after each new step. It may be asked more than once.
Decision = Callable[[Match, float], Sequence[Match]]


@contextmanager
def logging_faults(subject: str) -> Iterator[None]:
    """For work on many matches, which one that cannot be read must not stop."""
    try:
        yield
    except Unavailable:
        raise
    except Unreadable:
        pass  # logged when it was read
    except Exception:
        logging.getLogger(__name__).exception("Table or event %s could not be read or changed", subject)


class Matches:
    def __init__(self, database: Database, repository: MatchRepository, sources: Sources) -> None:
        self.database, self.repository, self.sources = database, repository, sources
        self.feed, self._cache = MatchFeed(), MatchCache()
        self._changing: set[asyncio.Task[Match]] = set()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def current(self, match_id: str) -> Match:
        """Checked against the stored head, which another writer may have moved."""
        head = await self.repository.head(match_id)
        if head is None:
            raise NotFound(msg("There is no such table."))
        return await self._at_head(match_id, head)

    async def several(self, match_ids: Collection[str]) -> dict[str, Match | None]:
        """In the same order. One that is gone or cannot be read is None, so that it spoils no list."""
        heads = await self.repository.heads(match_ids) if match_ids else {}
        found: dict[str, Match | None] = dict.fromkeys(match_ids)
        for match_id, head in heads.items():
            with suppress(Refused):
                found[match_id] = await self._at_head(match_id, head)
        return found

    async def _at_head(self, match_id: str, head: int) -> Match:
        if (cached := self._cache.get(match_id)) and cached.seq >= head:
            return cached
        match = await self.repository.at(match_id, head)
        if (cached := self._cache.get(match_id)) and cached.seq >= head:  # it may have a hint since
            return cached
        self._cache.offer(match)
        self.feed.changed.publish(match)
        return match

    async def open(self, steps: Sequence[Match]) -> Match:
        news = topics.touched_by(None, steps[-1])
        await self.repository.add(steps, news)
        return self._committed(steps[-1], news)

    async def change(self, match_id: str, decide: Decision) -> Match:
        """Raises Conflict only if the step repeats an action's id."""
        # In a task of its own: if the caller's socket closes meanwhile, a commit must still be announced.
        task = asyncio.create_task(self._change(match_id, decide))
        self._changing.add(task)
        task.add_done_callback(self._changed)
        return await asyncio.shield(task)

    async def note_hint(self, match_id: str, seat: int) -> None:
        """Not a step: a step would change `seq`, and with it the dice of the action that was hinted at."""
        async with self._lock(match_id):
            match = (await self.current(match_id)).with_hint(seat)
            await self.repository.save_hints(match)
            self._cache.offer(match)

    def forget(self, match_ids: Iterable[str]) -> None:
        for match_id in match_ids:
            self._cache.forget(match_id)

    def forget_all(self) -> None:
        self._cache.clear()

    def note_rewritten(self, match_ids: Collection[str]) -> None:
        self.forget(match_ids)
        self.feed.rewritten.publish(match_ids)

    def _lock(self, match_id: str) -> asyncio.Lock:
        return self._locks.setdefault(match_id, asyncio.Lock())

    def _changed(self, task: asyncio.Task[Match]) -> None:
        self._changing.remove(task)
        if not task.cancelled():
            task.exception()  # a refusal that nobody is left to hear is no fault

    async def _change(self, match_id: str, decide: Decision) -> Match:
        async with self._lock(match_id):
            match = self._cache.get(match_id) or await self.current(match_id)
            while True:
                try:
                    if steps := decide(match, self.sources.clock()):
                        return await self._commit(match, steps)
                    failure = None
                except (Conflict, *REFUSALS) as error:
                    failure = error
                # Whatever was judged against an old head is judged again.
                judged, match = match, await self.current(match_id)
                if match.seq == judged.seq:
                    if failure:
                        raise failure
                    return match

    async def _commit(self, before: Match, steps: Sequence[Match]) -> Match:
        news = topics.touched_by(before, steps[-1])
        try:
            await self.repository.extend(before, steps, news)
        except BaseException:
            self._cache.forget(before.id)
            raise
        return self._committed(steps[-1], news)

    def _committed(self, match: Match, news: Sequence[str]) -> Match:
        self.feed.committed.publish(match)
        if self._cache.offer(match):
            self.feed.changed.publish(match)
            self.feed.needs_work.publish(match)
        self.feed.touched.publish(news)
        return match
