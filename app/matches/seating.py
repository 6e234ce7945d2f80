"""Opening a table, and taking or leaving its seats."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from app.matches.codes import Guesses, new_code, read_code
from app.matches.guests import Guest
from app.matches.match import Entry, Match, Sitter, Table, Terms
from app.matches.names import tidy_name
from app.matches.refusals import Refused
from app.matches.tables import KEY, Tables
from app.store import guests as stored_guests
from app.store import matches as stored
from app.store.database import Conflict
from games.kit.model import Model, ensure, read
from games.kit.play import begin, check_seats, read_position
from games.kit.ruleset import Game, Outcome
from games.kit.search import Level

CODE_TRIES = 5
HOST = 0


class TableOptions(Model):
    hints: bool | None = None
    listed: bool = False


_TABLE_OPTIONS = TypeAdapter(TableOptions)


def read_terms(game: Game, seats: int | None, options: Mapping[str, Any], position: object = None) -> Terms:
    """`options` holds the game's own and the table's together."""
    seats = game.about.seats[0] if seats is None else seats
    check_seats(game, seats)
    ours = {name: value for name, value in options.items() if name in TableOptions.model_fields}
    table = read(_TABLE_OPTIONS, ours, "options")
    own = read(game.options, {name: value for name, value in options.items() if name not in ours}, "options")
    chosen = None if position is None else read_position(game, position, seats, own).as_json()
    return Terms(seats=seats, options=own.as_json(), position=chosen, **table.model_dump())


async def open_table(
    tables: Tables, host: Guest, game: Game, terms: Terms, computers: Mapping[int, Level]
) -> Match:
    for seat in computers:
        ensure(HOST < seat < terms.seats, f"bots.{seat}", f"the free seats are 1 to {terms.seats - 1}")
    sitters = _with_computers((Sitter(name=host.name, guest=host.id), *[None] * (terms.seats - 1)), computers)
    return await open_seated(tables, game, terms, sitters)


async def open_seated(tables: Tables, game: Game, terms: Terms, sitters: tuple[Sitter | None, ...]) -> Match:
    def opened(code: str | None) -> list[Match]:
        table = Table(sitters=sitters, keys=(0,) * terms.seats, code=code)
        entry = Entry(0, {"type": "open"}, rules=game.version)
        match_id, secret, invite = secrets.token_hex(8), secrets.token_hex(32), secrets.token_urlsafe(16)
        return _starting_if_full(Match(match_id, game, terms, secret, invite, table, None, (entry,)))

    for _ in range(CODE_TRIES):
        with suppress(Conflict):
            return await tables.open(opened(new_code()))
    return await tables.open(opened(None))


async def find_invite(tables: Tables, invite: str) -> Match:
    match_id = await stored.invited_to(tables.database, invite) if KEY.fullmatch(invite) else None
    if match_id is None:
        raise Refused(404, "This invite leads to no table. Check that the whole link was copied.")
    return await tables.current(match_id)


async def join(tables: Tables, match_id: str, guest: Guest, invite: str) -> Match:
    def sit(match: Match) -> list[Match]:
        if not (invite.isascii() and secrets.compare_digest(invite, match.invite)):
            raise Refused(403, "That is not this table's invite.")
        return _sit(guest, match)

    return await tables.change(match_id, sit)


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
        if match.seat_of(guest) != HOST:
            raise Refused(403, "Only the player who opened this table can do that.")
        if match.status != "waiting":
            return []
        empty: dict[int, Level] = {
            seat: "easy" for seat, sitter in enumerate(match.table.sitters) if not sitter
        }
        return _starting_if_full(
            match.after_table_step("join", sitters=_with_computers(match.table.sitters, empty))
        )

    return await tables.change(match_id, fill)


def leave(match: Match, seat: int) -> Match:
    """Resigning before play starts frees the seat. The host's going closes the table."""
    if seat == HOST:
        outcome = Outcome(winners=(), reason="The table was closed before play started.")
        return match.after_table_step("close", code=None, outcome=outcome)
    return match.after_table_step("leave", sitters=_with_sitter(match, seat, None))


async def rename(tables: Tables, guest: Guest, typed: str) -> Guest:
    renamed = Guest(guest.id, tidy_name(typed))

    def relabel(match: Match) -> list[Match]:
        seat = match.seat_of(guest)
        if seat is None or match.status == "over" or match.names[seat] == renamed.name:
            return []
        sitter = Sitter(name=renamed.name, guest=guest.id)
        return [match.after_table_step("rename", sitters=_with_sitter(match, seat, sitter))]

    await stored_guests.rename(tables.database, guest.id, renamed.name)
    for row in await stored.of_guest(tables.database, guest.id):
        if row["status"] != "over":
            await tables.change(row["id"], relabel)
    return renamed


def _sit(guest: Guest, match: Match) -> list[Match]:
    if match.seat_of(guest) is not None:
        return []
    if match.status != "waiting":
        raise Refused(409, "This table is closed." if match.position is None else "This table is full.")
    sitters = _with_sitter(match, match.table.sitters.index(None), Sitter(name=guest.name, guest=guest.id))
    return _starting_if_full(match.after_table_step("join", sitters=sitters))


def _with_sitter(match: Match, seat: int, sitter: Sitter | None) -> tuple[Sitter | None, ...]:
    return (*match.table.sitters[:seat], sitter, *match.table.sitters[seat + 1 :])


def _with_computers(
    sitters: tuple[Sitter | None, ...], levels: Mapping[int, Level]
) -> tuple[Sitter | None, ...]:
    def computer(seat: int) -> Sitter:
        name = "Computer" if levels[seat] == "easy" else f"{levels[seat].capitalize()} computer"
        return Sitter(name=name if len(sitters) == 2 else f"{name} {seat}", computer=levels[seat])

    return tuple(computer(seat) if seat in levels else sitter for seat, sitter in enumerate(sitters))


def _starting_if_full(match: Match) -> list[Match]:
    if None in match.table.sitters:
        return [match]
    terms, dice = match.terms, match.next_dice(None)
    step = begin(match.game, terms.seats, terms.options, terms.position, dice)
    return [match, match.after_play(step, dice, {"type": "setup"}, None, None)]
