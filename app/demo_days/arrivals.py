"""What a guest does at an event: look in, join the queue, leave it, and enter the tournament."""

import time

from app.demo_days import tournaments
from app.demo_days.demo_day import ANYTHING, Day, Member
from app.demo_days.names import name_on_joining, noting_name
from app.demo_days.places import SIT_OUT
from app.demo_days.queue import seat, seat_the_queue, with_results
from app.demo_days.registry import Club
from app.matches.seating import seats
from app.people.codes import new_code
from app.people.person import Guest
from app.refusals import Refused
from games.kit.model import ensure
from games.registry import GAMES

MEMBER_CODE_LENGTH = 5
MOST_MEMBERS = 500
MOST_VISITORS = 5000
COMPUTERS_AFTER = 15  # seconds in the queue


async def look_in(club: Club, day: Day, guest: Guest | None) -> None:
    """From now on the event's announcements reach them, and so does its erasing."""
    if guest and guest.id not in day.visitors and len(day.visitors) < MOST_VISITORS:
        async with club.changing(day.code) as day:
            await club.save(day.with_visitor(guest, time.time()))


def takes_newcomers(day: Day) -> bool:
    return not day.locked and len(day.members) < MOST_MEMBERS


def may_play_computers(day: Day, member: Member) -> bool:
    return not day.paused and time.time() - member.since >= COMPUTERS_AFTER


async def join_queue(club: Club, code: str, guest: Guest, game: str) -> Day:
    async with club.changing(code) as day:
        ensure(game in (*day.games, ANYTHING), "game", f"choose from {', '.join(day.games)}, or {ANYTHING}")
        day, number = await _admit(club, day, guest)
        day = await club.save(await with_results(club, day))
        if day.table_of(number):
            return day
        if tournaments.keeps_busy(day, number):
            raise Refused(409, "You are in the tournament, and will be seated for your next game.")
        member = day.members[number]
        day = day.with_member(number, wants=game, since=member.since if member.wants else time.time())
        return await seat_the_queue(club, await club.save(day))


async def leave_queue(club: Club, code: str, guest: Guest) -> Day:
    async with club.changing(code) as day:
        number = day.number_of(guest)
        return day if number is None else await club.save(day.with_member(number, wants=None))


async def play_computers(club: Club, code: str, guest: Guest) -> Day:
    async with club.changing(code) as day:
        number = day.number_of(guest)
        if day.table_of(number):
            return day
        if number is None or not (wants := day.members[number].wants):
            raise Refused(409, "You are not in the queue.")
        if day.paused:
            raise Refused(409, "The host has paused the games, so none can start yet.")
        if not may_play_computers(day, day.members[number]):
            raise Refused(409, f"You can play the computer once you have waited {COMPUTERS_AFTER} seconds.")
        game = GAMES[day.games[0] if wants == ANYTHING else wants]
        return await seat(club, day, game, [number, *[None] * (game.about.seats[0] - 1)])


async def enter_tournament(club: Club, code: str, guest: Guest, *, playing: bool) -> Day:
    async with club.changing(code) as day:
        if not playing:
            number = day.number_of(guest)
            return day if number is None else await club.save(await tournaments.drop_out(club, day, number))
        day, number = await _admit(club, day, guest)
        return await club.save(tournaments.entering(day, number))


async def _admit(club: Club, day: Day, guest: Guest) -> tuple[Day, int]:
    number = day.number_of(guest)
    if day.last_round:
        raise Refused(409, "The last round has been called, so no new games are starting.")
    if number is not None:
        if day.members[number].removed:
            raise Refused(403, SIT_OUT)
        return day, number
    if not takes_newcomers(day):
        raise Refused(403, "The door is closed to new players just now. Ask the host.")
    name = name_on_joining(day, guest)
    if name != guest.name:
        await seats.rename(club.tables, guest, name)
    while (code := new_code(MEMBER_CODE_LENGTH)) in {member.code for member in day.members}:
        pass
    day = noting_name(day.with_visitor(guest, time.time()), guest.id, name)
    member = Member(devices=(guest.id,), name=name, code=code)
    return day.but(members=(*day.members, member)), len(day.members)
