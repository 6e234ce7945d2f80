"""A rematch is a waiting table that names the match it follows. The offer is that table's state."""

import hashlib

from app.matches.commands.submit import check_finished, seat_for
from app.matches.match import Match
from app.matches.seating.opening import Sitters, open_seated, seated, with_computers
from app.matches.seating.renaming import own_seat
from app.matches.steps import ClosedBeforePlay, SeatsChanged
from app.matches.storage.matches import Matches
from app.matches.table_state import Sitter
from app.people.names import Name, told_apart
from app.people.person import Person
from app.refusals import NotNow
from app.store.queries import matches as stored
from games.kit.ruleset import Outcome
from games.kit.text import msg


async def latest_rematch(matches: Matches, match: Match) -> Match | None:
    """Unless it was withdrawn or declined."""
    return await _still_on(matches, await stored.rematches(matches.database, match.id))


async def ask_for_rematch(matches: Matches, match: Match, person: Person | None) -> Match:
    """Everyone moves one seat round. The first to ask opens the table, and the others join it."""
    seat_for(match, person)
    check_finished(match)
    assert person, "only a guest has a seat"

    def sit(waiting: Match, now: float) -> list[Match]:
        if waiting.seats_of(person):
            return []
        sitters = _with_guest(waiting.table.sitters, match, person)
        if waiting.status != "waiting" or sitters == waiting.table.sitters:
            raise NotNow(msg("The rematch has gone ahead without you. Open a new table instead."))
        return seated(waiting, sitters, now)

    earlier = await stored.rematches(matches.database, match.id)
    rematch = await _still_on(matches, earlier) or await _open(matches, match, person, attempt=len(earlier))
    return await matches.change(rematch.id, sit)


async def decline_rematch(matches: Matches, match: Match, person: Person | None) -> None:
    """The table stays open while it still has someone to wait for, or several people at it."""
    seat_for(match, person)

    def decline(waiting: Match, now: float) -> list[Match]:
        seats = seats_awaiting(waiting, match, person)
        if not seats:
            return []
        table = waiting.table.but(not_coming=(*waiting.table.not_coming, *seats))
        empty = {seat for seat, sitter in enumerate(table.sitters) if sitter is None}
        if empty - set(table.not_coming) or len({people[0] for people in waiting.people.values()}) > 1:
            return [waiting.after(SeatsChanged(type="leave"), table, now)]
        outcome = Outcome(winners=(), cause="rematch-declined")
        return [waiting.after(ClosedBeforePlay(), table.finished(outcome), now)]

    if rematch := await latest_rematch(matches, match):
        await matches.change(rematch.id, decline)


def seats_awaiting(rematch: Match, match: Match, person: Person | None) -> list[int]:
    """The guest's seats at the rematch, while they have yet to answer."""
    if rematch.status != "waiting" or rematch.seats_of(person):
        return []
    seats = [next_seat(match, seat) for seat in match.seats_of(person)]
    return [
        seat for seat in seats if not rematch.table.sitters[seat] and seat not in rematch.table.not_coming
    ]


async def _still_on(matches: Matches, match_ids: list[str]) -> Match | None:
    rematch = await matches.current(match_ids[-1]) if match_ids else None
    return None if rematch is None or rematch.closed_unplayed else rematch


async def _open(matches: Matches, match: Match, person: Person, attempt: int) -> Match:
    # Two people who ask at once get one table. A watch link does not lead to it, as the invite is private.
    match_id = hashlib.sha256(f"rematch:{match.invite}:{attempt}".encode()).hexdigest()[:16]
    computers = {
        next_seat(match, seat): level for seat, level in match.computers.items() if seat not in match.people
    }
    options = match.options.but(
        game_options=match.options.game_options | dict(match.game.swapping_sides(match.position)),
        challenge=None,
    )
    sitters = _with_guest(with_computers([None] * options.seats, computers), match, person)
    return await open_seated(matches, match.game, options, sitters, match_id, rematch_of=match.id)


def _with_guest(sitters: Sitters, match: Match, person: Person) -> Sitters:
    filled = list(sitters)
    for seat in match.seats_of(person):
        sitter = match.table.sitters[seat]
        if sitter and not filled[next_seat(match, seat)]:
            name = told_apart(name_now(match, seat, person), [other.name for other in filled if other])
            filled[next_seat(match, seat)] = Sitter(name=name, person=sitter.person, others=sitter.others)
    return tuple(filled)


def name_now(match: Match, seat: int, person: Person) -> Name:
    """A finished match keeps its names, but the guest may have changed theirs since."""
    return person.name if seat == own_seat(match, person) else match.sitter(seat).name


def next_seat(match: Match, seat: int) -> int:
    return (seat - 1) % match.options.seats
