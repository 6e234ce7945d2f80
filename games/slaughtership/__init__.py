"""Slaughtership Down: four big rabbits against four small bunnies on a chessboard."""

from pydantic import TypeAdapter

from games.kit.rounds import call_time
from games.kit.ruleset import About, Ruleset
from games.slaughtership.bot.evaluation import STYLES, candidates, evaluate
from games.slaughtership.rules.actions import ACTIONS, Action
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.position import Options, Position
from games.slaughtership.rules.setting_up import setup
from games.slaughtership.rules.turns import apply, prompts, swapping_sides
from games.slaughtership.rules.validation import adopt
from games.slaughtership.ui.narration import tell
from games.slaughtership.ui.odds import result
from games.slaughtership.ui.offers import offers, openings
from games.slaughtership.ui.previews import gesture_for, plan
from games.slaughtership.ui.scene import scene


class Slaughtership(Ruleset[Position, Action, Options]):
    about = About(
        id="slaughtership",
        title="Slaughtership Down",
        blurb="Rabbits with muskets. Hop, hide and kick across the meadow.",
        goal="End the game with more rabbits across the centre line than the other side.",
        credit="Michael White, Orcs in the Webbe, 2018",
        seats=range(2, 3),
        minutes=10,
        difficulty=1,
        age=6,
        over_rule="SD-19",
        lists_actions=True,
    )
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions = ACTIONS

    setup = staticmethod(setup)
    adopt = staticmethod(adopt)
    prompts = staticmethod(prompts)
    apply = staticmethod(apply)
    outcome = staticmethod(outcome)
    call_time = staticmethod(call_time)
    swapping_sides = staticmethod(swapping_sides)
    offers = staticmethod(offers)
    openings = staticmethod(openings)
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
