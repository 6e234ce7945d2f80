"""Becoming a member."""

from app.club.club import Club
from app.matches.seating import renaming
from app.people import members
from app.people.names import read_name
from app.people.person import Person
from app.refusals import Forbidden, NotNow
from games.kit.text import Language, msg


async def keep_name(club: Club, person: Person, typed: str, language: Language) -> tuple[Person, str]:
    """Gives them under that name, and their key."""
    name = read_name(typed, language)
    if club.demo_days.day_of(person) or club.demo_days.guarding(person):
        raise NotNow(msg("A name cannot be kept during a demo day. Come back once it has closed."))
    if person.muted and name != person.name:
        raise Forbidden(msg("An owner of this club has stopped you from typing names."))
    key = await members.keep_name(club.database, person, name)
    return await renaming.rename(club.matches, person, name), key
