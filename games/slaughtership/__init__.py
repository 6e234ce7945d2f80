"""Slaughtership Down: four big rabbits against four small bunnies on a chessboard."""

from pydantic import TypeAdapter

from games.kit.ruleset import About, Ruleset, ShortGame
from games.kit.text import msg
from games.slaughtership import bot, rules, ui
from games.slaughtership.rules.actions import ACTIONS, Action
from games.slaughtership.rules.events import GameEvent
from games.slaughtership.rules.position import Options, Position
from games.slaughtership.ui.editing import MeadowEditor


class Slaughtership(Ruleset[Position, Action, Options], rules=rules, ui=ui, bot=bot):
    about = About(
        id="slaughtership",
        title=msg("Slaughtership Down"),
        blurb=msg("Rabbits with muskets. Hop, hide and kick across the meadow."),
        goal=msg("End the game with more rabbits across the centre line than the other side."),
        credit=msg("Michael White, Orcs in the Webbe, 2018"),
        seats=range(2, 3),
        minutes=10,
        difficulty=1,
        age=6,
        over_rule="SD-19",
        short_game=ShortGame({"rounds": 6}, minutes=6),
        uneven_sides={"sides": "host-big"},
        lists_actions=True,
        endings={
            "last-round": msg("Scored after the last round"),
            "all-ran-away": msg("One side all ran away"),
        },
        named_figures=True,
        demo_day_scenario="even",
    )
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions = ACTIONS
    events = TypeAdapter(GameEvent)
    editor = MeadowEditor()
