"""Cannonbelles: toy armies, a slingshot cannon, prisoners and pies."""

from pydantic import TypeAdapter

from games.cannonbelles import bot, rules, ui
from games.cannonbelles.rules.actions import Action
from games.cannonbelles.rules.events import GameEvent
from games.cannonbelles.rules.names import INCHES
from games.cannonbelles.rules.position import Options, Position
from games.cannonbelles.ui.editing import FieldEditor
from games.kit.ruleset import About, Ruleset, ShortGame
from games.kit.text import msg


class Cannonbelles(Ruleset[Position, Action, Options], rules=rules, ui=ui, bot=bot):
    about = About(
        id="cannonbelles",
        title=msg("Cannonbelles"),
        blurb=msg("Aim your cannons and bring the pies home to your queen."),
        goal=msg("Score most: topple soldiers, take prisoners, fill a queen with pies and hold the flag."),
        credit=msg("P.P., 2022, after H. G. Wells's Little Wars"),
        seats=range(2, 5),
        minutes=35,
        difficulty=2,
        age=10,
        over_rule="CB-26",
        counts_points=True,
        unit=INCHES,
        lasso=True,
        first_game={"short": True},
        short_game=ShortGame({"short": True, "rounds": 6}, minutes=18),
        endings={
            "last-round": msg("The last round was played"),
            "no-soldiers": msg("The soldiers ran out"),
            "back-line-taken": msg("A back line was taken"),
        },
        named_figures=True,
    )
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions = TypeAdapter(Action)
    events = TypeAdapter(GameEvent)
    editor = FieldEditor()
