"""When the database kept this worker waiting, or failed it. Health, the log and the clocks all go by this."""

import logging
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from app.sources import Clock

SLOW_SECONDS = 1  # a call that takes longer has held someone up
UNWATCHED_SECONDS = 2  # a server leaves no longer than this between calls

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # only a server keeps a log; a command explains its own failure


class Outages:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.cause: str | None = None  # of the outage in progress
        self._began_at = self._answered_at = self._clock()
        self._ended = float("-inf")  # by the monotonic clock, as are the calls' starts
        self._calls: list[float] = []
        self._lost: deque[tuple[float, float]] = deque(maxlen=1000)  # in order, and never overlapping

    @property
    def holding_up_play(self) -> bool:
        return bool(self.cause) or any(time.monotonic() - call > SLOW_SECONDS for call in self._calls)

    def seconds_lost_since(self, moment: float) -> float:
        return sum(end - max(start, moment) for start, end in self._lost if end > moment)

    @contextmanager
    def timing_a_call(self) -> Iterator[None]:
        # A freeze may have begun at any time since the last answer.
        started, unwatched = time.monotonic(), min(self._clock() - self._answered_at, UNWATCHED_SECONDS)
        self._calls.append(started)
        try:
            yield
            self._answered_at = self._clock()
        finally:
            self._calls.remove(started)
            if (waited := time.monotonic() - started) > SLOW_SECONDS:
                self._lose_time_since(self._clock() - waited - unwatched)

    def begin(self, cause: str, call_started: float) -> None:
        """A call left over from the last outage does not begin another."""
        if self.cause is None and call_started > self._ended:
            self.cause, self._began_at = cause, self._answered_at
            log.error("The database cannot be used, so the clocks are stopped: %s", cause)

    def end(self) -> None:
        if self.cause is not None:
            self.cause, self._ended = None, time.monotonic()
            self._lose_time_since(self._began_at)
            log.warning("The database works again, after %.0f seconds.", self._clock() - self._began_at)

    def _lose_time_since(self, start: float) -> None:
        while self._lost and self._lost[-1][1] >= start:
            start = min(start, self._lost.pop()[0])
        self._lost.append((start, self._clock()))
