"""A table on a big screen or in a stream: the spectators' view whoever asks, in which nothing is done."""

from typing import Any

from fastapi import APIRouter, WebSocket
from starlette.responses import Response

from app.http.addresses import shared_base
from app.http.dependencies import Anyone, TheServices, outside_the_door
from app.http.middleware import FRAMED_ANYWHERE
from app.http.parameters import After, Seq
from app.http.sockets import TableSocket
from app.languages import READER
from app.matches.moments import first_moment, moment_of
from app.matches.tv import Kind
from app.web.render import link_previews
from app.web.render.broadcast import BroadcastRenderer, is_big, past_frame
from app.web.render.figures import turns
from app.web.render.parts import assembled
from app.web.render.table import play_by_play
from app.web.render.table.aims import draw_aim
from app.web.render.table_cards import view_for
from app.web.visit import ThisVisit

router = APIRouter(prefix="/tables/{match_id}/broadcast")
LATELY = 150  # steps in which to look for big moments, and for which way the figures face


@router.get("")
@outside_the_door
async def broadcast(
    visit: ThisVisit, match_id: str, tv: Kind | None = None, transparent: bool = False, wall: bool = False
) -> Response:
    services = visit.services
    match = await services.matches.current(match_id)
    frame, history = (
        BroadcastRenderer(visit.language)(match, None),
        await services.matches.repository.history(match),
    )
    lines = play_by_play.lines(frame.view, history[-LATELY:])
    opening = {
        **frame.fields,
        "first": first_moment(history),
        "big": [entry.seq for entry in history[-LATELY:] if is_big(match, entry)],
        "tv": tv,
        "turns": turns(lines, frame.view.camera),
    }
    page = visit.page(
        "broadcast/page.html",
        view=frame.view,
        parts=assembled(frame.parts),
        opening=opening,
        lines=lines[-2:],
        look="transparent" if transparent else "on-wall" if wall else "",
        link_preview=link_previews.of_table(frame.view, shared_base(visit.request, services)),
    )
    page.headers["Content-Security-Policy"] = FRAMED_ANYWHERE
    del page.headers["set-cookie"]
    return page


@router.websocket("/live")
@outside_the_door
async def live(socket: WebSocket, services: TheServices, _paced: Anyone, match_id: str) -> None:
    renderer = BroadcastRenderer(READER.get())
    await TableSocket(socket, services, None, renderer, page=False, draw_aim=draw_aim).serve(match_id)


@router.get("/lines")
@outside_the_door
async def missed_lines(
    services: TheServices, _paced: Anyone, match_id: str, after: After
) -> list[dict[str, Any]]:
    match = await services.matches.current(match_id)
    return play_by_play.lines(view_for(match, None), await services.matches.repository.history(match, after))


@router.get("/moments/{seq}")
@outside_the_door
async def moment(services: TheServices, _paced: Anyone, match_id: str, seq: Seq) -> dict[str, Any]:
    match = await services.matches.current(match_id)
    return past_frame(await moment_of(services.matches, match, seq))
