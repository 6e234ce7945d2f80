"""A rematch is a waiting table that names the match it follows. The offer is that table's state."""

import hashlib

from app.matches.commands.submit import check_finished, seat_for
from app.matches.match import Match
from app.matches.seating.seats import Sitters, open_seated, own_seat, seated, with_computers
from app.matches.storage.service import Tables
from app.matches.table_state import Sitter
from app.people.names import told_apart
from app.people.person import Guest
from app.refusals import Refused
from app.store import matches as stored
from games.kit.ruleset import Outcome


async def latest_rematch(tables: Tables, match: Match) -> Match | None:
    """Unless it was withdrawn or declined."""
    return await _still_on(tables, await stored.rematches(tables.database, match.id))


async def ask_for_rematch(tables: Tables, match: Match, guest: Guest | None) -> Match:
    """Everyone moves one seat round. The first to ask opens the table, and the others join it."""
    seat_for(match, guest)
    check_finished(match)
    assert guest, "only a guest has a seat"

    def sit(waiting: Match) -> list[Match]:
        if waiting.seats_of(guest):
            return []
        sitters = _with_guest(waiting.table.sitters, match, guest)
        if waiting.status != "waiting" or sitters == waiting.table.sitters:
            raise Refused(409, "The rematch has gone ahead without you. Open a new table instead.")
        return seated(waiting, sitters)

    earlier = await stored.rematches(tables.database, match.id)
    rematch = await _still_on(tables, earlier) or await _open(tables, match, guest, attempt=len(earlier))
    return await tables.change(rematch.id, sit)


async def decline_rematch(tables: Tables, match: Match, guest: Guest | None) -> None:
    """The table stays open while it still has someone to wait for, or several people at it."""
    seat_for(match, guest)

    def decline(waiting: Match) -> list[Match]:
        seats = seats_awaiting(waiting, match, guest)
        if not seats:
            return []
        table = waiting.table.but(not_coming=(*waiting.table.not_coming, *seats))
        empty = {seat for seat, sitter in enumerate(table.sitters) if sitter is None}
        if empty - set(table.not_coming) or len({guests[0] for guests in waiting.guests.values()}) > 1:
            return [waiting.after({"type": "leave"}, table)]
        outcome = Outcome(winners=(), reason="The rematch was declined.")
        return [waiting.after({"type": "close"}, table.finished(outcome))]

    if rematch := await latest_rematch(tables, match):
        await tables.change(rematch.id, decline)


def seats_awaiting(rematch: Match, match: Match, guest: Guest | None) -> list[int]:
    """The guest's seats at the rematch, while they have yet to answer."""
    if rematch.status != "waiting" or rematch.seats_of(guest):
        return []
    seats = [_next_seat(match, seat) for seat in match.seats_of(guest)]
    return [
        seat for seat in seats if not rematch.table.sitters[seat] and seat not in rematch.table.not_coming
    ]


async def _still_on(tables: Tables, match_ids: list[str]) -> Match | None:
    rematch = await tables.current(match_ids[-1]) if match_ids else None
    return None if rematch is None or rematch.closed_unplayed else rematch


async def _open(tables: Tables, match: Match, guest: Guest, attempt: int) -> Match:
    # The id follows from the match's own, so that two people who ask at once get one table.
    match_id = hashlib.sha256(f"rematch:{match.id}:{attempt}".encode()).hexdigest()[:16]
    computers = {
        _next_seat(match, seat): level for seat, level in match.computers.items() if seat not in match.guests
    }
    terms = match.terms.but(options=match.terms.options | dict(match.game.swapping_sides(match.position)))
    sitters = _with_guest(with_computers([None] * terms.seats, computers), match, guest)
    return await open_seated(tables, match.game, terms, sitters, match_id, rematch_of=match.id)


def _with_guest(sitters: Sitters, match: Match, guest: Guest) -> Sitters:
    filled = list(sitters)
    for seat in match.seats_of(guest):
        sitter = match.table.sitters[seat]
        if sitter and not filled[_next_seat(match, seat)]:
            name = guest.name if seat == own_seat(match, guest) else sitter.name  # it may have changed since
            name = told_apart(name, [other.name for other in filled if other])
            filled[_next_seat(match, seat)] = Sitter(name=name, guest=sitter.guest, others=sitter.others)
    return tuple(filled)


def _next_seat(match: Match, seat: int) -> int:
    return (seat - 1) % match.terms.seats
