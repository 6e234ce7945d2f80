"""A round-robin for a two-player game. An odd number gives byes, and a drop-out gives walkovers."""

import secrets
from collections.abc import Sequence

from app.club.club import Club
from app.club.day import Day, Fixture, Tournament
from app.club.queueing import seat
from app.matches.marshalling import resign_for
from app.matches.refusals import Refused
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


def entering(day: Day, number: int) -> Day:
    if day.tournament is None or day.tournament.fixtures:
        raise Refused(409, "No tournament is taking entries.")
    return day.but(
        tournament=day.tournament.but(entrants=tuple(dict.fromkeys((*day.tournament.entrants, number))))
    )


def starting(day: Day) -> Day:
    tournament = day.tournament
    if tournament is None or tournament.fixtures or len(tournament.entrants) < 2:
        raise Refused(409, "A tournament starts once, with at least two entrants.")
    for number in tournament.entrants:
        day = day.with_member(number, wants=None)
    return day.but(tournament=tournament.but(fixtures=draw(tournament.entrants)))


async def drop_out(club: Club, day: Day, number: int) -> Day:
    tournament = day.tournament
    if tournament is None or number not in tournament.entrants or number in tournament.dropped:
        return day
    if not tournament.fixtures:
        return await club.save(
            day.but(
                tournament=tournament.but(entrants=tuple(one for one in tournament.entrants if one != number))
            )
        )
    if (match_id := day.table_of(number)) and any(
        fixture.table == match_id for fixture in tournament.fixtures
    ):
        await resign_for(club.tables, match_id, day.tables[match_id].members.index(number))
    return await club.save(day.but(tournament=tournament.but(dropped=(*tournament.dropped, number))))


def unfinished(day: Day, tournament: Tournament) -> list[Fixture]:
    """Those in play, and those to come that still have both their players."""
    return [
        fixture
        for fixture in tournament.fixtures
        if fixture.table in day.in_play
        or (fixture.table not in day.tables and not set(fixture.members) & set(tournament.dropped))
    ]


def keeps_busy(day: Day, number: int | None) -> bool:
    return any(
        number in fixture.members for fixture in (unfinished(day, day.tournament) if day.tournament else ())
    )


async def seat_the_round(club: Club, day: Day) -> Day:
    fixtures = unfinished(day, day.tournament) if day.tournament else []
    for fixture in fixtures:
        if (
            day.tournament
            and fixture.round == fixtures[0].round
            and not any(map(day.table_of, fixture.members))
        ):
            placed = fixture.but(table=secrets.token_hex(8))
            drawn = tuple(placed if one == fixture else one for one in day.tournament.fixtures)
            game = GAMES[day.tournament.game]
            day = await seat(
                club,
                day.but(tournament=day.tournament.but(fixtures=drawn)),
                game,
                fixture.members,
                placed.table,
            )
    return day
