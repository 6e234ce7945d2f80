"""A match as it stands after one step. It never changes: each step makes a new one."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from app.matches.guests import Guest
from games.kit.dice import Dice, FairDice
from games.kit.events import Event
from games.kit.model import Model
from games.kit.ruleset import Game, Outcome, Prompt, Step
from games.kit.scenario import Scenario
from games.kit.search import Level

Status = Literal["waiting", "playing", "over"]
RECENT = 4  # steps whose events travel with each frame


class Lesson(Model):
    """Kept whole, so that a lesson in progress outlives a change to the game's lessons."""

    number: int
    of: int
    scenario: Scenario


class Terms(Model):
    """What was settled when the table was opened."""

    seats: int
    options: dict[str, Any]  # the game's own
    hints: bool | None = None  # None allows them only to someone who plays no other person
    listed: bool = False
    position: dict[str, Any] | None = None  # a chosen start, in place of set-up
    lesson: Lesson | None = None


class Sitter(Model):
    name: str
    guest: str | None = None
    computer: Level | None = None


class Timer(Model):
    seat: int
    turn: str
    deadline: float
    warnings: tuple[int, ...]


class Table(Model):
    """All that a step can change, besides the position."""

    sitters: tuple[Sitter | None, ...]
    keys: tuple[int, ...]  # by seat: the step at which its turn key last changed
    code: str | None = None
    timer: Timer | None = None
    lesson_step: int = 0
    # Kept, not worked out again, so that no later change to the rules can reopen a match.
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Entry:
    """One step of a match's history. The table's own steps have no seat."""

    seq: int
    action: Any
    seat: int | None = None
    action_id: str | None = None
    dice: tuple[tuple[int, int], ...] = ()  # (sides, face)
    events: tuple[Event, ...] = ()
    rules: int = 0
    at: float = field(default_factory=lambda: time.time())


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

    @property
    def seq(self) -> int:
        return self.recent[-1].seq

    @property
    def status(self) -> Status:
        return "over" if self.table.outcome else "waiting" if self.position is None else "playing"

    @cached_property
    def prompts(self) -> Mapping[int, Prompt]:
        return self.game.prompts(self.position) if self.status == "playing" else {}

    @property
    def names(self) -> list[str]:
        return [sitter.name if sitter else "Empty seat" for sitter in self.table.sitters]

    @property
    def guests(self) -> dict[int, str]:
        return {
            seat: sitter.guest for seat, sitter in enumerate(self.table.sitters) if sitter and sitter.guest
        }

    @property
    def computers_to_act(self) -> dict[int, Level]:
        sitters = {seat: self.table.sitters[seat] for seat in sorted(self.prompts)}
        return {seat: sitter.computer for seat, sitter in sitters.items() if sitter and sitter.computer}

    @property
    def allows_hints(self) -> bool:
        return len(self.guests) == 1 if self.terms.hints is None else self.terms.hints

    def seat_of(self, guest: Guest | None) -> int | None:
        return next((seat for seat, held in self.guests.items() if guest and held == guest.id), None)

    def turn_key(self, seat: int) -> str:
        return f"{seat}-{self.table.keys[seat]}"

    def view(self, seat: int | None) -> Any:
        return None if self.position is None else self.game.view(self.position, seat)

    def next_dice(self, action_id: str | None) -> FairDice:
        return FairDice(self.secret, self.seq + 1, action_id)

    def after_table_step(self, kind: str, **changes: Any) -> "Match":
        entry = Entry(self.seq + 1, {"type": kind}, rules=self.game.version)
        return replace(self, table=self.table.but(**changes), recent=(*self.recent, entry)[-RECENT:])

    def after_play(
        self, step: Step[Any], dice: Dice, action: Any, seat: int | None, action_id: str | None
    ) -> "Match":
        seq = self.seq + 1
        entry = Entry(seq, action, seat, action_id, tuple(dice.rolled), step.events, self.game.version)
        # Other seats keep their keys, so that players who set up at the same time do not reject each other.
        renewed = {seat} | (self.game.prompts(step.position).keys() - self.prompts.keys())
        keys = tuple(seq if index in renewed else key for index, key in enumerate(self.table.keys))
        outcome = self.game.outcome(step.position)
        timer = None if outcome else self._timer_for(step.position, entry.at)
        table = self.table.but(keys=keys, code=None, outcome=outcome, timer=timer)
        return replace(self, table=table, position=step.position, recent=(*self.recent, entry)[-RECENT:])

    def _timer_for(self, position: Any, now: float) -> Timer | None:
        allowed, running = self.game.time_allowed(position), self.table.timer
        if allowed is None:
            return None
        if running and running.turn == allowed.turn:
            return running
        return Timer(
            seat=allowed.seat, turn=allowed.turn, deadline=now + allowed.seconds, warnings=allowed.warnings
        )
