"""An event as its guests and its projector see it."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form
from starlette.responses import Response

from app import safety
from app.callers import fresh_event
from app.club import arriving, tournaments
from app.club.day import ANYTHING, Day
from app.club.featuring import RESULT_TIME, wall_tables
from app.club.queueing import minutes_for
from app.club.standings import champions, standings, tournament_standings
from app.matches.match import Match
from app.matches.names import friendly_name, stand_in_name
from app.matches.telling import told
from app.web.pages import ThisVisit, Visit, shared_base
from app.web.seen import Seen
from games.registry import GAMES

router = APIRouter(prefix="/day/{code}", dependencies=[Depends(fresh_event)])
Typed = Annotated[str, Form()]
OTHER_TABLES = 3


def hall_base(visit: Visit, day: Day) -> str:
    return day.address if day.address in visit.server.lan_urls else shared_base(visit.request, visit.server)


def day_context(visit: Visit, day: Day) -> dict[str, Any]:
    return {
        "day": day,
        "url": f"{visit.server.settings.prefix}/day/{day.code}",
        "hall": hall_base(visit, day),
        "games": {game: GAMES[game] for game in day.games},
        "standings": standings(day),
        "tournament_standings": tournament_standings(day),
        "champions": champions(day),
    }


def table_context(visit: Visit, match: Match) -> dict[str, Any]:
    """What an event adds to a table's page."""
    club = visit.server.club
    return {"day": club.day_of(visit.guest), "guarded": club.guarding(visit.guest, match.id)}


async def matches_in_play(visit: Visit, day: Day) -> list[Match]:
    return [await visit.server.tables.current(match_id) for match_id in (await _settled(visit, day)).in_play]


@router.get("")
async def hall(visit: ThisVisit, code: str) -> Response:
    club, day, guest = visit.server.club, visit.server.club.day(code), await visit.as_guest()
    if not day.reached and visit.address not in visit.server.own_addresses:
        async with club.changing(code) as day:
            day = await club.save(day.but(reached=True))
    number = day.number_of(guest)
    if table := await _own_table(visit, day):
        return visit.go_to(f"/tables/{table}")
    member = None if number is None else day.members[number]
    return visit.page(
        "day/hall.html",
        **day_context(visit, day),
        member=member,
        name=member.name if member else guest.name if day.free_text else stand_in_name(guest.id, guest.name),
        place=day.queue.index(number) + 1 if number in day.queue else None,
        offers_computers=member and time.time() - member.since >= arriving.COMPUTERS_AFTER,
        entered=day.tournament and number in set(day.tournament.entrants) - set(day.tournament.dropped),
        next_opponent=_next_opponent(day, number),
        minutes={game: minutes_for(day, GAMES[game]) for game in day.games},
        live=[Seen(match, None) for match in (await matches_in_play(visit, day))[-4:]],
        watching=visit.server.rooms.watching,
    )


@router.get("/call")
async def call(visit: ThisVisit, code: str, table: str) -> Response:
    """Asked by a member's table page: brings them from a lesson to their seat, and carries announcements."""
    day = visit.server.club.day(code)
    own = await _own_table(visit, day)
    following = own if own != table else None
    if following and not await _just_ended(visit, day, table):
        return visit.go_to(f"/tables/{following}")
    return visit.page("day/call.html", day=day, following=following)


@router.post("/queue")
async def queue(visit: ThisVisit, code: str, game: Typed = ANYTHING) -> Response:
    club, guest = visit.server.club, await visit.as_guest()
    if not club.day(code).free_text and club.day(code).number_of(guest) is None:
        shown_name = stand_in_name(guest.id, guest.name)
        guest = await safety.rename(visit.server, guest, shown_name)
    return _to_hall(visit, await arriving.join_queue(club, code, guest, game))


@router.post("/leave")
async def leave(visit: ThisVisit, code: str) -> Response:
    return _to_hall(visit, await arriving.leave_queue(visit.server.club, code, await visit.as_guest()))


@router.post("/computers")
async def computers(visit: ThisVisit, code: str) -> Response:
    return _to_hall(visit, await arriving.play_computers(visit.server.club, code, await visit.as_guest()))


@router.post("/tournament")
async def tournament(visit: ThisVisit, code: str, playing: Annotated[bool, Form()]) -> Response:
    return _to_hall(
        visit,
        await arriving.enter_tournament(visit.server.club, code, await visit.as_guest(), playing=playing),
    )


@router.post("/reroll")
async def reroll(visit: ThisVisit, code: str) -> Response:
    day = visit.server.club.day(code)
    while (name := friendly_name()) in {member.name for member in day.members}:
        pass
    await safety.rename(visit.server, await visit.as_guest(), name)
    return _to_hall(visit, day)


@router.get("/back")
async def coming_back(visit: ThisVisit, code: str, member: str = "") -> Response:
    return visit.page("day/back.html", **day_context(visit, visit.server.club.day(code)), typed=member)


@router.post("/back")
async def come_back(visit: ThisVisit, code: str, member: Typed = "") -> Response:
    server = visit.server
    return _to_hall(
        visit,
        await arriving.come_back(
            server.club, code, server.guesses, await visit.as_guest(), visit.address, member
        ),
    )


@router.get("/wall")
async def wall(visit: ThisVisit, code: str) -> Response:
    """Drawn for a spectator whoever asks, since the projector is often the host's own browser."""
    day, featured, others = await wall_tables(visit.server.club, code)
    return visit.page(
        "day/wall.html",
        **day_context(visit, day),
        seen=featured and Seen(featured, None),
        commentary=featured and _commentary(featured),
        others=[Seen(match, None) for match in sorted(others, key=lambda match: match.id)[:OTHER_TABLES]],
        playing=len(day.in_play),
        up_next=_up_next(day),
        clock=time.strftime("%H:%M"),
    )


async def _own_table(visit: Visit, day: Day) -> str | None:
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


def _to_hall(visit: Visit, day: Day) -> Response:
    return visit.go_to(f"/day/{day.code}")


def _commentary(match: Match) -> str:
    if match.table.outcome:
        return match.table.outcome.reason
    tellings = [told(match, event) for entry in match.recent for event in entry.events if event.seen_by(None)]
    return next(
        (telling.sentence for telling in reversed(tellings) if not telling.heading),
        "The game is about to begin.",
    )


def _next_opponent(day: Day, number: int | None) -> str | None:
    fixtures = tournaments.unfinished(day, day.tournament) if day.tournament else []
    others = (other for one in fixtures if number in one.members for other in one.members if other != number)
    return next((day.members[other].name for other in others), None)


def _up_next(day: Day) -> list[tuple[str, str]]:
    """Names, and what they are waiting for."""
    fixtures = tournaments.unfinished(day, day.tournament) if day.tournament else []
    lines = [
        (" v ".join(day.members[number].name for number in fixture.members), "Tournament")
        for fixture in fixtures
        if not fixture.table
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
