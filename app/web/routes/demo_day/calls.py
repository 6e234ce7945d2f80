"""What an event adds to a table's page: its news, and the call to one's next game."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, WebSocket

from app.demo_days import arrivals, moderation
from app.demo_days.demo_day import DemoDay
from app.demo_days.fixtures import is_wanted, opponents_left
from app.demo_days.wall import RESULT_TIME
from app.http.dependencies import refresh_demo_day
from app.live import day_topics
from app.live.pages import Drawing
from app.matches.match import Match
from app.web.pushing import PageSocket
from app.web.routes.demo_day.context import own_table
from app.web.visit import ThisViewer, Viewer, Visit

router = APIRouter(prefix="/day/{code}", dependencies=[Depends(refresh_demo_day)])


def table_context(visit: Visit, match: Match) -> dict[str, Any]:
    demo_days, person = visit.services.demo_days, visit.person
    joined = demo_days.day_of(person)
    event = joined or demo_days.day_holding(match.id) or demo_days.day_visited(person)
    if not visit.services.club.lets_in(person):
        event = None  # its code would open the door
    context = {
        "day": joined,
        "event": event,
        "guarded": moderation.typing_refusal(demo_days, match, person) is not None,
    }
    return context | ({"live": f"{visit.root}/day/{event.code}/call/live?table={match.id}"} if event else {})


@router.websocket("/call/live")
async def call(socket: WebSocket, viewer: ThisViewer, code: str, table: str) -> None:
    await PageSocket(socket, viewer, partial(_draw, viewer, code, table)).serve()


async def _draw(viewer: Viewer, code: str, table: str) -> Drawing:
    demo_days, person = viewer.services.demo_days, viewer.person
    await arrivals.look_in(demo_days, demo_days.day(code), person)
    match, day = await viewer.services.matches.current(table), demo_days.day(code)
    own, number = await own_table(viewer, day), day.number_of(person)
    following = own if own != table else None
    if following and not _has_just_ended(day, match, demo_days.clock()):
        return Drawing(go_to=f"/tables/{following}")
    part = viewer.html(
        "demo-day/call.html",
        day=day,
        following=following,
        member=day.member_of(person),
        awaited=own == table and not day.is_fixture(table) and not day.last_round and is_wanted(day, number),
        may_type=moderation.typing_refusal(demo_days, match, person) is None,
    )
    topics = {day_topics.news_of(day.code), day_topics.sitting(table)}
    if own == table and not day.is_fixture(table) and opponents_left(day, number):
        topics.add(day_topics.anything_at(day.code))
    return Drawing({"call": part}, frozenset(topics), 1 if following else Drawing.seconds)


def _has_just_ended(day: DemoDay, match: Match, now: float) -> bool:
    """Its players get a moment with the result before a tournament takes them on."""
    return match.id in day.tables and match.status == "over" and now - match.recent[-1].at < RESULT_TIME
