"""Stampede!: two parties of soldiers rustle a farm's animals.

The author's livestock rules are in `livestock`. The skirmish around them, the Forage, is Trestle's own.
"""

from pydantic import TypeAdapter

from games.kit.rounds import call_time
from games.kit.ruleset import About, Ruleset
from games.stampede.actions import Action
from games.stampede.adopting import adopt
from games.stampede.bot import STYLES, candidates
from games.stampede.ending import outcome
from games.stampede.offers import offers
from games.stampede.position import Options, Position
from games.stampede.previews.gestures import gesture_for, plan
from games.stampede.previews.results import result
from games.stampede.prospects import evaluate
from games.stampede.rules import apply, prompts
from games.stampede.scene import scene
from games.stampede.setting_up import setup
from games.stampede.telling import tell


class Stampede(Ruleset[Position, Action, Options]):
    about = About(
        id="stampede",
        title="Stampede!",
        blurb="Herd sheep, oxen and donkeys. One bang and they all bolt.",
        goal="Herd the animals into your pen. An ox scores 4, a donkey 3 and each sheep 1.",
        credit="Ed Protor, Orcs in the Webbe, 2009",
        note="The rules for herding, fright and stampedes are Ed Protor's. "
        "The skirmish around them, with its soldiers, pens and scoring, is Trestle's own.",
        seats=range(2, 3),
        minutes=20,
        difficulty=2,
        age=9,
        over_rule="ST-8",
        counts_points=True,
        unit="cm",
    )
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions = TypeAdapter(Action)

    setup = staticmethod(setup)
    adopt = staticmethod(adopt)
    prompts = staticmethod(prompts)
    apply = staticmethod(apply)
    outcome = staticmethod(outcome)
    call_time = staticmethod(call_time)
    offers = staticmethod(offers)
    plan = staticmethod(plan)
    gesture_for = staticmethod(gesture_for)
    result = staticmethod(result)
    scene = staticmethod(scene)
    tell = staticmethod(tell)
    styles = STYLES
    candidates = staticmethod(candidates)
    evaluate = staticmethod(evaluate)

    def is_setting_up(self, position: Position) -> bool:
        return position.setting_up
