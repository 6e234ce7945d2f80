"""A member's place: moving a device into it, losing it, and regaining it."""

from app.demo_days import tournaments
from app.demo_days.demo_day import DemoDay
from app.demo_days.names import noting_name
from app.demo_days.registry import DemoDays
from app.demo_days.results.noting import with_results
from app.matches.commands import host_controls
from app.matches.seating.seat_links import MOST_HOLDERS
from app.people.codes import Guesser, tidy_code
from app.people.person import Person, set_name
from app.refusals import Forbidden, NotFound
from games.kit.text import msg

SIT_OUT = msg("The host has asked you to sit this one out.")


async def come_back(demo_days: DemoDays, code: str, guesser: Guesser, person: Person, typed: str) -> DemoDay:
    """This browser joins the member's others. Any place that it held keeps its results and its code."""
    async with demo_days.changing(code) as day:
        codes = [member.code if not member.removed else None for member in day.members]
        await guesser.judge(right=tidy_code(typed) in codes)
        if tidy_code(typed) not in codes:
            raise NotFound(msg("Nobody here has that code. The host can look yours up."))
        number, held = codes.index(tidy_code(typed)), day.number_of(person)
        if held == number:
            return day
        if held is not None:
            day = await _without_person(demo_days, day, held, person.id)
        member = day.members[number]
        if len(member.people) >= MOST_HOLDERS:
            day = await _without_person(demo_days, day, number, member.people[0])
        day = noting_name(day.with_visitor(person, demo_days.clock()), person.id, member.name)
        await set_name(demo_days.database, person.id, member.name)
        day = day.with_member(number, people=(*day.members[number].people, person.id))
        return await demo_days.save(await _step_in(demo_days, day, number))


async def remove(demo_days: DemoDays, day: DemoDay, number: int) -> DemoDay:
    return (await _step_out(demo_days, day, number)).with_member(number, removed=True)


async def readmit(demo_days: DemoDays, day: DemoDay, number: int) -> DemoDay:
    return await _step_in(demo_days, day.with_member(number, removed=False), number)


async def _without_person(demo_days: DemoDays, day: DemoDay, number: int, person_id: str) -> DemoDay:
    member = day.members[number]
    if member.removed:
        raise Forbidden(SIT_OUT)
    others = tuple(other for other in member.people if other != person_id)
    if not others:
        day = await _step_out(demo_days, day, number)
    elif match_id := day.table_of(number):
        await host_controls.shut_out(
            demo_days.matches, match_id, day.tables[match_id].members.index(number), person_id
        )
    return day.with_member(number, people=others)


async def _step_out(demo_days: DemoDays, day: DemoDay, number: int) -> DemoDay:
    """Nobody is left waiting for them."""
    day = await tournaments.drop_out(demo_days, day, number, away=True)
    if match_id := day.table_of(number):
        await host_controls.unseat(demo_days.matches, match_id, day.tables[match_id].members.index(number))
    return (await with_results(demo_days, day, day.tables_with(number))).with_member(number, wants=None)


async def _step_in(demo_days: DemoDays, day: DemoDay, number: int) -> DemoDay:
    """They have their seat in every browser, if its game is still going."""
    member = day.members[number]
    if not member.people:
        return day
    for match_id, sitting in day.in_play.items():
        if number in sitting.members and (seat := sitting.members.index(number)) not in sitting.left:
            await host_controls.let_in(demo_days.matches, match_id, seat, member.name, member.people)
    return tournaments.returning(await with_results(demo_days, day, day.tables_with(number)), number)
