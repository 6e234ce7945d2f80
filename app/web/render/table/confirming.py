"""Which plans wait for the player to confirm them."""

from typing import Any, Literal

from app.matches.match import Match
from app.matches.transitions import is_final
from games.kit.dice import Dice
from games.kit.offers import Gesture
from games.kit.plans import Button, Caution, Choice, Plan, Stepper
from games.kit.play import play
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Step

# "optional" is played on its tap or drop, unless the player has chosen to confirm everything.
Confirming = Literal["never", "optional", "always"]


class _Rolled(Exception):
    pass


class _Untouched(Dice):
    def _face(self, sides: int) -> int:
        raise _Rolled


def step_without_dice(match: Match, seat: int, plan: Plan[Any]) -> Step[Any] | None:
    """What the plan's actions do to the seat's view. None if they would roll."""
    if plan.played:
        return Step(*plan.played)
    if plan.chance is not None:
        return None
    try:
        return play(match.game, match.view(seat), seat, plan.actions, _Untouched())
    except _Rolled:
        return None


def confirming(
    match: Match, seat: int, gesture: Gesture, plan: Plan[Any], step: Step[Any] | None
) -> Confirming:
    """Whatever a game's plan says, only a labelled button may roll dice or end the turn unconfirmed."""
    if plan.at_once and gesture == Gesture(verb=gesture.verb):
        return "never"
    only_picked = not gesture.aimed and not gesture.verb
    warns = any(caution.text for caution in plan.all(Caution))
    if warns or (only_picked and not plan.at_once):
        return "always"
    if step is None or any(event.begins_turn for event in step.events):
        return "always"
    if match.game.prompts(step.position).keys() != match.prompts.keys():
        return "always"
    if plan.at_once:
        return "optional"
    return (
        "always"
        if is_final(match, step, _Untouched()) or _asks_more(match, seat, gesture, plan)
        else "optional"
    )


def _asks_more(match: Match, seat: int, gesture: Gesture, plan: Plan[Any]) -> bool:
    """A choice that first appears with the aim could never be made if the aim were played at once."""
    if not _options(plan) or not gesture.aimed:
        return bool(_options(plan))
    held = Gesture(pieces=gesture.pieces, verb=gesture.verb, choices=gesture.choices)
    try:
        return not _options(plan) <= _options(match.game.plan(match.view(seat), seat, held))
    except IllegalAction:
        return True


def _options(plan: Plan[Any]) -> set[object]:
    settings = {row.name for row in plan.rows if isinstance(row, Choice | Stepper)}
    return {*settings, *(button.label for button in plan.all(Button))}
