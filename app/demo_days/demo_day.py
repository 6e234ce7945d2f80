"""One demo day, as a single stored value. Members are known by number, so a new phone keeps their results."""

from pydantic import Field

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
    people: tuple[
        str, ...
    ]  # one for each browser that holds the place; none, if the only one has moved to another place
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
    fixtures: tuple[Fixture, ...] = ()  # drawn when it starts


class DemoDay(Model):
    code: str
    name: str
    games: tuple[str, ...]
    short: bool
    opened_at: float
    closes_at: float | None
    closed_at: float | None = None
    utc_offset: int | None = None  # of the host's clock, in minutes
    whole_server: bool = False  # it was opened under --lan
    hosts: tuple[str, ...]
    helper_invite: str = Field(repr=False)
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
    visitors: dict[str, Visitor] = Field(default_factory=dict)  # by person
    members: tuple[Member, ...] = ()
    tables: dict[str, DayTable] = Field(default_factory=dict)
    tournaments: tuple[Tournament, ...] = ()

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
        if person is None:
            return None
        return next(
            (number for number, member in enumerate(self.members) if person.id in member.people), None
        )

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
        tables = (fixture.table for tournament in self.tournaments for fixture in tournament.fixtures)
        return match_id is not None and match_id in tables

    @property
    def in_play(self) -> dict[str, DayTable]:
        return {match_id: sitting for match_id, sitting in self.tables.items() if sitting.winners is None}

    def table_of(self, number: int | None) -> str | None:
        tables = (
            match_id
            for match_id, sitting in self.in_play.items()
            if number in sitting.members
            and sitting.members.index(number) not in (*sitting.left, *sitting.vacated)
        )
        return None if number is None else next(tables, None)

    @property
    def queue(self) -> list[int]:
        """Those who have waited longest come first."""
        waiting = [number for number, member in enumerate(self.members) if member.wants]
        return sorted(waiting, key=lambda number: self.members[number].since)


class Receipt(Model):
    """All that is left of an erased event. It holds nothing that anybody typed."""

    hosts: tuple[str, ...]
    changed: tuple[str, ...]  # the matches that were erased or reworded, for other workers to forget
    games: int
    guests: int
    shared_games: int  # kept, because someone who was not at the event played in them
    guests_with_history: int  # kept, because they have games or remarks from outside the event
    guests_elsewhere: int  # kept, because they are part of another event
