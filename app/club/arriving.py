"""What a guest does at an event: join the queue, leave it, enter the tournament, and come back."""

import time

from app.club import tournaments
from app.club.club import Club
from app.club.day import ANYTHING, Day, Member
from app.club.queueing import seat, seat_the_queue, with_results
from app.matches import seat_links, seating
from app.matches.codes import Guesses, new_code, tidy_code
from app.matches.guests import Guest
from app.matches.names import friendly_name, is_friendly
from app.matches.refusals import Refused
from games.kit.model import ensure
from games.registry import GAMES

MEMBER_CODE_LENGTH = 5
MOST_MEMBERS = 500
COMPUTERS_AFTER = 15  # seconds in the queue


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
        if number is None or not (wants := day.members[number].wants):
            raise Refused(409, "You are not in the queue.")
        game = GAMES[day.games[0] if wants == ANYTHING else wants]
        return await seat(club, day, game, [number, *[None] * (game.about.seats[0] - 1)])


async def enter_tournament(club: Club, code: str, guest: Guest, *, playing: bool) -> Day:
    async with club.changing(code) as day:
        if not playing:
            number = day.number_of(guest)
            return day if number is None else await tournaments.drop_out(club, day, number)
        day, number = await _admit(club, day, guest)
        return await club.save(tournaments.entering(day, number))


async def come_back(club: Club, code: str, guesses: Guesses, guest: Guest, address: str, typed: str) -> Day:
    """The member's place and seat pass to this browser. Nothing that the old one had elsewhere does."""
    async with club.changing(code) as day:
        codes = [member.code if not member.removed else None for member in day.members]
        guesses.judge(guest.id, address, right=tidy_code(typed) in codes)
        if tidy_code(typed) not in codes:
            raise Refused(404, "Nobody here has that code. The host can look yours up.")
        number = codes.index(tidy_code(typed))
        if day.number_of(guest) not in (None, number):
            raise Refused(
                409, "This browser already has a place here. Use a private window, or ask the host."
            )
        await seating.rename(club.tables, guest, day.members[number].name)
        day = await with_results(club, day)  # a finished game has no seat to pass on
        if match_id := day.table_of(number):
            match = await club.tables.current(match_id)
            token = seat_links.seat_token(match, day.tables[match_id].members.index(number))
            await seat_links.recover(club.tables, match_id, guest, token)
        return await club.save(day.with_member(number, guest=guest.id))


async def note_name(club: Club, guest: Guest) -> None:
    if joined := club.day_of(guest):
        async with club.changing(joined.code) as day:
            number = day.number_of(guest)
            await club.save(day if number is None else day.with_member(number, name=guest.name))


async def _admit(club: Club, day: Day, guest: Guest) -> tuple[Day, int]:
    number = day.number_of(guest)
    if day.closed or day.last_round:
        raise Refused(409, "The last round has been called, so no new games are starting.")
    if number is not None:
        if day.members[number].removed:
            raise Refused(403, "The host has asked you to sit this one out.")
        return day, number
    if day.locked or len(day.members) >= MOST_MEMBERS:
        raise Refused(403, "The door is closed to new players just now. Ask the host.")
    name, taken = guest.name, {member.name for member in day.members}
    while name in taken or not (day.free_text or is_friendly(name)):
        name = friendly_name()
    if name != guest.name:
        await seating.rename(club.tables, guest, name)
    while (code := new_code(MEMBER_CODE_LENGTH)) in {member.code for member in day.members}:
        pass
    return day.but(members=(*day.members, Member(guest=guest.id, name=name, code=code))), len(day.members)
