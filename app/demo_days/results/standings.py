"""Who has done best, across all the games or in a tournament."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.competitions.standings import Line, Played, opponents_points, ranked
from app.demo_days.demo_day import DayTable, DemoDay, Tournament
from app.demo_days.fixtures import being_played, is_running
from app.matches.results import result_of
from games.kit.text import Text, msg
from games.registry import GAMES


@dataclass(frozen=True)
class TournamentResult:
    number: int  # from 1
    title: Text  # of its game
    lines: list[Line]
    finished: bool
    is_swiss: bool

    @property
    def champions(self) -> list[int]:
        return [
            line.entrant for line in self.lines if self.finished and line.place == 1 and not line.dropped_out
        ]


def standings(day: DemoDay) -> list[Line]:
    return ranked(_results(day, day.tables.values()))


def tournament_results(day: DemoDay) -> list[TournamentResult]:
    """For each that has started."""
    return [
        TournamentResult(
            number,
            _title_of(tournament.game),
            tournament_lines(day, tournament),
            _is_finished(day, tournament),
            tournament.is_swiss,
        )
        for number, tournament in enumerate(day.tournaments, start=1)
        if tournament.fixtures
    ]


def tournament_lines(day: DemoDay, tournament: Tournament) -> list[Line]:
    """None until there is a result, since everyone would be first. A walkover or a Swiss's bye is a win."""
    sittings = []
    for fixture in tournament.fixtures:
        if fixture.table and fixture.table in day.tables:
            sittings.append(day.tables[fixture.table])
        elif (winner := tournament.walkover_at(fixture)) is not None:
            sittings.append(DayTable(game=tournament.game, members=fixture.members, winners=(winner,)))
    if not any(sitting.winners for sitting in sittings):
        return []
    sittings += [DayTable(game=tournament.game, members=(one,), winners=(0,)) for one in tournament.byes]
    return ranked(
        _results(day, sittings),
        [one for one in tournament.entrants if not day.members[one].removed],
        set(tournament.dropped),
        [opponents_points] if tournament.is_swiss else [],
    )


def _title_of(game: str) -> Text:
    return GAMES[game].about.title if game in GAMES else msg("A game that has been removed")


def _is_finished(day: DemoDay, tournament: Tournament) -> bool:
    """A Swiss needs no particular game. An all-play-all is not, if closing left one without a result."""
    if tournament.is_swiss:
        return not (being_played(day, tournament) if day.last_round else is_running(day, tournament))
    played = [day.tables[one.table] for one in tournament.fixtures if one.table and one.table in day.tables]
    return not is_running(day, tournament) and all(sitting.winners for sitting in played)


def _results(day: DemoDay, tables: Iterable[DayTable]) -> list[Played]:
    return [
        Played(
            number,
            result_of(seat, table.winners),
            table.members[1 - seat] if len(table.members) == 2 else None,
        )
        for table in tables
        if table.winners
        for seat, number in enumerate(table.members)
        if number is not None and not day.members[number].removed and seat not in table.vacated
    ]
