"""An event's page for its guests."""

from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Depends, Form, WebSocket
from starlette.responses import Response

from app.club.joining import may_join
from app.demo_days import arrivals, fixtures, moderation, names, places, tournaments
from app.demo_days.demo_day import ANYTHING, DemoDay, Member
from app.demo_days.queue import minutes_for
from app.http.dependencies import refresh_demo_day
from app.http.parameters import Typed
from app.live import day_topics
from app.live.pages import Drawing
from app.people.codes import tidy_code
from app.people.names import Name, read_name, stand_in_name
from app.people.person import Person
from app.refusals import Forbidden, NotNow
from app.web.pushing import PageSocket, pushed_page
from app.web.render.table_cards import table_cards
from app.web.render.templating import fragment, macro
from app.web.routes.demo_day.context import day_context, own_table, results_context
from app.web.visit import ThisViewer, ThisVisit, Viewer, Visit
from games.registry import GAMES

router = APIRouter(prefix="/day/{code}", dependencies=[Depends(refresh_demo_day)])
PARTS = "demo-day/hall-parts.html"
TO_WATCH = 4
_part = partial(fragment, PARTS)


@router.get("")
async def hall(visit: ThisVisit, code: str) -> Response:
    demo_days, day = visit.services.demo_days, visit.services.demo_days.day(code)
    if not day.reached and visit.address not in visit.services.own_addresses:
        async with demo_days.changing(code) as day:
            day = await demo_days.save(day.but(reached=True))
    await arrivals.look_in(demo_days, day, visit.person)
    drawing = await _draw(visit, code, names.free_name(day))
    return pushed_page(
        visit, "demo-day/hall.html", drawing, f"/day/{day.code}/live", **day_context(visit, day)
    )


@router.websocket("/live")
async def hall_live(socket: WebSocket, viewer: ThisViewer, code: str) -> None:
    day = viewer.services.demo_days.days.get(tidy_code(code))
    next_name = names.free_name(day) if day else viewer.name
    await PageSocket(socket, viewer, partial(_draw, viewer, code, next_name)).serve()


@router.post("/queue")
async def queue(visit: ThisVisit, code: str, game: Typed = ANYTHING) -> Response:
    joining = arrivals.join_queue(visit.services.demo_days, code, await visit.as_person(), game)
    return await _to_hall_after(visit, code, joining)


@router.post("/leave")
async def leave(visit: ThisVisit, code: str) -> Response:
    leaving = arrivals.leave_queue(visit.services.demo_days, code, await visit.as_person())
    return await _to_hall_after(visit, code, leaving)


@router.post("/computers")
async def computers(visit: ThisVisit, code: str) -> Response:
    seating = arrivals.play_computers(visit.services.demo_days, code, await visit.as_person())
    return await _to_hall_after(visit, code, seating)


@router.post("/tournament")
async def tournament(visit: ThisVisit, code: str, playing: Annotated[bool, Form()]) -> Response:
    entering = arrivals.enter_tournament(
        visit.services.demo_days, code, await visit.as_person(), playing=playing
    )
    return await _to_hall_after(visit, code, entering)


@router.post("/reroll")
async def reroll(visit: ThisVisit, code: str, name: Typed = "") -> Response:
    """The form carries the next name, so that sending it twice rolls once."""
    demo_days, language = visit.services.demo_days, visit.language
    if not name.strip() or read_name(name, language).typed:
        name = language(names.free_name(demo_days.day(code)).shown)
    return await _to_hall_after(
        visit, code, moderation.rename(demo_days, await visit.as_person(), name, language)
    )


@router.post("/name")
async def type_a_name(visit: ThisVisit, code: str, name: Typed = "") -> Response:
    """Under the day's own address, whose code lets a newcomer past the door."""
    demo_days = visit.services.demo_days
    await arrivals.look_in(demo_days, demo_days.day(code), person := await visit.as_person())
    visit.person = await moderation.rename(demo_days, person, name, visit.language)
    return visit.refresh()


@router.get("/back")
async def coming_back(visit: ThisVisit, code: str, member: str = "") -> Response:
    day, person = visit.services.demo_days.day(code), visit.person
    await arrivals.look_in(visit.services.demo_days, day, person)
    return visit.page(
        "demo-day/back.html", **day_context(visit, day), typed=member, member=day.member_of(person)
    )


@router.post("/back")
async def come_back(visit: ThisVisit, code: str, member: Typed = "") -> Response:
    services, person = visit.services, await visit.as_person()
    day = await places.come_back(services.demo_days, code, visit.guesser, person, member)
    return visit.go_to(f"/day/{day.code}")


async def _draw(viewer: Viewer, code: str, next_name: Name) -> Drawing:
    """Everyone is drawn again after a change that they share, so a guest's own parts are remembered ones."""
    services, person = viewer.services, viewer.person
    day = services.demo_days.day(code)
    if table := await own_table(viewer, day):
        return Drawing(go_to=f"/tables/{table}")
    url, number, member = f"{viewer.root}/day/{day.code}", day.number_of(person), day.member_of(person)
    welcome = not member.removed if member else arrivals.takes_newcomers(day)
    may_type = day.free_text and not (member and (member.given_name or member.removed))
    # Not before they have tried a game, or while they wait for one.
    may_stay = (
        person
        and member
        and welcome
        and not (member.wants or person.member)
        and may_join(services.club, person)
    )
    name = _own_name(day, person) if person else viewer.name
    parts = {
        "hall-news": _part("news", day.announcement, day.paused),
        "hall-you": _part(
            "you", url, name, next_name, may_type, member and member.code, bool(member and member.removed)
        ),
        "hall-tournament": _tournament(url, day, number) if welcome else _part("nothing", "hall-tournament"),
        "hall-next": _next_step(viewer, url, day, number, member),
        "hall-stay": _part("stay", viewer.root) if may_stay else _part("nothing", "hall-stay"),
    }
    waits = member and member.wants and not arrivals.may_play_computers(day, member, services.clock())
    own = Drawing(
        parts, frozenset({day_topics.news_of(day.code)}), 1 if waits and not day.paused else Drawing.seconds
    )
    return own | await services.pages.shared(
        ("hall", day.code, viewer.language), partial(_draw_shared, viewer, code)
    )


def _tournament(url: str, day: DemoDay, number: int | None) -> str:
    tournament, entered = day.tournament, tournaments.can_drop_out(day, number)
    if tournament is None or day.last_round or not (entered or tournaments.takes_entries(tournament)):
        return _part("nothing", "hall-tournament")
    opponents = tuple(
        (day.members[other].name, day.table_of(other) is not None, day.is_fixture(day.table_of(other)))
        for other in fixtures.opponents_left(day, number)
    )
    rounds = (tournament.round, tournament.rounds) if tournament.is_swiss else None
    playing = len(tournament.entrants) - len(tournament.dropped)
    return _part("tournament", url, tournament.game, playing, entered, rounds, opponents)


def _next_step(viewer: Viewer, url: str, day: DemoDay, number: int | None, member: Member | None) -> str:
    if member and member.removed:
        return _part("removed")
    if day.last_round:
        return _part("over", day.closed)
    if member and member.wants and number is not None:
        computers = arrivals.may_play_computers(day, member, viewer.services.clock())
        return _part(
            "queue", viewer.root, url, day.queue.index(number) + 1, member.wants, day.games[0], computers
        )
    if fixtures.is_wanted(day, number):
        return _part("nothing", "hall-next")
    if not member and not arrivals.takes_newcomers(day):
        return _part("door_closed")
    return _part(
        "picks", url, tuple((one, minutes_for(day, GAMES[one]), day.waiting_for[one]) for one in day.games)
    )


async def _draw_shared(viewer: Viewer, code: str) -> Drawing:
    services = viewer.services
    day = services.demo_days.day(code)
    # The oldest, which stay put while the hall fills.
    cards = table_cards(
        services, "watch", await services.matches.several(list(islice(day.in_play, TO_WATCH)))
    )
    results = results_context(day)
    parts = {
        "hall-champions": macro(PARTS, "champions")(day, results["latest"]),
        "hall-watch": macro(PARTS, "watch")(cards),
        "hall-standings": macro(PARTS, "standings")(day, results["standings"], results["latest"]),
    }
    return cards.drawing | Drawing(parts, frozenset({day_topics.anything_at(day.code)}))


async def _to_hall_after(visit: Visit, code: str, doing: Awaitable[object]) -> Response:
    """If the event has changed since the form was drawn, the hall says what stands in the way."""
    with suppress(Forbidden, NotNow):
        await doing
    return visit.go_to(f"/day/{visit.services.demo_days.day(code).code}")


def _own_name(day: DemoDay, person: Person) -> Name:
    if member := day.member_of(person):
        return member.name
    return person.name if day.free_text else stand_in_name(person.id, person.name)
