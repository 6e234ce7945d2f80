"""Signing devices in and out. A device that was a guest brings that guest's games with it."""

import secrets
from dataclasses import replace
from typing import NamedTuple

from app.club.club import Club, check_not_banned
from app.matches.seating import people_changes
from app.people.names import stand_in_name
from app.people.person import Person, device_row, set_name
from app.refusals import NotFound, NotNow
from app.store.queries import devices as stored
from app.store.queries import matches as stored_matches
from app.store.queries import personal_data
from games.kit.text import msg

MOST_DEVICES = 50  # past this the oldest is signed out, since a changing address leaves dead ones behind


class Device(NamedTuple):
    id: str
    label: str
    created_at: float


async def devices_of(club: Club, person: Person) -> list[Device]:
    return [Device(**row) for row in await stored.of_person(club.database, person.id)]


def check_can_sign_in(club: Club, person: Person, before: Person | None) -> None:
    """`before` is who the device has been until now."""
    check_not_banned(person)
    if before and before.id != person.id and club.demo_days.day_of(before):
        raise NotNow(msg("This device has a place at a demo day. Sign in once that has closed."))


async def sign_in(club: Club, person: Person, before: Person | None, label: str) -> tuple[Person, str]:
    """Gives them on their new device, and its token."""
    check_can_sign_in(club, person, before)
    if before and before.id != person.id and not (before.member or before.role):
        await _bring_games(club, before, person)
    person, token = replace(person, device=secrets.token_hex(8)), secrets.token_urlsafe(32)
    for old in (await devices_of(club, person))[: 1 - MOST_DEVICES]:
        await stored.remove(club.database, person.id, old.id)
    await stored.add(club.database, device_row(person, token, label, club.clock()))
    return person, token


async def sign_in_by_key(club: Club, member: Person, before: Person | None, label: str) -> tuple[Person, str]:
    """The devices that were told of an owner's way-back link may all be dead, so this one is told too."""
    member, token = await sign_in(club, member, before, label)
    if await stored.any_told(club.database, member.id, "way-back"):
        await stored.set_notice(club.database, "way-back", id=member.device)
    return member, token


async def acknowledge(club: Club, person: Person) -> None:
    """For all their devices. One that an owner signed in has no notice, and so cannot do this."""
    if person.notice:
        await stored.set_notice(club.database, "", person_id=person.id, notice=person.notice)


async def come_back(club: Club, person: Person, before: Person | None, label: str) -> tuple[Person, str]:
    """On an owner's word, so their tables and their other devices are told."""
    check_can_sign_in(club, person, before)
    await stored.set_notice(club.database, "way-back", person_id=person.id)
    await people_changes.tell_of_way_back(club.matches, person.id)
    return await sign_in(club, person, before, label)


async def sign_out(club: Club, person: Person, device_id: str) -> None:
    if not person.member and [device.id for device in await devices_of(club, person)] == [device_id]:
        raise NotNow(msg("You have no key, so you could never come back. Keep your name first."))
    if not await stored.remove(club.database, person.id, device_id):
        raise NotFound(msg("That device is not signed in."))
    await club.note_signed_out(person.id)


async def _bring_games(club: Club, guest: Person, person: Person) -> None:
    """A demo day's tables stay with the guest that it knows, so that erasing it still finds them."""
    moved = []
    async for match in people_changes.matches_of(club.matches, guest.id):
        if not club.demo_days.day_holding(match.id):
            await people_changes.hand_over(club.matches, match.id, guest.id, person.id)
            moved.append(match.id)
    await personal_data.move_writings(club.database, guest.id, person.id)
    if not await stored_matches.of_person(club.database, guest.id):
        await set_name(club.database, guest.id, stand_in_name(guest.id))
    await club.note_rewritten(moved)
