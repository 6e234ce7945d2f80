"""The page of a table, and what it asks of the server."""

import time
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, WebSocket
from starlette.responses import JSONResponse, Response

from app.bots.hints import give_hint
from app.http.dependencies import Anyone, KnownGuest, TheServer
from app.http.sockets import Line
from app.matches.commands.submit import seat_for
from app.matches.match import Entry, Match
from app.matches.records.record import is_game_action
from app.matches.seating import seats
from app.matches.tv import Kind
from app.refusals import Refused
from app.web.render.frames import PagePainter, past_frame
from app.web.render.parts import assembled
from app.web.render.previews import drawn_gesture, preview
from app.web.render.table_view import Seen
from app.web.render.templating import render
from app.web.routes.demo_day import table_context
from app.web.visit import ThisVisit, shared_base
from games.kit.offers import Gesture

router = APIRouter(prefix="/tables/{match_id}")
Seq = Annotated[int, Path(ge=0, lt=2**31)]


@router.get("")
async def table(visit: ThisVisit, match_id: str, tv: Kind | None = None) -> Response:
    """Also the watch link: it gives no seat and shows no invite."""
    match = await visit.server.tables.current(match_id)
    seat, history = match.seat_of(visit.guest), await visit.server.tables.history(match)
    picture = PagePainter.of(visit.request, visit.server)(match, seat)
    lines = picture.seen.lines(history)
    turns = [0, 0, *(number for number, line in enumerate(lines) if line["heading"])]
    rolls = [cue for line in lines[turns[-2] :] for cue in line["cues"] if cue["type"] == "Roll"]
    link = f"{shared_base(visit.request, visit.server)}/tables/{match.id}"
    opening = {
        **picture.fields,
        "now": time.time(),
        "last_roll": rolls[-1] if rolls else None,
        "first": next((entry.seq for entry in history if entry.action == {"type": "setup"}), None),
        "own_last": _own_last(match, seat, history),
        "tv": tv,
    }
    return visit.page(
        "table/page.html",
        seen=picture.seen,
        parts=assembled(picture.parts),
        lines=lines,
        opening=opening,
        tv=tv,
        chat=remarks,
        table_link=link,
        **table_context(visit, match),
    )


@router.websocket("/live")
async def live(socket: WebSocket, server: TheServer, guest: Anyone, match_id: str) -> None:
    await Line(socket, guest, PagePainter.of(socket, server), page=True).serve(
        server.tables, server.rooms, server.pace, match_id
    )


@router.post("/preview")
async def show_gesture(
    server: TheServer, guest: Anyone, match_id: str, gesture: Gesture, at: int | None = None
) -> dict[str, Any]:
    match = await server.tables.current(match_id)
    shown = match if at is None else await _moment(server, match, at)
    return preview(shown, match.seat_of(guest), gesture, past=at is not None)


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


@router.get("/moments/{seq}")
async def moment(visit: ThisVisit, match_id: str, seq: Seq) -> dict[str, Any]:
    match = await visit.server.tables.current(match_id)
    return past_frame(await _moment(visit.server, match, seq), match.seat_of(visit.guest))


@router.get("/words")
async def board_in_words(visit: ThisVisit, match_id: str, at: int | None = None) -> dict[str, str]:
    match = await visit.server.tables.current(match_id)
    shown = match if at is None else await _moment(visit.server, match, at)
    return {"html": render("table/words.html", seen=Seen(shown, match.seat_of(visit.guest)))}


@router.post("/computers", status_code=204)
async def seat_computers(server: TheServer, guest: KnownGuest, match_id: str) -> None:
    await seats.fill_with_computers(server.tables, match_id, guest)


@router.post("/guest")
async def become_a_guest(visit: ThisVisit, match_id: str) -> Response:
    """For a spectator who came by link and wants to chat."""
    await visit.as_guest()
    return visit.with_cookie(JSONResponse({}))


async def _moment(server: TheServer, match: Match, seq: int) -> Match:
    then = await server.tables.at(match.id, seq) if 0 <= seq <= match.seq else None
    if then is None or then.position is None:
        raise Refused(404, "The game has no such moment.")
    return then


def _own_last(match: Match, seat: int | None, history: Sequence[Entry]) -> dict[str, float] | None:
    """The viewer's last action, if others have played since."""
    actions = [entry for entry in history if is_game_action(entry)]
    own = [entry for entry in actions if entry.seat in match.shared_with(seat)]
    return {"seq": own[-1].seq, "at": own[-1].at} if own and own[-1] is not actions[-1] else None
