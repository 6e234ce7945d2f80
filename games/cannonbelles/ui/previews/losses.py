"""Seeing the melees before ending a turn, and choosing who is lost in one."""

import math

from games.kit.words import number_of

from games.cannonbelles.rules.actions import Action, End
from games.cannonbelles.rules.combat.melee import Melee, isolates, melees, sensible_losses, settle
from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.offers import can_fire, has_guns_to_place, offers_for
from games.cannonbelles.ui.orders import gun_crews, middle, walkers
from games.cannonbelles.ui.previews.forecast import ending_facts, game_ends, melee_fact
from games.kit.geometry.points import UNIT, circle, in_units
from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Mark, Plan, Tag, Zone
from games.kit.refusal import require
from games.kit.scene import Piece


def plan_ending(view: Position) -> Plan[Action]:
    fights = list(melees(view))
    facts = [*(melee_fact(view, melee) for melee in fights), *ending_facts(view)]
    notes = _left_undone(view)
    warning = "The game ends with this turn." if game_ends(view) else ""
    return Plan(
        "End your turn?",
        [End()],
        facts=facts,
        detail=" ".join(notes),
        warning=warning,
        confirm="Fight" if fights else "End turn",
        marks=[mark for melee in fights for mark in _ringed(view, melee)],
        at_once=not (facts or notes or warning),
    )


def _left_undone(view: Position) -> list[str]:
    crews, notes = gun_crews(view), []
    if can_fire(view):
        notes.append(f"You have {number_of(view.shots, 'unused shot')}.")
    if has_guns_to_place(view):
        notes.append("You can still haul a cannon.")
    if idle := [piece for piece in walkers(view) if view.pieces[piece].is_soldier and piece not in crews]:
        notes.append(f"Not yet moved: {counted(view.census(idle))}.")
    carriers = [piece for piece in view.soldiers(view.turn) if view.food_of(piece)]
    if any(offer.verb == "feed" for piece in carriers for offer in offers_for(view, piece)):
        notes.append("A soldier can still feed a queen.")
    return notes


def plan_losses(view: Position, die: int, gesture: Gesture) -> Plan[Action]:
    """Each tap is kept in the gesture's choices, as a wish that outranks the earlier ones."""
    melee = next(melees(view))
    stronger, weaker = melee.by_strength(view)
    wishes = {piece: gesture.number(piece, 0, -9999, 9999) for piece in stronger + weaker}
    losses, latest = sensible_losses(view, melee, die, wishes), max(map(abs, wishes.values())) + 1
    defeated, prisoners = losses.defeated or (), losses.prisoners or ()
    fallen = [piece for piece in stronger if piece in defeated]
    marks = _ringed(view, melee)
    swappable = (stronger if fallen else []) + (weaker if 0 < len(prisoners) < len(weaker) else [])
    if gesture.target not in swappable:
        require(gesture.target not in weaker, "CB-17", "The whole of the weaker side is lost.")
        require(gesture.target not in stronger, "CB-17", "The stronger side loses nobody in this melee.")
        require(not gesture.target, "CB-17", "Only soldiers in this melee can be lost.")
    require(not gesture.aimed, "CB-18", "Choose the melee's losses first.")
    for piece in swappable:
        chosen, base = piece in fallen or piece in prisoners, view.base(piece)
        label = f"{'Spare' if chosen else 'Choose'} {piece}"
        wish = Gesture(verb="losses", choices={piece: str(-latest if chosen else latest)})
        marks.append(Hotspot(in_units(base.at), base.radius / UNIT, label, wish, "bare"))
    for piece in (*defeated, *prisoners):
        base = view.base(piece)
        marks.append(
            Piece(
                piece,
                "",
                "cb-falls" if piece in defeated else "cb-taken",
                in_units(base.at),
                base.radius / UNIT,
            )
        )
    ours, theirs = (
        [piece for piece in side if piece in defeated] for side in (melee.chargers, melee.defenders)
    )
    facts = [("✕ You lose", counted(view.census(ours))), ("✕ They lose", counted(view.census(theirs)))]
    if prisoners:
        facts.append(
            (
                f"○ {'You take' if stronger is melee.chargers else 'They take'} prisoner",
                counted(view.census(prisoners)),
            )
        )
    return Plan(
        f"{view.worth(melee.chargers)} against {view.worth(melee.defenders)}",
        [losses],
        kicker=f"Melee · rolled {die}: {'isolated' if isolates(die) else 'no prisoners'}",
        facts=[*facts, *ending_facts(settle(view, melee, die, losses).position)],
        prompt="Accept, or tap a soldier to swap him." if swappable else "Accept the losses.",
        confirm="Accept",
        close_up=[in_units(view.base(piece).at) for piece in stronger + weaker],
        marks=marks,
    )


def _ringed(view: Position, melee: Melee) -> list[Mark]:
    everyone = melee.chargers + melee.defenders
    centre = middle(view, everyone)
    radius = max(math.dist(centre, view.base(piece).at) for piece in everyone) + 1.5 * UNIT
    values = f"{view.worth(melee.chargers)} v {view.worth(melee.defenders)}"
    return [
        Zone(circle(centre, radius), tone="danger"),
        Tag(in_units(centre), values, radius / UNIT / 1.2, strong=True),
    ]
