"""Choosing who is lost in a melee."""

from games.cannonbelles.rules.actions import Action, Losses
from games.cannonbelles.rules.combat.melee import Melee, isolates, melees, sensible_losses, settle
from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.previews.forecast import ending_facts
from games.cannonbelles.ui.previews.marks import melee_ring
from games.kit.geometry.points import UNIT, in_units
from games.kit.offers import Gesture
from games.kit.plans import CloseUp, Fact, Hotspot, Plan
from games.kit.refusal import require
from games.kit.scene import Piece
from games.kit.text import labels, msg, msg_in


def plan_losses(view: Position, die: int, gesture: Gesture) -> Plan[Action]:
    """Each tap is kept in the gesture's choices, as a wish that outranks the earlier ones."""
    melee = next(melees(view))
    stronger, weaker = melee.by_strength(view)
    wishes = {piece: gesture.number(piece, 0, -9999, 9999) for piece in stronger + weaker}
    losses, latest = sensible_losses(view, melee, die, wishes), max(map(abs, wishes.values())) + 1
    defeated, prisoners = losses.defeated or (), losses.prisoners or ()
    fallen = [piece for piece in stronger if piece in defeated]
    swappable = []
    if fallen:
        swappable += stronger
    if 0 < len(prisoners) < len(weaker):
        swappable += weaker
    if gesture.target not in swappable:
        require(gesture.target not in weaker, "CB-17", msg("The whole of the weaker side is lost."))
        require(gesture.target not in stronger, "CB-17", msg("The stronger side loses nobody in this melee."))
        require(not gesture.target, "CB-17", msg("Only soldiers in this melee can be lost."))
    require(not gesture.aimed, "CB-18", msg("Choose the melee's losses first."))
    isolated = isolates(die, view.rules.isolation)
    rolled = msg("rolled {die}: isolated") if isolated else msg("rolled {die}: no prisoners")
    return Plan(
        msg(
            "{chargers} against {defenders}",
            chargers=view.worth(melee.chargers),
            defenders=view.worth(melee.defenders),
        ),
        [losses],
        rows=[*_toll(view, melee, losses), *ending_facts(settle(view, melee, die, losses).position)],
        marks=[
            *melee_ring(view, melee),
            *(_swap(view, piece, latest, chosen=piece in (*fallen, *prisoners)) for piece in swappable),
            *(_stamp(view, piece, "cb-falls") for piece in defeated),
            *(_stamp(view, piece, "cb-taken") for piece in prisoners),
            CloseUp([in_units(view.base(piece).at) for piece in stronger + weaker]),
        ],
        kicker=labels(msg("Melee"), rolled.given(die=die)),
        prompt=msg("Accept, or tap a soldier to swap him.") if swappable else msg("Accept the losses."),
        confirm=msg_in("losses", "Accept"),
    )


def _toll(view: Position, melee: Melee, losses: Losses) -> list[Fact]:
    defeated = set(losses.defeated or ())
    facts = [
        Fact(msg("✕ You lose"), counted(view.census(defeated.intersection(melee.chargers)))),
        Fact(msg("✕ They lose"), counted(view.census(defeated.intersection(melee.defenders)))),
    ]
    if losses.prisoners:
        winning = losses.prisoners[0] in melee.defenders
        label = msg("○ You take prisoner") if winning else msg("○ They take prisoner")
        facts.append(Fact(label, counted(view.census(losses.prisoners))))
    return facts


def _swap(view: Position, piece: str, strength: int, *, chosen: bool) -> Hotspot:
    base = view.base(piece)
    label = msg("Spare {soldier}", soldier=piece) if chosen else msg("Choose {soldier}", soldier=piece)
    wish = Gesture(verb="losses", choices={piece: str(-strength if chosen else strength)})
    return Hotspot(in_units(base.at), base.radius / UNIT, label, wish, "bare")


def _stamp(view: Position, piece: str, art: str) -> Piece:
    base = view.base(piece)
    return Piece(piece, "", art, in_units(base.at), base.radius / UNIT)
