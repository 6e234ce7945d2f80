"""An event as its host and helpers see it: opening it, the poster, the console and the results."""

from datetime import time
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Form
from pydantic import BaseModel, TypeAdapter, ValidationError
from segno.helpers import make_wifi_data
from starlette.responses import Response

from app.club import owning
from app.demo_days import tournaments
from app.demo_days.demo_day import DemoDay
from app.demo_days.hosting import check_closing_time, check_staff, give_order
from app.demo_days.orders import ClosingTime, Erase, Order, UtcOffset
from app.demo_days.results.spreadsheet import as_csv
from app.demo_days.wall import idle_for, is_stalled
from app.http.addresses import is_operator
from app.http.dependencies import refresh_demo_day
from app.people.codes import tidy_code
from app.refusals import Invalid, NotFound
from app.web.render.table.table_view import TableView
from app.web.render.time_of_day import clock_face, days_until, moment_of
from app.web.routes.demo_day import Typed, day_context, matches_in_play
from app.web.visit import ThisVisit, Visit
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
        receipt=await demo_days.receipt_for(erased, person) if erased and person else None,
        may_host=owning.may_host(person, is_operator=is_operator(visit.request, visit.services)),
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
    day = await visit.services.demo_days.open(person, name, games, short, closing.at, closing.utc_offset)
    return visit.go_to(f"/day/{day.code}/console")


@router.get("/{code}/console")
async def console(visit: ThisVisit, code: str) -> Response:
    if "hx-request" in visit.request.headers and not visit.services.demo_days.day(code).is_staff(
        visit.person
    ):
        return visit.refresh()  # the whole page then says why the console has gone
    day = _for_staff(visit, code)
    now = visit.services.clock()
    in_play = sorted(await matches_in_play(visit, day), key=lambda match: not is_stalled(match, now))
    return visit.page(
        "demo-day/console.html",
        **day_context(visit, day),
        tables=[
            (TableView(match, None), is_stalled(match, now), int(idle_for(match, now))) for match in in_play
        ],
        is_host=visit.person and visit.person.id in day.hosts,
        tournament_running=tournaments.unfinished(day, day.tournament),
        awaited=[day.members[number] for number in tournaments.awaited(day)],
        lan_urls=visit.services.reach.lan_urls,
        closes=clock_face(day.closes_at, day.utc_offset) if day.closes_at else "",
        closes_in_days=days_until(day.closes_at, day.utc_offset, now) if day.closes_at else 0,
    )


@router.post("/{code}/orders")
async def order(visit: ThisVisit, code: str) -> Response:
    form = dict(await visit.request.form())
    given = await _closing_time(visit) if form.get("do") == "closing-time" else _read(_ORDER, form)
    await give_order(visit.services.demo_days, code, await visit.as_person(), given)
    if isinstance(given, Erase):
        return visit.go_to(f"/day?erased={tidy_code(code)}")
    return Response(headers={"HX-Trigger": "ordered"})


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
    return visit.page("demo-day/results.html", **day_context(visit, day), games_played=games_played)


@router.get("/{code}/results.csv")
async def results_csv(visit: ThisVisit, code: str) -> Response:
    day = _for_staff(visit, code)
    return Response(
        as_csv(day, visit.language),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="results-{day.code}.csv"'},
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
        raise Invalid(msg("That form cannot be read: {problem}", problem=error.errors()[0]["msg"])) from None
