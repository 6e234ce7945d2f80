"""Squig Hunt: two to six goblin tribes net wild squigs and haul them home."""

from pydantic import TypeAdapter

from games.kit.rounds import call_time
from games.kit.ruleset import About, Ruleset
from games.squig_hunt.bot.candidates import STYLES, candidates
from games.squig_hunt.bot.evaluation import evaluate
from games.squig_hunt.rules.actions import Action
from games.squig_hunt.rules.ending import outcome
from games.squig_hunt.rules.position import Options, Position
from games.squig_hunt.rules.setting_up import setup
from games.squig_hunt.rules.turns import apply, prompts, resign
from games.squig_hunt.rules.validation import adopt
from games.squig_hunt.ui.narration import tell
from games.squig_hunt.ui.odds import result
from games.squig_hunt.ui.offers import offers
from games.squig_hunt.ui.previews import gesture_for, plan
from games.squig_hunt.ui.scene import scene


class SquigHunt(Ruleset[Position, Action, Options]):
    about = About(
        id="squig-hunt",
        title="Squig Hunt",
        blurb="Net the bouncing squigs before they eat your goblins.",
        goal="Net squigs and haul them to your tunnel. The biggest catch wins.",
        credit="David, 2010",
        seats=range(2, 7),
        minutes=15,
        difficulty=1,
        age=7,
        over_rule="SH-17",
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
    resign = staticmethod(resign)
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
        return bool(position.setting_up)
