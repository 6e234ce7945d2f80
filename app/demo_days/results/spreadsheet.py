"""A demo day's results, for a spreadsheet."""

import csv
import io
import re

from app.competitions.standings import Line
from app.demo_days.demo_day import DemoDay
from app.demo_days.results.standings import standings, tournament_results
from games.kit.text import Language, Text, msg, msg_in

_HEADINGS = (
    msg_in("column", "Table"),
    msg("Place"),
    msg("Name"),
    msg("Played"),
    msg("Won"),
    msg("Drawn"),
    msg("Points"),
    msg("Game"),
    msg_in("column", "Final"),
    msg("Note"),
)


def as_csv(day: DemoDay, language: Language) -> bytes:
    """With the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(language, _HEADINGS))
    tables: list[tuple[Text, Text, bool, list[Line]]] = [(msg("All games"), "", day.closed, standings(day))]
    for result in tournament_results(day):
        title = msg("Tournament") if result.number == 1 else msg("Tournament {number}", number=result.number)
        tables.append((title, result.title, result.finished, result.lines))
    for heading, game, final, lines in tables:
        for line in lines:
            name = _as_text(language(day.members[line.entrant].name.shown))
            figures = [line.place, name, line.played, line.won, line.drawn, line.points]
            notes = [game, msg("Yes") if final else msg("No"), msg("Dropped out") if line.dropped_out else ""]
            writer.writerow([language(heading), *figures, *map(language, notes)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would read these as a formula, a number, a date or a truth value."""
    risky = not name[0].isalpha() or re.search(r"\d|;", name) or name.lower() in ("true", "false")
    return "'" + name.replace(";", ";'") if risky else name
