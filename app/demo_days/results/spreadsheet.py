"""A demo day's results, for a spreadsheet."""

from app.competitions.spreadsheet import csv_file, kept_as_text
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
    rows: list[list[Text | int]] = [[*_HEADINGS]]
    tables: list[tuple[Text, Text, bool, list[Line]]] = [
        (msg_in("standings", "All games"), "", day.closed, standings(day))
    ]
    for result in tournament_results(day):
        title = msg("Tournament") if result.number == 1 else msg("Tournament {number}", number=result.number)
        tables.append((title, result.title, result.finished, result.lines))
    for heading, game, final, lines in tables:
        for line in lines:
            name = kept_as_text(language(day.members[line.entrant].name.shown))
            figures: list[Text | int] = [line.place, name, line.played, line.won, line.drawn, line.points]
            notes = [game, msg("Yes") if final else msg("No"), msg("Dropped out") if line.dropped_out else ""]
            rows.append([heading, *figures, *notes])
    return csv_file(rows, language)
