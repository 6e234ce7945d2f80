"""What people at an event are called. No two members' names can be taken for each other."""

import time
from collections.abc import Mapping

from app.demo_days.demo_day import Day, Visitor
from app.demo_days.registry import Club
from app.matches.commands import host_controls
from app.matches.storage.past_names import replace_names
from app.people.names import friendly_name, is_friendly, looks_like, stand_in_name, tidy_name, told_apart
from app.people.person import Guest
from app.refusals import Refused
from app.store import people as stored_guests

MOST_TYPED = 50  # names remembered for one browser


def is_taken(day: Day, name: str, asker: int | None = None) -> bool:
    return any(looks_like(name, member.name) for number, member in enumerate(day.members) if number != asker)


def made_up_name(day: Day) -> str:
    while is_taken(day, name := friendly_name()):
        pass
    return name


def name_on_joining(day: Day, guest: Guest) -> str:
    if day.free_text and not is_friendly(guest.name):
        return told_apart(guest.name, [member.name for member in day.members])
    name = stand_in_name(guest.id, guest.name)
    return made_up_name(day) if is_taken(day, name) else name


def noting_name(day: Day, guest_id: str, name: str) -> Day:
    """So that a typed name can be found again, wherever it has gone."""
    visitor = day.visitors.get(guest_id) or Visitor(since=day.opened_at, came_as="")
    if is_friendly(name) or name in visitor.typed:
        return day
    noted = visitor.but(typed=(*visitor.typed, name)[-MOST_TYPED:])
    return day.but(visitors=day.visitors | {guest_id: noted})


async def choose_name(club: Club, code: str, guest: Guest, name: str) -> None:
    """A visitor's own choice, which holds on all their devices."""
    async with club.changing(code) as day:
        day, number = day.with_visitor(guest, time.time()), day.number_of(guest)
        if number is None:
            await club.save(noting_name(day, guest.id, name))
            return
        member = day.members[number]
        if name == member.name:
            return
        if (member.given_name or member.removed) and not is_friendly(name):
            raise Refused(403, "The host has asked you to use a made-up name. Press New name to roll one.")
        _check_free(day, number, name)
        await club.save(await _renamed(club, day, number, name))


async def give_name(club: Club, day: Day, number: int, typed: str) -> Day:
    """The host's choice, or a made-up one. The names that it replaces are no longer shown anywhere."""
    member = day.members[number]
    if typed.strip():
        name = tidy_name(typed)
        _check_free(day, number, name)
    elif member.name == member.given_name and is_friendly(member.name):
        return day
    else:
        name = made_up_name(day)
    day = await _renamed_throughout(club, day, {number: name})
    return day.with_member(number, given_name=name)


async def take_back_typed_names(club: Club, day: Day) -> Day:
    """Even a member whose name is now a made-up one may have a typed one at a finished table."""
    names, planned = {}, day
    for number, member in enumerate(day.members):
        if not is_friendly(member.name):
            names[number] = made_up_name(planned)
            planned = planned.with_member(number, name=names[number])
        elif _typed_for(day, number):
            names[number] = member.name
    return await _renamed_throughout(club, day, names)


def _check_free(day: Day, number: int, name: str) -> None:
    if is_taken(day, name, number):
        raise Refused(409, "Someone here already has that name. Choose another.")


def _typed_for(day: Day, number: int) -> set[str]:
    visitors = [day.visitors[device] for device in day.members[number].devices if device in day.visitors]
    return {name for visitor in visitors for name in visitor.typed}


async def _renamed(club: Club, day: Day, number: int, name: str) -> Day:
    for device in day.members[number].devices:
        await stored_guests.rename(club.tables.database, device, name)
        day = noting_name(day, device, name)
    for match_id, sitting in day.in_play.items():
        if number in sitting.members:
            await host_controls.relabel(club.tables, match_id, sitting.members.index(number), name)
    return day.with_member(number, name=name)


async def _renamed_throughout(club: Club, day: Day, names: Mapping[int, str]) -> Day:
    """In chat, finished games and replays too."""
    renames = {
        (device, old): name
        for number, name in names.items()
        for device in day.members[number].devices
        for old in {day.members[number].name, *_typed_for(day, number)} - {name}
    }
    for number, name in names.items():
        day = await _renamed(club, day, number, name)
    theirs = [match_id for match_id, sitting in day.tables.items() if names.keys() & set(sitting.members)]
    changed = await replace_names(club.tables.database, renames, theirs, since=day.opened_at)
    for match_id in changed & day.tables.keys():
        day = day.with_table(match_id, edition=day.tables[match_id].edition + 1)
    return day
