"""Who has done best, across all the games or in a tournament."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from app.competitions.standings import Line, ranked
from app.demo_days.demo_day import DayTable, DemoDay, Tournament
from app.demo_days.tournaments import unfinished
from app.matches.results import result_of
from games.kit.text import Text
from games.registry import GAMES


@dataclass(frozen=True)
class TournamentResult:
    number: int  # from 1
    title: Text  # of its game
    lines: list[Line]
    finished: bool

    @property
    def champions(self) -> list[int]:
        return [
            line.entrant for line in self.lines if self.finished and line.place == 1 and not line.dropped_out
        ]


def standings(day: DemoDay) -> list[Line]:
    return _ranked(day, day.tables.values())


def tournament_results(day: DemoDay) -> list[TournamentResult]:
    """For each that has started."""
    return [
        TournamentResult(
            number, GAMES[tournament.game].about.title, _lines(day, tournament), _is_finished(day, tournament)
        )
        for number, tournament in enumerate(day.tournaments, start=1)
        if tournament.fixtures
    ]


def _lines(day: DemoDay, tournament: Tournament) -> list[Line]:
    """None until there is a result, since everyone would be first."""
    sittings = []
    for fixture in tournament.fixtures:
        staying = tuple(seat for seat, one in enumerate(fixture.members) if one not in tournament.dropped)
        if fixture.table and fixture.table in day.tables:
            sittings.append(day.tables[fixture.table])
        elif len(staying) == 1:  # a walkover
            sittings.append(DayTable(game=tournament.game, members=fixture.members, winners=staying))
    if not any(sitting.winners for sitting in sittings):
        return []
    return _ranked(day, sittings, tournament.entrants, tournament.dropped)


def _is_finished(day: DemoDay, tournament: Tournament) -> bool:
    """Not if closing left one of its games without a result."""
    played = [day.tables[one.table] for one in tournament.fixtures if one.table and one.table in day.tables]
    return not unfinished(day, tournament) and all(sitting.winners for sitting in played)


def _ranked(
    day: DemoDay, tables: Iterable[DayTable], everyone: Iterable[int] = (), dropped: Collection[int] = ()
) -> list[Line]:
    staying = {number for number, member in enumerate(day.members) if not member.removed}
    results = [
        (number, result_of(seat, table.winners))
        for table in tables
        for seat, number in enumerate(table.members)
        if table.winners and number is not None and number in staying and seat not in table.vacated
    ]
    return ranked(results, staying.intersection(everyone), dropped)
