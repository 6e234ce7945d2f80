"""One event, as a single stored value. Members are known by number, so a new phone keeps their results."""

from pydantic import Field

from app.matches.guests import Guest
from games.kit.model import Model

ANYTHING = "any"


class Member(Model):
    guest: str
    name: str
    code: str  # private: it gets their place back on another device
    wants: str | None = None  # a game's id or ANYTHING, while in the queue
    since: float = 0
    removed: bool = False


class Sitting(Model):
    game: str
    members: tuple[int | None, ...]  # by seat; None is a computer
    left: tuple[int, ...] = ()  # seats that resigned, whose members are free to play elsewhere
    winners: tuple[int, ...] | None = None  # seats, once it is over


class Fixture(Model):
    round: int
    members: tuple[int, int]
    table: str | None = None


class Tournament(Model):
    game: str
    entrants: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    fixtures: tuple[Fixture, ...] = ()  # drawn when it starts


class Day(Model):
    code: str
    name: str
    games: tuple[str, ...]
    short: bool
    closes_at: float | None
    hosts: tuple[str, ...]
    helper_invite: str = Field(repr=False)
    helpers: tuple[str, ...] = ()
    host_link_hash: str = ""
    address: str = ""  # which of the laptop's addresses the hall uses
    reached: bool = False  # another device has got through
    locked: bool = False
    free_text: bool = False
    announcement: str = ""
    pinned: str | None = None
    featured: str | None = None  # the wall's large table
    featured_at: float = 0
    last_round: bool = False
    closed: bool = False
    members: tuple[Member, ...] = ()
    tables: dict[str, Sitting] = Field(default_factory=dict)
    tournament: Tournament | None = None

    @property
    def status(self) -> str:
        if self.last_round:
            return "closed" if self.closed else "last-round"
        return "locked" if self.locked else "open"

    def is_staff(self, guest: Guest | None) -> bool:
        return guest is not None and guest.id in (*self.hosts, *self.helpers)

    def number_of(self, guest: Guest | None) -> int | None:
        if guest is None:
            return None
        return next((number for number, member in enumerate(self.members) if member.guest == guest.id), None)

    def with_member(self, number: int, **changes: object) -> "Day":
        changed = self.members[number].but(**changes)
        return self.but(members=(*self.members[:number], changed, *self.members[number + 1 :]))

    @property
    def in_play(self) -> dict[str, Sitting]:
        return {match_id: sitting for match_id, sitting in self.tables.items() if sitting.winners is None}

    def table_of(self, number: int | None) -> str | None:
        tables = (
            match_id
            for match_id, sitting in self.in_play.items()
            if number in sitting.members and sitting.members.index(number) not in sitting.left
        )
        return None if number is None else next(tables, None)

    @property
    def queue(self) -> list[int]:
        """Those who have waited longest come first."""
        waiting = [number for number, member in enumerate(self.members) if member.wants]
        return sorted(waiting, key=lambda number: self.members[number].since)
