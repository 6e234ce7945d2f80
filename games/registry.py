"""The list of games, in the lobby's order."""

from games.cannonbelles import Cannonbelles
from games.kit.ruleset import Game
from games.slaughtership import Slaughtership
from games.squig_hunt import SquigHunt

_GAMES: list[Game] = [
    Slaughtership(),
    SquigHunt(),
    Cannonbelles(),
]

GAMES = {game.about.id: game for game in _GAMES}
