"""What a tap means during play, and what the player is shown before confirming it."""

import math
from collections.abc import Sequence

from games.kit.discs import Disc, gap, touch
from games.kit.moving import Mover
from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Mark, Plan, Tag
from games.kit.points import (
    Point,
    Spot,
    from_units,
    in_units,
    measured,
)
from games.kit.refusal import allowed, require
from games.kit.words import listed
from games.squig_hunt import goblins
from games.squig_hunt.actions import Action, End, Move, Net
from games.squig_hunt.errands import deed_against, go_for, head_home, homeward, quarry
from games.squig_hunt.names import name_of
from games.squig_hunt.offers import offers_for
from games.squig_hunt.position import MOUTH_RADIUS, RADIUS, Position
from games.squig_hunt.scene import status
from games.squig_hunt.setup_gestures import plan_placing

TUNNEL = "tunnel"


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if gesture.verb == "end":
        return _ending(view, seat)
    if gesture.verb == "home":
        moves = [] if view.setting_up else head_home(view, seat)
        require(moves, "SH-11", "No goblin of yours has a squig and a move left.")
        return Plan("Head home", moves, at_once=True)
    require(gesture.pieces, "SH-5", "Pick one of your goblins first.")
    goblin = gesture.pieces[0]
    goblins.check_own(view, seat, goblin)
    if view.setting_up:
        return plan_placing(view, seat, goblin, _aim(view, gesture))
    mover, aim = goblins.mover(view, goblin), _aim(view, gesture)
    targets = quarry(view, seat)
    errands = {target: actions for target in targets if (actions := go_for(view, goblin, target, mover))}
    marks = _options(view, seat, goblin, mover, errands)
    if gesture.target in errands:
        return _errand(view, errands[gesture.target], mover, marks)
    can_move = allowed(goblins.check_can_move, view, goblin)
    if aim is None and gesture.cell != TUNNEL:
        return _picked(view, goblin, can_move, marks)
    if gesture.target in targets and not can_move:
        goblins.check_try(view, deed_against(view, goblin, gesture.target))
    goblins.check_can_move(view, goblin)
    mouth = view.mouth(seat)
    if aim is None or (
        not gesture.target and math.dist(aim, mouth.at) <= MOUTH_RADIUS and view.pieces[goblin].at
    ):
        return _run(view, seat, goblin, homeward(view, seat, mover), mover, marks)
    note = ""
    if gesture.target in targets:
        carrying = view.catch_of(goblin)
        note = "His hands are full." if carrying else f"{name_of(gesture.target)} is out of reach this turn."
    return _run(view, seat, goblin, mover.towards(aim), mover, marks, note)


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    last = actions[-1]
    if isinstance(last, End):
        return Gesture(verb="end")
    if isinstance(last, Move):
        return Gesture(pieces=(last.piece,), point=in_units(last.to))
    return Gesture(pieces=(last.piece,), target=last.target)


def _aim(view: Position, gesture: Gesture) -> Spot | None:
    if gesture.target in view.pieces:
        return view.base(gesture.target).at
    return from_units(gesture.point) if gesture.point else None


def _ending(view: Position, seat: int) -> Plan[Action]:
    if view.setting_up:
        return Plan("Ready?", [End()], confirm="Ready", at_once=True)
    idle = [name_of(goblin) for goblin in view.goblins(seat) if offers_for(view, goblin)]
    detail = f"{listed(idle)} can still act." if idle else "All your goblins are done."
    return Plan("End your turn?", [End()], detail=detail, confirm="End turn", at_once=not idle)


def _options(
    view: Position, seat: int, goblin: str, mover: Mover, errands: dict[str, list[Action]]
) -> list[Mark]:
    """His reach, and a ring on everything that he can get to."""
    marks: list[Mark] = []
    for target, actions in errands.items():
        label = f"{'Net' if isinstance(actions[-1], Net) else 'Attack'} {name_of(target)}"
        marks.append(
            Hotspot(
                in_units(view.base(target).at), 1.7, label, Gesture(pieces=(goblin,), target=target), "ring"
            )
        )
    if allowed(goblins.check_can_move, view, goblin):
        marks.append(mover.reach())
        if view.catch_of(goblin):
            home = Gesture(pieces=(goblin,), cell=TUNNEL)
            marks.append(Hotspot(in_units(view.mouth(seat).at), 2.2, "Your tunnel", home, "ring"))
    return marks


def _picked(view: Position, goblin: str, can_move: bool, marks: list[Mark]) -> Plan[Action]:
    if view.catch_of(goblin):
        prompt, detail = (
            "Tap your tunnel, or where to go.",
            "With a squig he moves 8 cm. It scores at your tunnel.",
        )
    elif can_move:
        prompt, detail = (
            "Tap a squig, a rival or the floor.",
            "He can run 16 cm, and then net a squig or attack a rival.",
        )
    else:
        prompt, detail = (
            "Tap a ringed figure to try.",
            "He has moved, but can still try something that he touches.",
        )
    return Plan(
        name_of(goblin),
        kicker=status(view, goblin),
        detail=detail,
        prompt=prompt,
        portrait=goblin,
        marks=marks,
    )


def _errand(view: Position, actions: list[Action], mover: Mover, marks: list[Mark]) -> Plan[Action]:
    first, deed = actions[0], actions[-1]
    assert not isinstance(deed, Move | End), "an errand ends with a try"
    nets = isinstance(deed, Net)
    detail = "throws the net." if nets else "needs a 4 or more to hit, and again to wound."
    if isinstance(first, Move):
        detail = f"Runs {measured(mover.route(first.to).length)} cm of 16, then {detail}"
        marks = [*marks, *mover.marks(deed.piece, first.to)]
    return Plan(
        f"{mover.name} {'goes for' if nets else 'attacks'} {name_of(deed.target)}",
        actions,
        detail=detail if isinstance(first, Move) else f"He {detail}",
        prompt=f"{'Net it' if nets else 'Attack'}, or tap elsewhere.",
        aim="to catch it" if nets else "to knock him out",
        confirm="Net it" if nets else "Attack",
        art="gi-fishing-net" if nets else "",
        portrait=deed.target,
        marks=marks,
    )


def _run(
    view: Position, seat: int, goblin: str, to: Point, mover: Mover, marks: list[Mark], note: str = ""
) -> Plan[Action]:
    landing, squig, marks = Disc(to, RADIUS), view.catch_of(goblin), [*marks, *mover.marks(goblin, to)]
    banks = squig and touch(landing, view.mouth(seat))
    detail = f"Runs {measured(mover.route(to).length)} cm of {measured(mover.allowance)}. {note}".strip()
    if banks:
        marks.append(Tag(in_units(view.mouth(seat).at), "+1 squig", strong=True))
    elif squig:
        detail += f" The tunnel is {measured(gap(landing, view.mouth(seat)))} cm further."
    beside = not banks and any(touch(landing, disc) for disc in view.standing(view.squigs()).values())
    return Plan(
        f"{mover.name} banks {name_of(squig)}" if squig and banks else f"{mover.name} runs",
        [Move(piece=goblin, to=to)],
        detail=detail,
        warning="He will be touching a squig, which may bite next round." if beside else "",
        prompt="Confirm, or tap elsewhere.",
        confirm="Bank it" if banks else "Run",
        portrait=goblin,
        marks=marks,
    )
