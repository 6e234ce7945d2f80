"""What a tap means. Each kind of card that the player then sees has its own file."""

import math
from collections.abc import Sequence

from games.kit.geometry.discs import Disc, touch
from games.kit.geometry.points import Spot, from_units, in_units
from games.kit.offers import Gesture
from games.kit.plans import Plan
from games.kit.refusal import require
from games.kit.text import msg
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, End, Move
from games.squig_hunt.rules.position import MOUTH_RADIUS, RADIUS, Position
from games.squig_hunt.ui.orders import homeward, quarry
from games.squig_hunt.ui.previews.ending_turn import plan_ending
from games.squig_hunt.ui.previews.picking import TUNNEL, choices_of, plan_picked
from games.squig_hunt.ui.previews.placing import plan_placing
from games.squig_hunt.ui.previews.running import only_a_run, plan_heading_home, plan_run
from games.squig_hunt.ui.previews.trying import plan_try


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    not_a_tap = msg("Use the card's buttons to go ahead or to cancel.")
    if gesture.verb == "end":
        require(not gesture.aimed, "SH-16", not_a_tap)
        return plan_ending(view, seat)
    if gesture.verb == "home":
        require(not gesture.aimed, "SH-11", not_a_tap)
        return plan_heading_home(view, seat)
    require(gesture.pieces, "SH-5", msg("Pick one of your goblins first."))
    goblin = gesture.pieces[0]
    goblins.check_own(view, seat, goblin)
    if view.setting_up:
        return plan_placing(view, seat, goblin, from_units(gesture.point) if gesture.point else None)
    return _plan_hunting(view, seat, goblin, gesture)


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    last = actions[-1]
    if isinstance(last, End):
        return Gesture(verb="end")
    if isinstance(last, Move):
        return Gesture(pieces=(last.piece,), point=in_units(last.to))
    return Gesture(pieces=(last.piece,), target=last.target)


def _plan_hunting(view: Position, seat: int, goblin: str, gesture: Gesture) -> Plan[Action]:
    mover, in_reach, marks = choices_of(view, seat, goblin)
    aim = _aim(view, gesture)
    if gesture.target in in_reach:
        return plan_try(view, seat, in_reach[gesture.target], mover, marks)
    if aim is None and gesture.cell != TUNNEL:
        return plan_picked(view, goblin, marks)
    if gesture.target and gesture.target in quarry(view, seat) and not goblins.can_move(view, goblin):
        # He was asked for a try, so that is what the refusal is about.
        goblins.check_try(view, goblins.try_against(view, goblin, gesture.target))
    goblins.check_can_move(view, goblin)
    mouth, is_out = view.mouth(seat), view.pieces[goblin].at is not None
    if aim is None or (is_out and not gesture.target and math.dist(aim, mouth.at) <= MOUTH_RADIUS):
        return plan_run(view, seat, goblin, homeward(view, seat, mover), mover, marks)
    to = mover.towards(aim)
    run = plan_run(view, seat, goblin, to, mover, marks)
    banks = view.catch_of(goblin) and touch(Disc(to, RADIUS), mouth)
    if gesture.target in view.pieces and view.pieces[gesture.target].seat != seat and not banks:
        return only_a_run(view, goblin, gesture.target, run)
    return run


def _aim(view: Position, gesture: Gesture) -> Spot | None:
    if gesture.target in view.pieces:
        return view.base(gesture.target).at
    return from_units(gesture.point) if gesture.point else None
