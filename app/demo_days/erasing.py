"""Erasing all that was made under an event, and nothing that was not."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from app.demo_days.demo_day import LINGERING, DemoDay, Receipt, Visitor
from app.demo_days.registry import DemoDays
from app.matches.storage.past_names import replace_names
from app.people.codes import tidy_code
from app.people.names import Name, name_from_english, name_in_row, stand_in_name
from app.people.person import set_name
from app.refusals import NotNow
from app.store.database import Conflict
from app.store.queries import erasing as stored
from games.kit.model import ensure
from games.kit.text import msg

TRIES = 3


@dataclass(frozen=True)
class _Attendee:
    name: Name
    stay: tuple[float, float] | None  # what they made in this time was made under the event
    typed: frozenset[Name]  # their names from the event
    name_afterwards: Name
    in_the_club: bool  # a member, say, which outlasts the event

    def was_there(self, at: float) -> bool:
        return self.stay is not None and self.stay[0] <= at <= self.stay[1]


async def erase(demo_days: DemoDays, day: DemoDay, confirm: str) -> None:
    if day.closed_at is None:
        raise NotNow(msg("Close the event first."))
    ensure(tidy_code(confirm) == day.code, "confirm", msg("type the event's code, {code}", code=day.code))
    for _ in range(TRIES):
        with suppress(Conflict):
            await _erase(demo_days, day, await _attendees(demo_days, day, day.closed_at))
            await demo_days.drop(day.code)
            await demo_days.database.scrub()
            return
    raise NotNow(msg("Some of the event's guests are still opening tables. Try again in a moment."))


async def _erase(demo_days: DemoDays, day: DemoDay, attendees: Mapping[str, _Attendee]) -> None:
    database = demo_days.database
    other_days = [other for other in demo_days.days.values() if other.code != day.code]
    seats = await stored.seats_beside(database, attendees.keys())
    remarks = await stored.remarks_of(database, attendees.keys())

    holders: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    made_there = set(day.tables)
    for seat in sorted(seats, key=lambda seat: seat["created_at"]):
        holders[seat["match_id"]][seat["seat"]].add(seat["person_id"])
        attendee = attendees.get(seat["person_id"])
        if attendee and (attendee.was_there(seat["created_at"]) or seat["rematch_of"] in made_there):
            made_there.add(seat["match_id"])
    made_there -= {match_id for other in other_days for match_id in other.tables}
    made_there -= {seat["match_id"] for seat in seats if seat["counts_in_the_club"]}
    took_part = {person for person, attendee in attendees.items() if attendee.stay}
    shared = {one for one in made_there if not all(held & took_part for held in holders[one].values())}
    shared -= day.tables.keys()
    match_ids = day.tables.keys() | (made_there - shared)

    said_there = {
        one["id"]: one["match_id"] for one in remarks if attendees[one["person_id"]].was_there(one["at"])
    }
    kept_remarks = [one for one in remarks if one["id"] not in said_there]
    with_history = {row["person_id"] for row in (*seats, *kept_remarks) if row["match_id"] not in match_ids}
    people = {person for person, attendee in attendees.items() if not attendee.in_the_club} - set(day.hosts)
    elsewhere = people & {person for other in other_days for person in _enrolled(other)}
    going = people - with_history - elsewhere

    renames: dict[tuple[str, Name], Name] = {}
    for person in attendees.keys() - going:
        attendee = attendees[person]
        renames |= {(person, name): attendee.name_afterwards for name in attendee.typed}
        if attendee.name in attendee.typed:
            await set_name(database, person, attendee.name_afterwards)
    reworded = await replace_names(database, renames, holders.keys() - match_ids, since=day.opened_at)

    written = await stored.unsaved_scenarios_of(database, attendees.keys())
    receipt = Receipt(
        hosts=day.hosts,
        changed=tuple({*match_ids, *reworded, *said_there.values()}),
        games=len(match_ids),
        guests=len(going),
        shared_games=len(shared),
        guests_with_history=len(people & with_history - elsewhere),
        members=sum(one.in_the_club for person, one in attendees.items() if person not in day.hosts),
        guests_elsewhere=len(elsewhere),
    )
    await stored.erase(
        database,
        day.code,
        receipt.model_dump_json(),
        match_ids=match_ids,
        remark_ids=said_there.keys(),
        scenario_ids=[
            one["id"] for one in written if attendees[one["author_id"]].was_there(one["created_at"])
        ],
        person_ids=going,
    )


async def _attendees(demo_days: DemoDays, day: DemoDay, closed_at: float) -> dict[str, _Attendee]:
    """Anyone can open an event, so someone from before it who only looked in loses nothing of their own."""
    database, whole_server = demo_days.database, day.whole_server or demo_days.whole_server
    people = {*day.visitors, *day.dismissed, *_enrolled(day)}
    people |= await stored.people_at(database, day.tables.keys())
    if whole_server:
        people |= await stored.people_active(database, day.opened_at, closed_at)
    members = {person for member in day.members for person in member.people}

    attendees = {}
    for row in await stored.people_among(database, people):
        person, name = row["id"], name_in_row(row)
        visitor = day.visitors.get(person) or Visitor(since=day.opened_at, came_as=name)
        typed, before = set(visitor.typed), visitor.came_as
        stay: tuple[float, float] | None = None
        opened_at = min(day.opened_at, visitor.since)  # in format 1, the opening is an estimate
        if row["created_at"] >= opened_at:
            stay = (opened_at, closed_at + LINGERING)
            if before and before.typed:
                typed, before = typed | {before}, None
        elif whole_server:
            stay = (day.opened_at, closed_at)
        elif person in members:
            stay = (visitor.since, closed_at)
        afterwards = (
            name_from_english(row["kept_name"]) if row["kept_name"] else before or stand_in_name(person)
        )
        in_the_club = bool(row["role"] or row["key_hash"] or row["vouched"])
        attendees[person] = _Attendee(name, stay, frozenset(typed - {afterwards}), afterwards, in_the_club)
    return attendees


def _enrolled(day: DemoDay) -> set[str]:
    return {*day.hosts, *day.helpers, *(person for member in day.members for person in member.people)}
