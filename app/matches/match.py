"""A match as it stands after one step. It never changes: each step makes a new one."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal, TypeVar

from app.matches.figure_names import renamed
from app.matches.options import MatchOptions
from app.matches.steps import Played, Started, TableStep
from app.matches.table_events import TableEvent
from app.matches.table_state import Sitter, TableState
from app.people.person import Person
from games.kit.ai.styles import Level
from games.kit.dice import FairDice
from games.kit.events import Event
from games.kit.ruleset import Game, Prompt
from games.kit.standing import Standing
from games.kit.text import Text, msg

T = TypeVar("T")
Status = Literal["waiting", "playing", "over"]
_EMPTY_SEAT = msg("Empty seat")
RECENT = 4  # steps whose events travel with each frame


@dataclass(frozen=True)
class Entry:
    """One step of a match's history. The table's own steps have a seat only if a player asked for them."""

    seq: int
    step: Played | TableStep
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
    options: MatchOptions
    secret: str = field(repr=False)
    invite: str = field(repr=False)
    table: TableState
    position: Any  # None until the seats are full
    recent: tuple[Entry, ...]
    hinted: frozenset[str] = frozenset()  # the turn keys under which a hint was given
    rematch_of: str | None = None
    _worked_out: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def seq(self) -> int:
        return self.recent[-1].seq

    @property
    def status(self) -> Status:
        if self.table.outcome:
            return "over"
        return "waiting" if self.position is None else "playing"

    @property
    def closed_unplayed(self) -> bool:
        return self.status == "over" and self.position is None

    @property
    def rematch_news(self) -> str | None:
        """The match that this one follows, if the latest step opened, filled or ended it."""
        in_play = self.status == "playing" and not isinstance(self.recent[-1].step, Started)
        return None if in_play else self.rematch_of

    @property
    def setting_up(self) -> bool:
        return self.status == "playing" and self.game.is_setting_up(self.position)

    @cached_property
    def prompts(self) -> Mapping[int, Prompt]:
        prompts = self.game.prompts(self.position) if self.status == "playing" else {}
        return (
            {seat: self.worded(prompt) for seat, prompt in prompts.items()} if self.figure_names else prompts
        )

    @cached_property
    def figure_names(self) -> dict[Text, str]:
        return {one.usual: one.typed for sitter in self.table.sitters if sitter for one in sitter.figures}

    def worded(self, value: T) -> T:
        """Anything that its game says, with the names that its players have given their figures."""
        return renamed(value, self.figure_names)

    @cached_property
    def names(self) -> tuple[Text, ...]:
        return tuple(sitter.name.shown if sitter else _EMPTY_SEAT for sitter in self.table.sitters)

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """For what is the same for all the viewers of this step."""
        if key not in self._worked_out:
            self._worked_out[key] = work()
        result: T = self._worked_out[key]
        return result

    def remember(self, key: Hashable, value: object) -> None:
        self._worked_out[key] = value

    def remembered(self, key: Hashable) -> Any:
        return self._worked_out.get(key)

    def standing(self, view: Any) -> Standing | None:
        if view is None:
            return None
        work = partial(self.game.standing, view)
        return self.once("standing", work) if view is self.position else work()

    def sitter(self, seat: int) -> Sitter:
        sitter = self.table.sitters[seat]
        assert sitter, "the seat is taken"
        return sitter

    @cached_property
    def people(self) -> dict[int, tuple[str, ...]]:
        """By seat, for the seats that people hold."""
        return {
            seat: sitter.people for seat, sitter in enumerate(self.table.sitters) if sitter and sitter.person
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
        if self.table.paused_at:
            return {}
        return {seat: level for seat, level in self.computers.items() if seat in self.prompts}

    def computer_due(self, pace: float) -> float | None:
        """When a computer is to act: after people have had time to watch the last step's dice."""
        if not self.computers_to_act:
            return None
        last = self.recent[-1]
        return last.at + pace * (2.5 if last.dice else 1)

    @property
    def has_one_person(self) -> bool:
        """Against computers, or on a shared device."""
        return len({people[0] for people in self.people.values()}) == 1

    @property
    def allows_hints(self) -> bool:
        return self.has_one_person if self.options.hints is None else self.options.hints

    def seats_of(self, person: Person | None) -> list[int]:
        return [seat for seat, people in self.people.items() if person and person.id in people]

    def seat_of(self, person: Person | None) -> int | None:
        """Of several seats on one device, the one that is asked to act, or else the first still playing."""
        return self._acting_seats.get(person.id) if person else None

    @cached_property
    def _acting_seats(self) -> dict[str, int]:
        resigned = self.position.resigned if self.status == "playing" else ()
        wanted_last = sorted(
            self.people, key=lambda seat: (seat in self.prompts, seat not in resigned, -seat)
        )
        return {person: seat for seat in wanted_last for person in self.people[seat]}

    def waits_for(self, person: Person | None) -> bool:
        """For their move, or their answer to a proposal."""
        asked = self.table.proposal.waiting if self.table.proposal else ()
        to_move = () if self.table.paused_at else self.prompts.keys() - self.computers.keys()
        return any(seat in asked or seat in to_move for seat in self.seats_of(person))

    def shared_with(self, seat: int | None) -> list[int]:
        """The seats that the same person holds, this one among them."""
        if seat is None or seat not in self.people:
            return []
        return [other for other, people in self.people.items() if people[0] == self.people[seat][0]]

    def turn_key(self, seat: int) -> str:
        return f"{seat}-{self.table.keys[seat]}"

    def view(self, seat: int | None) -> Any:
        return None if self.position is None else self.game.view(self.position, seat)

    def next_dice(self, action_id: str | None) -> FairDice:
        return FairDice(self.secret, self.seq + 1, action_id)

    def with_hint(self, seat: int) -> "Match":
        current = {self.turn_key(other) for other in self.people}
        hinted = replace(self, hinted=self.hinted & current | {self.turn_key(seat)})
        hinted._worked_out.update(self._worked_out)  # it is the same step
        return hinted

    def after(
        self,
        step: Played | TableStep,
        table: TableState,
        now: float,
        *,
        position: Any = None,
        events: Sequence[Event] = (),
        seat: int | None = None,
        action_id: str | None = None,
        dice: Sequence[tuple[int, int]] = (),
    ) -> "Match":
        """One step on."""
        events = (*self._hints_used(table), *events)
        entry = Entry(self.seq + 1, step, seat, action_id, tuple(dice), events, self.game.version, now)
        recent = (*self.recent, entry)[-RECENT:]
        return replace(self, table=table, position=position or self.position, recent=recent)

    def _hints_used(self, table: TableState) -> list[Event]:
        """A hint is told by whatever step retires its key, so that an undo cannot hide it."""
        return [
            TableEvent(what="hint", seat=seat)
            for seat, key in enumerate(self.table.keys)
            if key != table.keys[seat] and self.turn_key(seat) in self.hinted
        ]
