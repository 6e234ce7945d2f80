"""The card for a goblin in hand, before he is aimed at anything."""

from collections.abc import Sequence

from games.kit.geometry.points import in_units
from games.kit.moving import Mover
from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Mark, Note, Plan
from games.kit.text import msg
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import Position
from games.squig_hunt.ui.scene import status

TUNNEL = "tunnel"  # a gesture's `cell`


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


def choices_on_board(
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
