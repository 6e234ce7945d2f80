"""The list of games, in the lobby's order: the built-in ones, then those that are installed."""

from typing import Any

from games.aussie_chess import AussieChess
from games.cannonbelles import Cannonbelles
from games.kit.packages.loading import add_installed
from games.kit.reserved import check_names_are_free
from games.kit.ruleset import Game
from games.slaughtership import Slaughtership
from games.squig_hunt import SquigHunt
from games.stampede import Stampede

# Their members are filled in from modules, which a type checker cannot follow.
_RULESETS: list[Any] = [
    Slaughtership,
    SquigHunt,
    AussieChess,
    Cannonbelles,
    Stampede,
]

BUILT_IN: dict[str, Game] = {ruleset.about.id: ruleset() for ruleset in _RULESETS}
for _game in BUILT_IN.values():
    check_names_are_free(_game)

GAMES = dict(BUILT_IN)
add_installed(GAMES)
