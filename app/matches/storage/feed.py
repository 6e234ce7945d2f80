"""Telling the rest of the server what has happened to matches."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from app.matches.match import Match

Item = TypeVar("Item")


class Topic(Generic[Item]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[Item], object]] = []

    def subscribe(self, listener: Callable[[Item], object]) -> None:
        self._listeners.append(listener)

    @contextmanager
    def listening(self, listener: Callable[[Item], object]) -> Iterator[None]:
        self.subscribe(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    def publish(self, item: Item) -> None:
        for listener in self._listeners:
            listener(item)


class MatchFeed:
    def __init__(self) -> None:
        self.changed = Topic[Match]()  # by any worker
        self.committed = Topic[Match]()  # by this worker
        self.needs_work = Topic[Match]()  # this worker made the step, or found it overdue, so follows it up
        self.touched = Topic[Collection[str]]()  # see `app.matches.topics`
        self.rewritten = Topic[Collection[str]]()  # erased or reworded, which no new step announces
