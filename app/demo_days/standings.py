"""Who has done best, across all the games or in a tournament. A win is 2 points and a draw 1."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from app.demo_days.demo_day import Day, Sitting, Tournament
from app.demo_days.tournaments import unfinished
from games.registry import GAMES


@dataclass(frozen=True)
class Line:
    place: int
    name: str
    played: int
    won: int
    drawn: int
    points: int
    dropped_out: bool = False


@dataclass(frozen=True)
class TournamentResult:
    number: int  # from 1
    title: str  # of its game
    lines: list[Line]
    finished: bool

    @property
    def champions(self) -> list[str]:
        return [
            line.name for line in self.lines if self.finished and line.place == 1 and not line.dropped_out
        ]


def standings(day: Day) -> list[Line]:
    return _ranked(day, day.tables.values())


def tournament_results(day: Day) -> list[TournamentResult]:
    """For each that has started."""
    return [
        TournamentResult(
            number, GAMES[tournament.game].about.title, _lines(day, tournament), _is_finished(day, tournament)
        )
        for number, tournament in enumerate(day.tournaments, start=1)
        if tournament.fixtures
    ]


def as_csv(day: Day) -> bytes:
    """With the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Table", "Place", "Name", "Played", "Won", "Drawn", "Points", "Game", "Final", "Note"])
    tables = [("All games", "", day.closed, standings(day))]
    for result in tournament_results(day):
        heading = "Tournament" if result.number == 1 else f"Tournament {result.number}"
        tables.append((heading, result.title, result.finished, result.lines))
    for heading, game, final, lines in tables:
        for line in lines:
            figures = [line.place, _as_text(line.name), line.played, line.won, line.drawn, line.points]
            note = "Dropped out" if line.dropped_out else ""
            writer.writerow([heading, *figures, game, "Yes" if final else "No", note])
    return text.getvalue().encode("utf-8-sig")


def _lines(day: Day, tournament: Tournament) -> list[Line]:
    """None until there is a result, since everyone would be first."""
    sittings = []
    for fixture in tournament.fixtures:
        staying = tuple(seat for seat, one in enumerate(fixture.members) if one not in tournament.dropped)
        if fixture.table and fixture.table in day.tables:
            sittings.append(day.tables[fixture.table])
        elif len(staying) == 1:  # a walkover
            sittings.append(Sitting(game=tournament.game, members=fixture.members, winners=staying))
    if not any(sitting.winners for sitting in sittings):
        return []
    return _ranked(day, sittings, tournament.entrants, tournament.dropped)


def _is_finished(day: Day, tournament: Tournament) -> bool:
    """Not if closing left one of its games without a result."""
    played = [day.tables[one.table] for one in tournament.fixtures if one.table and one.table in day.tables]
    return not unfinished(day, tournament) and all(sitting.winners for sitting in played)


def _as_text(name: str) -> str:
    """A spreadsheet would read these as a formula, a number, a date or a truth value."""
    risky = not name[0].isalpha() or re.search(r"\d|;", name) or name.lower() in ("true", "false")
    return "'" + name.replace(";", ";'") if risky else name


def _ranked(
    day: Day, sittings: Iterable[Sitting], everyone: Iterable[int] = (), dropped: Collection[int] = ()
) -> list[Line]:
    """Drop-outs come after all who stayed."""
    tallies: dict[int, Counter[str]] = defaultdict(Counter, {number: Counter() for number in everyone})
    for sitting in sittings:
        for seat, number in enumerate(sitting.members):
            if number is not None and sitting.winners and seat not in sitting.vacated:
                result = (
                    "lost" if seat not in sitting.winners else "won" if len(sitting.winners) == 1 else "drawn"
                )
                tallies[number][result] += 1
    points = {
        number: 2 * tally["won"] + tally["drawn"]
        for number, tally in tallies.items()
        if not day.members[number].removed
    }
    ranks = {number: (number in dropped, -points[number]) for number in points}
    return [
        Line(
            place=1 + sum(other < ranks[number] for other in ranks.values()),
            name=day.members[number].name,
            played=tallies[number].total(),
            won=tallies[number]["won"],
            drawn=tallies[number]["drawn"],
            points=points[number],
            dropped_out=number in dropped,
        )
        for number in sorted(ranks, key=lambda number: (ranks[number], tallies[number].total(), number))
    ]
