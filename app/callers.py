"""What routes are handed: the server's working parts, and who is calling."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.doorway import COOKIE
from app.live.rooms import Rooms
from app.matches.alerts import Alerts
from app.matches.chat import Chat
from app.matches.codes import Guesses
from app.matches.computers import Computers
from app.matches.guests import Guest, recognise
from app.matches.refusals import Refused
from app.matches.tables import Tables
from app.matches.tv import Channel
from app.settings import Settings


@dataclass(frozen=True)
class Server:
    settings: Settings
    lan_url: str | None
    tables: Tables
    rooms: Rooms
    computers: Computers
    guesses: Guesses
    chat: Chat
    alerts: Alerts
    tv: Channel


async def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


TheServer = Annotated[Server, Depends(server_of)]


async def _anyone(connection: HTTPConnection, server: TheServer) -> Guest | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        if guest := await recognise(server.tables.database, token.strip()):
            return guest
        raise Refused(401, "That token belongs to no guest. Get one from POST /api/v1/guests.")
    cookie = connection.cookies.get(COOKIE)
    return await recognise(server.tables.database, cookie) if cookie else None


Anyone = Annotated[Guest | None, Depends(_anyone)]


async def _known(guest: Anyone) -> Guest:
    if guest is None:
        raise Refused(
            401, "Send a guest's token as `Authorization: Bearer TOKEN`. POST /api/v1/guests makes one."
        )
    return guest


KnownGuest = Annotated[Guest, Depends(_known)]
