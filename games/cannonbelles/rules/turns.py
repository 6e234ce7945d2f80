"""Who may act, for how long, and which rule judges each action."""

import math

from games.cannonbelles.rules import feeding, marching, setting_up
from games.cannonbelles.rules.actions import Action, Deploy, End, Feed, Fire, Haul, Losses, Move, Take
from games.cannonbelles.rules.between_turns import close_turn
from games.cannonbelles.rules.combat import shooting
from games.cannonbelles.rules.combat.casualties import drop_all
from games.cannonbelles.rules.combat.melee import melees, settle
from games.cannonbelles.rules.ending import outcome
from games.cannonbelles.rules.position import Position
from games.kit.dice import Dice
from games.kit.offers import Gesture
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Prompt, Step, TurnTime
from games.kit.text import msg

_SETTING_UP = {
    "field": Prompt(msg("Rearrange the field, then press Done."), msg("{who} is arranging the field.")),
    "edges": Prompt(
        msg("Choose the edge to start from."), msg("{who} is choosing an edge."), start=Gesture(verb="edge")
    ),
    "armies": Prompt(
        msg("Build your army, in secret."), msg("{who} is deploying."), start=Gesture(verb="deploy")
    ),
}
_LOSSES = Prompt(
    msg("Choose who is lost in the melee."),
    msg("{who} is choosing the losses."),
    start=Gesture(verb="losses"),
)
_HAULING = Prompt(msg("Haul any cannons first, or march your troops."), msg("{who} is giving orders."))
_MARCHING = Prompt(msg("Tap or lasso some troops, or end your turn."), msg("{who} is giving orders."))


def prompts(position: Position) -> dict[int, Prompt]:
    if position.ending or (position.resigned and outcome(position)):
        return {}
    if position.setup:
        return dict.fromkeys(setting_up.to_act(position, position.setup), _SETTING_UP[position.setup.stage])
    if position.die:
        asked = _LOSSES
    elif shooting.guns_that_can_fire(position):
        most = position.rules.shots
        shot = most - position.shots + 1
        count = (msg("Shot {number} of {most}", number=shot, most=most), shot, most)
        asked = Prompt(msg("Cannons first: pick one to fire."), msg("{who} is aiming."), count)
    elif marching.has_guns_to_place(position):
        asked = _HAULING
    else:
        asked = _MARCHING
    return {position.turn: asked}


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    if position.setup:
        return setting_up.apply(position, position.setup, seat, action, dice)
    require(seat == position.turn, "CB-4", msg("It is not your turn."))
    if position.die:
        if not isinstance(action, Losses):
            raise IllegalAction("CB-18", msg("Choose the melee's losses first."))
        step = settle(position, next(melees(position)), position.die, action)
        return step.then(close_turn(step.position, dice))
    match action:
        case Move():
            return marching.move(position, action)
        case Haul():
            return marching.haul(position, action)
        case Fire():
            return shooting.fire(position, action, dice)
        case Take():
            return feeding.take(position, action)
        case Feed():
            return feeding.feed(position, action)
        case End():
            return close_turn(position, dice)
        case Losses():
            raise IllegalAction("CB-18", msg("No losses are owed."))
        case Deploy():
            raise IllegalAction("CB-3", msg("The armies are already deployed."))
    raise IllegalAction("CB-2", msg("The field is already set up."))


def resign(position: Position, seat: int, dice: Dice) -> Step[Position]:
    before, position = position, position.but(resigned=(*position.resigned, seat))
    if position.seats == 2:
        return Step(position)
    if position.setup:
        return Step(position) if outcome(position) else setting_up.carry_on(position, position.setup, dice)
    gone = {piece for piece, figure in position.pieces.items() if figure.seat == seat}
    jailed = {
        piece: one.but(imprisoned_by=None)
        for piece, one in position.pieces.items()
        if one.imprisoned_by == seat
    }
    step = drop_all(before, position.with_figures(jailed).without(gone), gone)
    interrupted = seat == position.turn or (before.die and next(melees(before)).enemy == seat)
    if interrupted and not outcome(position):
        return step.then(close_turn(step.position.but(die=None), dice))
    return step


def time_allowed(position: Position) -> TurnTime | None:
    """CB-5."""
    if position.setup or not position.timer:
        return None
    seat = position.turn
    minutes = len(position.on_field("cannon", seat=seat)) + math.ceil(len(position.soldiers(seat)) / 30)
    return TurnTime(60 * max(2, minutes), warnings=(120, 60, 30))


def default_action(view: Position, seat: int) -> Action | None:
    """CB-5: the turn ends, and the server chooses any losses."""
    if view.setup:
        return None
    return Losses() if view.die else End()
