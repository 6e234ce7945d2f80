"""What a table's page asks over its socket, and how much of the server's time one page may have for it."""

import asyncio
import time
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from pydantic import Field, TypeAdapter

from games.kit.model import Model
from games.kit.offers import Gesture

T = TypeVar("T")
SHARE = 1 / 8  # of a core, through a long drag
AT_ONCE = 0.05  # seconds of work that a page which has rested gets with no wait
LONGEST_WAIT = 0.5  # since its actions and pings wait behind the question


class PreviewQuestion(Model):
    type: Literal["preview"]
    number: int  # which the answer repeats
    gesture: Gesture


class PicksQuestion(Model):
    """For the preview of picking each ready piece."""

    type: Literal["picks"]
    number: int


Question = PreviewQuestion | PicksQuestion
QUESTION: TypeAdapter[Question] = TypeAdapter(Annotated[Question, Field(discriminator="type")])
KINDS = ("preview", "picks")


class Pacing:
    """A page asks about a drag again only when it has been answered, so a wait skips points and no more."""

    def __init__(self) -> None:
        self._rested_at = 0.0

    async def run(self, work: Callable[[], T]) -> T:
        if (wait := self._rested_at - AT_ONCE / SHARE - time.monotonic()) > 0:
            await asyncio.sleep(min(wait, LONGEST_WAIT))
        started = time.monotonic()
        try:
            return work()
        finally:
            self._rested_at = max(self._rested_at, started) + (time.monotonic() - started) / SHARE
