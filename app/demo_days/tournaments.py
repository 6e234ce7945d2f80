"""A round-robin for a two-player game. An odd number gives byes, and a drop-out gives walkovers."""

import secrets

from app.competitions.pairings import Fixture, round_robin
from app.demo_days.demo_day import DemoDay, Tournament
from app.demo_days.queue import seat, with_results
from app.demo_days.registry import DemoDays
from app.matches.commands.host_controls import resign_for
from app.refusals import NotNow
from games.kit.text import msg
from games.registry import GAMES


def taking_entries(day: DemoDay, game: str) -> DemoDay:
    """A tournament that has not started changes its game and keeps its entries."""
    _check_still_open(day)
    if unfinished(day, day.tournament):
        raise NotNow(msg("A tournament is still being played."))
    if day.tournament and not day.tournament.fixtures:
        return day.with_tournament(game=game)
    return day.but(tournaments=(*day.tournaments, Tournament(game=game)))


def entering(day: DemoDay, number: int) -> DemoDay:
    if keeps_busy(day, number):
        return day
    if day.tournament is None or day.tournament.fixtures:
        raise NotNow(msg("No tournament is taking entries."))
    return day.with_tournament(entrants=tuple(dict.fromkeys((*day.tournament.entrants, number))))


def starting(day: DemoDay) -> DemoDay:
    tournament = day.tournament
    if tournament and tournament.fixtures:
        return day
    _check_still_open(day)
    if tournament is None or len(tournament.entrants) < 2:
        raise NotNow(msg("A tournament needs at least two entrants."))
    for number in tournament.entrants:
        day = day.with_member(number, wants=None)
    return day.with_tournament(fixtures=round_robin(tournament.entrants))


def can_drop_out(day: DemoDay, number: int | None) -> bool:
    """Someone who has played all their games keeps their place."""
    tournament = day.tournament
    if tournament is None or number not in tournament.entrants or number in tournament.dropped:
        return False
    return not tournament.fixtures or keeps_busy(day, number)


async def drop_out(demo_days: DemoDays, day: DemoDay, number: int, *, away: bool = False) -> DemoDay:
    day = await with_results(demo_days, day)
    tournament = day.tournament
    if tournament is None or not can_drop_out(day, number):
        return day
    if not tournament.fixtures:
        return day.with_tournament(entrants=tuple(one for one in tournament.entrants if one != number))
    if (match_id := day.table_of(number)) and day.is_fixture(match_id):
        await resign_for(demo_days.matches, match_id, day.tables[match_id].members.index(number))
    return day.with_tournament(
        dropped=(*tournament.dropped, number), away=(*tournament.away, number) if away else tournament.away
    )


def returning(day: DemoDay, number: int) -> DemoDay:
    """Their walkovers become games again, unless the tournament has ended meanwhile."""
    tournament = day.tournament
    if tournament is None or number not in tournament.away or not unfinished(day, tournament):
        return day
    return day.with_member(number, wants=None).with_tournament(
        dropped=tuple(one for one in tournament.dropped if one != number),
        away=tuple(one for one in tournament.away if one != number),
    )


def unplayed(day: DemoDay, tournament: Tournament | None) -> list[Fixture]:
    """Those to come that still have both their players."""
    if tournament is None:
        return []
    return [
        fixture
        for fixture in tournament.fixtures
        if fixture.table not in day.tables and not set(fixture.members) & set(tournament.dropped)
    ]


def unfinished(day: DemoDay, tournament: Tournament | None) -> list[Fixture]:
    if tournament is None:
        return []
    in_play = day.in_play
    return [fixture for fixture in tournament.fixtures if fixture.table in in_play] + unplayed(
        day, tournament
    )


def keeps_busy(day: DemoDay, number: int | None) -> bool:
    return any(number in fixture.members for fixture in unfinished(day, day.tournament))


def opponents_left(day: DemoDay, number: int | None) -> list[int]:
    fixtures = [fixture for fixture in unplayed(day, day.tournament) if number in fixture.members]
    return [other for fixture in fixtures for other in fixture.members if other != number]


def awaited(day: DemoDay) -> list[int]:
    """Entrants with games to come, who are at a table that is not the tournament's."""
    to_play = {number for fixture in unplayed(day, day.tournament) for number in fixture.members}
    return [one for one in sorted(to_play) if (table := day.table_of(one)) and not day.is_fixture(table)]


async def seat_the_fixtures(demo_days: DemoDays, day: DemoDay) -> DemoDay:
    """Every one whose two players are free, earlier rounds first."""
    if day.paused or day.tournament is None:
        return day
    game, fixtures = GAMES[day.tournament.game], day.tournament.fixtures
    busy = {number for number in day.tournament.entrants if day.table_of(number)}
    for fixture in unplayed(day, day.tournament):
        if busy.isdisjoint(fixture.members):
            busy.update(fixture.members)
            placed = fixture.but(table=secrets.token_hex(8))
            fixtures = tuple(placed if one == fixture else one for one in fixtures)
            day = await seat(
                demo_days, day.with_tournament(fixtures=fixtures), game, fixture.members, placed.table
            )
    return day


def _check_still_open(day: DemoDay) -> None:
    if day.last_round:
        raise NotNow(msg("The last round has been called, so no new games are starting."))
