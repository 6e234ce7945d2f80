"""Talk at a table. Players do not hear the spectators until the game is over, so nobody can be coached."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache
from pydantic import BaseModel

from app.chat.phrases import PHRASES
from app.matches.match import Match
from app.people.names import Name, name_columns, name_in_row
from app.people.person import Person
from app.people.typed_text import tidy_text
from app.refusals import TooMany
from app.sources import Clock
from app.store.database import Database
from app.store.pubsub import PubSub
from app.store.queries import chat as stored
from games.kit.text import Language, msg

LONGEST = 200
BURST, BURST_SECONDS = 5, 10
MOST_SHOWN = 200


@dataclass(frozen=True)
class Remark:
    id: int
    seat: int | None
    name: Name
    text: str  # empty for a ready-made phrase
    phrase: str
    at: float

    @property
    def typed(self) -> bool:
        """Whether a person chose its words or its name."""
        return bool(self.text or self.name.typed)

    def heard_by(self, match: Match, seat: int | None) -> bool:
        return self.seat is not None or seat is None or match.status == "over"

    def shown(self, language: Language) -> "ShownRemark":
        name, text = language(self.name.shown), self.text or language(PHRASES[self.phrase])
        return ShownRemark(id=self.id, seat=self.seat, name=name, text=text, at=self.at)


class ShownRemark(BaseModel):
    id: int
    seat: int | None
    name: str
    text: str
    at: float


class Chat:
    def __init__(self, database: Database, pubsub: PubSub, clock: Clock) -> None:
        self._database, self._pubsub, self._clock = database, pubsub, clock
        self._listeners: list[Callable[[Match, Remark], None]] = []
        self._lately: TTLCache[str, list[float]] = TTLCache(maxsize=100_000, ttl=BURST_SECONDS, timer=clock)

    def subscribe(self, listener: Callable[[Match, Remark], None]) -> None:
        self._listeners.append(listener)

    async def say(self, match: Match, person: Person, typed: str, phrase: str, sent_id: str | None) -> Remark:
        """`phrase` is a ready-made one's id, or empty. A repeated `sent_id` gets its first remark back."""
        text, now = "" if phrase else tidy_text(typed, "text", LONGEST), self._clock()
        lately = [then for then in self._lately.get(person.id, ()) if now - then < BURST_SECONDS]
        if len(lately) >= BURST:
            raise TooMany(msg("You are chatting too fast. Wait a few seconds, and send it again."))
        self._lately[person.id] = [*lately, now]
        seat = match.seat_of(person)
        name = person.name if seat is None else match.sitter(seat).name
        fields = {"seat": seat, "text": text, "phrase": phrase, "at": now, **name_columns(name)}
        remark = _remark(await stored.add(self._database, match.id, person.id, sent_id, fields))
        for listener in self._listeners:
            listener(match, remark)
        await self._pubsub.send("chat", [match.id])
        return remark

    async def heard(self, match: Match, seat: int | None) -> list[Remark]:
        players_only = seat is not None and match.status != "over"
        rows = await stored.latest(self._database, match.id, MOST_SHOWN, players_only=players_only)
        return [_remark(row) for row in reversed(rows)]


def _remark(row: Mapping[Any, Any]) -> Remark:
    return Remark(row["id"], row["seat"], name_in_row(row), row["text"], row["phrase"], row["at"])
