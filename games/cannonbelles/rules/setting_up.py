"""The order of set-up: the field, the edges, who goes first, and the armies in secret."""

from typing import Any

from games.cannonbelles.rules.actions import Action, ChooseEdge, Clear, Deploy, End, Place
from games.cannonbelles.rules.between_turns import start_turn
from games.cannonbelles.rules.deployment import battlefield
from games.cannonbelles.rules.deployment.armies import drawn_up, enlist, ready_made
from games.cannonbelles.rules.events import (
    ArmiesRevealed,
    ArmyBought,
    ArmyDeployed,
    EdgeChosen,
    FieldArranged,
    Prize,
    RolledOff,
)
from games.cannonbelles.rules.position import EDGES, Earned, Edge, Options, Position, Setup, Troops
from games.kit.dice import Dice
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Step
from games.kit.text import msg

OPPOSITE: dict[Edge, Edge] = {"south": "north", "north": "south", "west": "east", "east": "west"}


def blank_fields(seats: int, options: Options) -> dict[str, Any]:
    """What the table decides, in a position where nothing has happened yet."""
    return {
        "rounds": options.length,
        "timer": options.timer,
        "rules": options.rules,
        "shots": options.rules.shots,
        "scores": (0,) * seats,
        "earned": (Earned(),) * seats,
        "defeated": (Troops(),) * seats,
        "edges": EDGES[:seats],
    }


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    empty = Position(**blank_fields(seats, options))
    position = battlefield.laid_out(empty, options.objectives, dice)
    if options.setup == "full":
        arranger, event = _roll_off(position, "arranging", dice)
        pending = Setup(stage="field", arranger=arranger, points=options.budget, chosen=(None,) * seats)
        return Step(position.but(setup=pending, turn=arranger), (event,))
    troops = ready_made(options.army, options.budget)
    for seat, edge in enumerate(position.edges):
        position = position.with_figures(enlist(drawn_up(troops, edge, {}), seat, edge, options.budget))
    first, event = _roll_off(position, "first-turn", dice)
    return Step(position, (event,)).then(start_turn(position.but(first=first), first))


def is_setting_up(position: Position) -> bool:
    return position.setup is not None


def view(position: Position, viewer: int | None) -> Position:
    if position.setup is None:
        return position
    own = {piece: figure for piece, figure in position.setup.hidden.items() if figure.seat == viewer}
    return position.but(setup=position.setup.but(hidden=own))


def to_act(position: Position, pending: Setup) -> tuple[int, ...]:
    return pending.waiting if pending.stage == "armies" else (position.turn,)


def free_edges(pending: Setup) -> list[Edge]:
    return [edge for edge in EDGES if edge not in pending.chosen]


def apply(position: Position, pending: Setup, seat: int, action: Action, dice: Dice) -> Step[Position]:
    rule = "CB-3" if pending.stage == "armies" else "CB-2"
    require(seat in to_act(position, pending), rule, msg("It is not your part of the set-up just now."))
    match pending.stage, action:
        case "field", Place() as placing:
            return Step(battlefield.place(position, placing))
        case "field", Clear() as clearing:
            return Step(battlefield.clear(position, clearing))
        case "field", End():
            return Step(position, (FieldArranged(seat=seat, rule=rule),)).then(
                carry_on(position, pending.but(stage="edges"), dice)
            )
        case "edges", ChooseEdge(edge=edge):
            require(edge in free_edges(pending), rule, msg("Another army has taken that edge."))
            step = Step(position, (EdgeChosen(seat=seat, rule=rule, edge=edge),))
            return step.then(carry_on(position, _giving(pending, seat, edge), dice))
        case "armies", Deploy() as army:
            figures = enlist(army, seat, position.edges[seat], pending.points)
            census = position.with_figures(figures).census(figures)
            bought = ArmyBought(seat=seat, rule=rule, secret=True, figures=census)
            pending = pending.but(
                hidden=pending.hidden | figures,
                waiting=tuple(other for other in pending.waiting if other != seat),
            )
            return Step(position, (bought, ArmyDeployed(seat=seat, rule=rule))).then(
                carry_on(position, pending, dice)
            )
    raise IllegalAction(rule, msg("That is not part of the set-up just now."))


def carry_on(position: Position, pending: Setup, dice: Dice) -> Step[Position]:
    """On to whatever is still unsettled, passing over any army that has resigned."""
    playing = position.playing
    if pending.stage == "field" and pending.arranger in playing:
        return Step(position.but(setup=pending))
    if pending.stage == "armies":
        waiting = tuple(seat for seat in pending.waiting if seat in playing)
        hidden = {piece: figure for piece, figure in pending.hidden.items() if figure.seat in playing}
        if waiting:
            return Step(position.but(setup=pending.but(waiting=waiting, hidden=hidden)))
        position = position.but(setup=None, pieces=hidden)
        opener = min(playing, key=position.place_in_round)
        return Step(position, (ArmiesRevealed(rule="CB-3", reveals=True),)).then(start_turn(position, opener))
    choosers = [seat for seat in playing if seat != pending.arranger and not pending.chosen[seat]]
    if choosers or dice.looking_ahead:
        chooser = choosers[0] if choosers else position.turn
        return Step(position.but(setup=pending.but(stage="edges"), turn=chooser))
    for seat in [pending.arranger, *range(position.seats)]:
        if not pending.chosen[seat]:
            facing = [
                OPPOSITE[edge] for edge in pending.chosen if edge and OPPOSITE[edge] not in pending.chosen
            ]
            pending = _giving(pending, seat, facing[0] if facing else free_edges(pending)[0])
    first, event = _roll_off(position, "first-turn", dice)
    pending = pending.but(stage="armies", waiting=tuple(playing))
    return Step(position.but(setup=pending, edges=pending.chosen, first=first, turn=first), (event,))


def _giving(pending: Setup, seat: int, edge: Edge) -> Setup:
    return pending.but(chosen=(*pending.chosen[:seat], edge, *pending.chosen[seat + 1 :]))


def _roll_off(position: Position, prize: Prize, dice: Dice) -> tuple[int, RolledOff]:
    seats = tuple(position.playing)
    winner, faces = dice.roll_off(seats)
    return winner, RolledOff(seat=winner, rule="CB-2", dice=tuple(faces), prize=prize, seats=seats)
