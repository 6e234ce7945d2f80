"""All that the server holds about one person: giving it to them, and erasing it."""

from typing import Any

from app.chat.phrases import PHRASES
from app.club.challenges import decline_all
from app.club.club import Club
from app.club.devices import devices_of
from app.club.leagues.playing import withdraw_from_all
from app.demo_days import places
from app.demo_days.demo_day import DemoDay
from app.matches.seating import people_changes
from app.matches.storage.past_names import replace_every_name
from app.people.names import FORMER_PLAYER, name_columns, name_in_row
from app.people.person import Person
from app.store.queries import leagues as stored_leagues
from app.store.queries import matches as stored_matches
from app.store.queries import moderation as stored_moderation
from app.store.queries import personal_data as stored
from app.store.queries import ratings as stored_ratings
from app.store.queries import scenarios as stored_scenarios
from games.kit.text import Language


async def data_of(club: Club, person: Person, language: Language) -> dict[str, Any]:
    database = club.database
    await club.ladders.settle()
    return {
        "id": person.id,
        "name": language(person.name.shown),
        "member": person.member,
        "role": person.role or None,
        "muted": person.muted,
        "devices": [device._asdict() for device in await devices_of(club, person)],
        "matches": list(map(dict, await stored_matches.of_person(database, person.id))),
        "results": list(map(dict, await stored.results_of(database, person.id))),
        "ratings": {
            row["game"]: row["rating"] for row in await stored_ratings.of_person(database, person.id)
        },
        "leagues": [
            {"name": row["name"], "game": row["game"], "withdrawn": row["withdrawn"]}
            for row in await stored_leagues.entered_by(database, person.id)
        ],
        "remarks": [
            {
                "match_id": row["match_id"],
                "text": row["text"] or language(PHRASES[row["phrase"]]),
                "at": row["at"],
            }
            for row in await stored.remarks_of(database, person.id)
        ],
        "scenarios": [row["body"] for row in await stored_scenarios.of_person(database, person.id)],
        "blocked": [
            language(name_in_row(row).shown)
            for row in await stored_moderation.blocked_by(database, person.id)
        ],
    }


async def erase(club: Club, person: Person) -> None:
    """Opponents keep their games. The person goes last, so that an erase that fails can be asked again."""
    await leave_everything(club, person)
    for code in [day.code for day in club.demo_days.days.values() if _knows(day, person)]:
        async with club.demo_days.changing(code) as day:
            await club.demo_days.save(_without_name(day, person))
    await people_changes.rename_in_play(club.matches, person.id, FORMER_PLAYER)
    match_ids = {row["id"] for row in await stored_matches.of_person(club.database, person.id)}
    match_ids |= {one for day in club.demo_days.days.values() if _knows(day, person) for one in day.tables}
    await replace_every_name(club.database, person.id, FORMER_PLAYER, match_ids)
    match_ids |= await stored.erase(club.database, person.id, name_columns(FORMER_PLAYER))
    await club.note_rewritten(match_ids)
    await club.note_signed_out(person.id)
    await club.note_changed()
    await club.database.scrub()


async def leave_everything(club: Club, person: Person) -> None:
    await people_changes.give_up_everywhere(club.matches, person.id)
    await withdraw_from_all(club, person)
    await decline_all(club, person)
    if joined := club.demo_days.day_of(person):
        async with club.demo_days.changing(joined.code) as day:
            if (number := day.number_of(person)) is not None:
                await club.demo_days.save(await places.remove(club.demo_days, day, number))


def _knows(day: DemoDay, person: Person) -> bool:
    return person.id in day.visitors or day.number_of(person) is not None


def _without_name(day: DemoDay, person: Person) -> DemoDay:
    if (number := day.number_of(person)) is not None:
        day = day.with_member(number, name=FORMER_PLAYER, given_name=None)
    if visitor := day.visitors.get(person.id):
        day = day.but(visitors=day.visitors | {person.id: visitor.but(came_as=None, typed=())})
    return day
