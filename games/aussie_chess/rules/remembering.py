"""A search asks the same things of a position again for each move that it tries from there."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

P = TypeVar("P")
T = TypeVar("T")

MOST_REMEMBERED = 64


def remembered(work_out: Callable[[P], T]) -> Callable[[P], T]:
    """Like `lru_cache`, but by identity: a position never changes, yet has no hash."""
    # Each answer is kept with its position, so that no other can be given the same id meanwhile.
    answers: dict[int, tuple[P, T]] = {}

    @wraps(work_out)
    def recall(position: P) -> T:
        known = answers.get(id(position))
        if known is None:
            if len(answers) >= MOST_REMEMBERED:
                answers.clear()
            known = answers[id(position)] = (position, work_out(position))
        return known[1]

    return recall
