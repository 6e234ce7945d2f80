"""A match as it stands after one step. It never changes: each step makes a new one."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from app.matches.options import Terms
from app.matches.table_events import table_event
from app.matches.table_state import Table
from app.people.person import Guest
from games.kit.ai.styles import Level
from games.kit.dice import FairDice
from games.kit.events import Event
from games.kit.ruleset import Game, Prompt

Status = Literal["waiting", "playing", "over"]
RECENT = 4  # steps whose events travel with each frame


@dataclass(frozen=True)
class Entry:
    """One step of a match's history. The table's own steps have a seat only if a player asked for them."""

    seq: int
    action: Any
    seat: int | None = None
    action_id: str | None = None
    dice: tuple[tuple[int, int], ...] = ()  # (sides, face)
    events: tuple[Event, ...] = ()
    rules: int = 0
    at: float = 0


@dataclass(frozen=True)
class Match:
    id: str
    game: Game
    terms: Terms
    secret: str = field(repr=False)
    invite: str = field(repr=False)
    table: Table
    position: Any  # None until the seats are full
    recent: tuple[Entry, ...]
    hinted: frozenset[str] = frozenset()  # the turn keys under which a hint was given
    rematch_of: str | None = None

    @property
    def seq(self) -> int:
        return self.recent[-1].seq

    @property
    def status(self) -> Status:
        return "over" if self.table.outcome else "waiting" if self.position is None else "playing"

    @property
    def closed_unplayed(self) -> bool:
        return self.status == "over" and self.position is None

    @property
    def rematch_news(self) -> str | None:
        """The match that this one follows, if the latest step opened, filled or ended it."""
        in_play = self.status == "playing" and self.recent[-1].action != {"type": "setup"}
        return None if in_play else self.rematch_of

    @property
    def setting_up(self) -> bool:
        return self.status == "playing" and self.game.is_setting_up(self.position)

    @cached_property
    def prompts(self) -> Mapping[int, Prompt]:
        return self.game.prompts(self.position) if self.status == "playing" else {}

    @property
    def names(self) -> list[str]:
        return [sitter.name if sitter else "Empty seat" for sitter in self.table.sitters]

    @cached_property
    def guests(self) -> dict[int, tuple[str, ...]]:
        """By seat, for the seats that people hold."""
        return {
            seat: sitter.guests for seat, sitter in enumerate(self.table.sitters) if sitter and sitter.guest
        }

    @cached_property
    def computers(self) -> dict[int, Level]:
        return {
            seat: sitter.computer
            for seat, sitter in enumerate(self.table.sitters)
            if sitter and sitter.computer
        }

    @property
    def computers_to_act(self) -> dict[int, Level]:
        return (
            {}
            if self.table.paused_at
            else {seat: level for seat, level in self.computers.items() if seat in self.prompts}
        )

    @property
    def allows_hints(self) -> bool:
        alone = len({guests[0] for guests in self.guests.values()}) == 1
        return alone if self.terms.hints is None else self.terms.hints

    def seats_of(self, guest: Guest | None) -> list[int]:
        return [seat for seat, guests in self.guests.items() if guest and guest.id in guests]

    def seat_of(self, guest: Guest | None) -> int | None:
        """Of several seats on one device, the one that is asked to act, or else the first still playing."""
        return self._acting_seats.get(guest.id) if guest else None

    @cached_property
    def _acting_seats(self) -> dict[str, int]:
        resigned = self.position.resigned if self.status == "playing" else ()
        wanted_last = sorted(
            self.guests, key=lambda seat: (seat in self.prompts, seat not in resigned, -seat)
        )
        return {guest: seat for seat in wanted_last for guest in self.guests[seat]}

    def shared_with(self, seat: int | None) -> list[int]:
        """The seats that the same person holds, this one among them."""
        return [
            other
            for other, guests in self.guests.items()
            if seat in self.guests and guests[0] == self.guests[seat or 0][0]
        ]

    def turn_key(self, seat: int) -> str:
        return f"{seat}-{self.table.keys[seat]}"

    def view(self, seat: int | None) -> Any:
        return None if self.position is None else self.game.view(self.position, seat)

    def next_dice(self, action_id: str | None) -> FairDice:
        return FairDice(self.secret, self.seq + 1, action_id)

    def after(
        self, action: Any, table: Table, position: Any = None, events: tuple[Event, ...] = (), **fields: Any
    ) -> "Match":
        """One step on. `fields` are the new entry's."""
        events = (*self._hints_used(table), *events)
        entry = Entry(self.seq + 1, action, events=events, rules=self.game.version, at=time.time(), **fields)
        return replace(
            self, table=table, position=position or self.position, recent=(*self.recent, entry)[-RECENT:]
        )

    def _hints_used(self, table: Table) -> list[Event]:
        """A hint is told by whatever step retires its key, so that an undo cannot hide it."""
        return [
            table_event("hint", seat)
            for seat, key in enumerate(self.table.keys)
            if key != table.keys[seat] and self.turn_key(seat) in self.hinted
        ]
