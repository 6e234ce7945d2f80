"""The card for a goblin in hand, before he is aimed at anything."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kit.geometry.discs import TOUCH, within
from games.kit.geometry.points import in_units
from games.kit.moving import Mover
from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Mark, Note, Plan
from games.kit.remembering import once_for_a_position
from games.kit.text import msg
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import Position
from games.squig_hunt.ui.orders import go_for, quarry
from games.squig_hunt.ui.scene import status

TUNNEL = "tunnel"  # a gesture's `cell`


class Choices(NamedTuple):
    """What a goblin in hand can do, wherever he is aimed."""

    mover: Mover
    in_reach: dict[str, list[Action]]  # how he would go for each figure that he can get to
    marks: list[Mark]


@once_for_a_position
def choices_of(view: Position, seat: int, goblin: str) -> Choices:
    mover, targets = goblins.mover(view, goblin), quarry(view, seat)
    near = [target for target, base in targets.items() if within(mover.base, base, mover.allowance + TOUCH)]
    in_reach = {target: actions for target in near if (actions := go_for(view, goblin, target, mover))}
    return Choices(mover, in_reach, _choices_on_board(view, seat, goblin, mover, list(in_reach)))


def plan_picked(view: Position, goblin: str, marks: list[Mark]) -> Plan[Action]:
    if view.catch_of(goblin):
        prompt = msg("Tap your tunnel, or where to go.")
        note = msg(
            "With a squig he moves {length}. It scores at your tunnel.", length=view.rules.shown("carry")
        )
    elif goblins.can_move(view, goblin):
        prompt = msg("Tap a squig, a rival or the floor.")
        note = msg(
            "He can run {length}, and then net a squig or attack a rival.", length=view.rules.shown("run")
        )
    else:
        prompt = msg("Tap a ringed figure to try.")
        note = msg("He has moved, but can still try something that he touches.")
    return Plan(
        name_of(goblin),
        rows=[Note(note)],
        marks=marks,
        kicker=status(view, goblin),
        portrait=goblin,
        prompt=prompt,
    )


def _choices_on_board(
    view: Position, seat: int, goblin: str, mover: Mover, targets: Sequence[str]
) -> list[Mark]:
    """His reach, and a ring on everything that he can get to."""
    marks: list[Mark] = [_ring(view, goblin, target) for target in targets]
    if goblins.can_move(view, goblin):
        marks.append(mover.reach())
        if view.catch_of(goblin):
            home = Gesture(pieces=(goblin,), cell=TUNNEL)
            marks.append(Hotspot(in_units(view.mouth(seat).at), 2.2, msg("Your tunnel"), home, "ring"))
    return marks


def _ring(view: Position, goblin: str, target: str) -> Hotspot:
    if view.pieces[target].kind == "squig":
        label = msg("Net {squig}", squig=name_of(target))
    else:
        label = msg("Attack {rival}", rival=name_of(target))
    gesture = Gesture(pieces=(goblin,), target=target)
    return Hotspot(in_units(view.base(target).at), 1.7, label, gesture, "ring")
