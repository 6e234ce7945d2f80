"""The page of a table, and what it asks of the server."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, WebSocket
from starlette.requests import HTTPConnection
from starlette.responses import Response

from app.callers import Anyone, KnownGuest, Server, TheServer
from app.live.sockets import Line
from app.matches.hints import give_hint
from app.matches.seating import fill_with_computers
from app.matches.submit import seat_for
from app.web.pages import ThisVisit, shared_base
from app.web.painting import PagePainter, Seen
from app.web.previews import drawn_gesture, preview
from games.kit.offers import Gesture

router = APIRouter(prefix="/tables/{match_id}")


@router.get("")
async def table(visit: ThisVisit, match_id: str) -> Response:
    """Also the watch link: it gives no seat and shows no invite."""
    match = await visit.server.tables.current(match_id)
    seat = match.seat_of(visit.guest)
    picture, seen = _painter(visit.request, visit.server)(match, seat), Seen(match, seat)
    lines = seen.lines(await visit.server.tables.history(match))
    rolls = [cue for line in lines for cue in line["cues"] if cue["type"] == "Roll"]
    opening = {**picture.fields, "now": time.time(), "last_roll": rolls[-1] if rolls else None}
    return visit.page("table/page.html", seen=seen, parts=picture.parts, lines=lines, opening=opening)


@router.websocket("/live")
async def live(socket: WebSocket, server: TheServer, guest: Anyone, match_id: str) -> None:
    await Line(socket, guest, _painter(socket, server), presence=True).serve(
        server.tables, server.rooms, match_id
    )


@router.post("/preview")
async def show_gesture(server: TheServer, guest: Anyone, match_id: str, gesture: Gesture) -> dict[str, Any]:
    match = await server.tables.current(match_id)
    return preview(match, match.seat_of(guest), gesture)


@router.get("/hint")
async def hint(server: TheServer, guest: Anyone, match_id: str) -> dict[str, Any]:
    match = await server.tables.current(match_id)
    seat = seat_for(match, guest)
    actions = await give_hint(server.tables, server.computers, match, seat)
    return drawn_gesture(match, seat, match.game.gesture_for(match.view(seat), actions))


@router.get("/lines")
async def missed_lines(
    server: TheServer, guest: Anyone, match_id: str, after: Annotated[int, Query(ge=-1, lt=2**31)]
) -> list[dict[str, Any]]:
    match = await server.tables.current(match_id)
    return Seen(match, match.seat_of(guest)).lines(await server.tables.history(match, after))


@router.post("/computers", status_code=204)
async def seat_computers(server: TheServer, guest: KnownGuest, match_id: str) -> None:
    await fill_with_computers(server.tables, match_id, guest)


def _painter(connection: HTTPConnection, server: Server) -> PagePainter:
    return PagePainter(server.settings.prefix, shared_base(connection, server))
