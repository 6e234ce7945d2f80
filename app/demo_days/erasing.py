"""Erasing all that was made under an event, and nothing that was not."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from app.demo_days.demo_day import LINGERING, Day, Receipt, Visitor
from app.demo_days.registry import Club
from app.matches.storage.past_names import replace_names
from app.people.names import is_friendly, stand_in_name
from app.refusals import Refused
from app.store import erasing as stored
from app.store import people as stored_guests
from app.store.database import Conflict
from games.kit.model import ensure

TRIES = 3


@dataclass(frozen=True)
class _Person:
    name: str
    stay: tuple[float, float] | None  # what they made in this time was made under the event
    typed: frozenset[str]  # their names from the event
    name_afterwards: str

    def was_there(self, at: float) -> bool:
        return self.stay is not None and self.stay[0] <= at <= self.stay[1]


async def erase(club: Club, day: Day, confirm: str) -> None:
    if day.closed_at is None:
        raise Refused(409, "Close the event first.")
    ensure(confirm.strip().upper() == day.code, "confirm", f"type the event's code, {day.code}")
    for _ in range(TRIES):
        with suppress(Conflict):
            await _erase(club, day, await _people(club, day, day.closed_at))
            await club.drop(day.code)
            await club.tables.database.scrub()
            return
    raise Refused(409, "Some of the event's guests are still opening tables. Try again in a moment.")


async def _erase(club: Club, day: Day, people: Mapping[str, _Person]) -> None:
    database = club.tables.database
    other_days = [other for other in club.days.values() if other.code != day.code]
    seats = await stored.seats_beside(database, people.keys())
    remarks = await stored.remarks_of(database, people.keys())

    holders: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    made_there = set(day.tables)
    for seat in sorted(seats, key=lambda seat: seat["created_at"]):
        holders[seat["match_id"]][seat["seat"]].add(seat["guest_id"])
        person = people.get(seat["guest_id"])
        if person and (person.was_there(seat["created_at"]) or seat["rematch_of"] in made_there):
            made_there.add(seat["match_id"])
    made_there -= {match_id for other in other_days for match_id in other.tables}
    took_part = {guest for guest, person in people.items() if person.stay}
    shared = {one for one in made_there if not all(held & took_part for held in holders[one].values())}
    shared -= day.tables.keys()
    match_ids = day.tables.keys() | (made_there - shared)

    said_there = {
        one["id"]: one["match_id"] for one in remarks if people[one["guest_id"]].was_there(one["at"])
    }
    kept_remarks = [one for one in remarks if one["id"] not in said_there]
    with_history = {row["guest_id"] for row in (*seats, *kept_remarks) if row["match_id"] not in match_ids}
    guests = people.keys() - set(day.hosts)
    elsewhere = guests & {guest for other in other_days for guest in _enrolled(other)}
    going = guests - with_history - elsewhere

    renames: dict[tuple[str, str], str] = {}
    for guest in people.keys() - going:
        person = people[guest]
        renames |= {(guest, name): person.name_afterwards for name in person.typed}
        if person.name in person.typed:
            await stored_guests.rename(database, guest, person.name_afterwards)
    reworded = await replace_names(database, renames, holders.keys() - match_ids, since=day.opened_at)

    receipt = Receipt(
        hosts=day.hosts,
        changed=tuple({*match_ids, *reworded, *said_there.values()}),
        games=len(match_ids),
        guests=len(going),
        shared_games=len(shared),
        guests_with_history=len(guests & with_history - elsewhere),
        guests_elsewhere=len(elsewhere),
    )
    await stored.erase(
        database,
        day.code,
        receipt.model_dump_json(),
        match_ids=match_ids,
        remark_ids=said_there.keys(),
        guest_ids=going,
    )


async def _people(club: Club, day: Day, closed_at: float) -> dict[str, _Person]:
    """Anyone can open an event, so someone from before it who only looked in loses nothing of their own."""
    database, whole_server = club.tables.database, day.whole_server or club.whole_server
    guests = {*day.visitors, *day.dismissed, *_enrolled(day)}
    guests |= await stored.guests_at(database, day.tables.keys())
    if whole_server:
        guests |= await stored.guests_active(database, day.opened_at, closed_at)
    members = {device for member in day.members for device in member.devices}

    people = {}
    for row in await stored.guests_among(database, guests):
        guest, name = row["id"], row["name"]
        visitor = day.visitors.get(guest) or Visitor(since=day.opened_at, came_as=name)
        typed, before = set(visitor.typed), visitor.came_as
        stay: tuple[float, float] | None = None
        if row["created_at"] >= day.opened_at:
            stay = (day.opened_at, closed_at + LINGERING)
            if not is_friendly(before):
                typed, before = typed | {before}, ""
        elif whole_server:
            stay = (day.opened_at, closed_at)
        elif guest in members:
            stay = (visitor.since, closed_at)
        afterwards = before or stand_in_name(guest, "")
        people[guest] = _Person(name, stay, frozenset(typed - {afterwards}), afterwards)
    return people


def _enrolled(day: Day) -> set[str]:
    return {*day.hosts, *day.helpers, *(device for member in day.members for device in member.devices)}
