"""A finished match's battle report and its dice, and the picture that a table's links show."""

import hashlib
from functools import partial

from fastapi import APIRouter, WebSocket
from starlette.responses import Response

from app.http.addresses import shared_base
from app.http.dependencies import outside_the_door
from app.live.pages import Drawing
from app.matches.match import Match
from app.matches.moments import moment_of
from app.matches.narration import told
from app.matches.records.record import check_published
from app.reports.report import Report
from app.reports.reports import check_has_report
from app.web.pushing import PageSocket
from app.web.render import link_previews
from app.web.render.parts import assembled
from app.web.render.table_cards import view_for
from app.web.routes.report_parts import PENDING, draw_dice, draw_report, pushed
from app.web.visit import ThisViewer, ThisVisit, Visit
from games.kit.text import labels, msg, sentences

router = APIRouter(prefix="/tables/{match_id}")
WAIT = 3  # seconds. Most reports are ready by then, and a chat app that fetches a preview asks only once


@router.get("/report")
@outside_the_door
async def report(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.services.matches.current(match_id)
    found = await visit.services.reports.report(match, WAIT)
    await visit.services.pages.take_turn()
    view = view_for(match, None)
    preview = link_previews.of_table(view, shared_base(visit.request, visit.services))
    if isinstance(found, Report):
        account = sentences(*(told(match, one) for one in found.account), view.why_it_ended)
        title = labels(told(match, found.headline), view.about.title)
        preview = preview._replace(title=title, description=account)
    else:
        preview = preview._replace(title=labels(msg("Battle report"), preview.title))
    return _page(visit, "report", await draw_report(visit, match), match, link_preview=preview)


@router.websocket("/report/live")
@outside_the_door
async def report_live(socket: WebSocket, viewer: ThisViewer, match_id: str) -> None:
    check_has_report(await viewer.services.matches.current(match_id))
    await PageSocket(socket, viewer, partial(pushed, viewer, match_id, draw_report)).serve()


@router.get("/dice")
@outside_the_door
async def dice(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.services.matches.current(match_id)
    check_published(match)
    await visit.services.reports.report_if_any(match, WAIT)
    await visit.services.pages.take_turn()
    return _page(visit, "dice", await draw_dice(visit, match), match, secret=match.secret)


@router.websocket("/dice/live")
@outside_the_door
async def dice_live(socket: WebSocket, viewer: ThisViewer, match_id: str) -> None:
    check_has_report(await viewer.services.matches.current(match_id))
    await PageSocket(socket, viewer, partial(pushed, viewer, match_id, draw_dice)).serve()


@router.get("/picture.png")
@outside_the_door
async def picture(visit: ThisVisit, match_id: str, at: int | None = None) -> Response:
    services = visit.services
    match = await services.matches.current(match_id)
    shown = match if at is None else await moment_of(services.matches, match, at)
    found = await services.reports.report_if_any(shown, WAIT)
    headline = told(shown, found.headline) if isinstance(found, Report) else ""
    key = (shown.id, shown.seq, shown.names, headline, visit.language.locale)
    headers = {"ETag": f'"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}"'}
    if visit.request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    png = await services.pictures.png(key, partial(link_previews.picture_of, shown, headline))
    return Response(png, media_type="image/png", headers=headers)


def _page(visit: Visit, name: str, drawing: Drawing, match: Match, **context: object) -> Response:
    """It has a socket only while something is being worked out."""
    if PENDING in drawing.parts:
        context["live"] = f"{visit.root}/tables/{match.id}/{name}/live"
    parts = assembled(drawing.parts)
    return visit.page(f"report/{name}.html", parts=parts, view=view_for(match, None), **context)
