"""New tables that grow out of a finished one: a rematch, and playing on from any moment."""

import hashlib

from app.matches.guests import Guest
from app.matches.match import Match
from app.matches.refusals import Refused
from app.matches.seating import open_seated, seated, with_computers
from app.matches.submit import seat_for
from app.matches.table import Sitter
from app.matches.tables import Tables
from app.matches.terms import read_terms
from app.store.database import Conflict
from games.kit.model import Malformed
from games.kit.styles import Level

LOOK_BACK = 3  # steps; in some games a turn cannot be joined in the middle


def rematch_id(match_id: str) -> str:
    """It follows from the match's own, so that two people who ask at once get one table."""
    return hashlib.sha256(f"rematch:{match_id}".encode()).hexdigest()[:16]


async def rematch(tables: Tables, match: Match, guest: Guest | None) -> Match:
    """Everyone moves one seat round. The first to ask opens the table, and the others join it."""
    mine = match.shared_with(seat_for(match, guest))
    _check_finished(match)
    old = match.table
    # They may have been renamed since. A shared device or a second browser keeps the seats' own names.
    if guest and [match.guests[seat][0] for seat in mine] == [guest.id]:
        old = old.changing(mine[0], name=guest.name)

    def round_one(seat: int) -> int:
        return (seat - 1) % match.terms.seats

    def with_me(sitters: tuple[Sitter | None, ...]) -> tuple[Sitter | None, ...]:
        coming = {
            round_one(seat): sitter.but(computer=None, time_outs=0)
            for seat in mine
            if (sitter := old.sitters[seat])
        }
        return tuple(sitter or coming.get(seat) for seat, sitter in enumerate(sitters))

    def sit(waiting: Match) -> list[Match]:
        if waiting.seats_of(guest):
            return []
        if waiting.status != "waiting" or with_me(waiting.table.sitters) == waiting.table.sitters:
            raise Refused(
                409, "The rematch has gone ahead without you, or was called off. Open a new table instead."
            )
        return seated(waiting, with_me(waiting.table.sitters))

    sequel = rematch_id(match.id)
    computers = {
        round_one(seat): level for seat, level in match.computers.items() if seat not in match.guests
    }
    terms = match.terms.but(options=match.terms.options | dict(match.game.swapping_sides(match.position)))
    try:
        return await open_seated(
            tables, match.game, terms, with_me(with_computers([None] * terms.seats, computers)), sequel
        )
    except Conflict:
        return await tables.change(sequel, sit)


async def play_on(tables: Tables, match: Match, guest: Guest, seq: int) -> Match:
    """Against the computer, from the asker's own seat, or else as whoever was to act."""
    _check_finished(match)
    for step in range(min(seq, match.seq), max(-1, min(seq, match.seq) - LOOK_BACK), -1):
        then = await tables.at(match.id, step)
        if not then.prompts:
            continue
        try:
            terms = read_terms(match.game, match.terms.seats, match.terms.options, then.position.as_json())
        except Malformed:
            continue
        own = [seat for seat in match.seats_of(guest) if seat not in then.position.resigned]
        seat = own[0] if own else min(then.prompts)
        levels: dict[int, Level] = {
            other: match.computers.get(other, "easy") for other in range(terms.seats) if other != seat
        }
        return await open_seated(
            tables,
            match.game,
            terms,
            with_computers([Sitter(name=guest.name, guest=guest.id)] * terms.seats, levels),
        )
    raise Refused(409, "Play cannot start from that moment. Pick one after the set-up and before the end.")


def _check_finished(match: Match) -> None:
    if match.status != "over" or match.position is None or match.terms.lesson:
        raise Refused(409, "That is for a game that has been played to its end.")
