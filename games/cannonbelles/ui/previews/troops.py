"""Commanding a group: who is meant, and whether it is a march or an errand."""

import math
from dataclasses import replace
from typing import NamedTuple

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Action
from games.cannonbelles.rules.names import counted_as_title
from games.cannonbelles.rules.position import FIELD, Position
from games.cannonbelles.ui import orders
from games.cannonbelles.ui.lengths import reach
from games.cannonbelles.ui.offers import offers_for
from games.cannonbelles.ui.previews.errands import plan_errand
from games.cannonbelles.ui.previews.landmarks import errand_buttons, errands_for, landmarks, named_places
from games.cannonbelles.ui.previews.marches import plan_march
from games.cannonbelles.ui.scene import about_figure, status
from games.kit.geometry.discs import Crowd
from games.kit.geometry.points import Spot
from games.kit.offers import Gesture
from games.kit.plans import Choice, Holding, Mark, Note, Plan, Zone
from games.kit.refusal import allowed, require
from games.kit.remembering import once_for_a_position
from games.kit.text import Text, msg, msg_in

_FORMATIONS: list[tuple[orders.Formation, Text]] = [
    ("keep", msg_in("formation", "Same")),
    ("line", msg_in("formation", "Line")),
    ("column", msg_in("formation", "Column")),
    ("block", msg_in("formation", "Block")),
]


_bodies = once_for_a_position(orders.bodies)


class _InHand(NamedTuple):
    """All about the troops in hand that does not depend on the aim."""

    group: list[str]
    choices: list[Choice]
    walking: list[str]  # those of the group who can
    errands: dict[str, list[Action]]
    landmarks: list[Mark]
    reach: list[Zone]


def plan_troops(view: Position, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    hand = _in_hand(view, gesture.pieces, gesture.verb, gesture.choices.get("who", ""))
    group, choices, walking, target = hand.group, hand.choices, hand.walking, gesture.target or ""
    if target in hand.errands:
        return plan_errand(view, hand.errands[target], gesture, hand.landmarks)
    marks = [*hand.landmarks, *hand.reach]
    if walking and gesture.cell:
        aim = named_places(view, walking).get(gesture.cell, aim)
    formation = next(
        (name for name, _ in _FORMATIONS if name == gesture.choices.get("formation")), _FORMATIONS[0][0]
    )
    # Offered before the aim too, since a march is played on its tap.
    formations = [Choice("formation", "", formation, _FORMATIONS)] if len(walking) > 2 else []
    if aim is None:
        plan = Plan[Action](
            counted_as_title(view.census(group)),
            rows=[*choices, *formations],
            marks=[*marks, Holding(group)],
            portrait=group[0],
            prompt=msg("Tap where to go, or an enemy.") if walking else msg("Tap the ring."),
        )
        if len(group) > 1:
            return plan
        about = Note(about_figure(view, view.pieces[group[0]].kind))
        return replace(plan, kicker=status(view, group[0]), rows=[about, *choices])
    if not walking:
        marching.check_can_walk(view, group[0])
    order, played = orders.march(view, walking, aim, formation)
    plan = plan_march(view, order, played, marks, target)
    return replace(plan, rows=[*plan.rows, *formations, *errand_buttons(view, group, aim)])


@once_for_a_position
def _in_hand(view: Position, pieces: tuple[str, ...], verb: str | None, who: str) -> _InHand:
    held = Gesture(pieces=pieces, verb=verb)
    group, choices = _group(view, held, who)
    walking = [piece for piece in group if allowed(marching.check_can_walk, view, piece)]
    # An errand is one man's. A group aimed at a pie marches there, and its card offers to send one.
    errands = errands_for(view, group[0]) if len(group) == 1 else {}
    marks = landmarks(view, walking, errands, held)
    return _InHand(group, choices, walking, errands, marks, [_reach(view, walking)] if walking else [])


def _group(view: Position, gesture: Gesture, who: str) -> tuple[list[str], list[Choice]]:
    """A lasso means those in it. One soldier means his body of troops, unless the card says otherwise."""
    if not gesture.pieces:
        kind = orders.rank_and_file(view, gesture.verb or "")
        require(kind, "CB-4", msg("Pick some of your troops first."))
        crews = orders.gun_crews(view)
        return [piece for piece in kind if piece not in crews] or kind, []
    if len(gesture.pieces) > 1:
        caught = [piece for piece in orders.walkers(view) if piece in gesture.pieces]
        require(caught, "CB-4", msg("None of those can move."))
        return caught, []
    piece = gesture.pieces[0]
    marching.own(view, piece)
    if not allowed(marching.check_can_walk, view, piece) and not offers_for(view, piece):
        marching.check_can_walk(view, piece)
    body = next((body for body in _bodies(view) if piece in body), [piece])
    if len(body) == 1:
        return body, []
    here = view.base(piece).at
    nearest = sorted(body, key=lambda other: math.dist(view.base(other).at, here))
    sizes = {"one": 1, "half": len(body) // 2, "body": len(body)}
    who = who if who in sizes else "body"
    among = [("one", msg("Just one"))]
    if len(body) > 3:
        among.append(("half", msg("Nearest {number}", number=sizes["half"])))
    among.append(("body", msg("All {number}", number=len(body))))
    return sorted(nearest[: sizes[who]]), [Choice("who", "", who, among)]


def _reach(view: Position, group: list[str]) -> Zone:
    if len(group) == 1:
        return marching.mover(view, group[0], Crowd(FIELD)).reach()  # other figures never bar the way
    return reach(orders.middle(view, group), orders.pace(view, group))
