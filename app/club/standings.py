"""Who has done best, across all the games or in the tournament. A win is 2 points and a draw 1."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from app.club.day import Day, Sitting
from app.club.tournaments import unfinished


@dataclass(frozen=True)
class Line:
    place: int
    name: str
    played: int
    won: int
    drawn: int
    points: int


def standings(day: Day) -> list[Line]:
    return _ranked(day, day.tables.values(), ())


def tournament_standings(day: Day) -> list[Line]:
    if day.tournament is None:
        return []
    sittings = []
    for fixture in day.tournament.fixtures:
        staying = tuple(
            seat for seat, number in enumerate(fixture.members) if number not in day.tournament.dropped
        )
        if fixture.table in day.tables:
            sittings.append(day.tables[fixture.table or ""])
        elif len(staying) == 1:  # a walkover
            sittings.append(Sitting(game=day.tournament.game, members=fixture.members, winners=staying))
    return _ranked(day, sittings, day.tournament.entrants)


def champions(day: Day) -> list[str]:
    """Nobody, until the tournament's last game is over."""
    if not day.tournament or not day.tournament.fixtures or unfinished(day, day.tournament):
        return []
    return [line.name for line in tournament_standings(day) if line.place == 1]


def as_csv(day: Day) -> bytes:
    """With the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Table", "Place", "Name", "Played", "Won", "Drawn", "Points"])
    for title, lines in (("All games", standings(day)), ("Tournament", tournament_standings(day))):
        writer.writerows(
            [title, line.place, _as_text(line.name), line.played, line.won, line.drawn, line.points]
            for line in lines
        )
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would read these as a formula, a number, a date or a truth value."""
    risky = not name[0].isalpha() or re.search(r"\d|;", name) or name.lower() in ("true", "false")
    return "'" + name.replace(";", ";'") if risky else name


def _ranked(day: Day, sittings: Iterable[Sitting], everyone: Iterable[int]) -> list[Line]:
    tallies: dict[int, Counter[str]] = defaultdict(Counter, {number: Counter() for number in everyone})
    for sitting in sittings:
        for seat, number in enumerate(sitting.members):
            if number is not None and sitting.winners:
                result = (
                    "lost" if seat not in sitting.winners else "won" if len(sitting.winners) == 1 else "drawn"
                )
                tallies[number][result] += 1
    points = {
        number: 2 * tally["won"] + tally["drawn"]
        for number, tally in tallies.items()
        if not day.members[number].removed
    }
    return [
        Line(
            place=1 + sum(other > points[number] for other in points.values()),
            name=day.members[number].name,
            played=tallies[number].total(),
            won=tallies[number]["won"],
            drawn=tallies[number]["drawn"],
            points=points[number],
        )
        for number in sorted(points, key=lambda number: (-points[number], tallies[number].total(), number))
    ]
