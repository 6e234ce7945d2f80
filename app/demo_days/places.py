"""A member's place: moving a device into it, losing it, and regaining it."""

import time

from app.demo_days import tournaments
from app.demo_days.demo_day import Day
from app.demo_days.names import noting_name
from app.demo_days.queue import with_results
from app.demo_days.registry import Club
from app.matches.commands import host_controls
from app.matches.seating.seat_links import MOST_DEVICES
from app.people.codes import Guesses, tidy_code
from app.people.person import Guest
from app.refusals import Refused
from app.store import people as stored_guests

SIT_OUT = "The host has asked you to sit this one out."


async def come_back(club: Club, code: str, guesses: Guesses, guest: Guest, address: str, typed: str) -> Day:
    """This browser joins the member's others. Any place that it held keeps its results and its code."""
    async with club.changing(code) as day:
        codes = [member.code if not member.removed else None for member in day.members]
        guesses.judge(guest.id, address, right=tidy_code(typed) in codes)
        if tidy_code(typed) not in codes:
            raise Refused(404, "Nobody here has that code. The host can look yours up.")
        number, held = codes.index(tidy_code(typed)), day.number_of(guest)
        if held == number:
            return day
        if held is not None:
            day = await _without_device(club, day, held, guest.id)
        member = day.members[number]
        if len(member.devices) >= MOST_DEVICES:
            day = await _without_device(club, day, number, member.devices[0])
        day = noting_name(day.with_visitor(guest, time.time()), guest.id, member.name)
        await stored_guests.rename(club.tables.database, guest.id, member.name)
        day = day.with_member(number, devices=(*day.members[number].devices, guest.id))
        return await club.save(await _step_in(club, day, number))


async def remove(club: Club, day: Day, number: int) -> Day:
    return (await _step_out(club, day, number)).with_member(number, removed=True)


async def readmit(club: Club, day: Day, number: int) -> Day:
    return await _step_in(club, day.with_member(number, removed=False), number)


async def _without_device(club: Club, day: Day, number: int, device: str) -> Day:
    member = day.members[number]
    if member.removed:
        raise Refused(403, SIT_OUT)
    others = tuple(other for other in member.devices if other != device)
    if not others:
        day = await _step_out(club, day, number)
    elif match_id := day.table_of(number):
        await host_controls.shut_out(
            club.tables, match_id, day.tables[match_id].members.index(number), device
        )
    return day.with_member(number, devices=others)


async def _step_out(club: Club, day: Day, number: int) -> Day:
    """Nobody is left waiting for them."""
    day = await tournaments.drop_out(club, day, number, away=True)
    if match_id := day.table_of(number):
        await host_controls.unseat(club.tables, match_id, day.tables[match_id].members.index(number))
    return (await with_results(club, day)).with_member(number, wants=None)


async def _step_in(club: Club, day: Day, number: int) -> Day:
    """They have their seat on every device, if its game is still going."""
    member = day.members[number]
    if not member.devices:
        return day
    for match_id, sitting in day.in_play.items():
        if number in sitting.members and (seat := sitting.members.index(number)) not in sitting.left:
            await host_controls.let_in(club.tables, match_id, seat, member.name, member.devices)
    return tournaments.returning(await with_results(club, day), number)
