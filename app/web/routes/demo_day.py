"""An event as its guests and its projector see it."""

import time
from collections.abc import Awaitable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form
from starlette.responses import Response

from app import moderation
from app.demo_days import arrivals, names, places, tournaments
from app.demo_days.demo_day import ANYTHING, Day
from app.demo_days.queue import minutes_for
from app.demo_days.standings import standings, tournament_results
from app.demo_days.wall import RESULT_TIME, wall_tables
from app.http.dependencies import fresh_event
from app.matches.endings import why_it_ended
from app.matches.match import Match
from app.matches.narration import told
from app.people.names import is_friendly, stand_in_name
from app.refusals import Refused
from app.web.render.table_view import Seen
from app.web.render.time_of_day import clock_face
from app.web.visit import ThisVisit, Visit, shared_base
from games.registry import GAMES

router = APIRouter(prefix="/day/{code}", dependencies=[Depends(fresh_event)])
Typed = Annotated[str, Form()]
OTHER_TABLES = 3


def hall_base(visit: Visit, day: Day) -> str:
    return day.address if day.address in visit.server.lan_urls else shared_base(visit.request, visit.server)


def day_context(visit: Visit, day: Day) -> dict[str, Any]:
    results = tournament_results(day)
    return {
        "day": day,
        "url": f"{visit.server.settings.prefix}/day/{day.code}",
        "hall": hall_base(visit, day),
        "games": {game: GAMES[game] for game in day.games},
        "standings": standings(day),
        "tournament_results": results,
        "latest": results[-1] if results else None,
    }


def table_context(visit: Visit, match: Match) -> dict[str, Any]:
    """What an event adds to a table's page."""
    club, guest = visit.server.club, visit.guest
    joined = club.day_of(guest)
    return {
        "day": joined,
        "event": joined or club.day_holding(match.id) or club.day_visited(guest),
        "guarded": moderation.typing_refusal(visit.server, match, guest) is not None,
    }


async def matches_in_play(visit: Visit, day: Day) -> list[Match]:
    return [await visit.server.tables.current(match_id) for match_id in (await _settled(visit, day)).in_play]


@router.get("")
async def hall(visit: ThisVisit, code: str) -> Response:
    club, day, guest = visit.server.club, visit.server.club.day(code), await visit.as_guest()
    if not day.reached and visit.address not in visit.server.own_addresses:
        async with club.changing(code) as day:
            day = await club.save(day.but(reached=True))
    await arrivals.look_in(club, day, guest)
    if table := await _own_table(visit, day):
        return visit.go_to(f"/tables/{table}")
    number, member = day.number_of(guest), day.member_of(guest)
    return visit.page(
        "demo-day/hall.html",
        **day_context(visit, day),
        member=member,
        name=member.name if member else guest.name if day.free_text else stand_in_name(guest.id, guest.name),
        next_name=names.made_up_name(day),
        welcome=not member.removed if member else arrivals.takes_newcomers(day),
        place=day.queue.index(number) + 1 if number in day.queue else None,
        offers_computers=member and arrivals.may_play_computers(day, member),
        entered=tournaments.can_drop_out(day, number),
        opponents=[(day.members[one], day.table_of(one)) for one in tournaments.opponents_left(day, number)],
        minutes={game: minutes_for(day, GAMES[game]) for game in day.games},
        live=[Seen(match, None) for match in (await matches_in_play(visit, day))[-4:]],
        watching=visit.server.rooms.watching,
    )


@router.get("/call")
async def call(visit: ThisVisit, code: str, table: str, dismissed: str = "") -> Response:
    """Asked by a table's page: brings a member from a lesson to their seat, and carries the event's news."""
    day = visit.server.club.day(code)
    own = await _own_table(visit, day)
    following = own if own != table else None
    if following and not await _just_ended(visit, day, table):
        return visit.go_to(f"/tables/{following}")
    await arrivals.look_in(visit.server.club, day, visit.guest)
    match = await visit.server.tables.current(table)
    return visit.page(
        "demo-day/call.html",
        day=day,
        following=following,
        member=day.member_of(visit.guest),
        dismissed=dismissed.split(),
        may_type=moderation.typing_refusal(visit.server, match, visit.guest) is None,
    )


@router.post("/queue")
async def queue(visit: ThisVisit, code: str, game: Typed = ANYTHING) -> Response:
    joining = arrivals.join_queue(visit.server.club, code, await visit.as_guest(), game)
    return await _to_hall_after(visit, code, joining)


@router.post("/leave")
async def leave(visit: ThisVisit, code: str) -> Response:
    leaving = arrivals.leave_queue(visit.server.club, code, await visit.as_guest())
    return await _to_hall_after(visit, code, leaving)


@router.post("/computers")
async def computers(visit: ThisVisit, code: str) -> Response:
    seating = arrivals.play_computers(visit.server.club, code, await visit.as_guest())
    return await _to_hall_after(visit, code, seating)


@router.post("/tournament")
async def tournament(visit: ThisVisit, code: str, playing: Annotated[bool, Form()]) -> Response:
    entering = arrivals.enter_tournament(visit.server.club, code, await visit.as_guest(), playing=playing)
    return await _to_hall_after(visit, code, entering)


@router.post("/reroll")
async def reroll(visit: ThisVisit, code: str, name: Typed = "") -> Response:
    """The form carries the next name, so that sending it twice rolls once."""
    name = name if is_friendly(name) else names.made_up_name(visit.server.club.day(code))
    return await _to_hall_after(visit, code, moderation.rename(visit.server, await visit.as_guest(), name))


@router.get("/back")
async def coming_back(visit: ThisVisit, code: str, member: str = "") -> Response:
    day, guest = visit.server.club.day(code), await visit.as_guest()
    await arrivals.look_in(visit.server.club, day, guest)
    return visit.page(
        "demo-day/back.html", **day_context(visit, day), typed=member, member=day.member_of(guest)
    )


@router.post("/back")
async def come_back(visit: ThisVisit, code: str, member: Typed = "") -> Response:
    server, guest = visit.server, await visit.as_guest()
    day = await places.come_back(server.club, code, server.guesses, guest, visit.address, member)
    return visit.go_to(f"/day/{day.code}")


@router.get("/wall")
async def wall(visit: ThisVisit, code: str) -> Response:
    """Drawn for a spectator whoever asks, since the projector is often the host's own browser."""
    day, featured, others = await wall_tables(visit.server.club, code)
    return visit.page(
        "demo-day/wall.html",
        **day_context(visit, day),
        seen=featured and Seen(featured, None),
        commentary=featured and _commentary(featured),
        others=[Seen(match, None) for match in sorted(others, key=lambda match: match.id)[:OTHER_TABLES]],
        playing=len(day.in_play),
        up_next=_up_next(day),
        clock=clock_face(time.time(), day.utc_offset),
    )


async def _own_table(visit: Visit, day: Day) -> str | None:
    if day.number_of(visit.guest) is None:
        return None
    match_id = (await _settled(visit, day)).table_of(day.number_of(visit.guest))
    match = await visit.server.tables.current(match_id) if match_id else None
    return match_id if match and Seen(match, match.seat_of(visit.guest)).playing else None


async def _just_ended(visit: Visit, day: Day, match_id: str) -> bool:
    """Its players get a moment with the result before a tournament takes them on."""
    match = await visit.server.tables.current(match_id) if match_id in day.tables else None
    return bool(match and match.status == "over" and time.time() - match.recent[-1].at < RESULT_TIME)


async def _settled(visit: Visit, day: Day) -> Day:
    """After any table that is being opened has opened."""
    async with visit.server.club.changing(day.code) as settled:
        return settled


async def _to_hall_after(visit: Visit, code: str, doing: Awaitable[object]) -> Response:
    """If the event has changed since the form was drawn, the hall says what stands in the way."""
    try:
        await doing
    except Refused as refusal:
        if refusal.status not in (403, 409):
            raise
    return visit.go_to(f"/day/{visit.server.club.day(code).code}")


def _commentary(match: Match) -> str:
    if match.table.outcome:
        return why_it_ended(match, [])
    tellings = [told(match, event) for entry in match.recent for event in entry.events if event.seen_by(None)]
    return next(
        (telling.sentence for telling in reversed(tellings) if not telling.heading),
        "The game is about to begin.",
    )


def _up_next(day: Day) -> list[tuple[str, str]]:
    """Names, and what they are waiting for."""
    fixtures = [] if day.last_round else tournaments.unplayed(day, day.tournament)
    lines = [
        (" v ".join(day.members[number].name for number in fixture.members), "Tournament")
        for fixture in fixtures
    ]
    wishes = dict.fromkeys(day.members[number].wants or "" for number in day.queue)
    queued = [
        (
            ", ".join(day.members[number].name for number in day.queue if day.members[number].wants == wish),
            "Anything" if wish == ANYTHING else GAMES[wish].about.title,
        )
        for wish in wishes
    ]
    return queued + lines
