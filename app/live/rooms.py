"""Who is connected to each match, and the frames that they share."""

import asyncio
import itertools
import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from pydantic_core import to_json

from app.chat.remarks import MOST_SHOWN, Chat, Remark
from app.club.club import Club
from app.live.aims import LONGEST, Aim
from app.live.presence import Elsewhere, Present
from app.matches.match import Match
from app.matches.storage.matches import Matches
from app.people.person import Person
from app.store.pubsub import PubSub
from games.kit.text import Language

# A crowd that arrives together is announced once, not once for each of them.
PRESENCE_SECONDS = 0.4
CLOCK_SLACK = 5  # seconds by which two servers' clocks may differ
_REMATCH = json.dumps({"type": "rematch"})
_NUMBERS = itertools.count()


class RenderedFrame:
    """One viewer's frame, written once for all the sockets that had the same one before it."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.fields = {"type": "frame", **fields}
        self._texts: dict[int | None, str] = {}
        self._number = next(_NUMBERS)

    def since(self, previous: Self | None) -> Mapping[str, Any]:
        return self.fields

    def text(self, previous: Self | None) -> str:
        key = previous._number if previous else None
        if key not in self._texts:
            self._texts[key] = to_json(self.since(previous)).decode()
        return self._texts[key]


class Renderer(Protocol):
    """Equal renderers share their frames, so one's language is part of it."""

    def __call__(self, match: Match, seat: int | None, /) -> RenderedFrame: ...


@dataclass(eq=False)
class Visitor:
    person: Person | None
    language: Language
    draw: Callable[["Room"], object]  # works out what `show_now` would write
    show_now: Callable[["Room"], bool]  # if it cannot, it is given `news`
    overheard: deque[str] = field(default_factory=lambda: deque(maxlen=50))
    news: asyncio.Event = field(default_factory=asyncio.Event)
    shown_out: bool = False


class Room:
    def __init__(self, elsewhere: Elsewhere, now: float, show_soon: Callable[["Room"], None]) -> None:
        self._show_soon = show_soon
        self.match: Match | None = None
        self.relayed: deque[int] = deque(maxlen=MOST_SHOWN)  # remarks, by id
        self.opened_at, self._elsewhere = now, elsewhere
        self.visitors: set[Visitor] = set()
        self.presence = ""
        self.aim: Aim | None = None
        self._rendered: dict[tuple[Renderer, int | None], RenderedFrame] = {}
        self._counting: asyncio.TimerHandle | None = None

    def show(self, match: Match) -> None:
        if self.match and match.seq <= self.match.seq:
            return
        if self.match is None or match.people != self.match.people:
            self.recount_soon()
        self.match, self._rendered, self.aim = match, {}, None
        self._show_soon(self)

    def show_aim(self, aim: Aim) -> None:
        if self.match and self.match.seq == aim.seq:
            self.aim = aim
            self._tell_everyone()

    def clear(self) -> None:
        self.match, self._rendered, self.aim = None, {}, None
        for visitor in self.visitors:
            visitor.overheard.clear()
            visitor.shown_out = True
        self._tell_everyone()

    def rendered(self, renderer: Renderer, person: Person | None) -> RenderedFrame:
        assert self.match, "a visitor shows the room its match before asking for a frame"
        key = (renderer, self.match.seat_of(person))
        if (rendered := self._rendered.get(key)) is None:
            rendered = self._rendered[key] = renderer(self.match, key[1])
        return rendered

    def present(self) -> Present:
        seated = self.match.people if self.match else {}
        players = {person for people in seated.values() for person in people}
        here = [visitor.person and visitor.person.id for visitor in self.visitors]
        seats = [seat for seat, people in seated.items() if not set(people).isdisjoint(here)]
        return Present(seats, sum(person not in players for person in here))

    def recount_soon(self) -> None:
        self._counting = self._counting or asyncio.get_running_loop().call_later(
            PRESENCE_SECONDS, self._recount
        )

    def _recount(self) -> None:
        self._counting = None
        if self.match:
            seats, watching = self._elsewhere.added_to(self.present(), self.match.id)
            away = [seat for seat in self.match.people if seat not in seats]
            presence = json.dumps({"type": "presence", "watching": watching, "away": away})
            if presence != self.presence:
                self.presence = presence
                self._tell_everyone()

    def draw(self) -> None:
        with suppress(Exception):  # it will be met again, and logged, when the frame is shown
            for visitor in self.visitors:
                visitor.draw(self)

    def show_everyone(self) -> None:
        """Players go before a crowd, the mover last of them."""
        if (match := self.match) is None:
            return
        mover = match.recent[-1].seat
        turns = {None: 2} | ({} if mover is None else {mover: 1})
        try:
            for visitor in sorted(self.visitors, key=lambda one: turns.get(match.seat_of(one.person), 0)):
                if not visitor.show_now(self):
                    visitor.news.set()
        except Exception:
            self._tell_everyone()  # so that the fault closes the sockets that it concerns, and is logged

    def _tell_everyone(self) -> None:
        for visitor in self.visitors:
            visitor.news.set()


class Rooms:
    def __init__(self, matches: Matches, chat: Chat, club: Club, pubsub: PubSub) -> None:
        self._demo_days, self._clock, self._pubsub = club.demo_days, matches.sources.clock, pubsub
        club.signed_out.subscribe(self.show_out)
        matches.feed.changed.subscribe(self.announce)
        matches.feed.rewritten.subscribe(self.clear)
        chat.subscribe(self.relay)
        self._rooms: dict[str, Room] = {}
        self._elsewhere = Elsewhere()
        self._told: dict[str, Present] = {}
        self._moved: dict[Room, None] = {}

    @property
    def open(self) -> list[str]:
        return list(self._rooms)

    @property
    def sockets(self) -> int:
        return sum(len(room.visitors) for room in self._rooms.values())

    def is_open(self, match_id: str) -> bool:
        return match_id in self._rooms

    def announce(self, match: Match) -> None:
        if room := self._rooms.get(match.id):
            room.show(match)
        if match.rematch_news:
            self.announce_rematch(match.rematch_news)

    def announce_rematch(self, match_id: str) -> None:
        """Tells the pages of a finished match to ask how its rematch stands."""
        if room := self._rooms.get(match_id):
            for visitor in room.visitors:
                visitor.overheard.append(_REMATCH)
                visitor.news.set()

    def clear(self, match_ids: Iterable[str]) -> None:
        """Closes their sockets, so that whoever comes back gets only what is stored now."""
        for match_id in self._rooms.keys() & set(match_ids):
            self._rooms[match_id].clear()

    def show_out(self, person_id: str) -> None:
        """Closes their sockets. A device that is still signed in comes straight back."""
        for room in self._rooms.values():
            for visitor in room.visitors:
                if visitor.person and visitor.person.id == person_id:
                    visitor.shown_out = True
                    visitor.news.set()

    def relay(self, match: Match, remark: Remark) -> None:
        room = self._rooms.get(match.id)
        if room is None or remark.id in room.relayed or remark.at < room.opened_at - CLOCK_SLACK:
            return
        room.relayed.append(remark.id)
        texts: dict[Language, str] = {}
        for visitor in room.visitors:
            if remark.typed and self._demo_days.guarding(visitor.person, match.id):
                continue
            if remark.heard_by(match, match.seat_of(visitor.person)) and not remark.hidden_from(
                visitor.person
            ):
                if visitor.language not in texts:
                    shown = remark.shown(visitor.language).model_dump()
                    texts[visitor.language] = json.dumps({"type": "remark", **shown})
                visitor.overheard.append(texts[visitor.language])
                visitor.news.set()

    def show_aim(self, match_id: str, aim: Aim) -> None:
        if room := self._rooms.get(match_id):
            room.show_aim(aim)

    async def share_aim(self, match_id: str, aim: Aim) -> None:
        """With the spectators at every worker."""
        self.show_aim(match_id, aim)
        gesture = aim.gesture.model_dump_json(exclude_defaults=True) if aim.gesture else ""
        if self.watching(match_id) > self._present(match_id).watching and len(json.dumps(gesture)) < LONGEST:
            await self._pubsub.send("aim", [[match_id, aim.seq, aim.seat, gesture]])

    def watching(self, match_id: str) -> int:
        return self._elsewhere.added_to(self._present(match_id), match_id).watching

    def hear_of(self, worker: str, match_id: str, present: Present) -> None:
        self._elsewhere.note(worker, match_id, present)
        if room := self._rooms.get(match_id):
            room.recount_soon()

    def present_here(self, *, everywhere: bool) -> list[tuple[str, Present]]:
        """For the other workers: in every room, or only where it has changed since they were told."""
        now = {match_id: self._present(match_id) for match_id in self._rooms.keys() | self._told.keys()}
        news = [
            (match_id, one) for match_id, one in now.items() if everywhere or one != self._told.get(match_id)
        ]
        self._told = {match_id: now[match_id] for match_id in self._rooms}
        if everywhere:
            for room in self._rooms.values():
                room.recount_soon()  # to notice a worker that has gone quiet
        return news

    @contextmanager
    def visit(self, match_id: str, visitor: Visitor) -> Iterator[Room]:
        room = self._rooms.setdefault(match_id, Room(self._elsewhere, self._clock(), self._show_soon))
        room.visitors.add(visitor)
        room.recount_soon()
        try:
            yield room
        finally:
            room.visitors.remove(visitor)
            room.recount_soon()
            if not room.visitors:
                del self._rooms[match_id]

    def _show_soon(self, room: Room) -> None:
        if not self._moved:
            asyncio.get_running_loop().call_soon(self._show_moves)
        self._moved[room] = None

    def _show_moves(self) -> None:
        """On a busy server all are drawn first, since writes in a burst cost a quarter of scattered ones."""
        rooms, self._moved = self._moved, {}
        for room in rooms if len(rooms) > 1 else ():
            room.draw()
        for room in rooms:
            room.show_everyone()

    def _present(self, match_id: str) -> Present:
        return self._rooms[match_id].present() if match_id in self._rooms else Present([], 0)
