"""Entering a league, leaving it, and arranging its games."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from app.club.challenges import CHALLENGING, LIFETIMES
from app.club.club import Club
from app.club.leagues.organising import changing, check_organiser
from app.competitions.league import League, Pair
from app.matches.match import Match
from app.matches.options import Challenge, ChosenScenario, LeagueGame, read_match_options, scenario_options
from app.matches.seating.joining import join
from app.matches.seating.opening import open_seated
from app.matches.table_state import Sitter
from app.people.person import Person
from app.refusals import Forbidden, NotFound, NotNow
from app.store.queries import leagues as stored
from games.kit.text import msg
from games.registry import GAMES

MOST_ENTRANTS = 40  # which is 780 fixtures
INVITING = CHALLENGING._replace(name="league invitations", burst=3 * MOST_ENTRANTS)


async def enter(club: Club, asker: Person, league_id: str, member: Person) -> None:
    """At any time before the deadline. Someone who had withdrawn gets their fixtures back."""
    async with changing(club, league_id) as league:
        if asker.id != member.id:
            check_organiser(league, asker)
        if not member.member:
            raise Forbidden(msg("Only members can enter a league. Keep your name to become one."))
        entry = league.entry_of(member.id)
        if entry and not entry.withdrawn:
            return
        _check_open(league)
        if len(league.entrants) >= MOST_ENTRANTS and not (entry and entry.number in league.entrants):
            raise NotNow(msg("The league is full. It takes {most} players.", most=MOST_ENTRANTS))
        number = entry.number if entry else max((one.number for one in league.entries), default=0) + 1
        await _put_entry(club, league, number, member.id, withdrawn=False)


async def withdraw(club: Club, asker: Person, league_id: str, person_id: str) -> None:
    """Their results stand, a game under way is played out, and the rest are walkovers."""
    async with changing(club, league_id) as league:
        if asker.id != person_id:
            check_organiser(league, asker)
        if (entry := league.entry_of(person_id)) and not entry.withdrawn:
            _check_open(league)
            await _put_entry(club, league, entry.number, person_id, withdrawn=True)


async def withdraw_from_all(club: Club, person: Person) -> None:
    for row in await stored.entered_by(club.database, person.id):
        with suppress(NotNow, NotFound):  # it has closed, or gone
            await withdraw(club, person, row["id"], person.id)


async def play(club: Club, person: Person, league_id: str, pair: Pair, pace: Mapping[str, Any]) -> Match:
    """Invites the opponent, or accepts their invitation. There is always a clock, so that every game ends."""
    async with changing(club, league_id) as league:
        entry, game = league.entry_of(person.id), league.games.get(pair)
        if game is None:
            raise NotFound(msg("The league has no such game."))
        if entry is None or entry.number not in pair:
            raise Forbidden(msg("That game is not one of yours."))
        if game.is_settled:
            _check_open(league)
            raise NotNow(msg("That game already has its result."))
        if game.table:
            match = await club.matches.current(game.table)
            return await join(club.matches, match.id, person, match.invite)
        await club.limits.spend(INVITING, person.id)
        return await _invite(club, league, pair, pair.index(entry.number), person, pace)


async def _invite(
    club: Club, league: League, pair: Pair, seat: int, person: Person, pace: Mapping[str, Any]
) -> Match:
    game = GAMES[league.game]
    chosen = {**game.about.uneven_sides, **pace, "listed": True}
    if league.scenario:
        options = scenario_options(game, ChosenScenario(**league.scenario), chosen)
    else:
        options = read_match_options(game, 2, chosen | {"rated": True})
    until = (
        league.closes_at
        if options.pace == "days"
        else min(league.closes_at, club.clock() + LIFETIMES["live"])
    )
    challenge = Challenge(
        to=league.entrants[pair[1 - seat]].person_id,
        until=until,
        fixture=LeagueGame(league=league.id, entrants=pair),
    )
    own = Sitter(name=person.name, person=person.id)
    return await open_seated(
        club.matches, game, options.but(challenge=challenge), (None, own) if seat else (own, None)
    )


async def _put_entry(club: Club, league: League, number: int, person_id: str, *, withdrawn: bool) -> None:
    row = {"league_id": league.id, "number": number, "person_id": person_id, "withdrawn": withdrawn}
    await stored.put_entry(club.database, row)


def _check_open(league: League) -> None:
    if league.closed:
        raise NotNow(msg("The league's deadline has passed."))
