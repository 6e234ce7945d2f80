"""What lets a newcomer in: a table's invite or code, a demo day's code, or an owner's invitation."""

from dataclasses import replace

from app.club.club import Club, DoorShut
from app.demo_days.demo_day import DemoDay
from app.matches.seating import joining
from app.people import links
from app.people.codes import LENGTH, Guesser, tidy_code
from app.people.person import Person
from app.refusals import NotFound
from app.store.queries import matches as stored_matches
from app.store.queries import people as stored
from games.kit.text import msg

USED_UP = msg("This link has been used already, or has run out. Ask for a new one.")


async def day_with(club: Club, guesser: Guesser, code: str) -> DemoDay | None:
    day = club.demo_days.days.get(tidy_code(code))
    await guesser.judge(right=day is not None)
    return day


async def check_invite(club: Club, guesser: Guesser, invite: str) -> None:
    """A table's invite or code, or a demo day's code. A table's lets people in only while it has a seat."""
    code = tidy_code(invite)
    if code in club.demo_days.days:
        day = await day_with(club, guesser, code)
        works = day is not None and not day.closed
    elif len(code) == LENGTH:
        works = await stored_matches.with_code(club.database, code) is not None
        await guesser.judge(right=works)
    else:
        try:
            works = (await joining.find_invite(club.matches, invite)).status == "waiting"
        except NotFound:
            works = False
    if not works:
        raise DoorShut(msg("That invitation lets nobody in. Its table may be full."))


async def check_link(club: Club, purpose: links.Purpose, token: str) -> links.Link:
    if link := await links.find_link(club.database, purpose, token, club.clock()):
        return link
    raise NotFound(USED_UP)


async def use_link(club: Club, purpose: links.Purpose, token: str) -> links.Link:
    if link := await links.use_link(club.database, purpose, token, club.clock()):
        return link
    raise NotFound(USED_UP)


async def vouch_for(club: Club, person: Person, token: str) -> Person:
    await use_link(club, "invitation", token)
    await stored.change(club.database, person.id, vouched=True)
    return replace(person, vouched=True)


async def make_owner(club: Club, person: Person, token: str) -> Person:
    await use_link(club, "owner", token)
    await stored.change(club.database, person.id, role="owner")
    return replace(person, role="owner")
