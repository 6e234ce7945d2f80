"""All that a step can change, besides the position."""

from typing import Literal

from app.matches.figure_names import FigureName
from app.people.names import Name
from games.kit.ai.styles import Level
from games.kit.model import Model
from games.kit.ruleset import Outcome

Proposed = Literal["pause", "draw", "score", "last-round", "takeback"]
ENDINGS: tuple[Proposed, ...] = ("draw", "score", "last-round")
ABOUT_THE_POSITION: tuple[Proposed, ...] = ("score", "takeback")  # so any change makes them lapse


class Sitter(Model):
    """With both a person and a computer, the computer is standing in until the person returns."""

    name: Name
    person: str | None = None
    others: tuple[
        str, ...
    ] = ()  # let in by the seat's link, or by a demo day's code. They get this seat alone
    computer: Level | None = None
    time_outs: int = 0  # in a row
    missed_set_up: bool = False  # so the rest of the set-up does not wait as long for them
    refused: tuple[Proposed, ...] = ()  # their proposals since the last action, so that nobody is pestered
    figures: tuple[FigureName, ...] = ()

    @property
    def people(self) -> tuple[str, ...]:
        return (self.person, *self.others) if self.person else ()


class Timer(Model):
    deadline: float
    warnings: tuple[int, ...] = ()
    runs_from: float = 0  # it stands still until then, while the pages act out what has happened

    def seconds_left(self, now: float) -> float:
        return self.deadline - max(now, self.runs_from)

    def delayed(self, seconds: float) -> "Timer":
        return self.but(
            deadline=self.deadline + seconds, runs_from=self.runs_from and self.runs_from + seconds
        )


class Proposal(Model):
    id: int  # the step that made it
    what: Proposed
    by: int
    waiting: tuple[int, ...]


class Undoable(Model):
    """An action since the last roll or reveal."""

    seat: int
    before: int  # the step whose position it was played on
    ended_turn: bool


class TableState(Model):
    sitters: tuple[Sitter | None, ...]
    keys: tuple[int, ...]  # by seat: the step at which its turn key last changed
    turn_since: int = 0  # the step that began the turn in progress
    turns: int = 0  # begun since the set-up
    moved_at: float = 0
    code: str | None = None
    timer: Timer | None = None
    limit_at: float | None = None  # when time is to be called
    time_called: bool = False
    paused_at: float | None = None
    held: bool = False  # paused by someone in charge, who alone can end it
    proposal: Proposal | None = None
    not_coming: tuple[int, ...] = ()  # at a rematch: seats whose players have said no
    trail: tuple[Undoable, ...] = ()
    lesson_step: int = 0
    # Kept, not worked out again, so that no later change to the rules can reopen a match.
    outcome: Outcome | None = None
    stored_reason: str = ""  # format 1 kept a sentence where an outcome now has a cause

    def with_sitter(self, seat: int, sitter: Sitter | None) -> "TableState":
        return self.but(sitters=(*self.sitters[:seat], sitter, *self.sitters[seat + 1 :]))

    def changing(self, seat: int, **changes: object) -> "TableState":
        sitter = self.sitters[seat]
        return self.with_sitter(seat, sitter and sitter.but(**changes))

    def back_at(self, seat: int) -> "TableState":
        sitter = self.sitters[seat]
        if sitter and (sitter.time_outs or sitter.missed_set_up or sitter.computer):
            return self.changing(seat, time_outs=0, missed_set_up=False, computer=None)
        return self

    def forgetting_refusals(self) -> "TableState":
        if not any(sitter and sitter.refused for sitter in self.sitters):
            return self
        return self.but(sitters=tuple(sitter and sitter.but(refused=()) for sitter in self.sitters))

    def delayed(self, seconds: float) -> "TableState":
        timer = self.timer and self.timer.delayed(seconds)
        return self.but(timer=timer, limit_at=self.limit_at and self.limit_at + seconds)

    def paused(self, now: float) -> "TableState":
        return self.but(paused_at=self.clock_time(now))

    def resumed(self, now: float) -> "TableState":
        """The pause counts against no clock, and towards nobody's absence."""
        return self.delayed(now - (self.paused_at or now)).but(paused_at=None, held=False, moved_at=now)

    def finished(self, outcome: Outcome) -> "TableState":
        return self.but(
            outcome=outcome, code=None, timer=None, limit_at=None, paused_at=None, proposal=None, trail=()
        )

    def clock_time(self, now: float) -> float:
        """The time by the table's clocks, which stand still during a pause."""
        return self.paused_at or now

    @property
    def alarm_at(self) -> float | None:
        if self.paused_at:
            return None
        times = (self.timer.deadline if self.timer else None, self.limit_at)
        return min(filter(None, times), default=None)
