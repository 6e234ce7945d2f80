"""Ways in: a key, and links that work once. A link does nothing until its button is pressed."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from starlette.responses import Response

from app.club import devices, invitations, owning
from app.http.dependencies import ID, device_label, outside_the_door
from app.http.parameters import Typed
from app.people import members
from app.people.person import Person
from app.store.queries import devices as stored_devices
from app.web.visit import ThisVisit, Visit

router = APIRouter()
SigningIn = Literal["device", "way-back"]


@router.get("/sign-in")
@outside_the_door
async def sign_in_form(visit: ThisVisit, erased: bool = False) -> Response:
    return visit.page("club/door/sign-in.html", erased=erased and visit.person is None)


@router.post("/sign-in")
@outside_the_door
async def sign_in(visit: ThisVisit, key: Typed = "") -> Response:
    club = visit.services.club
    member = await members.member_with_key(club.database, club.limits, visit.address, key)
    if not _is(visit, member):
        await _become(visit, member, devices.sign_in_by_key)
    return visit.go_to("/mine")


@router.get("/link/{purpose}/{token}")
@outside_the_door
async def offer_sign_in(visit: ThisVisit, purpose: SigningIn, token: str) -> Response:
    return visit.page("club/door/link.html", purpose=purpose, linked=await _linked(visit, purpose, token))


@router.post("/link/{purpose}/{token}")
@outside_the_door
async def sign_in_by_link(visit: ThisVisit, purpose: SigningIn, token: str) -> Response:
    club, person = visit.services.club, await _linked(visit, purpose, token)
    if not _is(visit, person):
        devices.check_can_sign_in(club, person, visit.person)  # before the link is used up
        await invitations.use_link(club, purpose, token)
        await _become(visit, person, devices.come_back if purpose == "way-back" else devices.sign_in)
    return visit.go_to("/mine")


@router.get("/invitation/{token}")
@outside_the_door
async def offer_welcome(visit: ThisVisit, token: str) -> Response:
    await invitations.check_link(visit.services.club, "invitation", token)
    return visit.page("club/door/invitation.html", token=token, name=visit.name)


@router.post("/invitation/{token}")
@outside_the_door
async def accept_welcome(visit: ThisVisit, token: str, name: Typed = "") -> Response:
    await invitations.check_link(visit.services.club, "invitation", token)
    await invitations.vouch_for(visit.services.club, await visit.past_the_door(name), token)
    return visit.go_to("/")


@router.get("/owner/{token}")
@outside_the_door
async def offer_ownership(visit: ThisVisit, token: str) -> Response:
    await invitations.check_link(visit.services.club, "owner", token)
    others = [owner for owner in await owning.owners(visit.services.club) if not _is(visit, owner)]
    return visit.page("club/door/owner-link.html", token=token, name=visit.name, owners=others)


@router.post("/owner/{token}")
@outside_the_door
async def take_ownership(
    visit: ThisVisit, token: str, name: Typed = "", returning: Annotated[str, Form(pattern=ID)] = ""
) -> Response:
    """`returning` is an owner who has lost their cookie."""
    club = visit.services.club
    await invitations.check_link(club, "owner", token)
    if returning:
        owner = owning.check_owner(await owning.find_person(club, returning))
        devices.check_can_sign_in(club, owner, visit.person)
        await invitations.use_link(club, "owner", token)
        await _become(visit, owner, devices.come_back)
    else:
        await invitations.make_owner(club, await visit.past_the_door(name), token)
    return visit.go_to("/")


async def _become(
    visit: Visit, person: Person, signing_in: Callable[..., Awaitable[tuple[Person, str]]]
) -> None:
    """The browser's old token is about to be overwritten, and its turn alerts must go with it."""
    club, before = visit.services.club, visit.person
    visit.become(*await signing_in(club, person, before, device_label(visit.request)))
    if before:
        await stored_devices.remove(club.database, before.id, before.device)
        await club.note_signed_out(before.id)


async def _linked(visit: Visit, purpose: SigningIn, token: str) -> Person:
    link = await invitations.check_link(visit.services.club, purpose, token)
    return await owning.find_person(visit.services.club, link.person_id)


def _is(visit: Visit, person: Person) -> bool:
    return visit.person is not None and visit.person.id == person.id
