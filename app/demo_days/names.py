"""What people at an event are called. No two members' names can be taken for each other."""

from collections.abc import Mapping

from app.demo_days.demo_day import DemoDay, Visitor
from app.demo_days.registry import DemoDays
from app.matches.commands import host_controls
from app.matches.storage.past_names import replace_names
from app.people.names import Name, made_up_name, stand_in_name, told_apart
from app.people.person import Person, set_name
from app.refusals import Forbidden, NotNow
from games.kit.text import msg

MOST_TYPED = 50  # names remembered for one browser


def is_taken(day: DemoDay, name: Name, asker: int | None = None) -> bool:
    return day.names_taken.get(name.look, asker) != asker


def free_name(day: DemoDay) -> Name:
    """A made-up one that no member has."""
    while True:
        name = made_up_name()
        if not is_taken(day, name):
            return name


def name_on_joining(day: DemoDay, person: Person) -> Name:
    if day.free_text and person.name.typed:
        return told_apart(person.name, [member.name for member in day.members])
    name = stand_in_name(person.id, person.name)
    return free_name(day) if is_taken(day, name) else name


def noting_name(day: DemoDay, person_id: str, name: Name) -> DemoDay:
    """So that a typed name can be found again, wherever it has gone."""
    visitor = day.visitors.get(person_id) or Visitor(since=day.opened_at, came_as=None)
    if not name.typed or name in visitor.typed:
        return day
    noted = visitor.but(typed=(*visitor.typed, name)[-MOST_TYPED:])
    return day.but(visitors=day.visitors | {person_id: noted})


async def choose_name(demo_days: DemoDays, code: str, person: Person, name: Name) -> None:
    """A visitor's own choice, which holds in every browser that has their place."""
    async with demo_days.changing(code) as day:
        day, number = day.with_visitor(person, demo_days.clock()), day.number_of(person)
        if number is None:
            await demo_days.save(noting_name(day, person.id, name))
            return
        member = day.members[number]
        if name == member.name:
            return
        if (member.given_name or member.removed) and name.typed:
            raise Forbidden(msg("The host has asked you to use a made-up name. Press New name to roll one."))
        _check_free(day, number, name)
        await demo_days.save(await _renamed(demo_days, day, number, name))


async def give_name(demo_days: DemoDays, day: DemoDay, number: int, name: Name | None) -> DemoDay:
    """The host's choice, or a made-up one. The names that it replaces are no longer shown anywhere."""
    member = day.members[number]
    if name:
        _check_free(day, number, name)
    elif member.name == member.given_name and not member.name.typed:
        return day
    else:
        name = free_name(day)
    day = await _renamed_throughout(demo_days, day, {number: name})
    return day.with_member(number, given_name=name)


async def take_back_typed_names(demo_days: DemoDays, day: DemoDay) -> DemoDay:
    """Even a member whose name is now a made-up one may have a typed one at a finished table."""
    names, planned = {}, day
    for number, member in enumerate(day.members):
        if member.name.typed:
            names[number] = free_name(planned)
            planned = planned.with_member(number, name=names[number])
        elif _typed_for(day, number):
            names[number] = member.name
    return await _renamed_throughout(demo_days, day, names)


def _check_free(day: DemoDay, number: int, name: Name) -> None:
    if is_taken(day, name, number):
        raise NotNow(msg("Someone here already has that name. Choose another."))


def _typed_for(day: DemoDay, number: int) -> set[Name]:
    visitors = [day.visitors[person] for person in day.members[number].people if person in day.visitors]
    return {name for visitor in visitors for name in visitor.typed}


async def _renamed(demo_days: DemoDays, day: DemoDay, number: int, name: Name) -> DemoDay:
    for person in day.members[number].people:
        await set_name(demo_days.database, person, name)
        day = noting_name(day, person, name)
    for match_id in day.tables_with(number):
        seat = day.tables[match_id].members.index(number)
        await host_controls.relabel(demo_days.matches, match_id, seat, name)
    return day.with_member(number, name=name)


async def _renamed_throughout(demo_days: DemoDays, day: DemoDay, names: Mapping[int, Name]) -> DemoDay:
    """In chat, finished games and replays too."""
    renames = {
        (person, old): name
        for number, name in names.items()
        for person in day.members[number].people
        for old in {day.members[number].name, *_typed_for(day, number)} - {name}
    }
    for number, name in names.items():
        day = await _renamed(demo_days, day, number, name)
    theirs = [match_id for match_id, sitting in day.tables.items() if names.keys() & set(sitting.members)]
    changed = await replace_names(demo_days.database, renames, theirs, since=day.opened_at)
    for match_id in changed & day.tables.keys():
        day = day.with_table(match_id, edition=day.tables[match_id].edition + 1)
    return day
