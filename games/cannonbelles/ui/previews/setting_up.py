"""What a tap means during set-up: arranging the field, and choosing an edge."""

from games.cannonbelles.rules.actions import Action, ChooseEdge, Clear, End, Place
from games.cannonbelles.rules.deployment import battlefield
from games.cannonbelles.rules.deployment.back_lines import ARMIES, DEPTH, HALF_WIDTH, as_seen_from, from_edge
from games.cannonbelles.rules.position import FIELD, Position, Setup
from games.cannonbelles.rules.setting_up import free_edges
from games.cannonbelles.ui.previews.army import plan_army
from games.cannonbelles.ui.scene import THINGS
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.points import UNIT, Spot, circle, from_units, in_units
from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Mark, Plan, Zone
from games.kit.refusal import IllegalAction, allowed, require
from games.kit.scene import Sprite

_SIZES = [("150", "Small"), ("200", "Medium"), ("250", "Large"), ("400", "Huge")]


def plan_setup(view: Position, pending: Setup, seat: int, gesture: Gesture) -> Plan[Action]:
    if pending.stage == "armies":
        return plan_army(view, pending, seat, gesture)
    return _choosing_edge(pending, gesture) if pending.stage == "edges" else _arranging(view, gesture)


def _arranging(view: Position, gesture: Gesture) -> Plan[Action]:
    if gesture.verb in ("end", "clear"):
        require(not gesture.aimed, "CB-2", "To go on arranging the field, press Cancel first.")
    if gesture.verb == "end":
        return Plan("The field is ready", [End()], confirm="Done", at_once=True)
    things = battlefield.things(view)
    thing = battlefield.NEW if gesture.verb == "add" else next(iter(gesture.pieces), "")
    require(thing in things or gesture.verb == "add", "CB-2", "Pick something on the field first.")
    if gesture.verb == "clear":
        battlefield.clear(view, Clear(thing=thing))
        return Plan("Take it away", [Clear(thing=thing)], at_once=True)
    require(not gesture.target, "CB-2", "Tap the ground where it should go.")
    sort = "s" if thing == battlefield.NEW else thing[0]
    name, art, about = THINGS[sort]
    usual = round(things[thing].radius) if thing in things else battlefield.USUAL
    radius = gesture.number("size", usual, battlefield.SMALLEST, battlefield.LARGEST) if sort == "s" else None
    aim: Spot | None = (
        from_units(gesture.point)
        if gesture.point
        else things[thing].at
        if radius and radius != usual and thing in things
        else None
    )
    actions, marks = list[Action](), list[Mark]()
    if aim:
        wanted = Disc(FIELD.clamp(Disc(aim, 13 * UNIT + (radius or 0))), 150)
        spot = Crowd(FIELD).nearest_clear(
            wanted,
            12 * UNIT,
            lambda at: allowed(battlefield.footprint, view, Place(thing=thing, at=at, radius=radius)),
        )
        if spot is None:
            raise IllegalAction("CB-2", "There is no room for it there.")
        actions.append(Place(thing=thing, at=spot, radius=radius))
        marks += [
            Zone(circle(spot, (radius or 150) + 30)),
            Sprite(art, in_units(spot), 2 * (radius or 150) / UNIT),
        ]
    removable = sort == "s" and thing in things and not actions
    return Plan(
        name,
        actions,
        kicker="Set-up",
        detail=about,
        prompt="Tap where it should go.",
        confirm="Put it here",
        marks=marks,
        choices=[Choice("size", "Size", str(radius), _SIZES)] if radius else [],
        buttons=[Button("Take it away", Gesture(pieces=(thing,), verb="clear"))] if removable else [],
    )


def _choosing_edge(pending: Setup, gesture: Gesture) -> Plan[Action]:
    require(not gesture.target, "CB-2", "Tap an edge of the field.")
    edges = free_edges(pending)
    marks = [
        Hotspot(
            in_units(from_edge(edge, 0, DEPTH / 2)), 5, f"The {edge} edge", Gesture(verb="edge", cell=edge)
        )
        for edge in edges
    ]
    chosen = next((edge for edge in edges if edge == gesture.cell), None)
    if gesture.point:
        point = from_units(gesture.point)
        chosen = min(edges, key=lambda edge: as_seen_from(edge, point)[1])
    if chosen is None:
        return Plan(
            "Choose your edge",
            kicker="Set-up",
            detail="Your army will start on the strip along it.",
            marks=marks,
        )
    strip = [
        in_units(from_edge(chosen, right, forward))
        for right, forward in ((-HALF_WIDTH, 0), (HALF_WIDTH, 0), (HALF_WIDTH, DEPTH), (-HALF_WIDTH, DEPTH))
    ]
    return Plan(
        f"Lead {ARMIES[chosen]}",
        [ChooseEdge(edge=chosen)],
        kicker=f"The {chosen} edge",
        confirm="Take this edge",
        marks=[Zone(strip), *marks],
    )
