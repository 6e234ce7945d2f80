"""Starting a league, changing it, and correcting its results."""

import secrets
from collections.abc import AsyncIterator, Container
from contextlib import asynccontextmanager
from typing import Literal

from app.club.club import Club, may_host
from app.club.leagues.reading import every_league, find_league
from app.competitions.league import League, Pair
from app.matches.options import ChosenScenario
from app.matches.seating.joining import close_unplayed
from app.people.person import Person
from app.people.typed_text import optional_text, skeleton, tidy_text
from app.refusals import Forbidden, Invalid, NotFound, NotNow
from app.store.queries import leagues as stored
from games.kit.book.scenario import find_game
from games.kit.model import ensure
from games.kit.text import msg
from games.registry import GAMES

LONGEST_NAME, LONGEST_NOTE = 60, 140
LONGEST_YEARS = 2
Ruling = Literal["first", "second", "draw", "nobody", "as-played"]
_WINNERS = {"first": (0,), "second": (1,), "draw": (0, 1), "nobody": ()}


def may_start(person: Person | None, *, is_operator: bool) -> bool:
    return may_host(person, is_operator=is_operator and bool(person and person.member))


def check_may_start(person: Person | None, *, is_operator: bool) -> None:
    if not may_start(person, is_operator=is_operator):
        raise Forbidden(msg("Only this club's owners, and those whom they name, can start a league."))


def may_organise(league: League, person: Person | None) -> bool:
    return person is not None and (person.id == league.organiser_id or person.role == "owner")


def check_organiser(league: League, person: Person | None) -> None:
    if not may_organise(league, person):
        raise Forbidden(msg("Only the league's organiser, or an owner, can do that."))


async def start(
    club: Club,
    person: Person,
    typed: str,
    game_id: str,
    closes_at: float,
    scenario: ChosenScenario | None = None,
) -> League:
    """After `check_may_start`. Asking again for a league that is running gives that one."""
    name, about = tidy_text(typed, "name", LONGEST_NAME), find_game(GAMES, game_id).about
    ensure(2 in about.seats, "game", msg("a league needs a game for two"))
    _check_deadline(club, closes_at)
    row = {
        "name": name,
        "game": about.id,
        "organiser_id": person.id,
        "closes_at": closes_at,
        "scenario": scenario and scenario.as_json(),
    }
    async with club.database.alone("leagues"):
        for other in await every_league(club):
            if row.items() <= dict(other).items():
                return await find_league(club, other["id"])
        await _check_name_is_free(club, name)
        league_id = secrets.token_hex(8)
        await stored.add(
            club.database, row | {"id": league_id, "both_ways": bool(about.uneven_sides or scenario)}
        )
    await club.note_changed()
    return await find_league(club, league_id)


@asynccontextmanager
async def changing(club: Club, league_id: str) -> AsyncIterator[League]:
    """One change to a league at a time. Afterwards, only a game that is to be played has an invitation."""
    async with club.database.alone("leagues"):
        yield await find_league(club, league_id)
        league = await find_league(club, league_id)
        wanted = {game.table for game in league.games.values() if game.state == "invited"}
        await _close_invitations(club, league, except_for=wanted)
    await club.note_changed()


async def change(
    club: Club, person: Person, league_id: str, typed: str | None, closes_at: float | None
) -> None:
    """A later deadline reopens a league that has closed, and takes back its walkovers."""
    async with changing(club, league_id) as league:
        check_organiser(league, person)
        name = league.name if typed is None else tidy_text(typed, "name", LONGEST_NAME)
        await _check_name_is_free(club, name, league.id)
        if closes_at is None:
            closes_at = league.closes_at
        elif closes_at != league.closes_at:
            _check_deadline(club, closes_at)
        if closes_at < league.closes_at:  # they were sent to stand until the old one
            await _close_invitations(club, league)
        await stored.change(club.database, league.id, name=name, closes_at=closes_at)


async def correct(club: Club, person: Person, league_id: str, pair: Pair, ruling: Ruling, typed: str) -> None:
    """It changes the league's table, and not the game or anyone's rating."""
    async with changing(club, league_id) as league:
        check_organiser(league, person)
        if pair not in league.games:
            raise NotFound(msg("The league has no such game."))
        if ruling == "as-played":
            await stored.remove_correction(club.database, league.id, *pair)
        else:
            note = optional_text(typed, "text", LONGEST_NOTE)
            row = {"league_id": league.id, "first": pair[0], "second": pair[1], "at": club.clock()}
            await stored.put_correction(club.database, row | {"winners": _WINNERS[ruling], "note": note})


async def delete(club: Club, person: Person, league_id: str) -> None:
    """Its games stay, as ladder games."""
    async with club.database.alone("leagues"):
        league = await find_league(club, league_id)
        check_organiser(league, person)
        await _close_invitations(club, league)
        await stored.remove(club.database, league.id)
    await club.note_changed()


async def _close_invitations(club: Club, league: League, except_for: Container[str | None] = ()) -> None:
    for attempts in league.attempts.values():
        for attempt in attempts:
            if attempt.state == "waiting" and attempt.table not in except_for:
                await close_unplayed(club.matches, attempt.table, "challenge-cancelled")


def _check_deadline(club: Club, closes_at: float) -> None:
    if closes_at <= club.clock():
        raise Invalid(msg("That deadline has already passed."))
    if closes_at > club.clock() + LONGEST_YEARS * 366 * 24 * 3600:
        raise Invalid(msg("A league can last at most {years} years.", years=LONGEST_YEARS))


async def _check_name_is_free(club: Club, name: str, asker: str = "") -> None:
    for other in await every_league(club):
        if (
            other["id"] != asker
            and other["closes_at"] > club.clock()
            and skeleton(other["name"]) == skeleton(name)
        ):
            raise NotNow(msg("A league with that name is running. Choose another."))
