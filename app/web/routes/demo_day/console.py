"""An event as its host and helpers see it: opening it, the poster, the console and the results."""

from datetime import time
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Form, WebSocket
from pydantic import BaseModel, TypeAdapter, ValidationError
from segno.helpers import make_wifi_data
from starlette.responses import Response

from app.club import owning
from app.club.club import may_host
from app.demo_days import tournaments
from app.demo_days.demo_day import DemoDay
from app.demo_days.hosting import check_closing_time, check_staff, give_order
from app.demo_days.orders import ClosingTime, Erase, Order, UtcOffset
from app.demo_days.results.spreadsheet import as_csv
from app.http.addresses import is_operator
from app.http.dependencies import refresh_demo_day
from app.http.downloads import saved_as
from app.http.parameters import Typed
from app.people.codes import tidy_code
from app.refusals import Invalid, NotFound
from app.web.pushing import PageSocket, pushed_page
from app.web.render.time_of_day import moment_of
from app.web.routes.demo_day.console_parts import closing_context, draw_console
from app.web.routes.demo_day.context import day_context, results_context
from app.web.visit import ThisViewer, ThisVisit, Visit
from app.workshop import shelves
from games.kit.problems import problem_in
from games.kit.text import msg
from games.registry import GAMES

router = APIRouter(prefix="/day", dependencies=[Depends(refresh_demo_day)])
T = TypeVar("T")
_ORDER: TypeAdapter[Order] = TypeAdapter(Order)


class _ClosingFields(BaseModel):
    closes: time | None = None
    tomorrow: bool = False
    utc_offset: UtcOffset | None = None

    def at(self, now: float) -> float | None:
        return (
            None
            if self.closes is None
            else moment_of(self.closes, self.utc_offset, now, tomorrow=self.tomorrow)
        )


@router.get("")
async def new_event(visit: ThisVisit, erased: str = "") -> Response:
    demo_days, person = visit.services.demo_days, visit.person
    return visit.page(
        "demo-day/new.html",
        games=GAMES.values(),
        scenarios=await shelves.on_offer(visit.services.club, person),
        receipt=await demo_days.receipt_for(erased, person) if erased and person else None,
        may_host=may_host(person, is_operator=is_operator(visit.request, visit.services)),
        days=[day for day in demo_days.days.values() if day.is_staff(person)],
        joined=demo_days.day_of(person),
    )


@router.post("")
async def open_event(
    visit: ThisVisit,
    name: Typed,
    games: Annotated[list[str], Form(default_factory=list)],
    short: Annotated[bool, Form()] = False,
) -> Response:
    owning.check_may_host(visit.person, is_operator=is_operator(visit.request, visit.services))
    closing = await _closing_time(visit)
    check_closing_time(closing.at, visit.services.clock())
    person = await visit.as_person()
    form = await visit.request.form()
    wanted = {game: str(form[f"scenario-{game}"]) for game in games if f"scenario-{game}" in form}
    scenarios = await shelves.chosen_for_a_day(visit.services.club, person, wanted)
    day = await visit.services.demo_days.open(
        person, name, games, short, closing.at, closing.utc_offset, scenarios
    )
    return visit.go_to(f"/day/{day.code}/console")


@router.get("/{code}/console")
async def console(visit: ThisVisit, code: str) -> Response:
    day, drawing = _for_staff(visit, code), await draw_console(visit, code)
    context = day_context(visit, day) | closing_context(day, visit.services.clock())
    return pushed_page(visit, "demo-day/console.html", drawing, f"/day/{day.code}/console/live", **context)


@router.websocket("/{code}/console/live")
async def console_live(socket: WebSocket, viewer: ThisViewer, code: str) -> None:
    await PageSocket(socket, viewer, partial(draw_console, viewer, code)).serve()


@router.post("/{code}/orders")
async def order(visit: ThisVisit, code: str) -> Response:
    form = dict(await visit.request.form())
    given = await _closing_time(visit) if form.get("do") == "closing-time" else _read(_ORDER, form)
    await give_order(visit.services.demo_days, code, await visit.as_person(), given)
    if isinstance(given, Erase):
        return visit.go_to(f"/day?erased={tidy_code(code)}")
    return Response()


@router.get("/{code}/members/{number}")
async def member(visit: ThisVisit, code: str, number: int) -> Response:
    day = _for_staff(visit, code)
    if not 0 <= number < len(day.members):
        raise NotFound(msg("There is no such guest."))
    return visit.page(
        "demo-day/member.html",
        **day_context(visit, day),
        number=number,
        member=day.members[number],
        entered=tournaments.can_drop_out(day, number),
    )


@router.api_route("/{code}/poster", methods=["GET", "POST"])
async def poster(visit: ThisVisit, code: str) -> Response:
    """The Wi-Fi password is posted, drawn and forgotten."""
    day, form = _for_staff(visit, code), await visit.request.form()
    network, password = str(form.get("network", ""))[:32], str(form.get("password", ""))[:63]
    wifi = network and make_wifi_data(network, password or None, "WPA" if password else None)
    return visit.page(
        "demo-day/poster.html", **day_context(visit, day), network=network, password=password, wifi=wifi
    )


@router.get("/{code}/results")
async def results(visit: ThisVisit, code: str) -> Response:
    day = _for_staff(visit, code)
    games_played = sum(bool(sitting.winners) for sitting in day.tables.values())
    return visit.page(
        "demo-day/results.html", **day_context(visit, day), **results_context(day), games_played=games_played
    )


@router.get("/{code}/results.csv")
async def results_csv(visit: ThisVisit, code: str) -> Response:
    day = _for_staff(visit, code)
    return Response(
        as_csv(day, visit.language),
        media_type="text/csv",
        headers=saved_as(f"results-{day.code}.csv"),
    )


@router.get("/{code}/staff/{token}")
async def staff_link(visit: ThisVisit, code: str, token: str) -> Response:
    day = visit.services.demo_days.day(code)
    return visit.page("demo-day/staff.html", day=day)


@router.post("/{code}/staff/{token}")
async def join_staff(visit: ThisVisit, code: str, token: str) -> Response:
    await visit.services.demo_days.enlist(code, await visit.as_person(), token)
    return visit.go_to(f"/day/{visit.services.demo_days.day(code).code}/console")


def _for_staff(visit: Visit, code: str) -> DemoDay:
    day = visit.services.demo_days.day(code)
    check_staff(day, visit.person)
    return day


async def _closing_time(visit: Visit) -> ClosingTime:
    filled_in = {name: value for name, value in (await visit.request.form()).items() if value}
    fields = _read(TypeAdapter(_ClosingFields), filled_in)
    return ClosingTime(do="closing-time", at=fields.at(visit.services.clock()), utc_offset=fields.utc_offset)


def _read(shape: TypeAdapter[T], form: object) -> T:
    try:
        return shape.validate_python(form)
    except ValidationError as error:
        raise Invalid(
            msg("That form cannot be read: {problem}", problem=problem_in(error.errors()[0]))
        ) from None
