"""The list of games, in the lobby's order."""

from games.aussie_chess import AussieChess
from games.cannonbelles import Cannonbelles
from games.kit.ruleset import Game
from games.slaughtership import Slaughtership
from games.squig_hunt import SquigHunt
from games.stampede import Stampede

_GAMES: list[Game] = [
    Slaughtership(),
    SquigHunt(),
    AussieChess(),
    Cannonbelles(),
    Stampede(),
]

GAMES = {game.about.id: game for game in _GAMES}
