"""Where uvicorn's way of running a worker needs correcting. A new worker loads this, so it imports little."""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from uvicorn.supervisors import Multiprocess

if TYPE_CHECKING:
    from fastapi import FastAPI

    from app.reach import Reach
    from app.settings import Settings
    from app.sources import Sources

# uvicorn kills a worker that does not answer it in this time, and one cannot answer until Python has started.
PATIENCE_SECONDS = 120
_ERROR_NETNAME_DELETED = 64

Accepted = TypeVar("Accepted")


def load_app(settings: "Settings", reach: "Reach", sources: "Sources") -> "FastAPI":
    """The slow imports wait until here, when the worker is already answering uvicorn."""
    from app.main import create_app

    return create_app(settings, reach, sources)


class Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        """uvicorn tells of a replaced worker only at a level that also logs sockets' addresses."""
        before = list(self.processes)
        for worker in before:
            # While this end is open here too, a worker that dies as it is asked is waited for in vain.
            worker.child_conn.close()
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                logging.getLogger(__name__).error(
                    "Worker %s ended with status %s, and was replaced.", worker.pid, worker.exitcode
                )


async def accept_the_next(accept: Callable[[], Awaitable[Accepted]]) -> Accepted:
    """Passes over callers who have gone while they were being let in."""
    while True:
        try:
            return await accept()
        except OSError as error:
            gone = getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED
            if not gone and not isinstance(error, ConnectionError):
                raise


if sys.platform == "win32":
    # Python's own closes the listener at any error in accepting: github.com/python/cpython/issues/93821.
    # Its selector loop does not, but stops at 512 sockets, which is fewer than a demo day may need.
    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            return asyncio.create_task(accept_the_next(partial(super().accept, listener)))

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
