"""What an owner may do about people, remarks and tables."""

from app.club import personal_data
from app.club.club import Club, may_host
from app.matches.commands.submit import check_finished
from app.matches.seating import renaming
from app.matches.seating.people_changes import forget_figure_names
from app.people import members
from app.people.names import read_name
from app.people.person import Person, Role, person_in_row, person_with
from app.refusals import Forbidden, NotFound, NotNow
from app.store.database import Conflict
from app.store.queries import devices as stored_devices
from app.store.queries import moderation as stored
from app.store.queries import people as stored_people
from games.kit.text import Language, msg


def check_owner(person: Person | None) -> Person:
    if person is None or person.role != "owner":
        raise Forbidden(msg("Only an owner of this club can do that."))
    return person


def check_may_host(person: Person | None, *, is_operator: bool) -> None:
    if not may_host(person, is_operator=is_operator):
        raise Forbidden(msg("Only this club's owners, and those whom they name, can open a demo day."))


async def owners(club: Club) -> list[Person]:
    return list(map(person_in_row, await stored_people.matching(club.database, role="owner")))


async def find_person(club: Club, person_id: str | None) -> Person:
    if person := await person_with(club.database, id=person_id):
        return person
    raise NotFound(msg("There is no such person. They may have been erased."))


async def rename(club: Club, person: Person, typed: str, language: Language) -> None:
    name = read_name(typed, language)
    await members.check_free(club.database, person, name)
    if person.member:
        await members.move_reservation(club.database, person, name)
    await renaming.rename(club.matches, person, name)
    await forget_figure_names(club.matches, person.id)
    await club.note_changed()


async def set_muted(club: Club, person: Person, *, muted: bool) -> None:
    await stored_people.change(club.database, person.id, muted=muted)


async def set_role(club: Club, owner: Person, person: Person, role: Role) -> None:
    check_someone_else(owner, person)
    await stored_people.change(club.database, person.id, role=role)


async def set_banned(club: Club, owner: Person, person: Person, *, banned: bool) -> None:
    check_someone_else(owner, person)
    await stored_people.change(club.database, person.id, banned=banned)
    if banned:
        await club.note_signed_out(person.id)
        await personal_data.leave_everything(club, person)
    await club.note_changed()


async def issue_key(club: Club, person: Person) -> str:
    key = await members.replace_key(club.database, person)
    await stored_devices.set_notice(club.database, "new-key", person_id=person.id)
    return key


async def remove_remark(club: Club, remark_id: int) -> None:
    await club.note_rewritten(await stored.delete_remark(club.database, remark_id))
    await club.database.scrub()


async def delete_table(club: Club, match_id: str) -> None:
    if await club.matches.repository.head(match_id) is None:
        raise NotFound(msg("There is no such table."))
    if club.demo_days.day_holding(match_id):
        raise NotNow(msg("That table is part of a demo day, and goes when its host erases that."))
    try:
        await stored.delete_match(club.database, match_id)
    except Conflict:
        raise NotNow(msg("Someone moved at that very moment. Try again.")) from None
    await club.note_rewritten([match_id])
    await club.note_changed()
    await club.database.scrub()


async def set_void(club: Club, match_id: str, *, void: bool) -> None:
    """A void game stays in its players' histories, but counts in no tally, rating or league."""
    check_finished(await club.matches.current(match_id))
    await stored.set_void(club.database, match_id, void=void)
    await club.ladders.settle()
    await club.note_changed()


def check_someone_else(owner: Person, person: Person) -> None:
    if owner.id == person.id:
        raise NotNow(msg("Only another owner can do that to you."))
