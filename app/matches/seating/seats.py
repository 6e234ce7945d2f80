"""Opening a table, and taking or leaving its seats."""

import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from app.http.rate_limits import check_room
from app.matches.match import Entry, Match
from app.matches.options import Terms
from app.matches.storage.service import KEY, Tables
from app.matches.table_state import Sitter, Table
from app.matches.transitions import started
from app.people.codes import Guesses, is_same, new_code, read_code
from app.people.names import tidy_name, told_apart
from app.people.person import Guest
from app.refusals import Refused, Unreadable
from app.store import matches as stored
from app.store import people as stored_guests
from app.store.database import Conflict
from games.kit.ai.styles import Level
from games.kit.model import ensure
from games.kit.ruleset import Game, Outcome

CODE_TRIES = 5
HOST = 0

Sitters = tuple[Sitter | None, ...]


async def open_table(
    tables: Tables,
    host: Guest,
    game: Game,
    terms: Terms,
    computers: Mapping[int, Level],
    here: int = 1,
    match_id: str | None = None,
) -> Match:
    """`here` is how many seats, from the first, are played on the host's device."""
    ensure(1 <= here <= terms.seats, "here", f"must be from 1 to {terms.seats}")
    for seat in computers:
        ensure(here <= seat < terms.seats, f"bots.{seat}", "that seat is taken, or there is no such seat")
    own = [Sitter(name=host.name, guest=host.id)]
    own += [
        Sitter(name=told_apart(f"Player {seat + 1}", [host.name]), guest=host.id) for seat in range(1, here)
    ]
    sitters = with_computers((*own, *[None] * (terms.seats - here)), computers)
    return await open_seated(tables, game, terms, sitters, match_id)


async def open_seated(
    tables: Tables,
    game: Game,
    terms: Terms,
    sitters: Sitters,
    match_id: str | None = None,
    rematch_of: str | None = None,
) -> Match:
    """If a table already has the given id, that one is the answer, so asking twice opens one."""
    match_id = match_id or secrets.token_hex(8)

    def opened(code: str | None) -> list[Match]:
        table = Table(sitters=sitters, keys=(0,) * terms.seats, code=code)
        entry = Entry(0, {"type": "open"}, rules=game.version, at=time.time())
        secret, invite = secrets.token_hex(32), secrets.token_urlsafe(16)
        return _starting_if_full(
            Match(match_id, game, terms, secret, invite, table, None, (entry,), rematch_of=rematch_of)
        )

    people = {sitter.guest for sitter in sitters if sitter and sitter.guest}
    if len(people) == 1:  # otherwise an event is seating them
        computers = sum(not sitter.guest for sitter in sitters if sitter)
        await check_room(tables.database, people.pop(), tables=1, computers=computers)
    codes = [] if rematch_of else [new_code() for _ in range(CODE_TRIES)]
    for code in (*codes, None):
        try:
            return await tables.open(opened(code))
        except Conflict:
            if await stored.head(tables.database, match_id) is not None:
                break
    return await tables.current(match_id)


async def find_invite(tables: Tables, invite: str) -> Match:
    match_id = await stored.invited_to(tables.database, invite) if KEY.fullmatch(invite) else None
    if match_id is None:
        raise Refused(404, "This invite leads to no table. Check that the whole link was copied.")
    return await tables.current(match_id)


async def join(tables: Tables, match_id: str, guest: Guest, invite: str) -> Match:
    def invited(match: Match) -> list[Match]:
        if not is_same(invite, match.invite):
            raise Refused(403, "That is not this table's invite.")
        return _sit(guest, match)

    return await tables.change(match_id, invited)


async def join_by_code(tables: Tables, guesses: Guesses, guest: Guest, address: str, typed: str) -> Match:
    code = read_code(typed)
    match_id = await stored.with_code(tables.database, code)
    guesses.judge(guest.id, address, right=match_id is not None)
    if match_id is None:
        raise Refused(
            404, f"No table is waiting with the code {code}. A code stops working once its seats fill."
        )
    return await tables.change(match_id, partial(_sit, guest))


async def fill_with_computers(tables: Tables, match_id: str, guest: Guest) -> Match:
    def fill(match: Match) -> list[Match]:
        if min(match.guests, default=None) not in match.seats_of(guest):
            raise Refused(403, "Only the player in the first seat can do that.")
        empty: dict[int, Level] = {
            seat: "easy" for seat, sitter in enumerate(match.table.sitters) if not sitter
        }
        return seated(match, with_computers(match.table.sitters, empty)) if match.status == "waiting" else []

    empty_seats = (await tables.current(match_id)).table.sitters.count(None)
    await check_room(tables.database, guest.id, tables=0, computers=empty_seats)
    return await tables.change(match_id, fill)


def leave(match: Match, seat: int, action_id: str | None) -> Match:
    """Resigning before play frees the seat. If it is the first that a person holds, the table closes."""
    if min(match.guests) in match.shared_with(seat):
        outcome = Outcome(winners=(), reason="The table was closed before play started.")
        return match.after({"type": "close"}, match.table.finished(outcome), seat=seat, action_id=action_id)
    return match.after({"type": "leave"}, match.table.with_sitter(seat, None))


async def rename(tables: Tables, guest: Guest, typed: str) -> Guest:
    """At their unfinished tables too."""
    renamed = Guest(guest.id, tidy_name(typed))

    def relabel(match: Match) -> list[Match]:
        seat = own_seat(match, guest)
        return [] if seat is None else seat_renamed(match, seat, renamed.name)

    await stored_guests.rename(tables.database, guest.id, renamed.name)
    for row in await stored.of_guest(tables.database, guest.id):
        if row["status"] != "over":
            with suppress(Unreadable):
                await tables.change(row["id"], relabel)
    return renamed


def own_seat(match: Match, guest: Guest) -> int | None:
    """The seat that goes by the guest's name: not one reached by its link, nor a friend's on their device."""
    taken = [seat for seat in match.seats_of(guest) if match.guests[seat][0] == guest.id]
    if len(taken) > 1:
        taken = [seat for seat in taken if match.names[seat] == guest.name]
    return taken[0] if taken else None


def seat_renamed(match: Match, seat: int, name: str) -> list[Match]:
    name = told_apart(name, [other for index, other in enumerate(match.names) if index != seat])
    if match.status == "over" or name == match.names[seat]:
        return []
    return [match.after({"type": "rename"}, match.table.changing(seat, name=name))]


def with_computers(sitters: Sequence[Sitter | None], levels: Mapping[int, Level]) -> Sitters:
    def computer(seat: int) -> Sitter:
        name = "Computer" if levels[seat] == "easy" else f"{levels[seat].capitalize()} computer"
        return Sitter(name=name if len(sitters) == 2 else f"{name} {seat}", computer=levels[seat])

    return tuple(computer(seat) if seat in levels else sitter for seat, sitter in enumerate(sitters))


def seated(match: Match, sitters: Sitters) -> list[Match]:
    return _starting_if_full(match.after({"type": "join"}, match.table.but(sitters=sitters)))


def _sit(guest: Guest, match: Match) -> list[Match]:
    if match.seats_of(guest):
        return []
    if match.status != "waiting":
        raise Refused(409, "This table is closed." if match.position is None else "This table is full.")
    sitter = Sitter(name=told_apart(guest.name, match.names), guest=guest.id)
    return seated(match, match.table.with_sitter(match.table.sitters.index(None), sitter).sitters)


def _starting_if_full(match: Match) -> list[Match]:
    return [match] if None in match.table.sitters else [match, started(match)]
