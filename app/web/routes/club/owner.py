"""The owner's page."""

import re
import shutil
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query
from starlette.responses import Response

from app.chat.phrases import PHRASES
from app.club import owning, personal_data
from app.http.addresses import shared_base
from app.http.dependencies import AnId, Anyone, TheServices
from app.http.parameters import RemarkId, Typed
from app.people.links import Purpose, make_link
from app.people.person import Person, Role, person_in_row
from app.refusals import NotFound
from app.settings import Door
from app.store.queries import matches as stored_matches
from app.store.queries import moderation as stored
from app.store.queries import people as stored_people
from app.web.render.table_cards import view_for
from app.web.visit import ThisVisit, Visit
from games.kit.text import msg

PEOPLE_SHOWN, TABLES_SHOWN = 30, 12
Ticked = Annotated[bool, Form()]


async def _owner(person: Anyone) -> Person:
    return owning.check_owner(person)


Owner = Annotated[Person, Depends(_owner)]


async def _subject(services: TheServices, _owner: Owner, person_id: AnId) -> Person:
    return await owning.find_person(services.club, person_id)


Subject = Annotated[Person, Depends(_subject)]
router = APIRouter(prefix="/manage", dependencies=[Depends(_owner)])


@router.get("")
async def overview(
    visit: ThisVisit, search: Annotated[str, Query(max_length=80, pattern=r"^[^\x00]*$")] = ""
) -> Response:
    services, database = visit.services, visit.services.database
    people = await stored_people.newest(database, search.strip(), PEOPLE_SHOWN)
    newest = await services.matches.several(await stored_matches.newest(database, TABLES_SHOWN))
    folder = services.settings.data_dir.expanduser()
    return visit.page(
        "club/manage/page.html",
        door_is_fixed=services.settings.door is not None,
        reported=await services.chat.reported(),
        phrases=PHRASES,
        search=search,
        people=list(map(person_in_row, people)),
        everyone=await stored_people.count(database),
        tables={match_id: match and view_for(match, None) for match_id, match in newest.items()},
        address=shared_base(visit.request, services),
        writable=await database.can_be_written(),
        by_status=await stored_matches.count_by_status(database),
        free_megabytes=shutil.disk_usage(folder).free // 10**6 if folder.exists() else None,
        backups=services.backups,
        backup_failure=await services.backups.last_failure(),
    )


@router.post("/club")
async def change_club(
    visit: ThisVisit,
    name: Typed = "",
    motto: Typed = "",
    door: Annotated[Door | None, Form()] = None,
    visitors_may_join: Annotated[list[bool] | None, Form()] = None,
) -> Response:
    club = visit.services.club
    await club.set_name(name)
    await club.set_motto(motto)
    if visitors_may_join:
        await club.set_visitors_may_join(allowed=visitors_may_join[-1])
    # The usual door is not stored, so that sharing the server later still shuts it.
    if door and door != club.door:
        await club.set_door(door)
    return visit.go_to("/manage")


@router.post("/invitation")
async def invite(visit: ThisVisit) -> Response:
    return await _one_use_link(visit, "invitation", "/invitation")


@router.post("/backup")
async def back_up_now(visit: ThisVisit) -> Response:
    await visit.services.backups.make()
    return visit.refresh()


@router.post("/remarks/{remark_id}")
async def judge_report(visit: ThisVisit, remark_id: RemarkId, remove: Ticked = False) -> Response:
    if remove:
        await owning.remove_remark(visit.services.club, remark_id)
    else:
        await stored.dismiss_report(visit.services.database, remark_id)
    return visit.refresh()


@router.post("/delete-table")
async def delete_table(visit: ThisVisit, table: Typed = "") -> Response:
    """By its id, or its link."""
    if not (found := re.search(r"(?:^|/tables/)([0-9a-f]{16})\b", table.strip())):
        raise NotFound(msg("That is not a table's link. Copy the address of the table's page."))
    await owning.delete_table(visit.services.club, found[1])
    return visit.refresh()


@router.post("/void/{match_id}")
async def void_game(visit: ThisVisit, match_id: str, on: Ticked) -> Response:
    await owning.set_void(visit.services.club, match_id, void=on)
    return visit.refresh()


@router.post("/ladders")
async def rebuild_ladders(visit: ThisVisit) -> Response:
    await visit.services.club.ladders.rebuild()
    return visit.go_to("/club#ladder")


@router.get("/people/{person_id}")
async def one_person(visit: ThisVisit, subject: Subject) -> Response:
    return visit.page("club/manage/person.html", subject=subject)


@router.post("/people/{person_id}/name")
async def rename(visit: ThisVisit, subject: Subject, name: Typed = "") -> Response:
    await owning.rename(visit.services.club, subject, name, visit.language)
    return visit.refresh()


@router.post("/people/{person_id}/mute")
async def mute(visit: ThisVisit, subject: Subject, on: Ticked) -> Response:
    await owning.set_muted(visit.services.club, subject, muted=on)
    return visit.refresh()


@router.post("/people/{person_id}/ban")
async def ban(visit: ThisVisit, owner: Owner, subject: Subject, on: Ticked) -> Response:
    await owning.set_banned(visit.services.club, owner, subject, banned=on)
    return visit.refresh()


@router.post("/people/{person_id}/role")
async def give_role(
    visit: ThisVisit, owner: Owner, subject: Subject, role: Annotated[Role, Form()] = ""
) -> Response:
    await owning.set_role(visit.services.club, owner, subject, role)
    return visit.refresh()


@router.post("/people/{person_id}/way-back")
async def way_back(visit: ThisVisit, subject: Subject) -> Response:
    return await _one_use_link(visit, "way-back", "/link/way-back", subject.id)


@router.post("/people/{person_id}/key")
async def issue_key(visit: ThisVisit, subject: Subject) -> Response:
    key = await owning.issue_key(visit.services.club, subject)
    return visit.page("club/key.html", key=key, member=subject, own=False)


@router.post("/people/{person_id}/erase")
async def erase(visit: ThisVisit, owner: Owner, subject: Subject) -> Response:
    owning.check_someone_else(owner, subject)
    await personal_data.erase(visit.services.club, subject)
    return visit.go_to("/manage")


async def _one_use_link(visit: Visit, purpose: Purpose, path: str, person_id: str | None = None) -> Response:
    token = await make_link(visit.services.database, purpose, visit.services.clock(), person_id)
    link = f"{shared_base(visit.request, visit.services)}{path}/{token}"
    return visit.page("club/one-use-link.html", link=link, purpose=purpose)
