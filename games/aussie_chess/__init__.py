"""Aussie Chess: jungle chess on a honeycomb, with kicks and formations."""

from pydantic import TypeAdapter

from games.aussie_chess.bot.evaluation import STYLES, candidates, evaluate
from games.aussie_chess.rules.actions import Action
from games.aussie_chess.rules.ending import call_time, outcome
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.setting_up import setup, view
from games.aussie_chess.rules.turns import apply, prompts
from games.aussie_chess.rules.validation import adopt
from games.aussie_chess.ui.narration import tell
from games.aussie_chess.ui.offers import offers
from games.aussie_chess.ui.previews import gesture_for, plan
from games.aussie_chess.ui.scene import scene
from games.kit.ruleset import About, BaseOptions, Ruleset


class AussieChess(Ruleset[Position, Action, BaseOptions]):
    about = About(
        id="aussie-chess",
        title="Aussie Chess",
        blurb="Eight animals, one river. Sneak into the other den.",
        goal="Get any animal into the other side's den. Big numbers capture small ones.",
        key="A black shield shows the number with friends added, or 0 in a trap.",
        credit="Dreams Dean Studio",
        seats=range(2, 3),
        minutes=25,
        difficulty=3,
        age=8,
        over_rule="AC-19",
        lists_actions=True,
    )
    options = TypeAdapter(BaseOptions)
    positions = TypeAdapter(Position)
    actions: TypeAdapter[Action] = TypeAdapter(Action)

    setup = staticmethod(setup)
    adopt = staticmethod(adopt)
    prompts = staticmethod(prompts)
    apply = staticmethod(apply)
    outcome = staticmethod(outcome)
    view = staticmethod(view)
    call_time = staticmethod(call_time)
    offers = staticmethod(offers)
    plan = staticmethod(plan)
    gesture_for = staticmethod(gesture_for)
    scene = staticmethod(scene)
    tell = staticmethod(tell)
    styles = STYLES
    candidates = staticmethod(candidates)
    evaluate = staticmethod(evaluate)

    def is_setting_up(self, position: Position) -> bool:
        return bool(position.arranging)
