"""Playtests in the background. They take turns, a match at a time, in one process that yields to all else."""

import json
from collections.abc import AsyncGenerator
from dataclasses import asdict
from functools import partial

from cachetools import LRUCache

from app.processes import JobFailed, ProcessPool
from app.refusals import NotNow, TooMany
from app.workshop.playtests.series import Played, Series, play_match, series_of, standard_beside
from games.kit.book.scenario import Scenario
from games.kit.text import msg

MATCHES = 200  # of the scenario, and as many of the standard game
MOST_AT_ONCE, MOST_FOR_ONE = 6, 2
PATIENCE = 600  # seconds for one match

Results = tuple[Series, list[Played]]


class Playtests:
    def __init__(self) -> None:
        self._pool = ProcessPool(1, niceness=15)
        self._played: LRUCache[str, dict[int, Played]] = LRUCache(
            64
        )  # so that one carries on where it stopped
        self._askers: list[str] = []

    async def run(self, scenario: Scenario, asker: str) -> AsyncGenerator[tuple[Results, Results], None]:
        """Yields its results so far and the standard game's, until both are complete. Close it to cancel."""
        if len(self._askers) >= MOST_AT_ONCE or self._askers.count(asker) >= MOST_FOR_ONE:
            raise TooMany(
                msg("The computers are busy with other playtests. Try again when one has finished.")
            )
        own = series_of(scenario, ["normal"] * scenario.seats, seed=0)
        both = [
            (one, self._played.setdefault(json.dumps(asdict(one)), {})) for one in (own, standard_beside(own))
        ]
        self._askers.append(asker)
        try:
            while True:
                ours, theirs = ((series, list(played.values())) for series, played in both)
                yield ours, theirs
                series, played = min(both, key=lambda one: len(one[1]))
                if (number := len(played)) == MATCHES:
                    return
                played[number] = await self._pool.run(partial(play_match, series, number), PATIENCE)
        except JobFailed as error:
            raise NotNow(
                msg("The computers could not play this scenario: {error}", error=str(error))
            ) from None
        finally:
            self._askers.remove(asker)

    def stop(self) -> None:
        self._pool.stop()
