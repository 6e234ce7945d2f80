"""What happens at a person's tables when they sign in as someone else, come back, or go for good."""

from collections.abc import AsyncIterator
from contextlib import suppress

from app.matches.commands.host_controls import resign_for
from app.matches.match import Match
from app.matches.seating.joining import leave
from app.matches.steps import SeatsChanged
from app.matches.storage.matches import Matches
from app.matches.storage.past_names import replace_person
from app.matches.table_events import TableEvent
from app.people.names import Name
from app.refusals import Refused
from app.store.queries import matches as stored
from app.store.queries import personal_data
from games.kit.refusal import IllegalAction


async def matches_of(matches: Matches, person_id: str, *, unfinished: bool = False) -> AsyncIterator[Match]:
    for row in await stored.of_person(matches.database, person_id):
        if not (unfinished and row["status"] == "over"):
            try:
                match = await matches.current(row["id"])
            except Refused:  # it cannot be read, or has just been deleted
                continue
            yield match


async def hand_over(matches: Matches, match_id: str, from_id: str, to_id: str) -> None:
    """Unless the other has a seat there already."""

    def swapped(person: str | None) -> str | None:
        return to_id if person == from_id else person

    def move(match: Match, now: float) -> list[Match]:
        if match.status == "over" or _seats_held(match, to_id):
            return []
        table = match.table
        for seat in _seats_held(match, from_id):
            sitter = match.sitter(seat)
            table = table.changing(
                seat, person=swapped(sitter.person), others=tuple(map(swapped, sitter.others))
            )
        return [match.after(SeatsChanged(type="join"), table, now)]

    if not _seats_held(await matches.current(match_id), to_id):
        match = await matches.change(match_id, move)
        if not (_seats_held(match, to_id) and _seats_held(match, from_id)):  # they may just have joined it
            await replace_person(matches.database, match_id, from_id, to_id)
            await personal_data.move_seats(matches.database, match_id, from_id, to_id)


async def tell_of_way_back(matches: Matches, person_id: str) -> None:
    """An owner could use the link themselves, so the other players are always told."""

    def tell(match: Match, now: float) -> list[Match]:
        events = [TableEvent(what="way-back", seat=seat) for seat in _seats_held(match, person_id)[:1]]
        step = SeatsChanged(type="join")
        return [] if match.status == "over" else [match.after(step, match.table, now, events=events)]

    async for match in matches_of(matches, person_id, unfinished=True):
        await matches.change(match.id, tell)


async def give_up_everywhere(matches: Matches, person_id: str) -> None:
    """So that nobody is left waiting for them."""

    def leave_before_play(match: Match, now: float) -> list[Match]:
        own = _own_seats(match, person_id)
        return [leave(match, own[0], None, now)] if own and match.status == "waiting" else []

    async for unfinished in matches_of(matches, person_id, unfinished=True):
        match = await matches.change(unfinished.id, leave_before_play)
        for seat in _own_seats(match, person_id):
            with suppress(IllegalAction):  # they had resigned already
                await resign_for(matches, match.id, seat)


async def rename_in_play(matches: Matches, person_id: str, name: Name) -> None:
    """Every seat of theirs in a game that goes on without them."""

    def rename(match: Match, now: float) -> list[Match]:
        table = match.table
        for seat in _own_seats(match, person_id):
            table = table.changing(seat, name=name, figures=())
        return [] if match.status == "over" else [match.after(SeatsChanged(type="rename"), table, now)]

    async for match in matches_of(matches, person_id, unfinished=True):
        await matches.change(match.id, rename)


async def forget_figure_names(matches: Matches, person_id: str) -> None:
    """In the games that are still being played."""

    def forget(match: Match, now: float) -> list[Match]:
        table = match.table
        for seat in _seats_held(match, person_id):
            table = table.changing(seat, figures=())
        unchanged = match.status == "over" or table == match.table
        return [] if unchanged else [match.after(SeatsChanged(type="rename"), table, now)]

    async for match in matches_of(matches, person_id, unfinished=True):
        await matches.change(match.id, forget)


def _seats_held(match: Match, person_id: str) -> list[int]:
    return [seat for seat, people in match.people.items() if person_id in people]


def _own_seats(match: Match, person_id: str) -> list[int]:
    """Not those that they were only let into."""
    return [seat for seat, people in match.people.items() if people[0] == person_id]
