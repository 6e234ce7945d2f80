"""Events."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.demo_days import arrivals
from app.demo_days.demo_day import ANYTHING, Day
from app.demo_days.hosting import give_order
from app.demo_days.orders import Order
from app.demo_days.standings import Line, standings
from app.http.dependencies import Anyone, KnownGuest, TheServer
from app.people.person import Guest
from games.kit.model import Model

router = APIRouter(prefix="/events", tags=["Events"])


class NewEvent(Model):
    name: str
    games: list[str] | None = Field(default=None, max_length=20, description="Left out: every game.")
    short: bool = True
    closes_at: float | None = Field(
        default=None, ge=0, le=10**10, description="When the last round is called, in seconds since 1970."
    )


class Wish(Model):
    game: str | None = Field(default=None, description=f'A game\'s id. Left out or "{ANYTHING}": anything.')


class Entering(Model):
    playing: bool = True


class MemberListing(BaseModel):
    member: int
    name: str
    code: str
    table: str | None


class Event(BaseModel):
    code: str
    name: str
    games: tuple[str, ...]
    status: str = Field(description="`open`, `locked`, `last-round` or `closed`.")
    paused: bool = Field(description="Whether the host has paused every table, and the seating.")
    announcement: str
    tables: list[str] = Field(description="Those in play.")
    standings: list[Line]
    place: int | None = Field(description="The caller's, in the queue.")
    match: str | None = Field(description="The caller's table, once seated.")
    members: list[MemberListing] | None = Field(description="For the host and helpers.")


@router.post("")
async def open_an_event(server: TheServer, guest: KnownGuest, body: NewEvent) -> Event:
    """The caller is its host."""
    return _event(await server.club.open(guest, body.name, body.games, body.short, body.closes_at), guest)


@router.get("/{code}")
async def look_in(server: TheServer, guest: Anyone, code: str) -> Event:
    async with server.club.changing(code) as day:  # so that a table is named only once it is open
        event = _event(day, guest)
    await arrivals.look_in(server.club, day, guest)
    return event


@router.post("/{code}/queue")
async def join_the_queue(server: TheServer, guest: KnownGuest, code: str, body: Wish | None = None) -> Event:
    """The caller is seated as soon as a table fills, with no further call. `GET /me` then lists it."""
    game = (body or Wish()).game or ANYTHING
    return _event(await arrivals.join_queue(server.club, code, guest, game), guest)


@router.delete("/{code}/queue")
async def leave_the_queue(server: TheServer, guest: KnownGuest, code: str) -> Event:
    return _event(await arrivals.leave_queue(server.club, code, guest), guest)


@router.post("/{code}/computers")
async def stop_waiting_and_play_the_computer(server: TheServer, guest: KnownGuest, code: str) -> Event:
    """After 15 seconds in the queue."""
    return _event(await arrivals.play_computers(server.club, code, guest), guest)


@router.post("/{code}/tournament")
async def enter_or_leave_the_tournament(
    server: TheServer, guest: KnownGuest, code: str, body: Entering | None = None
) -> Event:
    playing = (body or Entering()).playing
    return _event(await arrivals.enter_tournament(server.club, code, guest, playing=playing), guest)


@router.post("/{code}/orders", status_code=204)
async def order_as_host(server: TheServer, guest: KnownGuest, code: str, body: Order) -> None:
    await give_order(server.club, code, guest, body)


def _event(day: Day, guest: Guest | None) -> Event:
    number = day.number_of(guest)
    return Event(
        code=day.code,
        name=day.name,
        games=day.games,
        status=day.status,
        paused=day.paused,
        announcement=day.announcement,
        tables=list(day.in_play),
        standings=standings(day),
        place=day.queue.index(number) + 1 if number in day.queue else None,
        match=day.table_of(number),
        members=_members(day) if day.is_staff(guest) else None,
    )


def _members(day: Day) -> list[MemberListing]:
    return [
        MemberListing(member=number, name=member.name, code=member.code, table=day.table_of(number))
        for number, member in enumerate(day.members)
    ]
