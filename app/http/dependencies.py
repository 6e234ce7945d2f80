"""What routes are handed: the server's working parts, and who is calling."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from app.club.club import check_not_banned
from app.club.invitations import day_with
from app.http.addresses import address_of, is_operator
from app.http.rate_limits import READING
from app.http.services import Services
from app.people.codes import Guesser
from app.people.limits import Limit
from app.people.names import stand_in_name
from app.people.person import Person, person_with_token
from app.refusals import Unidentified
from games.kit.text import msg

Route = TypeVar("Route", bound=Callable[..., Any])
_OUTSIDE: set[Callable[..., Any]] = set()
_EVEN_IF_BANNED: set[Callable[..., Any]] = set()
ID = r"^[0-9A-Za-z]{0,32}$"
AnId = Annotated[str, Path(pattern=ID)]
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "CrOS", "Mac", "Linux")


def outside_the_door(route: Route) -> Route:
    """Lets strangers call a route. Any other that asks who is calling is behind the club's door."""
    _OUTSIDE.add(route)
    return route


def ones_own_data(route: Route) -> Route:
    """Neither the door nor a ban keeps anyone from taking or erasing that."""
    _EVEN_IF_BANNED.add(route)
    return outside_the_door(route)


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


TheServices = Annotated[Services, Depends(services_of)]


def device_label(connection: HTTPConnection) -> str:
    """Only for telling one's own devices apart."""
    return next((system for system in _SYSTEMS if system in connection.headers.get("user-agent", "")), "")


async def spend_at_address(connection: HTTPConnection, services: Services, limit: Limit) -> None:
    if not is_operator(connection, services):
        await services.club.limits.spend(limit, address_of(connection))


def costing(limit: Limit) -> list[Any]:
    """A route's `dependencies`, for one that counts against its caller's address."""

    async def spend(connection: HTTPConnection, services: TheServices, _past_the_door: Anyone) -> None:
        await spend_at_address(connection, services, limit)

    return [Depends(spend)]


async def refresh_demo_day(connection: HTTPConnection, services: TheServices) -> None:
    if code := connection.path_params.get("code"):
        await services.demo_days.refresh(code)


async def _anyone(connection: HTTPConnection, services: TheServices) -> Person | None:
    person = await _caller(connection, services)
    services.rate_limiter.spend(
        person, address_of(connection), READING if connection.scope.get("method") == "GET" else 1
    )
    if connection.scope["endpoint"] not in _EVEN_IF_BANNED:
        check_not_banned(person)
    if connection.scope["endpoint"] not in _OUTSIDE and not services.club.lets_in(person):
        services.club.check_door(person, invited=await _has_day_code(connection, services))
    if person and services.demo_days.guarding():
        # A name typed before a demo day opened on this server is not shown while it lasts.
        return replace(person, name=stand_in_name(person.id, person.name))
    return person


async def _has_day_code(connection: HTTPConnection, services: Services) -> bool:
    """A day that has closed still shows its standings."""
    code, club = connection.path_params.get("code"), services.club
    day = code and await day_with(club, Guesser(club.limits, None, address_of(connection)), code)
    return bool(day and (not day.closed or connection.scope.get("method", "GET") == "GET"))


async def _caller(connection: HTTPConnection, services: Services) -> Person | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        if person := await person_with_token(services.database, token.strip()):
            return person
        raise Unidentified(msg("That token belongs to no guest. Get one from POST /api/v1/guests."))
    cookie = services.cookie.token(connection)
    return await person_with_token(services.database, cookie) if cookie else None


Anyone = Annotated[Person | None, Depends(_anyone)]


async def _known(person: Anyone) -> Person:
    if person is None:
        raise Unidentified(
            msg("Send a guest's token as `Authorization: Bearer TOKEN`. POST /api/v1/guests makes one.")
        )
    return person


KnownPerson = Annotated[Person, Depends(_known)]
