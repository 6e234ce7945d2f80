"""Becoming a member, and finding one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.club.club import Club
from app.demo_days.places import SIT_OUT
from app.matches.seating import renaming
from app.people import members
from app.people.names import LONGEST, read_name, usual_name_in_row
from app.people.person import Person, person_in_row
from app.people.typed_text import skeleton, tidy_text
from app.refusals import Forbidden, NotFound, NotNow
from app.store.queries import people as stored
from games.kit.text import Language, msg


def may_join(club: Club, person: Person | None) -> bool:
    """An owner can keep the club closed to those who come to its demo days."""
    if club.visitors_may_join or (person and (person.vouched or person.role)):
        return True
    visiting = person and any(person.id in day.visitors for day in club.demo_days.days.values())
    return not visiting and not club.demo_days.day_visited(person)


async def keep_name(club: Club, person: Person, typed: str, language: Language) -> tuple[Person, str]:
    """Gives them under that name, and their key."""
    name, day = read_name(typed, language), club.demo_days.day_of(person)
    if not may_join(club, person):
        raise Forbidden(msg("Visitors to a demo day need an owner's invitation to join this club."))
    if name.typed and club.demo_days.guarding(person):
        raise Forbidden(msg("Only made-up names can be used at this event."))
    if day and (place := day.member_of(person)):
        if place.removed:
            raise Forbidden(SIT_OUT)
        if name != place.name:
            raise NotNow(msg("During a demo day you can keep only the name that you have there."))
    if person.muted and name != person.name:
        raise Forbidden(msg("An owner of this club has stopped you from typing names."))
    key = await members.keep_name(club.database, person, name)
    return await renaming.rename(club.matches, replace(person, member=True), name), key


def is_guarded(club: Club, person: Person | None) -> bool:
    """Whether a demo day keeps them from what members have typed."""
    return bool(club.demo_days.guarding(person)) and not belongs(person)


def check_not_guarded(club: Club, person: Person | None) -> None:
    """The club's pages are full of typed names, and lead to tables with typed chat."""
    if is_guarded(club, person):
        raise Forbidden(msg("During the demo day, the club's pages are for its members."))


def belongs(person: Person | None) -> bool:
    """An owner or an organiser need not have kept their name."""
    return person is not None and bool(person.member or person.role)


def check_member(person: Person | None) -> Person:
    if person is None or not belongs(person):
        raise Forbidden(msg("That is for the club's members. Keep your name to become one."))
    return person


async def every_member(club: Club) -> list[Person]:
    return list(map(_under_kept_name, await stored.members(club.database)))


async def member_named(club: Club, typed: str) -> Person:
    return await _member(club, reserved_name=skeleton(tidy_text(typed, "name", LONGEST)))


async def member_with_id(club: Club, person_id: str) -> Person:
    return await _member(club, id=person_id)


async def _member(club: Club, **columns: str) -> Person:
    for row in await stored.matching(club.database, banned=False, **columns):
        if row["key_hash"]:
            return _under_kept_name(row)
    raise NotFound(msg("The club has no such member."))


def _under_kept_name(row: Mapping[Any, Any]) -> Person:
    return replace(person_in_row(row), name=usual_name_in_row(row))
