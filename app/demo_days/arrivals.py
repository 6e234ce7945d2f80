"""What a guest does at an event: look in, join the queue, leave it, and enter the tournament."""

from app.demo_days import tournaments
from app.demo_days.demo_day import ANYTHING, DemoDay, Member
from app.demo_days.fixtures import is_wanted
from app.demo_days.names import name_on_joining, noting_name
from app.demo_days.places import SIT_OUT
from app.demo_days.queue import seat_the_queue, with_new_table
from app.demo_days.registry import DemoDays
from app.demo_days.results.noting import with_results
from app.matches.seating.renaming import rename
from app.people.codes import new_code
from app.people.person import Person
from app.refusals import Forbidden, NotNow
from games.kit.model import ensure
from games.kit.text import msg, with_commas
from games.registry import GAMES

MEMBER_CODE_LENGTH = 5
MOST_MEMBERS = 500
MOST_VISITORS = 5000
COMPUTERS_AFTER = 15  # seconds in the queue


async def look_in(demo_days: DemoDays, day: DemoDay, person: Person | None) -> None:
    """From now on the event's announcements reach them, and so does its erasing."""
    if person and person.id not in day.visitors and len(day.visitors) < MOST_VISITORS:
        async with demo_days.changing(day.code) as day:
            await demo_days.save(day.with_visitor(person, demo_days.clock()))


def takes_newcomers(day: DemoDay) -> bool:
    return not day.locked and len(day.members) < MOST_MEMBERS


def may_play_computers(day: DemoDay, member: Member, now: float) -> bool:
    return not day.paused and now - member.since >= COMPUTERS_AFTER


async def join_queue(demo_days: DemoDays, code: str, person: Person, game: str) -> DemoDay:
    async with demo_days.changing(code) as day:
        if not day.games:
            raise NotNow(msg("This event's games have been removed from the server."))
        ensure(
            game in (*day.games, ANYTHING),
            "game",
            msg("choose from {games}, or {anything}", games=with_commas(day.games), anything=ANYTHING),
        )
        day, number = await _admit(demo_days, day, person)
        day = await with_results(demo_days, day, day.tables_with(number))
        day = await tournaments.moved_on(demo_days, day)
        if day.table_of(number):
            return await demo_days.save(day)
        if is_wanted(day, number):
            await demo_days.save(day)
            raise NotNow(msg("You are in the tournament, and will be seated for your next game."))
        member = day.members[number]
        day = day.with_member(number, wants=game, since=member.since if member.wants else demo_days.clock())
        return await seat_the_queue(demo_days, await demo_days.save(day))


async def leave_queue(demo_days: DemoDays, code: str, person: Person) -> DemoDay:
    async with demo_days.changing(code) as day:
        number = day.number_of(person)
        return day if number is None else await demo_days.save(day.with_member(number, wants=None))


async def play_computers(demo_days: DemoDays, code: str, person: Person) -> DemoDay:
    async with demo_days.changing(code) as day:
        number = day.number_of(person)
        if day.table_of(number):
            return day
        if number is None or not (wants := day.members[number].wants):
            raise NotNow(msg("You are not in the queue."))
        if day.paused:
            raise NotNow(msg("The host has paused the games, so none can start yet."))
        if not may_play_computers(day, day.members[number], demo_days.clock()):
            raise NotNow(
                msg(
                    "You can play the computer once you have waited {seconds} seconds.",
                    seconds=COMPUTERS_AFTER,
                )
            )
        game = GAMES[day.games[0] if wants == ANYTHING else wants]
        day, _ = await with_new_table(demo_days, day, game, [number, *[None] * (game.about.seats[0] - 1)])
        return await demo_days.save(day)


async def enter_tournament(demo_days: DemoDays, code: str, person: Person, *, playing: bool) -> DemoDay:
    async with demo_days.changing(code) as day:
        if not playing:
            number = day.number_of(person)
            return (
                day
                if number is None
                else await demo_days.save(await tournaments.drop_out(demo_days, day, number))
            )
        day, number = await _admit(demo_days, day, person)
        return await demo_days.save(tournaments.entering(day, number))


async def _admit(demo_days: DemoDays, day: DemoDay, person: Person) -> tuple[DemoDay, int]:
    number = day.number_of(person)
    if day.last_round:
        raise NotNow(msg("The last round has been called, so no new games are starting."))
    if number is not None:
        if day.members[number].removed:
            raise Forbidden(SIT_OUT)
        return day, number
    if not takes_newcomers(day):
        raise Forbidden(msg("The door is closed to new players just now. Ask the host."))
    name = name_on_joining(day, person)
    if name != person.name:
        await rename(demo_days.matches, person, name)
    taken = {member.code for member in day.members}
    while (code := new_code(MEMBER_CODE_LENGTH)) in taken:
        pass
    day = noting_name(day.with_visitor(person, demo_days.clock()), person.id, name)
    member = Member(people=(person.id,), name=name, code=code)
    return day.but(members=(*day.members, member)), len(day.members)
