"""What a finished match offers: its series, and another game."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.club.history import past_games
from app.http.dependencies import costing, outside_the_door
from app.http.rate_limits import NEW_TABLES
from app.matches.commands.next_level import open_next_level
from app.matches.commands.play_on import play_on
from app.matches.commands.rematch import ask_for_rematch, decline_rematch, latest_rematch, seats_awaiting
from app.matches.series import series_up_to
from app.web.render.table.table_view import TableView
from app.web.visit import ThisVisit

router = APIRouter(prefix="/tables/{match_id}")


@router.get("/series")
@outside_the_door
async def series(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.services.matches.current(match_id)
    score = await series_up_to(visit.services.database, match)
    rated = await past_games(visit.services.club, [match.id]) if match.options.rated else []
    return visit.page(
        "table/finish/series.html", series=score, names=match.names, rated=next(iter(rated), None)
    )


@router.get("/rematch")
async def rematch_offer(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.services.matches.current(match_id)
    rematch = await latest_rematch(visit.services.matches, match)
    return visit.page(
        "table/finish/rematch.html",
        match_id=match.id,
        rematch=rematch and TableView(rematch, rematch.seat_of(visit.person)),
        awaited=rematch and seats_awaiting(rematch, match, visit.person),
    )


@router.post("/rematch", dependencies=costing(NEW_TABLES))
async def rematch(visit: ThisVisit, match_id: str) -> Response:
    match, person = await visit.services.matches.current(match_id), await visit.as_person()
    return visit.go_to(f"/tables/{(await ask_for_rematch(visit.services.matches, match, person)).id}")


@router.post("/rematch/decline")
async def decline(visit: ThisVisit, match_id: str) -> Response:
    await decline_rematch(
        visit.services.matches, await visit.services.matches.current(match_id), visit.person
    )
    return Response()


@router.post("/next-level", dependencies=costing(NEW_TABLES))
async def next_level(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.services.matches.current(match_id)
    return visit.go_to(f"/tables/{(await open_next_level(visit.services.matches, match, visit.person)).id}")


@router.post("/play-on", dependencies=costing(NEW_TABLES))
async def play_on_from(visit: ThisVisit, match_id: str, seq: Annotated[int, Form(ge=0)]) -> Response:
    match = await visit.services.matches.current(match_id)
    sequel = await play_on(
        visit.services.matches, match, await visit.as_person(), seq, await visit.new_table_id()
    )
    return visit.go_to(f"/tables/{sequel.id}")
