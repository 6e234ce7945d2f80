"""Processes for long calculations. In threads, they would hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")
# It is pickled. A long one is a generator, which yields the share of its work that is done.
Job = Callable[[], T | Generator[float, None, T]]

SECONDS_TO_START = 30.0


class JobFailed(Exception):
    """It raised an error, its process died, or it was silent for too long."""


class ProcessPool:
    """A bounded pool. A process starts when first needed, and one that dies or hangs is replaced.

    Each has a pipe of its own, which ProcessPoolExecutor's have not: one can be killed without breaking the
    rest, and all of them see their pipes close and exit if the server is killed.
    """

    def __init__(self, most: int, niceness: int) -> None:
        self._niceness = niceness
        self._waiters = ThreadPoolExecutor(most, thread_name_prefix="job")  # each waits on one process
        self._idle: deque[_Process] = deque()
        self._busy: set[_Process] = set()
        self._stopped = False

    async def run(
        self, job: Job[T], patience: float, on_progress: Callable[[float], None] | None = None
    ) -> T:
        """`patience` is the longest silence, in seconds. If this is cancelled, a long job is stopped."""
        loop, unwanted = asyncio.get_running_loop(), threading.Event()

        def hear(progress: float) -> None:
            if unwanted.is_set():
                raise JobFailed("cancelled")
            if on_progress:
                loop.call_soon_threadsafe(on_progress, progress)

        try:
            result: T = await loop.run_in_executor(self._waiters, self._run, job, patience, hear)
        finally:
            unwanted.set()
        return result

    def stop(self) -> None:
        self._stopped = True
        self._waiters.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._busy):
            worker.process.kill()
        self._dismiss_idle()

    def _run(self, job: Job[Any], patience: float, hear: Callable[[float], None]) -> Any:
        worker = None
        try:
            worker = self._take()
            self._busy.add(worker)
            result = worker.run(job, patience, hear)
        except (OSError, EOFError, JobFailed) as error:
            if worker:
                worker.dismiss()
            raise JobFailed(str(error) or "its process died") from None
        finally:
            self._busy.discard(worker)
        self._idle.append(worker)
        if self._stopped:
            self._dismiss_idle()
        return result

    def _take(self) -> "_Process":
        with suppress(IndexError):
            while not (worker := self._idle.pop()).process.is_alive():
                worker.dismiss()
            return worker
        return _Process(self._niceness)

    def _dismiss_idle(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().dismiss()


class _Process:
    def __init__(self, niceness: int) -> None:
        # Spawned, because a fork would copy the server's sockets, locks and secrets.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._new = True  # so its imports must not count against the job's time
        self.process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
        with far_end:
            self.process.start()

    def run(self, job: Job[Any], patience: float, hear: Callable[[float], None]) -> Any:
        self._pipe.send(job)
        allowed = SECONDS_TO_START if self._new else patience
        while self._pipe.poll(allowed):
            (kind, value), allowed, self._new = self._pipe.recv(), patience, False
            if kind == "failed":
                raise JobFailed(value)
            if kind == "done":
                return value
            hear(value)
        raise JobFailed(f"no answer in {allowed:g} s")

    def dismiss(self) -> None:
        self._pipe.close()
        self.process.kill()
        self.process.join()


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops its processes
    if sys.platform != "win32":
        os.nice(niceness)  # people's moves come first
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv(), pipe))


def _outcome(job: Job[Any], pipe: Connection) -> tuple[str, Any]:
    pipe.send(("progress", 0))
    try:
        result = job()
        while isinstance(result, Generator):
            pipe.send(("progress", next(result)))
    except StopIteration as finished:
        return "done", finished.value
    except Exception as error:
        return "failed", repr(error)
    return "done", result
