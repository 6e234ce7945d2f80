"""What routes are handed: the server's working parts, and who is calling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.bots.players import Computers
from app.chat.remarks import Chat
from app.demo_days.registry import Club
from app.http.cookies import GuestCookie
from app.http.rate_limits import READING, Pace
from app.live.rooms import Rooms
from app.matches.alerts import Alerts
from app.matches.storage.service import Tables
from app.matches.tv import Channel
from app.people.codes import Guesses
from app.people.names import stand_in_name
from app.people.person import Guest, recognise
from app.refusals import Refused
from app.settings import Settings


@dataclass(frozen=True)
class Server:
    settings: Settings
    lan_urls: Sequence[str]
    tables: Tables
    rooms: Rooms
    computers: Computers
    guesses: Guesses
    pace: Pace
    chat: Chat
    alerts: Alerts
    tv: Channel
    club: Club
    cookie: GuestCookie

    def __post_init__(self) -> None:
        self.club.forgetters.append(self.rooms.clear)

    @property
    def own_addresses(self) -> set[str | None]:
        return {"127.0.0.1", "::1", *(urlsplit(url).hostname for url in self.lan_urls)}


async def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


TheServer = Annotated[Server, Depends(server_of)]


def address_of(connection: HTTPConnection) -> str:
    """uvicorn has applied X-Forwarded-For, if it came from a trusted proxy."""
    return connection.client.host if connection.client else ""


async def fresh_event(connection: HTTPConnection, server: TheServer) -> None:
    if code := connection.path_params.get("code"):
        await server.club.refresh(code)


async def _anyone(connection: HTTPConnection, server: TheServer) -> Guest | None:
    guest = await _caller(connection, server)
    server.pace.spend(
        guest, address_of(connection), READING if connection.scope.get("method") == "GET" else 1
    )
    # A name typed before an event opened on this server is not shown while it lasts.
    return Guest(guest.id, stand_in_name(guest.id, guest.name)) if guest and server.club.guarding() else guest


async def _caller(connection: HTTPConnection, server: Server) -> Guest | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        if guest := await recognise(server.tables.database, token.strip()):
            return guest
        raise Refused(401, "That token belongs to no guest. Get one from POST /api/v1/guests.")
    cookie = server.cookie.token(connection)
    return await recognise(server.tables.database, cookie) if cookie else None


Anyone = Annotated[Guest | None, Depends(_anyone)]


async def _known(guest: Anyone) -> Guest:
    if guest is None:
        raise Refused(
            401, "Send a guest's token as `Authorization: Bearer TOKEN`. POST /api/v1/guests makes one."
        )
    return guest


KnownGuest = Annotated[Guest, Depends(_known)]
