"""The list of games, in the lobby's order."""

from importlib import import_module
from pathlib import Path

from games.kit.reserved import check_names_are_free
from games.kit.ruleset import Game

_GAMES: list[Game] = [
    getattr(import_module(f"games.{package}"), name)()
    for package, name in {
        "slaughtership": "Slaughtership",
        "squig_hunt": "SquigHunt",
        "aussie_chess": "AussieChess",
        "cannonbelles": "Cannonbelles",
        "stampede": "Stampede",
    }.items()
    if (Path(__file__).parent / package / "rules" / "__init__.py").exists()
]
for _game in _GAMES:
    check_names_are_free(_game)

GAMES = {game.about.id: game for game in _GAMES}
