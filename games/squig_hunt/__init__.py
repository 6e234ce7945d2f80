"""Squig Hunt: two to six goblin tribes net wild squigs and haul them home."""

from pydantic import TypeAdapter

from games.kit.ruleset import About, Ruleset, ShortGame
from games.kit.text import msg
from games.squig_hunt import bot, rules, ui
from games.squig_hunt.rules.actions import Action
from games.squig_hunt.rules.events import GameEvent
from games.squig_hunt.rules.position import Options, Position
from games.squig_hunt.ui.editing import CavernEditor


class SquigHunt(Ruleset[Position, Action, Options], rules=rules, ui=ui, bot=bot):
    about = About(
        id="squig-hunt",
        title=msg("Squig Hunt"),
        blurb=msg("Net the bouncing squigs before they eat your goblins."),
        goal=msg("Net squigs and haul them to your tunnel. The biggest catch wins."),
        credit=msg("David, 2010"),
        seats=range(2, 7),
        minutes=15,
        difficulty=1,
        age=7,
        over_rule="SH-17",
        counts_points=True,
        unit="cm",
        short_game=ShortGame({"rounds": 6}, minutes=8),
        endings={
            "no-squigs": msg("Every squig was banked"),
            "no-goblins": msg("No goblin was left"),
            "last-round": msg("The rounds ran out"),
        },
        named_figures=True,
    )
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions = TypeAdapter(Action)
    events = TypeAdapter(GameEvent)
    editor = CavernEditor()
