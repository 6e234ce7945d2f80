"""An event as its guests and its projector see it."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form
from starlette.responses import Response

from app.demo_days import arrivals, moderation, names, places, tournaments
from app.demo_days.demo_day import ANYTHING, DemoDay
from app.demo_days.queue import minutes_for
from app.demo_days.results.standings import standings, tournament_results
from app.demo_days.wall import RESULT_TIME, wall_tables
from app.http.addresses import shared_base
from app.http.dependencies import refresh_demo_day
from app.matches.endings import why_it_ended
from app.matches.match import Match
from app.matches.narration import line_for, versus
from app.people.names import Name, read_name, stand_in_name
from app.people.person import Person
from app.refusals import Forbidden, NotNow
from app.web.render.table.table_view import TableView
from app.web.render.time_of_day import clock_face
from app.web.visit import ThisVisit, Visit
from games.kit.text import Text, msg, with_commas
from games.registry import GAMES

router = APIRouter(prefix="/day/{code}", dependencies=[Depends(refresh_demo_day)])
Typed = Annotated[str, Form()]
OTHER_TABLES = 3


def hall_base(visit: Visit, day: DemoDay) -> str:
    return (
        day.address
        if day.address in visit.services.reach.lan_urls
        else shared_base(visit.request, visit.services)
    )


def day_context(visit: Visit, day: DemoDay) -> dict[str, Any]:
    results = tournament_results(day)
    return {
        "day": day,
        "url": f"{visit.services.settings.prefix}/day/{day.code}",
        "hall": hall_base(visit, day),
        "games": {game: GAMES[game] for game in day.games},
        "standings": standings(day),
        "tournament_results": results,
        "latest": results[-1] if results else None,
    }


def table_context(visit: Visit, match: Match) -> dict[str, Any]:
    """What an event adds to a table's page."""
    demo_days, person = visit.services.demo_days, visit.person
    joined = demo_days.day_of(person)
    event = joined or demo_days.day_holding(match.id) or demo_days.day_visited(person)
    return {
        "day": joined,
        "event": event if visit.services.club.lets_in(person) else None,  # its code would open the door
        "guarded": moderation.typing_refusal(visit.services.demo_days, match, person) is not None,
    }


async def matches_in_play(visit: Visit, day: DemoDay) -> list[Match]:
    return [
        await visit.services.matches.current(match_id) for match_id in (await _settled(visit, day)).in_play
    ]


@router.get("")
async def hall(visit: ThisVisit, code: str) -> Response:
    demo_days, day, person = visit.services.demo_days, visit.services.demo_days.day(code), visit.person
    if not day.reached and visit.address not in visit.services.own_addresses:
        async with demo_days.changing(code) as day:
            day = await demo_days.save(day.but(reached=True))
    await arrivals.look_in(demo_days, day, person)
    if table := await _own_table(visit, day):
        return visit.go_to(f"/tables/{table}")
    number, member = day.number_of(person), day.member_of(person)
    return visit.page(
        "demo-day/hall.html",
        **day_context(visit, day),
        member=member,
        name=_own_name(day, person) if person else visit.name,
        next_name=names.free_name(day),
        welcome=not member.removed if member else arrivals.takes_newcomers(day),
        place=day.queue.index(number) + 1 if number in day.queue else None,
        offers_computers=member and arrivals.may_play_computers(day, member, demo_days.clock()),
        entered=tournaments.can_drop_out(day, number),
        opponents=[(day.members[one], day.table_of(one)) for one in tournaments.opponents_left(day, number)],
        minutes={game: minutes_for(day, GAMES[game]) for game in day.games},
        live=[TableView(match, None) for match in (await matches_in_play(visit, day))[-4:]],
        watching=visit.services.rooms.watching,
    )


@router.get("/call")
async def call(visit: ThisVisit, code: str, table: str, dismissed: str = "") -> Response:
    """Asked by a table's page: brings a member from a lesson to their seat, and carries the event's news."""
    day = visit.services.demo_days.day(code)
    own = await _own_table(visit, day)
    following = own if own != table else None
    if following and not await _just_ended(visit, day, table):
        return visit.go_to(f"/tables/{following}")
    await arrivals.look_in(visit.services.demo_days, day, visit.person)
    match = await visit.services.matches.current(table)
    return visit.page(
        "demo-day/call.html",
        day=day,
        following=following,
        member=day.member_of(visit.person),
        dismissed=dismissed.split(),
        may_type=moderation.typing_refusal(visit.services.demo_days, match, visit.person) is None,
    )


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


@router.get("/wall")
async def wall(visit: ThisVisit, code: str) -> Response:
    """Drawn for a spectator whoever asks, since the projector is often the host's own browser."""
    day, featured, others = await wall_tables(visit.services.demo_days, code)
    return visit.page(
        "demo-day/wall.html",
        **day_context(visit, day),
        view=featured and TableView(featured, None),
        commentary=featured and _commentary(featured),
        others=[
            TableView(match, None) for match in sorted(others, key=lambda match: match.id)[:OTHER_TABLES]
        ],
        playing=len(day.in_play),
        up_next=_up_next(day),
        clock=clock_face(visit.services.clock(), day.utc_offset),
    )


async def _own_table(visit: Visit, day: DemoDay) -> str | None:
    if day.number_of(visit.person) is None:
        return None
    match_id = (await _settled(visit, day)).table_of(day.number_of(visit.person))
    match = await visit.services.matches.current(match_id) if match_id else None
    return match_id if match and TableView(match, match.seat_of(visit.person)).playing else None


async def _just_ended(visit: Visit, day: DemoDay, match_id: str) -> bool:
    """Its players get a moment with the result before a tournament takes them on."""
    match = await visit.services.matches.current(match_id) if match_id in day.tables else None
    return bool(
        match and match.status == "over" and visit.services.clock() - match.recent[-1].at < RESULT_TIME
    )


async def _settled(visit: Visit, day: DemoDay) -> DemoDay:
    """After any table that is being opened has opened."""
    async with visit.services.demo_days.changing(day.code) as settled:
        return settled


async def _to_hall_after(visit: Visit, code: str, doing: Awaitable[object]) -> Response:
    """If the event has changed since the form was drawn, the hall says what stands in the way."""
    with suppress(Forbidden, NotNow):
        await doing
    return visit.go_to(f"/day/{visit.services.demo_days.day(code).code}")


def _own_name(day: DemoDay, person: Person) -> Name:
    if member := day.member_of(person):
        return member.name
    return person.name if day.free_text else stand_in_name(person.id, person.name)


def _commentary(match: Match) -> Text:
    if match.table.outcome:
        return why_it_ended(match)
    lines = [
        line_for(match, event) for entry in match.recent for event in entry.events if event.seen_by(None)
    ]
    return next(
        (line.text for line in reversed(lines) if not line.heading), msg("The game is about to begin.")
    )


def _up_next(day: DemoDay) -> list[tuple[Text, Text]]:
    """Names, and what they are waiting for."""
    waiting: list[tuple[Text, Text]] = []
    queue = [day.members[number] for number in day.queue]
    for wish in dict.fromkeys(member.wants or ANYTHING for member in queue):
        who = with_commas(member.name.shown for member in queue if member.wants == wish)
        waiting.append((who, msg("Anything") if wish == ANYTHING else GAMES[wish].about.title))
    if not day.last_round:
        for fixture in tournaments.unplayed(day, day.tournament):
            waiting.append(
                (versus([day.members[number].name.shown for number in fixture.members]), msg("Tournament"))
            )
    return waiting
