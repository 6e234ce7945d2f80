"""Talk at a table. Players do not hear the spectators until the game is over, so nobody can be coached."""

import time
from collections.abc import Callable

from cachetools import TTLCache
from pydantic import BaseModel

from app.matches.match import Match
from app.people.names import is_friendly, tidy_text
from app.people.person import Guest
from app.refusals import Refused
from app.store import chat as stored
from app.store.database import Database
from app.store.pubsub import Wire

LONGEST = 200
BURST, BURST_SECONDS = 5, 10
MOST_SHOWN = 200
READY_MADE = ("👍", "😮", "😂", "🎉", "Good luck!", "Nice move!", "Oops!", "Good game!")


class Remark(BaseModel):
    id: int
    seat: int | None
    name: str
    text: str
    at: float

    @property
    def typed(self) -> bool:
        """Whether a person chose its words or its name."""
        return self.text not in READY_MADE or not is_friendly(self.name)

    def heard_by(self, match: Match, seat: int | None) -> bool:
        return self.seat is not None or seat is None or match.status == "over"


class Chat:
    def __init__(self, database: Database, wire: Wire, clock: Callable[[], float] = time.monotonic) -> None:
        self.listeners: list[Callable[[Match, Remark], None]] = []
        self._database, self._wire, self._clock = database, wire, clock
        self._lately: TTLCache[str, list[float]] = TTLCache(maxsize=100_000, ttl=BURST_SECONDS, timer=clock)

    async def say(self, match: Match, guest: Guest, typed: str, sent_id: str | None = None) -> Remark:
        """A repeated `sent_id` gets its first remark back."""
        text, now = tidy_text(typed, "text", LONGEST), self._clock()
        lately = [then for then in self._lately.get(guest.id, ()) if now - then < BURST_SECONDS]
        if len(lately) >= BURST:
            raise Refused(429, "You are chatting too fast. Wait a few seconds, and send it again.")
        self._lately[guest.id] = [*lately, now]
        seat = match.seat_of(guest)
        fields = {
            "seat": seat,
            "name": guest.name if seat is None else match.names[seat],
            "text": text,
            "at": time.time(),
        }
        remark = Remark.model_validate(
            dict(await stored.add(self._database, match.id, guest.id, sent_id, fields))
        )
        for listener in self.listeners:
            listener(match, remark)
        await self._wire.send("chat", [match.id])
        return remark

    async def heard(self, match: Match, seat: int | None) -> list[Remark]:
        players_only = seat is not None and match.status != "over"
        rows = await stored.latest(self._database, match.id, MOST_SHOWN, players_only=players_only)
        return [Remark.model_validate(dict(row)) for row in reversed(rows)]
