"""The list of games, in the lobby's order."""

from games.kit.ruleset import Game
from games.slaughtership import Slaughtership

_GAMES: list[Game] = [
    Slaughtership(),
]

GAMES = {game.about.id: game for game in _GAMES}
