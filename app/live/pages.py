"""Keeping open pages up to date, without their asking.

A page's drawing names the topics that it was drawn from, and is drawn again when one is touched. What many
readers see alike is one shared drawing, which they follow in its turn.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import TTLCache

# A shared drawing is renewed no faster than each of these allows, so a crowd costs no more than a handful.
READERS_A_SECOND = 100
SHARE_OF_TIME = 0.02  # that drawing it may take
LONGEST_REST = 5
BETWEEN_TURNS = 0.02


@dataclass(frozen=True)
class Drawing:
    parts: Mapping[str, str] = field(default_factory=dict)  # HTML, as in `app.web.render.parts`
    topics: frozenset[Hashable] = frozenset()
    seconds: float = 3600  # for which it holds, if none is touched
    go_to: str = ""  # a path, when the reader belongs on another page

    def __or__(self, other: "Drawing") -> "Drawing":
        return Drawing(
            {**self.parts, **other.parts}, self.topics | other.topics, min(self.seconds, other.seconds)
        )


Draw = Callable[[], Awaitable[Drawing]]


class Pages:
    def __init__(self) -> None:
        self.tick = 0  # counts touches
        self._touched: TTLCache[Hashable, int] = TTLCache(100_000, 60)
        self._waiting: dict[Hashable, set[asyncio.Event]] = defaultdict(set)
        self._shared: dict[Hashable, asyncio.Task[Drawing]] = {}
        self._watching: set[asyncio.Task[None]] = set()
        self._next_turn = 0.0

    def touch(self, topics: Iterable[Hashable]) -> None:
        self.tick += 1
        for topic in topics:
            self._touched[topic] = self.tick
            for event in self._waiting.get(topic, ()):
                event.set()

    def touch_all(self) -> None:
        """When news may have been missed."""
        self.touch(list(self._waiting))

    async def until_outdated(self, drawing: Drawing, begun_at: int) -> None:
        """`begun_at` is the tick at which the drawing was begun, since it may be out of date already."""
        if any(self._touched.get(topic, 0) > begun_at for topic in drawing.topics):
            return
        event = asyncio.Event()
        for topic in drawing.topics:
            self._waiting[topic].add(event)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(drawing.seconds):
                    await event.wait()
        finally:
            for topic in drawing.topics:
                self._waiting[topic].discard(event)
                if not self._waiting[topic]:
                    del self._waiting[topic]

    async def shared(self, key: Hashable, draw: Draw, rest: float = 1) -> Drawing:
        """`key` holds all that the drawing depends on. While it has readers, it stands for `rest` or more."""
        if key not in self._shared:
            self._shared[key] = asyncio.ensure_future(draw())
            watcher = asyncio.create_task(self._retire(key, rest, self.tick))
            self._watching.add(watcher)
            watcher.add_done_callback(self._watching.discard)
        return Drawing((await asyncio.shield(self._shared[key])).parts, frozenset({key}))

    async def take_turn(self) -> None:
        """For a large page that a crowd may be waiting for, so that moves are played between its sendings."""
        now = time.monotonic()
        turn = max(now, self._next_turn)
        self._next_turn = turn + BETWEEN_TURNS
        await asyncio.sleep(turn - now)

    def stop(self) -> None:
        for watcher in self._watching:
            watcher.cancel()

    async def _retire(self, key: Hashable, rest: float, begun_at: int) -> None:
        started = time.monotonic()
        with suppress(Exception):  # whoever asked for the drawing hears why it failed
            drawing = await self._shared[key]
            took = time.monotonic() - started
            await self.until_outdated(drawing, begun_at)
            if readers := len(self._waiting.get(key, ())):
                rest = max(rest, readers / READERS_A_SECOND, min(LONGEST_REST, took / SHARE_OF_TIME))
                await asyncio.sleep(started + rest - time.monotonic())
        del self._shared[key]
        self.touch([key])
