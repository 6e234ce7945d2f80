"""Who is connected to each match, and the frames that they share."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from app.matches.chat import Remark
from app.matches.guests import Guest
from app.matches.match import Match

# A crowd that arrives together is announced once, not once for each of them.
PRESENCE_SECONDS = 0.4


class Picture:
    """One viewer's frame. Its `parts` are pieces of the page, of which a socket gets only the changed."""

    def __init__(self, fields: Mapping[str, Any], parts: Mapping[str, str] | None = None) -> None:
        self.fields, self.parts = {"type": "frame", **fields}, parts or {}
        self._texts: dict[tuple[str, ...], str] = {}

    def text(self, previous: "Picture | None") -> str:
        changed = tuple(
            name for name, part in self.parts.items() if not previous or previous.parts.get(name) != part
        )
        if changed not in self._texts:
            parts = {"parts": {name: self.parts[name] for name in changed}} if self.parts else {}
            self._texts[changed] = json.dumps(self.fields | parts, separators=(",", ":"))
        return self._texts[changed]


# Equal painters share their pictures.
Painter = Callable[[Match, int | None], Picture]


@dataclass(eq=False)
class Visitor:
    guest: Guest | None
    overheard: deque[str] = field(default_factory=lambda: deque(maxlen=50))
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(self) -> None:
        self.match: Match | None = None
        self.visitors: set[Visitor] = set()
        self.presence = ""
        self._pictures: dict[tuple[Painter, int | None], Picture] = {}
        self._counting: asyncio.TimerHandle | None = None

    def show(self, match: Match) -> None:
        if self.match and match.seq <= self.match.seq:
            return
        if self.match is None or match.guests != self.match.guests:
            self.recount_soon()
        self.match, self._pictures = match, {}
        self._tell_everyone()

    def picture(self, painter: Painter, guest: Guest | None) -> Picture:
        assert self.match, "a visitor shows the room its match before asking for a picture"
        key = (painter, self.match.seat_of(guest))
        if key not in self._pictures:
            self._pictures[key] = painter(self.match, key[1])
        return self._pictures[key]

    def watching(self) -> int:
        return sum(not self.match or self.match.seat_of(visitor.guest) is None for visitor in self.visitors)

    def recount_soon(self) -> None:
        self._counting = self._counting or asyncio.get_running_loop().call_later(
            PRESENCE_SECONDS, self._recount
        )

    def _recount(self) -> None:
        self._counting = None
        if self.match:
            here = {visitor.guest.id for visitor in self.visitors if visitor.guest}
            away = [seat for seat, guests in self.match.guests.items() if here.isdisjoint(guests)]
            self.presence = json.dumps({"type": "presence", "watching": self.watching(), "away": away})
            self._tell_everyone()

    def _tell_everyone(self) -> None:
        for visitor in self.visitors:
            visitor.news.set()


class Rooms:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}

    def announce(self, match: Match) -> None:
        if room := self._rooms.get(match.id):
            room.show(match)

    def relay(self, match: Match, remark: Remark) -> None:
        text = json.dumps({"type": "remark", **remark.model_dump()})
        for visitor in self._rooms[match.id].visitors if match.id in self._rooms else ():
            if remark.heard_by(match, match.seat_of(visitor.guest)):
                visitor.overheard.append(text)
                visitor.news.set()

    def watching(self, match_id: str) -> int:
        return self._rooms[match_id].watching() if match_id in self._rooms else 0

    @contextmanager
    def visit(self, match_id: str, visitor: Visitor) -> Iterator[Room]:
        room = self._rooms.setdefault(match_id, Room())
        room.visitors.add(visitor)
        room.recount_soon()
        try:
            yield room
        finally:
            room.visitors.remove(visitor)
            room.recount_soon()
            if not room.visitors:
                del self._rooms[match_id]
