"""What routes are handed: the server's working parts, and who is calling."""

from dataclasses import replace
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.http.rate_limits import READING
from app.http.services import Services
from app.people.names import stand_in_name
from app.people.person import Person, person_with_token
from app.refusals import Unidentified
from games.kit.text import msg


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


TheServices = Annotated[Services, Depends(services_of)]


def address_of(connection: HTTPConnection) -> str:
    """uvicorn has applied X-Forwarded-For, if it came from a trusted proxy."""
    return connection.client.host if connection.client else ""


async def refresh_demo_day(connection: HTTPConnection, services: TheServices) -> None:
    if code := connection.path_params.get("code"):
        await services.demo_days.refresh(code)


async def _anyone(connection: HTTPConnection, services: TheServices) -> Person | None:
    person = await _caller(connection, services)
    services.rate_limiter.spend(
        person, address_of(connection), READING if connection.scope.get("method") == "GET" else 1
    )
    if person and services.demo_days.guarding():
        # A name typed before a demo day opened on this server is not shown while it lasts.
        return replace(person, name=stand_in_name(person.id, person.name))
    return person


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
