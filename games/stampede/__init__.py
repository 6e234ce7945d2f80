"""Stampede!: two parties of soldiers rustle a farm's animals.

The author's livestock rules are in `rules.livestock`. The skirmish around them, the Forage, is Trestle's own.
"""

from pydantic import TypeAdapter

from games.kit.ruleset import About, Ruleset, ShortGame
from games.kit.text import msg
from games.stampede import bot, rules, ui
from games.stampede.rules.actions import Action
from games.stampede.rules.events import GameEvent
from games.stampede.rules.house_rules import STANDARD
from games.stampede.rules.position import Options, Position
from games.stampede.ui.descriptions import goal
from games.stampede.ui.editing import FarmEditor


class Stampede(Ruleset[Position, Action, Options], rules=rules, ui=ui, bot=bot):
    about = About(
        id="stampede",
        title=msg("Stampede!"),
        blurb=msg("Herd sheep, oxen and donkeys. One bang and they all bolt."),
        goal=goal(STANDARD),
        credit=msg("Ed Protor, Orcs in the Webbe, 2009"),
        note=msg(
            "The rules for herding, fright and stampedes are Ed Protor's. "
            "The skirmish around them, with its soldiers, pens and scoring, is Trestle's own."
        ),
        seats=range(2, 3),
        minutes=20,
        difficulty=2,
        age=9,
        over_rule="ST-8",
        counts_points=True,
        unit="cm",
        short_game=ShortGame({"rounds": 6}, minutes=12),
        endings={
            "no-animals": msg("No animals left"),
            "last-round": msg("The last round ended"),
            "left-alone": msg("One side left alone"),
            "no-soldiers": msg("No soldiers left"),
        },
        named_figures=True,
    )
    editor = FarmEditor()
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions = TypeAdapter(Action)
    events = TypeAdapter(GameEvent)
