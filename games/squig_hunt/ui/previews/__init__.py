"""What a tap means during play, and what the player is shown before confirming it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from games.kit.words import citing, listed

from games.kit.geometry.discs import Disc, gap, touch
from games.kit.geometry.points import (
    Point,
    Spot,
    from_units,
    in_units,
    measured,
)
from games.kit.moving import Mover
from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Mark, Plan, Tag
from games.kit.refusal import allowed, require
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, End, Move, Net
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import MOUTH_RADIUS, RADIUS, Position
from games.squig_hunt.ui.offers import offers_for
from games.squig_hunt.ui.orders import deed_against, go_for, head_home, homeward, quarry
from games.squig_hunt.ui.previews.placing import plan_placing
from games.squig_hunt.ui.scene import status

TUNNEL = "tunnel"


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if gesture.verb in ("end", "home"):
        rule = "SH-16" if gesture.verb == "end" else "SH-11"
        require(not gesture.aimed, rule, "Use the card's buttons to go ahead or to cancel.")
        return _ending(view, seat) if gesture.verb == "end" else _heading_home(view, seat)
    require(gesture.pieces, "SH-5", "Pick one of your goblins first.")
    goblin = gesture.pieces[0]
    goblins.check_own(view, seat, goblin)
    if view.setting_up:
        return plan_placing(view, seat, goblin, from_units(gesture.point) if gesture.point else None)
    mover, aim = goblins.mover(view, goblin), _aim(view, gesture)
    targets = quarry(view, seat)
    errands = {target: actions for target in targets if (actions := go_for(view, goblin, target, mover))}
    marks = _options(view, seat, goblin, mover, errands)
    if gesture.target in errands:
        return _errand(view, seat, errands[gesture.target], mover, marks)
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
    to = mover.towards(aim)
    run = _run(view, seat, goblin, to, mover, marks)
    banks = view.catch_of(goblin) and touch(Disc(to, RADIUS), mouth)
    if gesture.target in view.pieces and view.pieces[gesture.target].seat != seat and not banks:
        return _only_a_run(view, goblin, gesture.target, run)
    return run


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
    warning = "This is your last turn of the hunt." if view.is_last_round else ""
    return Plan(
        "End your turn?",
        [End()],
        detail=detail,
        warning=warning,
        confirm="End turn",
        at_once=not (idle or warning),
    )


def _heading_home(view: Position, seat: int) -> Plan[Action]:
    moves = [] if view.setting_up else head_home(view, seat)
    require(moves, "SH-11", "No goblin of yours has a squig and a move left.")
    marks: list[Mark] = []
    after = view
    for move in moves:
        marks += goblins.mover(after, move.piece).marks(move.piece, move.to)
        after = goblins.move(after, move).position
    warning = _warning(after, [move.piece for move in moves])
    return Plan(
        "Head home",
        moves,
        detail="Each goblin with a squig runs towards your tunnel, and banks it if he gets there.",
        warning=warning,
        confirm="Head home",
        marks=marks,
        at_once=not warning,
    )


def _warning(after: Position, runners: Sequence[str]) -> str:
    """What a player should know about the cavern as these goblins' runs would leave it."""
    if not after.squigs():
        return "Banking the last squig ends the hunt."
    if after.is_last_round:
        return ""
    loose = after.standing(after.squigs()).values()
    return " ".join(
        f"{name_of(goblin)} will be touching a squig, which may bite next round."
        for goblin, base in after.standing(list(runners)).items()
        if any(touch(base, squig) for squig in loose)
    )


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


def _errand(
    view: Position, seat: int, actions: list[Action], mover: Mover, marks: list[Mark]
) -> Plan[Action]:
    first, deed = actions[0], actions[-1]
    assert not isinstance(deed, Move | End), "an errand ends with a try"
    nets = isinstance(deed, Net)
    detail = "He throws the net." if nets else "He needs a 4 or more to hit, and again to wound."
    base = mover.base
    if isinstance(first, Move):
        length, base = measured(mover.route(first.to).length), Disc(first.to, RADIUS)
        detail = (
            f"Runs {length} cm of 16, then throws the net."
            if nets
            else f"Runs {length} cm of 16, then needs a 4 or more to hit, and again to wound."
        )
        marks = [*marks, *mover.marks(deed.piece, first.to)]
    prize = deed.target if nets else view.catch_of(deed.target)
    ends = view.squigs() == [prize] and touch(base, view.mouth(seat))
    return Plan(
        f"{mover.name} {'goes for' if nets else 'attacks'} {name_of(deed.target)}",
        actions,
        detail=detail,
        warning="If he gets the last squig, he banks it and the hunt ends." if ends else "",
        prompt=f"{'Net it' if nets else 'Attack'}, or tap elsewhere.",
        aim="to catch it" if nets else "to knock him out",
        confirm="Net it" if nets else "Attack",
        art="gi-fishing-net" if nets else "",
        portrait=deed.target,
        marks=marks,
    )


def _run(view: Position, seat: int, goblin: str, to: Point, mover: Mover, marks: list[Mark]) -> Plan[Action]:
    landing, squig, marks = Disc(to, RADIUS), view.catch_of(goblin), [*marks, *mover.marks(goblin, to)]
    banks = squig and touch(landing, view.mouth(seat))
    detail = f"Runs {measured(mover.route(to).length)} cm of {measured(mover.allowance)}."
    if banks:
        marks.append(Tag(in_units(view.mouth(seat).at), "+1 squig", strong=True))
    elif squig:
        detail += f" The tunnel is {measured(gap(landing, view.mouth(seat)))} cm further."
    move = Move(piece=goblin, to=to)
    return Plan(
        f"{mover.name} banks {name_of(squig)}" if squig and banks else f"{mover.name} runs",
        [move],
        detail=detail,
        warning=_warning(goblins.move(view, move).position, [goblin]),
        prompt="Confirm, or tap elsewhere.",
        confirm="Bank it" if banks else "Run",
        portrait=goblin,
        marks=marks,
    )


def _only_a_run(view: Position, goblin: str, target: str, run: Plan[Action]) -> Plan[Action]:
    """A tap on a squig or a rival asks for a try, so both the card and the board say that there is none."""
    if view.catch_of(goblin):
        why = citing("His hands are full.", "SH-12")
    elif view.pieces[target].at is None:
        why = f"{name_of(target)} is not on the cavern's floor."
    else:
        why = f"{name_of(target)} is out of reach this turn."
    return replace(
        run,
        title=f"{name_of(goblin)} can only run",
        detail=f"{why} {run.detail}",
        confirm="Just run",
        marks=[*run.marks, Tag(in_units(view.base(target).at), "Only a run", 1.8)],
    )
