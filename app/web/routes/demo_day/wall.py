"""The projector's page. It is drawn for a spectator whoever asks, since that is often the host."""

from functools import partial

from fastapi import APIRouter, Depends, WebSocket
from starlette.responses import Response

from app.demo_days import fixtures
from app.demo_days.demo_day import ANYTHING, DemoDay
from app.demo_days.wall import wall_tables
from app.http.dependencies import refresh_demo_day
from app.languages import language_tag
from app.live import day_topics
from app.live.pages import Drawing
from app.matches import topics
from app.matches.narration import versus
from app.web.pushing import PageSocket, pushed_page
from app.web.render.table_cards import view_for
from app.web.render.time_of_day import clock_face
from app.web.routes.demo_day.context import day_context, hall_base, results_context
from app.web.visit import ThisViewer, ThisVisit, Viewer
from games.kit.text import Text, msg, with_commas
from games.registry import GAMES

router = APIRouter(prefix="/day/{code}", dependencies=[Depends(refresh_demo_day)])
UP_NEXT, NAMES_IN_A_LINE = 2, 6


@router.get("/wall")
async def wall(visit: ThisVisit, code: str) -> Response:
    day = visit.services.demo_days.day(code)
    drawing, live = await _shared(visit, code), f"/day/{day.code}/wall/live"
    if second := visit.language.second:
        live += f"?also={language_tag(second)}"
    return pushed_page(visit, "demo-day/wall.html", drawing, live, **day_context(visit, day))


@router.websocket("/wall/live")
async def wall_live(socket: WebSocket, viewer: ThisViewer, code: str) -> None:
    await PageSocket(socket, viewer, partial(_shared, viewer, code)).serve()


async def _shared(viewer: Viewer, code: str) -> Drawing:
    day = viewer.services.demo_days.day(code)
    key = ("wall", day.code, viewer.language, hall_base(viewer, day))
    return await viewer.services.pages.shared(key, partial(_draw, viewer, code))


async def _draw(viewer: Viewer, code: str) -> Drawing:
    day, featured, others = await wall_tables(viewer.services.demo_days, code)
    part = viewer.html(
        "demo-day/wall-parts.html",
        **day_context(viewer, day),
        **results_context(day),
        view=featured and view_for(featured, None),
        others=[view_for(match, None) for match in others],
        playing=len(day.in_play),
        up_next=_up_next(day),
        clock=clock_face(viewer.services.clock(), day.utc_offset),
    )
    shown = [topics.of_match(match.id) for match in others]
    return Drawing({"wall": part}, frozenset({day_topics.anything_at(day.code), *shown}), seconds=10)


def _up_next(day: DemoDay) -> list[tuple[Text, Text]]:
    """Names, and what they are waiting for."""
    waiting: list[tuple[Text, Text]] = []
    queue = [day.members[number] for number in day.queue]
    for wish in dict.fromkeys(member.wants or ANYTHING for member in queue):
        who = [member.name.shown for member in queue if member.wants == wish][:NAMES_IN_A_LINE]
        waiting.append((with_commas(who), msg("Anything") if wish == ANYTHING else GAMES[wish].about.title))
    for fixture in [] if day.last_round else fixtures.unplayed(day, day.tournament)[:UP_NEXT]:
        waiting.append(
            (versus([day.members[number].name.shown for number in fixture.members]), msg("Tournament"))
        )
    return waiting[:UP_NEXT]
