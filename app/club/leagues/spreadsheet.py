"""A league's table, and its games, for a spreadsheet."""

from app.competitions.league import League, State
from app.competitions.spreadsheet import csv_file, kept_as_text
from games.kit.text import Language, Text, msg, msg_in

STATES: dict[State, Text] = {
    "open": msg("Not started"),
    "invited": msg("Invitation sent"),
    "playing": msg("Under way"),
    "played": msg_in("a league's game", "Played"),
    "walkover": msg("Walkover"),
    "unplayed": msg("Not played"),
    "corrected": msg("Corrected by the organiser"),
}


def standings_csv(league: League, language: Language) -> bytes:
    final = msg("Yes") if league.is_final else msg("No")
    headings = [
        msg("Place"),
        msg("Name"),
        msg("Played"),
        msg("Won"),
        msg("Drawn"),
        msg("Lost"),
        msg("Points"),
    ]
    rows: list[list[Text | int]] = [[*headings, msg_in("column", "Final"), msg("Note")]]
    for line in league.standings:
        figures = [line.played, line.won, line.drawn, line.lost, line.points]
        note = msg("Withdrawn") if line.dropped_out else ""
        rows.append([line.place, _name(league, line.entrant, language), *figures, final, note])
    return csv_file(rows, language)


def games_csv(league: League, language: Language) -> bytes:
    rows: list[list[Text | int]] = [
        [
            msg("First seat"),
            msg("Second seat"),
            msg("First seat's points"),
            msg("Second seat's points"),
            msg("How"),
            msg("Note"),
        ]
    ]
    for game in league.games.values():
        names = [_name(league, number, language) for number in game.entrants]
        rows.append([*names, *(game.points or ("", "")), STATES[game.state], kept_as_text(game.note)])
    return csv_file(rows, language)


def _name(league: League, number: int, language: Language) -> str:
    return kept_as_text(language(league.entrants[number].name.shown))
