"""Demo days, which the API calls events."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.club.owning import check_may_host
from app.competitions.standings import Line
from app.demo_days import arrivals
from app.demo_days.demo_day import ANYTHING, DemoDay
from app.demo_days.hosting import give_order
from app.demo_days.orders import Order
from app.demo_days.results.standings import standings
from app.http.addresses import is_operator
from app.http.dependencies import Anyone, KnownPerson, TheServices
from app.languages import READER
from app.people.person import Person
from app.workshop import shelves
from games.kit.model import Model

router = APIRouter(prefix="/events", tags=["Events"])


class NewEvent(Model):
    name: str
    games: list[str] | None = Field(default=None, max_length=20, description="Left out: every game.")
    short: bool = True
    scenarios: dict[str, str] = Field(
        default={}, max_length=20, description='A scenario\'s id by game, or `""` for the standard game.'
    )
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


class StandingLine(BaseModel):
    place: int
    name: str
    played: int
    won: int
    drawn: int
    points: int
    dropped_out: bool


class DemoDayListing(BaseModel):
    code: str
    name: str
    games: tuple[str, ...]
    status: str = Field(description="`open`, `locked`, `last-round` or `closed`.")
    paused: bool = Field(description="Whether the host has paused every table, and the seating.")
    announcement: str
    tables: list[str] = Field(description="Those in play.")
    standings: list[StandingLine]
    place: int | None = Field(description="The caller's, in the queue.")
    match: str | None = Field(description="The caller's table, once seated.")
    members: list[MemberListing] | None = Field(description="For the host and helpers.")


@router.post("")
async def open_an_event(
    services: TheServices, request: Request, person: KnownPerson, body: NewEvent
) -> DemoDayListing:
    """The caller is its host. Where others can reach the server, that takes an owner or an organiser."""
    check_may_host(person, is_operator=is_operator(request, services))
    scenarios = await shelves.chosen_for_a_day(services.club, person, body.scenarios)
    day = await services.demo_days.open(
        person, body.name, body.games, body.short, body.closes_at, scenarios=scenarios
    )
    return _listing(day, person)


@router.get("/{code}")
async def look_in(services: TheServices, person: Anyone, code: str) -> DemoDayListing:
    await services.demo_days.refresh(code)
    day = services.demo_days.day(code)
    await arrivals.look_in(services.demo_days, day, person)
    return _listing(day, person)


@router.post("/{code}/queue")
async def join_the_queue(
    services: TheServices, person: KnownPerson, code: str, body: Wish | None = None
) -> DemoDayListing:
    """The caller is seated as soon as a table fills, with no further call. `GET /me` then lists it."""
    game = (body or Wish()).game or ANYTHING
    return _listing(await arrivals.join_queue(services.demo_days, code, person, game), person)


@router.delete("/{code}/queue")
async def leave_the_queue(services: TheServices, person: KnownPerson, code: str) -> DemoDayListing:
    return _listing(await arrivals.leave_queue(services.demo_days, code, person), person)


@router.post("/{code}/computers")
async def stop_waiting_and_play_the_computer(
    services: TheServices, person: KnownPerson, code: str
) -> DemoDayListing:
    """After 15 seconds in the queue."""
    return _listing(await arrivals.play_computers(services.demo_days, code, person), person)


@router.post("/{code}/tournament")
async def enter_or_leave_the_tournament(
    services: TheServices, person: KnownPerson, code: str, body: Entering | None = None
) -> DemoDayListing:
    playing = (body or Entering()).playing
    return _listing(
        await arrivals.enter_tournament(services.demo_days, code, person, playing=playing), person
    )


@router.post("/{code}/orders", status_code=204)
async def order_as_host(services: TheServices, person: KnownPerson, code: str, body: Order) -> None:
    await give_order(services.demo_days, code, person, body)


def _listing(day: DemoDay, person: Person | None) -> DemoDayListing:
    number = day.number_of(person)
    return DemoDayListing(
        code=day.code,
        name=day.name,
        games=day.games,
        status=day.status,
        paused=day.paused,
        announcement=day.announcement,
        tables=list(day.in_play),
        standings=[_standing_line(day, line) for line in standings(day)],
        place=day.queue.index(number) + 1 if number in day.queue else None,
        match=day.table_of(number),
        members=_members(day) if day.is_staff(person) else None,
    )


def _members(day: DemoDay) -> list[MemberListing]:
    return [
        MemberListing(
            member=number, name=READER.get()(member.name.shown), code=member.code, table=day.table_of(number)
        )
        for number, member in enumerate(day.members)
    ]


def _standing_line(day: DemoDay, line: Line) -> StandingLine:
    return StandingLine.model_validate(
        vars(line) | {"name": READER.get()(day.members[line.entrant].name.shown)}
    )
