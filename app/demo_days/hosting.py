"""Carrying out orders. Each is checked here, reaches that event's tables alone, and is safe to repeat."""

import secrets
import time

from app.demo_days import names, places, tournaments
from app.demo_days.demo_day import Day
from app.demo_days.erasing import erase
from app.demo_days.orders import (
    ClosingTime,
    DismissHelpers,
    Erase,
    ForMember,
    ForSeat,
    ForTables,
    Order,
    Plain,
    Setting,
    Worded,
)
from app.demo_days.queue import with_results
from app.demo_days.registry import Club
from app.matches.commands import host_controls
from app.people.names import tidy_text
from app.people.person import Guest
from app.refusals import Refused
from games.kit.model import ensure
from games.registry import GAMES

LONGEST_ANNOUNCEMENT = 140
_FOR_HOSTS_ALONE = ("free-text", "close", "dismiss-helpers", "erase")


def check_staff(day: Day, guest: Guest | None) -> None:
    if day.is_staff(guest):
        return
    if guest and guest.id in day.dismissed:
        raise Refused(403, "The host has dismissed the helpers. To help again, ask for the new link.")
    raise Refused(403, "Only this event's host and helpers can do that.")


def check_closing_time(at: float | None) -> None:
    if at is not None and at <= time.time():
        raise Refused(422, "That closing time has already passed.")


async def give_order(club: Club, code: str, guest: Guest, order: Order) -> None:
    try:
        async with club.changing(code) as day:
            _check_allowed(day, guest, order)
            if isinstance(order, Erase):
                await erase(club, day, order.confirm)
            else:
                await club.save(await _carried_out(club, day, order))
    except Refused as refusal:
        if not (isinstance(order, Erase) and refusal.status == 404 and await club.receipt_for(code, guest)):
            raise


async def call_last_round(club: Club, day: Day) -> Day:
    """ALL-2 at every table, and the queue goes home."""
    for match_id in day.in_play:
        await host_controls.call_time(club.tables, match_id)
    return day.but(last_round=True, members=tuple(member.but(wants=None) for member in day.members))


def _check_allowed(day: Day, guest: Guest, order: Order) -> None:
    check_staff(day, guest)
    if order.do in _FOR_HOSTS_ALONE and guest.id not in day.hosts:
        raise Refused(403, "Only the host can do that.")
    if isinstance(order, ForTables | ForSeat) and order.table is not None and order.table not in day.tables:
        raise Refused(404, "That table is not part of this event.")


async def _carried_out(
    club: Club,
    day: Day,
    order: ForTables | ForSeat | ForMember | Setting | Worded | ClosingTime | DismissHelpers | Plain,
) -> Day:
    match order:
        case ForTables():
            return await _for_tables(club, day, order)
        case ForSeat():
            await host_controls.stand_in(
                club.tables, order.table, order.seat, standing=order.do == "stand-in"
            )
            return day
        case ForMember():
            return await _for_member(club, day, order)
        case Setting():
            return await _setting(club, day, order)
        case Worded():
            return _worded(day, order)
        case ClosingTime():
            return _closing_time(day, order)
        case DismissHelpers():
            return _without_helpers(day, order)
        case Plain():
            return await _plain(club, day, order)


async def _for_tables(club: Club, day: Day, order: ForTables) -> Day:
    if order.do == "pin":
        return day.but(pinned=order.table)
    for match_id in [order.table] if order.table else day.in_play:
        await host_controls.hold(club.tables, match_id, held=order.do == "pause")
    return day if order.table or day.closed else day.but(paused=order.do == "pause")


async def _for_member(club: Club, day: Day, order: ForMember) -> Day:
    ensure(0 <= order.member < len(day.members), "member", "there is no such member")
    match order.do:
        case "rename":
            return await names.give_name(club, day, order.member, order.name)
        case "remove":
            return await places.remove(club, day, order.member)
        case "readmit":
            return await places.readmit(club, day, order.member)
        case "drop-out":
            return await tournaments.drop_out(club, day, order.member)


async def _setting(club: Club, day: Day, order: Setting) -> Day:
    if order.do == "lock":
        return day.but(locked=order.on)
    if day.free_text and not order.on:
        day = await names.take_back_typed_names(club, day)
    return day.but(free_text=order.on)


def _worded(day: Day, order: Worded) -> Day:
    if order.do == "announce":
        text = order.text.strip() and tidy_text(order.text, "text", LONGEST_ANNOUNCEMENT)
        if text == day.announcement:
            return day
        return day.but(announcement=text, announcements=day.announcements + 1)
    if order.do == "address":
        return day.but(address=tidy_text(order.text, "text", 100))
    ensure(
        order.text in day.games and GAMES[order.text].about.seats[0] == 2,
        "text",
        "must be one of the event's games",
    )
    return tournaments.taking_entries(day, order.text)


def _closing_time(day: Day, order: ClosingTime) -> Day:
    if day.last_round:
        raise Refused(409, "The last round has already been called.")
    check_closing_time(order.at)
    return day.but(
        closes_at=order.at, utc_offset=day.utc_offset if order.utc_offset is None else order.utc_offset
    )


def _without_helpers(day: Day, order: DismissHelpers) -> Day:
    if order.invite not in (None, day.helper_invite):
        return day
    dismissed = tuple(dict.fromkeys((*day.dismissed, *day.helpers)))
    return day.but(helpers=(), dismissed=dismissed, helper_invite=secrets.token_urlsafe(16))


async def _plain(club: Club, day: Day, order: Plain) -> Day:
    if order.do == "start-tournament":
        return tournaments.starting(day)
    if day.closed:
        return day
    day = await call_last_round(club, day)
    if order.do == "last-round":
        return day
    for match_id in day.in_play:
        await host_controls.score_now(club.tables, match_id)
    return (await with_results(club, day)).but(closed_at=time.time(), paused=False)
