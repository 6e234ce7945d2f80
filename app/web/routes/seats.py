"""One's own seats: their names, and their private links."""

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from app.demo_days import moderation
from app.http.addresses import shared_base
from app.http.dependencies import outside_the_door
from app.matches.commands.submit import seat_for
from app.matches.seating import renaming, seat_links
from app.web.render.table.table_view import TableView
from app.web.render.templating import render
from app.web.visit import ThisVisit

router = APIRouter(prefix="/tables/{match_id}")


@router.post("/names")
async def rename_seats(visit: ThisVisit, match_id: str) -> Response:
    match, form = await visit.services.matches.current(match_id), await visit.request.form()
    person = await visit.as_person()
    for seat in match.shared_with(seat_for(match, person)):
        shown = visit.language(match.names[seat])
        if (typed := str(form.get(f"name-{seat}", shown))) != shown:
            await moderation.rename_seat(visit.services.demo_days, person, match, seat, typed, visit.language)
    return visit.refresh()


@router.get("/figures")
async def figure_names(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.services.matches.current(match_id)
    seats = match.shared_with(seat_for(match, visit.person))
    figures = [piece for seat in seats for piece in renaming.own_figures(match, seat)]
    return HTMLResponse(render("table/figure-names.html", figures=figures, given=match.figure_names))


@router.post("/figures")
async def name_figures(visit: ThisVisit, match_id: str) -> Response:
    match, form = await visit.services.matches.current(match_id), await visit.request.form()
    seat_for(match, visit.person)
    typed = {piece: str(name) for piece, name in form.items()}
    await moderation.name_figures(visit.services.demo_days, await visit.as_person(), match, typed)
    return visit.refresh()


@router.get("/seat")
async def seat_link(visit: ThisVisit, match_id: str) -> Response:
    """Fetched when asked for, so that the private link is not on a screen that others may be watching."""
    match = await visit.services.matches.current(match_id)
    token = seat_links.seat_token(match, seat_for(match, visit.person))
    link = f"{shared_base(visit.request, visit.services)}/tables/{match.id}/seat/{token}"
    return HTMLResponse(render("table/seat-link.html", link=link))


@router.get("/seat/{token}")
@outside_the_door
async def offer_seat(visit: ThisVisit, match_id: str, token: str) -> Response:
    """Takes no seat, since chat apps fetch links to preview them."""
    match = await visit.services.matches.current(match_id)
    if match.seats_of(visit.person) or match.status == "over":
        return visit.go_to(f"/tables/{match.id}")
    return visit.page(
        "lobby/recovery.html",
        view=TableView(match, None),
        name=match.names[seat_links.seat_behind(match, token)],
    )


@router.post("/seat/{token}")
@outside_the_door
async def recover_seat(visit: ThisVisit, match_id: str, token: str) -> Response:
    match = await visit.services.matches.current(match_id)
    seat_links.seat_behind(match, token)
    person = await visit.as_person(invited=True)
    await seat_links.recover(visit.services.matches, match.id, person, token)
    return visit.go_to(f"/tables/{match.id}")
