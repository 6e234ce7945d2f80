"""Talk at a table. Players do not hear the spectators until the game is over, so nobody can be coached."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from app.chat.phrases import PHRASES
from app.matches.match import Match
from app.people.limits import Limit, Limits
from app.people.names import Name, name_columns, name_in_row
from app.people.person import Person
from app.people.typed_text import tidy_text
from app.refusals import Forbidden, Invalid, NotFound
from app.sources import Clock
from app.store.database import Database
from app.store.pubsub import PubSub
from app.store.queries import chat as stored
from app.store.queries import moderation as stored_moderation
from games.kit.text import Language, msg

LONGEST = 200
CHATTING = Limit("chat", 5, 2, msg("You are chatting too fast. Wait a few seconds, and send it again."))
MOST_SHOWN = 200


@dataclass(frozen=True)
class Remark:
    id: int
    seat: int | None
    name: Name
    text: str  # empty for a ready-made phrase
    phrase: str
    at: float
    author: str
    blocked_by: frozenset[str]  # the people who have blocked its author

    @property
    def typed(self) -> bool:
        """Whether a person chose its words or its name."""
        return bool(self.text or self.name.typed)

    def heard_by(self, match: Match, seat: int | None) -> bool:
        return self.seat is not None or seat is None or match.status == "over"

    def hidden_from(self, person: Person | None) -> bool:
        return person is not None and person.id in self.blocked_by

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
        self._limits = Limits(database, clock)

    def subscribe(self, listener: Callable[[Match, Remark], None]) -> None:
        self._listeners.append(listener)

    async def say(self, match: Match, person: Person, typed: str, phrase: str, sent_id: str | None) -> Remark:
        """`phrase` is a ready-made one's id, or empty. A repeated `sent_id` gets its first remark back."""
        text, now = "" if phrase else tidy_text(typed, "text", LONGEST), self._clock()
        if person.muted:
            raise Forbidden(msg("An owner of this club has switched your chat off."))
        await self._limits.spend(CHATTING, person.id)
        seat = match.seat_of(person)
        name = person.name if seat is None else match.sitter(seat).name
        fields = {"seat": seat, "text": text, "phrase": phrase, "at": now, **name_columns(name)}
        (remark,) = await self._read([await stored.add(self._database, match.id, person.id, sent_id, fields)])
        for listener in self._listeners:
            listener(match, remark)
        await self._pubsub.send("chat", [match.id])
        return remark

    async def heard(self, match: Match, seat: int | None) -> list[Remark]:
        players_only = seat is not None and match.status != "over"
        rows = await stored.latest(self._database, match.id, MOST_SHOWN, players_only=players_only)
        return await self._read(rows[::-1])

    async def report(self, match: Match, remark_id: int) -> None:
        """Who reported it is not kept."""
        await stored_moderation.report(
            self._database, (await self._row(match, remark_id))["id"], self._clock()
        )

    async def block_author(self, match: Match, remark_id: int, person: Person) -> None:
        author = (await self._row(match, remark_id))["person_id"]
        if author == person.id:
            raise Invalid(msg("That remark is your own."))
        await stored_moderation.block(self._database, person.id, author)

    async def reported(self) -> list[tuple[str, Remark]]:
        """Oldest first, each with its match's id."""
        rows = await stored_moderation.reported(self._database, MOST_SHOWN)
        return list(zip((row["match_id"] for row in rows), await self._read(rows), strict=True))

    async def _row(self, match: Match, remark_id: int) -> Mapping[Any, Any]:
        if row := await stored.one(self._database, match.id, remark_id):
            return row
        raise NotFound(msg("There is no such remark. It may have been removed."))

    async def _read(self, rows: Sequence[Mapping[Any, Any]]) -> list[Remark]:
        authors = {row["person_id"] for row in rows}
        blocks = await stored_moderation.blocks_on(self._database, authors) if authors else []
        return [
            Remark(
                id=row["id"],
                seat=row["seat"],
                name=name_in_row(row),
                text=row["text"],
                phrase=row["phrase"],
                at=row["at"],
                author=row["person_id"],
                blocked_by=frozenset(
                    one["person_id"] for one in blocks if one["blocked_id"] == row["person_id"]
                ),
            )
            for row in rows
        ]
