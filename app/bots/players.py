"""Computer players and hints. A computer's turn is a stored wake-up time, so a restart strands none."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from app.bots.pool import BotPool, Question
from app.matches.commands.submit import Stale, check_playing, submit
from app.matches.match import Match
from app.matches.storage.matches import Matches
from app.refusals import Forbidden, NotNow, Refused
from app.store.database import Unavailable
from games.kit.ai.styles import Level
from games.kit.model import Model
from games.kit.play import write_actions
from games.kit.text import msg

log = logging.getLogger(__name__)

# Only for safety: the budgets in positions end a search far sooner on any ordinary machine.
MOST_SECONDS = 2.0
MOST_SECONDS_FOR_A_HINT = 1.0


class Bots:
    def __init__(self, matches: Matches, pace: float) -> None:
        self._matches, self._sources, self._pace = matches, matches.sources, pace
        self._pool = BotPool()
        self._playing: dict[str, asyncio.Task[None]] = {}
        matches.feed.needs_work.subscribe(self.notice)

    async def hint(self, match: Match, seat: int) -> Sequence[Model]:
        if not match.allows_hints:
            raise Forbidden(msg("Hints are switched off at this table."))
        check_playing(match)
        if seat not in match.prompts:
            raise NotNow(msg("It is not your turn."))
        return await self._think(match, seat, "strong", MOST_SECONDS_FOR_A_HINT)

    def notice(self, match: Match) -> None:
        if match.computers_to_act:
            self._start(match.id)

    def stop(self) -> None:
        for task in self._playing.values():
            task.cancel()
        self._pool.stop()

    def _start(self, match_id: str) -> None:
        if match_id not in self._playing:
            self._playing[match_id] = asyncio.create_task(self._play(match_id))

    async def _play(self, match_id: str) -> None:
        try:
            while True:
                match = await self._matches.current(match_id)
                wake_at = match.computer_due(self._pace)
                if wake_at is None:
                    return
                seat, level = next(iter(match.computers_to_act.items()))
                actions = await self._think(match, seat, level, MOST_SECONDS)
                await asyncio.sleep(wake_at - self._sources.clock())
                with suppress(Stale):
                    await submit(
                        self._matches, match_id, seat, write_actions(actions), match.turn_key(seat), None
                    )
        except (Unavailable, Refused):
            pass  # The game ended meanwhile, or the next sweep tries again.
        except Exception:
            log.exception("The computer could not move at table %s; the next sweep tries again", match_id)
        finally:
            del self._playing[match_id]

    async def _think(self, match: Match, seat: int, level: Level, seconds: float) -> Sequence[Model]:
        question = Question(
            match.game.about.id, match.view(seat), seat, level, self._sources.bot_seed(), seconds
        )
        return await self._pool.answer(question)
