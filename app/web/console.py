"""An event as its host and helpers see it: opening it, the poster, the console and the results."""

from datetime import datetime, time, timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Form
from pydantic import TypeAdapter, ValidationError
from segno.helpers import make_wifi_data
from starlette.responses import Response

from app.callers import fresh_event
from app.club.day import Day
from app.club.featuring import idle_for, is_stalled
from app.club.hosting import check_staff, give_order
from app.club.orders import Erase, Order
from app.club.standings import as_csv
from app.club.tournaments import unfinished
from app.matches.refusals import Refused
from app.web.day import Typed, day_context, matches_in_play
from app.web.pages import ThisVisit, Visit
from app.web.seen import Seen
from games.registry import GAMES

router = APIRouter(prefix="/day", dependencies=[Depends(fresh_event)])
_ORDER: TypeAdapter[Order] = TypeAdapter(Order)


@router.get("")
async def new_event(visit: ThisVisit, erased: bool = False) -> Response:
    guest = await visit.as_guest()
    days = [day for day in visit.server.club.days.values() if day.is_staff(guest)]
    return visit.page(
        "day/new.html", games=GAMES.values(), erased=erased, days=days, joined=visit.server.club.day_of(guest)
    )


@router.post("")
async def open_event(
    visit: ThisVisit,
    name: Typed,
    games: Annotated[list[str], Form(default_factory=list)],
    short: Annotated[bool, Form()] = False,
    closes: Annotated[time | None, Form()] = None,
) -> Response:
    day = await visit.server.club.open(
        await visit.as_guest(), name, games, short, _next_time(closes) if closes else None
    )
    return visit.go_to(f"/day/{day.code}/console")


@router.get("/{code}/console")
async def console(visit: ThisVisit, code: str) -> Response:
    day = _for_staff(visit, code)
    matches = sorted(await matches_in_play(visit, day), key=lambda match: not is_stalled(match))
    return visit.page(
        "day/console.html",
        **day_context(visit, day),
        tables=[(Seen(match, None), is_stalled(match), int(idle_for(match))) for match in matches],
        is_host=visit.guest and visit.guest.id in day.hosts,
        tournament_running=day.tournament and unfinished(day, day.tournament),
        lan_urls=visit.server.lan_urls,
        closes=day.closes_at and datetime.fromtimestamp(day.closes_at).strftime("%H:%M"),
    )


@router.post("/{code}/orders")
async def order(visit: ThisVisit, code: str) -> Response:
    try:
        given = _ORDER.validate_python(dict(await visit.request.form()))
    except ValidationError as error:
        raise Refused(422, f"That order cannot be read: {error.errors()[0]['msg']}") from None
    await give_order(visit.server.club, code, await visit.as_guest(), given)
    return (
        visit.go_to("/day?erased=true")
        if isinstance(given, Erase)
        else Response(headers={"HX-Trigger": "ordered"})
    )


@router.get("/{code}/members/{number}")
async def member(visit: ThisVisit, code: str, number: int) -> Response:
    day = _for_staff(visit, code)
    if not 0 <= number < len(day.members):
        raise Refused(404, "There is no such guest.")
    return visit.page("day/member.html", **day_context(visit, day), number=number, member=day.members[number])


@router.api_route("/{code}/poster", methods=["GET", "POST"])
async def poster(visit: ThisVisit, code: str) -> Response:
    """The Wi-Fi password is posted, drawn and forgotten."""
    day, form = _for_staff(visit, code), await visit.request.form()
    network, password = str(form.get("network", ""))[:32], str(form.get("password", ""))[:63]
    wifi = network and make_wifi_data(network, password or None, "WPA" if password else None)
    return visit.page(
        "day/poster.html", **day_context(visit, day), network=network, password=password, wifi=wifi
    )


@router.get("/{code}/results")
async def results(visit: ThisVisit, code: str) -> Response:
    return visit.page("day/results.html", **day_context(visit, _for_staff(visit, code)))


@router.get("/{code}/results.csv")
async def results_csv(visit: ThisVisit, code: str) -> Response:
    day = _for_staff(visit, code)
    return Response(
        as_csv(day),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="results-{day.code}.csv"'},
    )


@router.get("/{code}/staff/{token}")
async def staff_link(visit: ThisVisit, code: str, token: str) -> Response:
    return visit.page("day/staff.html", day=visit.server.club.day(code))


@router.post("/{code}/staff/{token}")
async def join_staff(visit: ThisVisit, code: str, token: str) -> Response:
    await visit.server.club.enlist(code, await visit.as_guest(), token)
    return visit.go_to(f"/day/{visit.server.club.day(code).code}/console")


def _for_staff(visit: Visit, code: str) -> Day:
    day = visit.server.club.day(code)
    check_staff(day, visit.guest)
    return day


def _next_time(clock: time) -> float:
    """By the laptop's own clock: today, or tomorrow if that has passed."""
    now = datetime.now()
    today = datetime.combine(now.date(), clock.replace(tzinfo=None))
    return (today if today > now else today + timedelta(days=1)).timestamp()
