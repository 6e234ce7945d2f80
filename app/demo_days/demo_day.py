"""One demo day as it stands. Members are known by number, so a new phone keeps their results."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from app.competitions.pairings import Fixture
from app.people.names import Name
from app.people.person import Person
from games.kit.model import Model

ANYTHING = "any"
LINGERING = 2 * 3600  # seconds after closing for which its people still count as being at an event


class Visitor(Model):
    """A browser that has been at the event, if only to watch. Erasing goes by these."""

    since: float
    came_as: Name | None
    typed: tuple[Name, ...] = ()  # the names that were typed for it here


class Member(Model):
    people: tuple[str, ...]  # one for each browser that holds the place, which may be none
    name: Name
    code: str  # private: it gets their place back on another device
    wants: str | None = None  # a game's id or ANYTHING, while in the queue
    since: float = 0
    removed: bool = False
    given_name: Name | None = None  # by the host, after which the member may type none


class DayTable(Model):
    game: str
    members: tuple[int | None, ...]  # by seat; None is a computer
    left: tuple[int, ...] = ()  # seats that resigned, whose members are free to play elsewhere
    vacated: tuple[int, ...] = ()  # seats that the computer took over, whose results are nobody's
    winners: tuple[int, ...] | None = None  # seats, once it is over
    edition: int = 0  # goes up when names in its past are replaced, so that every worker reads it again


class Tournament(Model):
    game: str
    entrants: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    away: tuple[int, ...] = ()  # those of `dropped` who lost their place, and are back in if they regain it
    fixtures: tuple[Fixture, ...] = ()  # drawn when it starts, or in a Swiss round by round
    rounds: int = 0  # that a Swiss is to have. Without any, all play all
    byes: tuple[int, ...] = ()  # those who have had one in a Swiss

    @property
    def is_swiss(self) -> bool:
        return self.rounds > 0

    @property
    def round(self) -> int:
        """The latest that has been drawn."""
        return self.fixtures[-1].round if self.fixtures else 0

    def has_moved_past(self, fixture: Fixture) -> bool:
        return self.is_swiss and fixture.round < self.round

    def walkover_at(self, fixture: Fixture) -> int | None:
        """For a game that was never seated: the seat that wins it, if one player alone is still in."""
        if self.has_moved_past(fixture):
            return fixture.walkover
        staying = [seat for seat, one in enumerate(fixture.members) if one not in self.dropped]
        return staying[0] if len(staying) == 1 else None


@dataclass(frozen=True, kw_only=True)
class DemoDay:
    code: str
    name: str
    games: tuple[str, ...]
    short: bool
    scenarios: dict[str, Any] = field(default_factory=dict)  # by game, each a ChosenScenario's JSON
    opened_at: float
    closes_at: float | None
    closed_at: float | None = None
    utc_offset: int | None = None  # of the host's clock, in minutes
    whole_server: bool = False  # it was opened under --lan
    hosts: tuple[str, ...]
    helper_invite: str = field(repr=False)
    helpers: tuple[str, ...] = ()
    dismissed: tuple[str, ...] = ()
    host_link_hash: str = ""
    address: str = ""  # which of the laptop's addresses the hall uses
    reached: bool = False  # another device has got through
    locked: bool = False
    paused: bool = False
    free_text: bool = False
    announcement: str = ""
    announcements: int = 0  # so far, so that one which repeats an earlier one's words is still new
    pinned: str | None = None
    featured: str | None = None  # the wall's large table
    featured_at: float = 0
    last_round: bool = False
    visitors: dict[str, Visitor] = field(default_factory=dict)  # by person
    members: tuple[Member, ...] = ()
    tables: dict[str, DayTable] = field(default_factory=dict)
    tournaments: tuple[Tournament, ...] = ()

    def but(self, **changes: Any) -> "DemoDay":
        return replace(self, **changes)

    @property
    def closed(self) -> bool:
        return self.closed_at is not None

    @property
    def status(self) -> str:
        if self.last_round:
            return "closed" if self.closed else "last-round"
        return "locked" if self.locked else "open"

    def is_staff(self, person: Person | None) -> bool:
        return person is not None and person.id in (*self.hosts, *self.helpers)

    def number_of(self, person: Person | None) -> int | None:
        return self._numbers.get(person.id) if person else None

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {person: number for number, member in enumerate(self.members) for person in member.people}

    @cached_property
    def names_taken(self) -> dict[str, int]:
        """Each member's number, by the look of their name."""
        return {member.name.look: number for number, member in enumerate(self.members)}

    def member_of(self, person: Person | None) -> Member | None:
        number = self.number_of(person)
        return None if number is None else self.members[number]

    def with_member(self, number: int, **changes: object) -> "DemoDay":
        changed = self.members[number].but(**changes)
        return self.but(members=(*self.members[:number], changed, *self.members[number + 1 :]))

    def with_visitor(self, person: Person, now: float) -> "DemoDay":
        if person.id in self.visitors:
            return self
        return self.but(visitors=self.visitors | {person.id: Visitor(since=now, came_as=person.name)})

    def with_table(self, match_id: str, **changes: object) -> "DemoDay":
        return self.but(tables=self.tables | {match_id: self.tables[match_id].but(**changes)})

    @property
    def tournament(self) -> Tournament | None:
        """The latest. Those before it are over."""
        return self.tournaments[-1] if self.tournaments else None

    def with_tournament(self, **changes: object) -> "DemoDay":
        return self.but(tournaments=(*self.tournaments[:-1], self.tournaments[-1].but(**changes)))

    def is_fixture(self, match_id: str | None) -> bool:
        return match_id is not None and match_id in self._fixture_tables

    @cached_property
    def _fixture_tables(self) -> set[str | None]:
        return {fixture.table for tournament in self.tournaments for fixture in tournament.fixtures}

    @cached_property
    def in_play(self) -> dict[str, DayTable]:
        return {match_id: sitting for match_id, sitting in self.tables.items() if sitting.winners is None}

    def tables_with(self, number: int) -> list[str]:
        """Those in play where they were seated, even if they have left."""
        return [match_id for match_id, sitting in self.in_play.items() if number in sitting.members]

    def table_of(self, number: int | None) -> str | None:
        return None if number is None else self._seated.get(number)

    @cached_property
    def _seated(self) -> dict[int | None, str]:
        return {
            number: match_id
            for match_id, sitting in reversed(self.in_play.items())
            for seat, number in enumerate(sitting.members)
            if seat not in sitting.left and seat not in sitting.vacated
        }

    @cached_property
    def queue(self) -> list[int]:
        """Those who have waited longest come first."""
        waiting = [number for number, member in enumerate(self.members) if member.wants]
        return sorted(waiting, key=lambda number: self.members[number].since)

    @cached_property
    def waiting_for(self) -> Counter[str | None]:
        return Counter(self.members[number].wants for number in self.queue)


class Receipt(Model):
    """All that is left of an erased event. It holds nothing that anybody typed."""

    hosts: tuple[str, ...]
    changed: tuple[str, ...]  # the matches that were erased or reworded, for other workers to forget
    games: int
    guests: int
    shared_games: int  # kept, because someone who was not at the event played in them
    guests_with_history: int  # kept, because they have games or remarks from outside the event
    members: int = 0  # kept, because they belong to the club
    guests_elsewhere: int  # kept, because they are part of another event
