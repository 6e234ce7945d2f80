"""A tournament at a game for two. Up to six entrants all play all, and more play a Swiss."""

import asyncio

from app.competitions.pairings import Fixture, round_robin
from app.competitions.swiss import rounds_needed, swiss_round
from app.demo_days.demo_day import DemoDay, Tournament
from app.demo_days.fixtures import can_pair_again, is_running, is_wanted, seatable, unfinished
from app.demo_days.queue import minutes_for, with_new_table
from app.demo_days.registry import DemoDays
from app.demo_days.results.noting import with_results
from app.demo_days.results.standings import tournament_lines
from app.matches.commands.host_controls import resign_for
from app.refusals import NotNow
from games.kit.text import msg
from games.registry import GAMES

MOST_FOR_ALL_PLAY_ALL = 6
CHANGEOVER_MINUTES = 2  # allowed between rounds


def taking_entries(day: DemoDay, game: str) -> DemoDay:
    """A tournament that has not started changes its game and keeps its entries."""
    _check_still_open(day)
    if is_running(day, day.tournament):
        raise NotNow(msg("A tournament is still being played."))
    if day.tournament and not day.tournament.fixtures:
        return day.with_tournament(game=game)
    return day.but(tournaments=(*day.tournaments, Tournament(game=game)))


def takes_entries(tournament: Tournament | None) -> bool:
    """A Swiss takes latecomers until its last round is drawn."""
    return tournament is not None and (not tournament.fixtures or tournament.round < tournament.rounds)


def entering(day: DemoDay, number: int) -> DemoDay:
    tournament = day.tournament
    if can_drop_out(day, number):
        return day
    if tournament is None or not takes_entries(tournament):
        raise NotNow(msg("No tournament is taking entries."))
    return _back_in(day, tournament, number).with_tournament(
        entrants=tuple(dict.fromkeys((*tournament.entrants, number)))
    )


async def starting(demo_days: DemoDays, day: DemoDay) -> DemoDay:
    tournament = day.tournament
    if tournament and tournament.fixtures:
        return day
    _check_still_open(day)
    if tournament is None or len(tournament.entrants) < 2:
        raise NotNow(msg("A tournament needs at least two entrants."))
    if len(tournament.entrants) > MOST_FOR_ALL_PLAY_ALL:
        day = await _with_next_round(day, tournament, demo_days.clock())
    else:
        day = day.with_tournament(fixtures=round_robin(tournament.entrants))
    return await moved_on(demo_days, day)


def can_drop_out(day: DemoDay, number: int | None) -> bool:
    """Someone who has played all their games keeps their place."""
    tournament = day.tournament
    if tournament is None or number not in tournament.entrants or number in tournament.dropped:
        return False
    return takes_entries(tournament) or any(number in one.members for one in unfinished(day, tournament))


async def drop_out(demo_days: DemoDays, day: DemoDay, number: int, *, away: bool = False) -> DemoDay:
    day = await with_results(demo_days, day, day.tables_with(number))
    tournament = day.tournament
    if tournament is None or not can_drop_out(day, number):
        return day
    if not any(number in one.members for one in tournament.fixtures) and number not in tournament.byes:
        return day.with_tournament(entrants=tuple(one for one in tournament.entrants if one != number))
    if (match_id := day.table_of(number)) and day.is_fixture(match_id):
        await resign_for(demo_days.matches, match_id, day.tables[match_id].members.index(number))
    return day.with_tournament(
        dropped=(*tournament.dropped, number), away=(*tournament.away, number) if away else tournament.away
    )


def returning(day: DemoDay, number: int) -> DemoDay:
    """Their walkovers become games again, unless the tournament has moved on meanwhile."""
    tournament = day.tournament
    if tournament is None or number not in tournament.away or not is_running(day, tournament):
        return day
    return _back_in(day, tournament, number)


def ending_with_this_round(day: DemoDay) -> DemoDay:
    """Any whole number of rounds makes a fair Swiss."""
    tournament = day.tournament
    return day.with_tournament(rounds=tournament.round) if tournament and tournament.is_swiss else day


async def moved_on(demo_days: DemoDays, day: DemoDay) -> DemoDay:
    """Draws the next round if it is due, and seats every game whose two players are free."""
    if day.tournament is None or day.last_round:
        return day
    if can_pair_again(day):
        day = await demo_days.save(await _with_next_round(day, day.tournament, demo_days.clock()))
    for fixture in seatable(day):
        day = await demo_days.save(await _seated(demo_days, day, fixture))
    for number in day.queue:
        if is_wanted(day, number):
            day = day.with_member(number, wants=None)
    return day


async def _seated(demo_days: DemoDays, day: DemoDay, fixture: Fixture) -> DemoDay:
    tournament = day.tournaments[-1]
    day, table = await with_new_table(demo_days, day, GAMES[tournament.game], fixture.members, fixture=True)
    return day.with_tournament(
        fixtures=tuple(one.but(table=table) if one is fixture else one for one in tournament.fixtures)
    )


def fitted_to_closing(day: DemoDay, now: float) -> DemoDay:
    """After the closing time has moved."""
    tournament = day.tournament
    if not (tournament and tournament.is_swiss and is_running(day, tournament)):
        return day
    return day.with_tournament(rounds=max(tournament.round, _rounds_that_fit(day, tournament, now)))


def _rounds_that_fit(day: DemoDay, tournament: Tournament, now: float) -> int:
    staying = sum(one not in tournament.dropped for one in tournament.entrants)
    rounds = min(rounds_needed(len(tournament.entrants)), max(tournament.round, staying - 1))
    if not day.closes_at:
        return rounds
    minutes = minutes_for(day, GAMES[tournament.game]) + CHANGEOVER_MINUTES
    return min(rounds, max(1, tournament.round + int((day.closes_at - now) / 60 // minutes)))


async def _with_next_round(day: DemoDay, tournament: Tournament, now: float) -> DemoDay:
    """Or with no more rounds, if there is no time for one or nobody left to play it."""
    points = {one: 0 for one in tournament.entrants if one not in tournament.dropped}
    rounds = _rounds_that_fit(day, tournament, now)
    if rounds <= tournament.round:
        return ending_with_this_round(day)
    points |= {
        line.entrant: line.points for line in tournament_lines(day, tournament) if line.entrant in points
    }
    played = [fixture for fixture in tournament.fixtures if fixture.table]
    drawn = await asyncio.to_thread(swiss_round, tournament.round + 1, points, played, tournament.byes)
    earlier = [
        one if one.table else one.but(walkover=tournament.walkover_at(one)) for one in tournament.fixtures
    ]
    return day.with_tournament(
        rounds=rounds,
        fixtures=(*earlier, *drawn.fixtures),
        byes=tournament.byes if drawn.bye is None else (*tournament.byes, drawn.bye),
    )


def _back_in(day: DemoDay, tournament: Tournament, number: int) -> DemoDay:
    return day.with_tournament(
        dropped=tuple(one for one in tournament.dropped if one != number),
        away=tuple(one for one in tournament.away if one != number),
    )


def _check_still_open(day: DemoDay) -> None:
    if day.last_round:
        raise NotNow(msg("The last round has been called, so no new games are starting."))
