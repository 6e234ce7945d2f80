"""Cannonbelles: toy armies, a slingshot cannon, prisoners and pies."""

from pydantic import TypeAdapter

from games.cannonbelles.bot.candidates import candidates
from games.cannonbelles.bot.evaluation import evaluate
from games.cannonbelles.bot.styles import STYLES
from games.cannonbelles.rules.actions import Action
from games.cannonbelles.rules.ending import outcome
from games.cannonbelles.rules.position import Options, Position
from games.cannonbelles.rules.setting_up import setup, view
from games.cannonbelles.rules.turns import apply, default_action, resign, time_allowed
from games.cannonbelles.rules.validation import adopt
from games.cannonbelles.ui.narration import tell
from games.cannonbelles.ui.odds import result
from games.cannonbelles.ui.offers import offers, prompts
from games.cannonbelles.ui.previews import gesture_for, plan
from games.cannonbelles.ui.scene import scene
from games.kit.rounds import call_time
from games.kit.ruleset import About, Ruleset


class Cannonbelles(Ruleset[Position, Action, Options]):
    about = About(
        id="cannonbelles",
        title="Cannonbelles",
        blurb="Aim your cannons and bring the pies home to your queen.",
        goal="Score most: topple soldiers, take prisoners, fill a queen with pies and hold the flag.",
        credit="P.P., 2022, after H. G. Wells's Little Wars",
        seats=range(2, 5),
        minutes=35,
        difficulty=2,
        age=10,
        over_rule="CB-26",
        counts_points=True,
        unit="in",
        lasso=True,
        first_game={"short": True},
    )
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions = TypeAdapter(Action)

    setup = staticmethod(setup)
    adopt = staticmethod(adopt)
    prompts = staticmethod(prompts)
    apply = staticmethod(apply)
    outcome = staticmethod(outcome)
    view = staticmethod(view)
    resign = staticmethod(resign)
    call_time = staticmethod(call_time)
    default_action = staticmethod(default_action)
    time_allowed = staticmethod(time_allowed)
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
        return position.setup is not None
