"""What the TV shows: the liveliest listed table, or else a replay of one, or else two computers."""

import asyncio
import itertools
from typing import Literal, NamedTuple

from app.matches.options import read_match_options
from app.matches.seating.opening import open_seated, with_computers
from app.matches.storage.matches import Matches
from app.people.names import computer_name
from app.refusals import Refused
from app.store.queries import matches as stored
from games.kit.ai.styles import Level
from games.registry import GAMES

LATELY = 120  # seconds
RECENT_REPLAYS = 5

Kind = Literal["live", "replay", "computers"]


class Programme(NamedTuple):
    match_id: str
    kind: Kind


class Tv:
    def __init__(self, matches: Matches) -> None:
        self._matches, self._games = matches, itertools.cycle(GAMES.values())
        self._exhibition: str | None = None
        self._opening = asyncio.Lock()

    async def live(self) -> Programme | None:
        match_id = await stored.liveliest(self._matches.database, self._matches.sources.clock() - LATELY)
        return Programme(match_id, "live") if match_id and await self._is_readable(match_id) else None

    async def following(self, just_shown: str = "") -> Programme:
        if live := await self.live():
            return live
        finished = await stored.latest_finished(self._matches.database, RECENT_REPLAYS)
        # From the newest back, and after the oldest, the computers.
        for match_id in finished[finished.index(just_shown) + 1 if just_shown in finished else 0 :]:
            if await self._is_readable(match_id):
                return Programme(match_id, "replay")
        return Programme(await self._computers(), "computers")

    async def _is_readable(self, match_id: str) -> bool:
        try:
            await self._matches.current(match_id)
        except Refused:
            return False
        return True

    async def _is_on(self, match_id: str) -> bool:
        return await self._is_readable(match_id) and (await self._matches.current(match_id)).status != "over"

    async def _computers(self) -> str:
        """One match for all viewers, so that watching cannot pile up work."""
        async with self._opening:
            if self._exhibition is None or not await self._is_on(self._exhibition):
                game = next(self._games)
                options = read_match_options(game, None, game.about.first_game)
                levels: dict[int, Level] = dict.fromkeys(range(options.seats), "easy")
                sitters = with_computers([None] * options.seats, levels)
                named = tuple(
                    sitter and sitter.but(name=computer_name("easy").numbered(seat + 1))
                    for seat, sitter in enumerate(sitters)
                )
                self._exhibition = (await open_seated(self._matches, game, options, named)).id
            return self._exhibition
