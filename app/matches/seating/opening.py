"""Opening a table, and starting play once its seats are full."""

import secrets
from collections.abc import Mapping, Sequence

from app.matches.match import Entry, Match
from app.matches.options import MatchOptions
from app.matches.seating.limits import check_room
from app.matches.steps import Opened, SeatsChanged
from app.matches.storage.matches import Matches
from app.matches.table_state import Sitter, TableState
from app.matches.transitions import started
from app.people.codes import new_code
from app.people.names import PLAYER, computer_name, told_apart
from app.people.person import Person
from app.refusals import Forbidden
from app.store.database import Conflict
from games.kit.ai.styles import Level
from games.kit.model import ensure
from games.kit.ruleset import Game
from games.kit.text import msg

CODE_TRIES = 5
HOST = 0

Sitters = tuple[Sitter | None, ...]


async def open_table(
    matches: Matches,
    host: Person,
    game: Game,
    options: MatchOptions,
    computers: Mapping[int, Level],
    here: int = 1,
    match_id: str | None = None,
) -> Match:
    """`here` is how many seats, from the first, are played on the host's device."""
    ensure(1 <= here <= options.seats, "here", msg("must be from 1 to {seats}", seats=options.seats))
    for seat in computers:
        ensure(
            here <= seat < options.seats, f"bots.{seat}", msg("that seat is taken, or there is no such seat")
        )
    if options.rated:
        check_may_be_rated(host)
        ensure(not computers, "bots", msg("a rated game is between people"))
        ensure(here == 1, "here", msg("a rated game cannot share a device"))
    own = [Sitter(name=host.name, person=host.id)]
    own += [
        Sitter(name=told_apart(PLAYER.numbered(seat + 1), [host.name]), person=host.id)
        for seat in range(1, here)
    ]
    sitters = with_computers((*own, *[None] * (options.seats - here)), computers)
    return await open_seated(matches, game, options, sitters, match_id)


def check_may_be_rated(person: Person | None) -> None:
    if not (person and person.member):
        raise Forbidden(msg("Only members can play a rated game. Keep your name to become one."))


async def open_seated(
    matches: Matches,
    game: Game,
    options: MatchOptions,
    sitters: Sitters,
    match_id: str | None = None,
    rematch_of: str | None = None,
) -> Match:
    """If a table already has the given id, that one is the answer, so asking twice opens one."""
    match_id, now = match_id or secrets.token_hex(8), matches.sources.clock()

    def opened(code: str | None) -> list[Match]:
        table = TableState(sitters=sitters, keys=(0,) * options.seats, code=code)
        entry = Entry(0, Opened(), rules=game.version, at=now)
        secret, invite = matches.sources.match_secret(), secrets.token_urlsafe(16)
        return _starting_if_full(
            Match(match_id, game, options, secret, invite, table, None, (entry,), rematch_of=rematch_of), now
        )

    people = {sitter.person for sitter in sitters if sitter and sitter.person}
    if len(people) == 1:  # otherwise a demo day is seating them
        computers = sum(not sitter.person for sitter in sitters if sitter)
        await check_room(matches, people.pop(), tables=1, computers=computers)
    is_reserved = rematch_of or (options.challenge and options.challenge.to)
    codes = [] if is_reserved else [new_code() for _ in range(CODE_TRIES)]
    for code in (*codes, None):
        try:
            return await matches.open(opened(code))
        except Conflict:
            if await matches.repository.head(match_id) is not None:
                break
    return await matches.current(match_id)


def with_computers(sitters: Sequence[Sitter | None], levels: Mapping[int, Level]) -> Sitters:
    def computer(seat: int) -> Sitter:
        name = computer_name(levels[seat])
        return Sitter(name=name if len(sitters) == 2 else name.numbered(seat), computer=levels[seat])

    return tuple(computer(seat) if seat in levels else sitter for seat, sitter in enumerate(sitters))


def seated(match: Match, sitters: Sitters, now: float) -> list[Match]:
    return _starting_if_full(
        match.after(SeatsChanged(type="join"), match.table.but(sitters=sitters), now), now
    )


def _starting_if_full(match: Match, now: float) -> list[Match]:
    return [match] if None in match.table.sitters else [match, started(match, now)]
