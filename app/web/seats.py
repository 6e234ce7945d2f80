"""A seat's private link: showing it, and following it."""

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from app.matches import seat_links
from app.matches.submit import seat_for
from app.web.pages import ThisVisit, shared_base
from app.web.seen import Seen
from app.web.templating import render

router = APIRouter(prefix="/tables/{match_id}")


@router.get("/seat")
async def seat_link(visit: ThisVisit, match_id: str) -> Response:
    """Fetched when asked for, so that the private link is not on a screen that others may be watching."""
    match = await visit.server.tables.current(match_id)
    token = seat_links.seat_token(match, seat_for(match, visit.guest))
    link = f"{shared_base(visit.request, visit.server)}/tables/{match.id}/seat/{token}"
    return HTMLResponse(render("table/seat-link.html", link=link))


@router.get("/seat/{token}")
async def offer_seat(visit: ThisVisit, match_id: str, token: str) -> Response:
    """Takes no seat, since chat apps fetch links to preview them."""
    match = await visit.server.tables.current(match_id)
    if match.seats_of(visit.guest) or match.status == "over":
        return visit.go_to(f"/tables/{match.id}")
    return visit.page(
        "lobby/recovery.html", seen=Seen(match, None), name=match.names[seat_links.seat_behind(match, token)]
    )


@router.post("/seat/{token}")
async def recover_seat(visit: ThisVisit, match_id: str, token: str) -> Response:
    match = await visit.server.tables.current(match_id)
    guest = await visit.as_guest()
    await seat_links.recover(visit.server.tables, match.id, guest, token)
    return visit.go_to(f"/tables/{match.id}")
