"""Members, their devices and their data, and becoming an owner."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.api.people import Named, NewGuest, naming_the_field
from app.club import devices, invitations, joining, personal_data
from app.demo_days import moderation
from app.http.addresses import address_of
from app.http.dependencies import (
    AnId,
    Anyone,
    KnownPerson,
    TheServices,
    device_label,
    ones_own_data,
    outside_the_door,
)
from app.languages import READER
from app.people import members
from app.people.person import Person
from games.kit.model import Model

router = APIRouter(tags=["Members"])


class Wanted(Model):
    name: str


class Key(Model):
    key: str = Field(max_length=200)


class LinkToken(Model):
    token: str = Field(
        max_length=200, description="The last segment of the link that `trestle owner` prints."
    )


class NewMember(Named):
    key: str


class DeviceListing(BaseModel):
    id: str
    label: str
    created_at: float
    current: bool


@router.post("/members")
async def keep_my_name(services: TheServices, person: KnownPerson, body: Wanted) -> NewMember:
    """409 if a member has it. The key is shown only this once."""
    with naming_the_field():
        member, key = await joining.keep_name(services.club, person, body.name, READER.get())
    return NewMember(id=member.id, name=READER.get()(member.name.shown), key=key)


@router.post("/me/key")
async def replace_my_key(services: TheServices, person: KnownPerson) -> Key:
    """The old one stops working. Devices stay signed in."""
    return Key(key=await members.replace_key(services.database, person))


@router.post("/devices")
@outside_the_door
async def sign_in(services: TheServices, request: Request, before: Anyone, body: Key) -> NewGuest:
    """401 for a wrong key. Send a guest's token with it, and that guest's games come along."""
    member = await members.member_with_key(
        services.database, services.club.limits, address_of(request), body.key
    )
    return _holding(*await devices.sign_in_by_key(services.club, member, before, device_label(request)))


@router.get("/devices")
async def my_devices(services: TheServices, person: KnownPerson) -> list[DeviceListing]:
    found = await devices.devices_of(services.club, person)
    return [DeviceListing(**device._asdict(), current=device.id == person.device) for device in found]


@router.delete("/devices/{device_id}", status_code=204)
async def sign_out(services: TheServices, person: KnownPerson, device_id: AnId) -> None:
    await devices.sign_out(services.club, person, device_id)


@router.get("/me/data")
@ones_own_data
async def download_my_data(services: TheServices, person: KnownPerson) -> dict[str, Any]:
    return await personal_data.data_of(services.club, person, READER.get())


@router.delete("/me", status_code=204)
@ones_own_data
async def erase_me(services: TheServices, person: KnownPerson) -> None:
    """Resigns your unfinished games. Opponents keep theirs, without your name."""
    await personal_data.erase(services.club, person)


@router.post("/owner")
@outside_the_door
async def become_an_owner(
    services: TheServices, request: Request, caller: Anyone, body: LinkToken
) -> NewGuest:
    """Makes the caller an owner, or a new guest if no token is sent. It passes any door."""
    club = services.club
    await invitations.check_link(club, "owner", body.token)
    if caller:
        person, token = await devices.sign_in(club, caller, None, device_label(request))
    else:
        person, token = await moderation.new_person(services.demo_days, None, READER.get())
    return _holding(await invitations.make_owner(club, person, body.token), token)


def _holding(person: Person, token: str) -> NewGuest:
    return NewGuest(id=person.id, name=READER.get()(person.name.shown), token=token)
