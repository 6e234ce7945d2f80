"""A demo day outlives a game that is uninstalled."""

from app.demo_days.demo_day import ANYTHING, DemoDay
from app.demo_days.fixtures import unplayed
from games.registry import GAMES


def without_removed_games(day: DemoDay) -> DemoDay:
    """Results stand. Nobody queues for such a game, and its tournament seats no more tables."""
    if not all(game in GAMES for game in day.games):
        day = day.but(games=tuple(game for game in day.games if game in GAMES))
    for number in day.queue:
        if not day.games or day.members[number].wants not in (*day.games, ANYTHING):
            day = day.with_member(number, wants=None)
    tournament = day.tournament
    if tournament is None or tournament.game in GAMES:
        return day
    if not tournament.fixtures:
        return day.but(tournaments=day.tournaments[:-1])
    if tournament.round < tournament.rounds or unplayed(day, tournament):
        rounds = min(tournament.round, tournament.rounds)
        return day.with_tournament(dropped=tournament.entrants, away=(), rounds=rounds)
    return day
