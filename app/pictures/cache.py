"""Each picture is drawn once, in another process, however many ask for it."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from functools import partial

from cachetools import LRUCache

from app.pictures.png import png_of
from app.processes import JobFailed, ProcessPool
from app.refusals import NotNow, TooMany
from games.kit.text import msg

log = logging.getLogger(__name__)

MOST_BYTES = 32 * 2**20
MOST_WAITING = 30
PATIENCE = 30


class Pictures:
    def __init__(self) -> None:
        self._pool = ProcessPool(1, niceness=10)
        self._drawn: LRUCache[Hashable, bytes] = LRUCache(MOST_BYTES, getsizeof=len)
        self._drawing: dict[Hashable, asyncio.Task[bytes]] = {}

    async def png(self, key: Hashable, svg: Callable[[], str]) -> bytes:
        """`key` holds all that the picture depends on."""
        if key in self._drawn:
            return self._drawn[key]
        if key not in self._drawing:
            if len(self._drawing) >= MOST_WAITING:
                raise TooMany(msg("Too many pictures are being drawn. Try again in a moment."))
            self._drawing[key] = asyncio.create_task(self._draw(key, svg))
        return await asyncio.shield(self._drawing[key])

    def stop(self) -> None:
        self._pool.stop()

    async def _draw(self, key: Hashable, svg: Callable[[], str]) -> bytes:
        try:
            self._drawn[key] = png = await self._pool.run(partial(png_of, svg()), PATIENCE)
        except JobFailed as error:
            log.error("A picture could not be drawn: %s", error)
            raise NotNow(msg("The picture could not be drawn. The server's log says why.")) from None
        finally:
            del self._drawing[key]
        return png
