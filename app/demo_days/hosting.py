"""Carrying out orders. Each is checked here, reaches that event's tables alone, and is safe to repeat."""

import secrets

from app.demo_days import names, places, tournaments
from app.demo_days.demo_day import DemoDay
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
from app.demo_days.registry import DemoDays
from app.demo_days.results.noting import with_results
from app.demo_days.results.unfinished_games import score_now
from app.matches.commands import host_controls
from app.people.names import Name, read_name
from app.people.person import Person
from app.people.typed_text import optional_text, tidy_text
from app.refusals import Forbidden, Invalid, NotFound, NotNow
from games.kit.model import ensure
from games.kit.text import ENGLISH, msg
from games.registry import GAMES

LONGEST_ANNOUNCEMENT = 140
_FOR_HOSTS_ALONE = ("free-text", "close", "dismiss-helpers", "erase")


def check_staff(day: DemoDay, person: Person | None) -> None:
    if day.is_staff(person):
        return
    if person and person.id in day.dismissed:
        raise Forbidden(msg("The host has dismissed the helpers. To help again, ask for the new link."))
    raise Forbidden(msg("Only this event's host and helpers can do that."))


def check_closing_time(at: float | None, now: float) -> None:
    if at is not None and at <= now:
        raise Invalid(msg("That closing time has already passed."))


async def give_order(demo_days: DemoDays, code: str, person: Person, order: Order) -> None:
    try:
        async with demo_days.changing(code) as day:
            _check_allowed(day, person, order)
            if isinstance(order, Erase):
                await erase(demo_days, day, order.confirm)
            else:
                await demo_days.save(await _carried_out(demo_days, day, order))
    except NotFound:
        already_erased = isinstance(order, Erase) and await demo_days.receipt_for(code, person)
        if not already_erased:
            raise


async def call_last_round(demo_days: DemoDays, day: DemoDay) -> DemoDay:
    """ALL-2 at every table, and the queue goes home."""
    for match_id in day.in_play:
        await host_controls.call_time(demo_days.matches, match_id)
    for number in day.queue:
        day = day.with_member(number, wants=None)
    return tournaments.ending_with_this_round(day).but(last_round=True)


def _check_allowed(day: DemoDay, person: Person, order: Order) -> None:
    check_staff(day, person)
    if order.do in _FOR_HOSTS_ALONE and person.id not in day.hosts:
        raise Forbidden(msg("Only the host can do that."))
    if isinstance(order, ForTables | ForSeat) and order.table is not None and order.table not in day.tables:
        raise NotFound(msg("That table is not part of this event."))


async def _carried_out(
    demo_days: DemoDays,
    day: DemoDay,
    order: ForTables | ForSeat | ForMember | Setting | Worded | ClosingTime | DismissHelpers | Plain,
) -> DemoDay:
    match order:
        case ForTables():
            return await _for_tables(demo_days, day, order)
        case ForSeat():
            await host_controls.stand_in(
                demo_days.matches, order.table, order.seat, standing=order.do == "stand-in"
            )
            return day
        case ForMember():
            return await _for_member(demo_days, day, order)
        case Setting():
            return await _setting(demo_days, day, order)
        case Worded():
            return _worded(day, order)
        case ClosingTime():
            return _closing_time(day, order, demo_days.clock())
        case DismissHelpers():
            return _without_helpers(day, order)
        case Plain():
            return await _plain(demo_days, day, order)


async def _for_tables(demo_days: DemoDays, day: DemoDay, order: ForTables) -> DemoDay:
    if order.do == "pin":
        return day.but(pinned=order.table)
    if order.do == "call-time":
        ensure(order.table, "table", msg("name the table"))
        await host_controls.call_time(demo_days.matches, order.table or "")
        return day
    for match_id in [order.table] if order.table else day.in_play:
        await host_controls.hold(demo_days.matches, match_id, held=order.do == "pause")
    return day if order.table or day.closed else day.but(paused=order.do == "pause")


async def _for_member(demo_days: DemoDays, day: DemoDay, order: ForMember) -> DemoDay:
    ensure(0 <= order.member < len(day.members), "member", msg("there is no such member"))
    match order.do:
        case "rename":
            return await names.give_name(demo_days, day, order.member, _new_name(order.name))
        case "remove":
            return await places.remove(demo_days, day, order.member)
        case "readmit":
            return await places.readmit(demo_days, day, order.member)
        case "drop-out":
            return await tournaments.drop_out(demo_days, day, order.member)


async def _setting(demo_days: DemoDays, day: DemoDay, order: Setting) -> DemoDay:
    if order.do == "lock":
        return day.but(locked=order.on)
    if day.free_text and not order.on:
        day = await names.take_back_typed_names(demo_days, day)
    return day.but(free_text=order.on)


def _worded(day: DemoDay, order: Worded) -> DemoDay:
    if order.do == "announce":
        text = optional_text(order.text, "text", LONGEST_ANNOUNCEMENT)
        if text == day.announcement:
            return day
        return day.but(announcement=text, announcements=day.announcements + 1)
    if order.do == "address":
        return day.but(address=tidy_text(order.text, "text", 100))
    ensure(
        order.text in day.games and GAMES[order.text].about.seats[0] == 2,
        "text",
        msg("must be one of the event's games"),
    )
    return tournaments.taking_entries(day, order.text)


def _closing_time(day: DemoDay, order: ClosingTime, now: float) -> DemoDay:
    if day.last_round:
        raise NotNow(msg("The last round has already been called."))
    check_closing_time(order.at, now)
    utc_offset = day.utc_offset if order.utc_offset is None else order.utc_offset
    return tournaments.fitted_to_closing(day.but(closes_at=order.at, utc_offset=utc_offset), now)


def _without_helpers(day: DemoDay, order: DismissHelpers) -> DemoDay:
    if order.invite not in (None, day.helper_invite):
        return day
    dismissed = tuple(dict.fromkeys((*day.dismissed, *day.helpers)))
    return day.but(helpers=(), dismissed=dismissed, helper_invite=secrets.token_urlsafe(16))


async def _plain(demo_days: DemoDays, day: DemoDay, order: Plain) -> DemoDay:
    if order.do == "start-tournament":
        return await tournaments.starting(demo_days, day)
    if day.closed:
        return day
    day = await call_last_round(demo_days, day)
    if order.do == "last-round":
        return day
    for match_id in day.in_play:
        await score_now(demo_days.matches, match_id)
    return (await with_results(demo_days, day, day.in_play)).but(closed_at=demo_days.clock(), paused=False)


def _new_name(typed: str) -> Name | None:
    return read_name(typed, ENGLISH) if typed.strip() else None
