"""One's own seats: their names, and their private links."""

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from app import moderation
from app.http.dependencies import Server
from app.matches.commands.submit import seat_for
from app.matches.match import Match
from app.matches.seating import seat_links
from app.matches.seating.seats import own_seat, seat_renamed
from app.people.names import is_friendly, tidy_name
from app.people.person import Guest
from app.refusals import Refused
from app.web.render.table_view import Seen
from app.web.render.templating import render
from app.web.visit import ThisVisit, shared_base

router = APIRouter(prefix="/tables/{match_id}")


@router.post("/names")
async def rename_seats(visit: ThisVisit, match_id: str) -> Response:
    match, form = await visit.server.tables.current(match_id), await visit.request.form()
    guest = await visit.as_guest()
    for seat in match.shared_with(seat_for(match, guest)):
        if (name := str(form.get(f"name-{seat}", match.names[seat]))) != match.names[seat]:
            await _rename_seat(visit.server, guest, match, seat, name)
    return visit.refresh()


async def _rename_seat(server: Server, guest: Guest, match: Match, seat: int, typed: str) -> None:
    at_event = (day := server.club.day_holding(match.id)) and day.member_of(guest)
    if at_event or seat == own_seat(match, guest):
        await moderation.rename(server, guest, typed)
        return
    name = tidy_name(typed)
    if (day or server.club.guarding(guest, match.id)) and not is_friendly(name):
        raise Refused(403, "Only made-up names can be used at this event.")
    await server.tables.change(match.id, lambda now: seat_renamed(now, seat, name))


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
