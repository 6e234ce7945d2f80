"""Carrying out orders. Each is checked here, and reaches that event's tables alone."""

import secrets

from app.club import tournaments
from app.club.club import Club
from app.club.day import Day, Tournament
from app.club.orders import Erase, ForMember, ForSeat, ForTables, Order, Plain, Setting, Worded
from app.club.queueing import with_results
from app.matches import marshalling
from app.matches.guests import Guest
from app.matches.names import friendly_name, tidy_name, tidy_text
from app.matches.refusals import Refused
from app.store import days as stored
from app.store import guests as stored_guests
from games.kit.model import ensure
from games.registry import GAMES

LONGEST_ANNOUNCEMENT = 140
_FOR_HOSTS_ALONE = ("free-text", "close", "dismiss-helpers", "erase")


def check_staff(day: Day, guest: Guest | None) -> None:
    if not day.is_staff(guest):
        raise Refused(403, "Only this event's host and helpers can do that.")


async def give_order(club: Club, code: str, guest: Guest, order: Order) -> None:
    async with club.changing(code) as day:
        check_staff(day, guest)
        if order.do in _FOR_HOSTS_ALONE and guest.id not in day.hosts:
            raise Refused(403, "Only the host can do that.")
        if (
            isinstance(order, ForTables | ForSeat)
            and order.table is not None
            and order.table not in day.tables
        ):
            raise Refused(404, "That table is not part of this event.")
        match order:
            case Erase():
                await _erase(club, day, order.confirm)
                return
            case ForTables(do="pin"):
                day = day.but(pinned=order.table)
            case ForTables():
                for match_id in [order.table] if order.table else day.in_play:
                    await marshalling.hold(club.tables, match_id, held=order.do == "pause")
            case ForSeat():
                await marshalling.stand_in(
                    club.tables, order.table, order.seat, standing=order.do == "stand-in"
                )
            case ForMember():
                day = await _for_member(club, day, order)
            case Setting():
                day = day.but(locked=order.on) if order.do == "lock" else day.but(free_text=order.on)
            case Worded():
                day = _worded(day, order)
            case Plain():
                day = await _plain(club, day, order)
        await club.save(day)


async def call_last_round(club: Club, day: Day) -> Day:
    """ALL-2 at every table, and the queue goes home."""
    for match_id in day.in_play:
        await marshalling.call_time(club.tables, match_id)
    return day.but(last_round=True, members=tuple(member.but(wants=None) for member in day.members))


async def _for_member(club: Club, day: Day, order: ForMember) -> Day:
    number = order.member
    ensure(0 <= number < len(day.members), "member", "there is no such member")
    match_id = day.table_of(number)
    if day.featured not in day.in_play:
        day = day.but(featured=None)  # a finished table keeps its names, so it must leave the wall
    if order.do == "rename":
        name = tidy_name(order.name) if order.name.strip() else friendly_name()
        await stored_guests.rename(club.tables.database, day.members[number].guest, name)
        for table, sitting in day.tables.items():
            if number in sitting.members:
                await marshalling.relabel(club.tables, table, sitting.members.index(number), name)
        return day.with_member(number, name=name)
    day = await tournaments.drop_out(club, day, number)
    if order.do == "drop-out":
        return day
    if match_id:
        await marshalling.unseat(club.tables, match_id, day.tables[match_id].members.index(number))
    return day.with_member(number, removed=True, wants=None)


def _worded(day: Day, order: Worded) -> Day:
    if order.do == "announce":
        return day.but(
            announcement=order.text.strip() and tidy_text(order.text, "text", LONGEST_ANNOUNCEMENT)
        )
    if order.do == "address":
        return day.but(address=tidy_text(order.text, "text", 100))
    ensure(
        order.text in day.games and GAMES[order.text].about.seats[0] == 2,
        "text",
        "must be one of the event's games",
    )
    if day.tournament and tournaments.unfinished(day, day.tournament):
        raise Refused(409, "A tournament is still being played.")
    return day.but(tournament=Tournament(game=order.text))


async def _plain(club: Club, day: Day, order: Plain) -> Day:
    if order.do == "start-tournament":
        return tournaments.starting(day)
    if order.do == "dismiss-helpers":
        return day.but(helpers=(), helper_invite=secrets.token_urlsafe(16))
    day = await call_last_round(club, day)
    if order.do == "last-round":
        return day
    for match_id in day.in_play:
        await marshalling.score_now(club.tables, match_id)
    return (await with_results(club, day)).but(closed=True)


async def _erase(club: Club, day: Day, confirm: str) -> None:
    if not day.closed:
        raise Refused(409, "Close the event first.")
    ensure(confirm.strip().upper() == day.code, "confirm", f"type the event's code, {day.code}")
    guests = {member.guest for member in day.members}
    for match_id in day.tables:
        guests |= {guest for held in (await club.tables.current(match_id)).guests.values() for guest in held}
    for other in club.days.values():
        if other.code != day.code:
            guests -= {*other.hosts, *other.helpers, *(member.guest for member in other.members)}
    erased = await stored.erase(club.tables.database, day.code, day.tables.keys(), guests - {*day.hosts})
    club.tables.forget(erased)
    del club.days[day.code]
    await club.tables.wire.send("event", [day.code])
