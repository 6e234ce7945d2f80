"""One's own page: name, key, devices and data."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from app.club import devices, joining, personal_data
from app.http.addresses import shared_base
from app.http.dependencies import AnId, KnownPerson, ones_own_data, outside_the_door
from app.http.downloads import saved_as
from app.people import members
from app.people.links import make_link
from app.people.names import name_in_row
from app.store.queries import moderation as stored
from app.web.visit import ThisVisit

router = APIRouter(prefix="/me")


@router.get("")
@ones_own_data
async def own_page(visit: ThisVisit) -> Response:
    """A guest whom the door now keeps out can still take their data, or erase it."""
    club, person = visit.services.club, visit.person
    if person is None:
        club.check_door(None)
    blocked = await stored.blocked_by(club.database, person.id) if person else []
    return visit.page(
        "club/me.html",
        name=place.name
        if (day := club.demo_days.day_of(person)) and (place := day.member_of(person))
        else visit.name,
        day=day,
        guarded=club.demo_days.guarding(person) is not None,
        may_join=joining.may_join(club, person),
        devices=await devices.devices_of(club, person) if person else [],
        blocked={row["id"]: name_in_row(row) for row in blocked},
        address_changes=visit.services.settings.share,
    )


@router.post("/keep")
async def keep_name(visit: ThisVisit, name: Annotated[str, Form()] = "") -> Response:
    club = visit.services.club
    visit.person, key = await joining.keep_name(club, await visit.as_person(), name, visit.language)
    answer = visit.page("club/key.html", key=key, member=visit.person, own=True)
    answer.headers["HX-Retarget"] = "#membership"
    return answer


@router.post("/key")
async def replace_key(visit: ThisVisit, person: KnownPerson) -> Response:
    key = await members.replace_key(visit.services.database, person)
    return visit.page("club/key.html", key=key, member=person, own=True)


@router.post("/device-link")
async def link_another_device(visit: ThisVisit, person: KnownPerson) -> Response:
    token = await make_link(visit.services.database, "device", visit.services.clock(), person.id)
    link = f"{shared_base(visit.request, visit.services)}/link/device/{token}"
    return visit.page("club/one-use-link.html", link=link, purpose="device")


@router.post("/devices/{device_id}/sign-out")
@outside_the_door
async def sign_out(visit: ThisVisit, person: KnownPerson, device_id: AnId) -> Response:
    await devices.sign_out(visit.services.club, person, device_id)
    if device_id != person.device:
        return visit.go_to("/me")
    visit.become_nobody()
    return visit.go_to("/sign-in")


@router.post("/blocks/{blocked_id}/undo")
@outside_the_door
async def unblock(visit: ThisVisit, person: KnownPerson, blocked_id: AnId) -> Response:
    await stored.unblock(visit.services.database, person.id, blocked_id)
    return visit.go_to("/me")


@router.post("/notice")
@outside_the_door
async def acknowledge(visit: ThisVisit, person: KnownPerson) -> Response:
    await devices.acknowledge(visit.services.club, person)
    return visit.refresh()


@router.get("/data.json")
@ones_own_data
async def download(visit: ThisVisit, person: KnownPerson) -> Response:
    data = await personal_data.data_of(visit.services.club, person, visit.language)
    return JSONResponse(data, headers=saved_as("trestle-data.json"))


@router.post("/erase")
@ones_own_data
async def erase(visit: ThisVisit, person: KnownPerson) -> Response:
    await personal_data.erase(visit.services.club, person)
    visit.become_nobody()
    return visit.go_to("/sign-in?erased=true")
