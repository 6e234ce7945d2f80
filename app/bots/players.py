"""Computer players and hints. A computer's turn is a stored wake-up time, so a restart strands none."""

import asyncio
import logging
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress

from app.bots.pool import Question, Thinkers
from app.matches.commands.submit import check_playing, submit
from app.matches.match import Match
from app.matches.storage.service import Tables
from app.refusals import Refused, Stale
from app.store.database import Unavailable
from games.kit.ai.styles import Level
from games.kit.model import Model
from games.kit.play import write_actions

log = logging.getLogger(__name__)

# Only for safety: the budgets in positions end a search far sooner on any ordinary machine.
MOST_SECONDS = 2.0
MOST_SECONDS_FOR_A_HINT = 1.0


class Computers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._thinkers = Thinkers()
        self._playing: dict[str, asyncio.Task[None]] = {}

    async def hint(self, match: Match, seat: int) -> Sequence[Model]:
        if not match.allows_hints:
            raise Refused(403, "Hints are switched off at this table.")
        check_playing(match)
        if seat not in match.prompts:
            raise Refused(409, "It is not your turn.")
        return await self._think(match, seat, "strong", MOST_SECONDS_FOR_A_HINT)

    def notice(self, match: Match) -> None:
        if match.computers_to_act:
            self._start(match.id)

    def stop(self) -> None:
        for task in self._playing.values():
            task.cancel()
        self._thinkers.stop()

    def _start(self, match_id: str) -> None:
        if match_id not in self._playing:
            self._playing[match_id] = asyncio.create_task(self._play(match_id))

    async def _play(self, match_id: str) -> None:
        try:
            while (
                wake_at := self._tables.computer_due(match := await self._tables.current(match_id))
            ) is not None:
                seat, level = next(iter(match.computers_to_act.items()))
                actions = await self._think(match, seat, level, MOST_SECONDS)
                await asyncio.sleep(wake_at - time.time())
                with suppress(Stale):
                    await submit(
                        self._tables, match_id, seat, write_actions(actions), match.turn_key(seat), None
                    )
        except (Unavailable, Refused):
            pass  # The game ended meanwhile, or the next sweep tries again.
        except Exception:
            log.exception("The computer could not move at table %s; the next sweep tries again", match_id)
        finally:
            del self._playing[match_id]

    async def _think(self, match: Match, seat: int, level: Level, seconds: float) -> Sequence[Model]:
        # The seed owes nothing to the match's secret, so a computer can foresee no roll.
        question = Question(
            match.game.about.id, match.view(seat), seat, level, secrets.token_hex(16), seconds
        )
        return await self._thinkers.answer(question)
