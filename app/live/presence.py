"""Who is connected to each table, on this worker and on the others."""

import time
from typing import NamedTuple

from cachetools import TTLCache

REPEAT_SECONDS = 4
FORGET_SECONDS = 10  # a worker that has died stops repeating


class Present(NamedTuple):
    seats: list[int]
    watching: int


class Elsewhere:
    """What the other workers last said."""

    def __init__(self) -> None:
        self._tables: TTLCache[str, dict[str, tuple[float, Present]]] = TTLCache(100_000, FORGET_SECONDS)

    def note(self, worker: str, match_id: str, present: Present) -> None:
        self._tables[match_id] = self._lately(match_id) | {worker: (time.monotonic(), present)}

    def added_to(self, own: Present, match_id: str) -> Present:
        counts = [own, *(present for _, present in self._lately(match_id).values())]
        return Present([seat for one in counts for seat in one.seats], sum(one.watching for one in counts))

    def _lately(self, match_id: str) -> dict[str, tuple[float, Present]]:
        since = time.monotonic() - FORGET_SECONDS
        return {worker: said for worker, said in self._tables.get(match_id, {}).items() if said[0] > since}
