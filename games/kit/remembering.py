"""Working something out once for a position, although every preview of a drag needs it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

View = TypeVar("View")
Args = ParamSpec("Args")
T = TypeVar("T")

MOST = 512  # for each function


def once_for_a_position(work: Callable[Concatenate[View, Args], T]) -> Callable[Concatenate[View, Args], T]:
    """For a pure function of a position and of hashable arguments. Nobody may change what it returns.

    A position is known by its identity, since comparing a large one can take longer than the work.
    """
    found: dict[Hashable, tuple[Any, T]] = {}

    @wraps(work)
    def remembering(view: View, /, *arguments: Args.args, **named: Args.kwargs) -> T:
        key = (id(view), arguments, *named.items())
        if (known := found.get(key)) is None:
            if len(found) >= MOST:
                found.clear()  # far cheaper for a search than keeping track of the oldest
            known = found[key] = view, work(view, *arguments, **named)  # kept, so its id is not used again
        return known[1]

    return remembering
