"""A round-robin for a two-player game. An odd number gives byes, and a drop-out gives walkovers."""

import secrets
from collections.abc import Sequence

from app.demo_days.demo_day import Day, Fixture, Tournament
from app.demo_days.queue import seat, with_results
from app.demo_days.registry import Club
from app.matches.commands.host_controls import resign_for
from app.refusals import Refused
from games.registry import GAMES


def draw(entrants: Sequence[int]) -> tuple[Fixture, ...]:
    """The circle method. Whoever faces the empty place has a bye."""
    circle: list[int | None] = [*[None] * (len(entrants) % 2), *entrants]
    fixtures = []
    for number in range(1, len(circle)):
        for place in range(len(circle) // 2):
            one, other = circle[place], circle[-1 - place]
            if one is not None and other is not None:
                swapped = (number if place == 0 else place) % 2
                fixtures.append(Fixture(round=number, members=(other, one) if swapped else (one, other)))
        circle.insert(1, circle.pop())
    return tuple(fixtures)


def taking_entries(day: Day, game: str) -> Day:
    """A tournament that has not started changes its game and keeps its entries."""
    _check_still_open(day)
    if unfinished(day, day.tournament):
        raise Refused(409, "A tournament is still being played.")
    if day.tournament and not day.tournament.fixtures:
        return day.with_tournament(game=game)
    return day.but(tournaments=(*day.tournaments, Tournament(game=game)))


def entering(day: Day, number: int) -> Day:
    if keeps_busy(day, number):
        return day
    if day.tournament is None or day.tournament.fixtures:
        raise Refused(409, "No tournament is taking entries.")
    return day.with_tournament(entrants=tuple(dict.fromkeys((*day.tournament.entrants, number))))


def starting(day: Day) -> Day:
    tournament = day.tournament
    if tournament and tournament.fixtures:
        return day
    _check_still_open(day)
    if tournament is None or len(tournament.entrants) < 2:
        raise Refused(409, "A tournament needs at least two entrants.")
    for number in tournament.entrants:
        day = day.with_member(number, wants=None)
    return day.with_tournament(fixtures=draw(tournament.entrants))


def can_drop_out(day: Day, number: int | None) -> bool:
    """Someone who has played all their games keeps their place."""
    tournament = day.tournament
    if tournament is None or number not in tournament.entrants or number in tournament.dropped:
        return False
    return not tournament.fixtures or keeps_busy(day, number)


async def drop_out(club: Club, day: Day, number: int, *, away: bool = False) -> Day:
    day = await with_results(club, day)
    tournament = day.tournament
    if tournament is None or not can_drop_out(day, number):
        return day
    if not tournament.fixtures:
        return day.with_tournament(entrants=tuple(one for one in tournament.entrants if one != number))
    if (match_id := day.table_of(number)) and day.is_fixture(match_id):
        await resign_for(club.tables, match_id, day.tables[match_id].members.index(number))
    return day.with_tournament(
        dropped=(*tournament.dropped, number), away=(*tournament.away, number) if away else tournament.away
    )


def returning(day: Day, number: int) -> Day:
    """Their walkovers become games again, unless the tournament has ended meanwhile."""
    tournament = day.tournament
    if tournament is None or number not in tournament.away or not unfinished(day, tournament):
        return day
    return day.with_member(number, wants=None).with_tournament(
        dropped=tuple(one for one in tournament.dropped if one != number),
        away=tuple(one for one in tournament.away if one != number),
    )


def unplayed(day: Day, tournament: Tournament | None) -> list[Fixture]:
    """Those to come that still have both their players."""
    if tournament is None:
        return []
    return [
        fixture
        for fixture in tournament.fixtures
        if fixture.table not in day.tables and not set(fixture.members) & set(tournament.dropped)
    ]


def unfinished(day: Day, tournament: Tournament | None) -> list[Fixture]:
    if tournament is None:
        return []
    in_play = day.in_play
    return [fixture for fixture in tournament.fixtures if fixture.table in in_play] + unplayed(
        day, tournament
    )


def keeps_busy(day: Day, number: int | None) -> bool:
    return any(number in fixture.members for fixture in unfinished(day, day.tournament))


def opponents_left(day: Day, number: int | None) -> list[int]:
    fixtures = [fixture for fixture in unplayed(day, day.tournament) if number in fixture.members]
    return [other for fixture in fixtures for other in fixture.members if other != number]


def awaited(day: Day) -> list[int]:
    """Entrants with games to come, who are at a table that is not the tournament's."""
    to_play = {number for fixture in unplayed(day, day.tournament) for number in fixture.members}
    return [one for one in sorted(to_play) if (table := day.table_of(one)) and not day.is_fixture(table)]


async def seat_the_fixtures(club: Club, day: Day) -> Day:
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
                club, day.with_tournament(fixtures=fixtures), game, fixture.members, placed.table
            )
    return day


def _check_still_open(day: Day) -> None:
    if day.last_round:
        raise Refused(409, "The last round has been called, so no new games are starting.")
