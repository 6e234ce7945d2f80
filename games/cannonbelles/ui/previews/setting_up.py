"""What a tap means during set-up: arranging the field, and choosing an edge."""

from games.cannonbelles.rules.actions import Action, ChooseEdge, Clear, End, Place
from games.cannonbelles.rules.deployment import battlefield
from games.cannonbelles.rules.deployment.back_lines import DEPTH, HALF_WIDTH, as_seen_from, from_edge
from games.cannonbelles.rules.names import ARMIES
from games.cannonbelles.rules.position import FIELD, Edge, Position, Setup
from games.cannonbelles.rules.setting_up import free_edges
from games.cannonbelles.ui.previews.army import plan_army
from games.cannonbelles.ui.scene import feature
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.points import UNIT, Spot, circle, from_units, in_units
from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Mark, Note, Plan, Row, Zone
from games.kit.refusal import IllegalAction, allowed, require
from games.kit.scene import Sprite
from games.kit.text import Text, msg, msg_in

_SIZES = [
    ("150", msg_in("scenery", "Small")),
    ("200", msg_in("scenery", "Medium")),
    ("250", msg_in("scenery", "Large")),
    ("400", msg_in("scenery", "Huge")),
]
_EDGES: dict[Edge, Text] = {
    "south": msg("The south edge"),
    "north": msg("The north edge"),
    "west": msg("The west edge"),
    "east": msg("The east edge"),
}


def plan_setup(view: Position, pending: Setup, seat: int, gesture: Gesture) -> Plan[Action]:
    if pending.stage == "armies":
        return plan_army(view, pending, seat, gesture)
    return _choosing_edge(pending, gesture) if pending.stage == "edges" else _arranging(view, gesture)


def _arranging(view: Position, gesture: Gesture) -> Plan[Action]:
    if gesture.verb in ("end", "clear"):
        require(not gesture.aimed, "CB-2", msg("To go on arranging the field, press Cancel first."))
    if gesture.verb == "end":
        return Plan(msg("The field is ready"), [End()], confirm=msg("Done"), at_once=True)
    things = battlefield.things(view)
    thing = battlefield.NEW if gesture.verb == "add" else next(iter(gesture.pieces), "")
    require(thing in things or gesture.verb == "add", "CB-2", msg("Pick something on the field first."))
    if gesture.verb == "clear":
        battlefield.clear(view, Clear(thing=thing))
        return Plan(msg("Take it away"), [Clear(thing=thing)], at_once=True)
    require(not gesture.target, "CB-2", msg("Tap the ground where it should go."))
    return _placing(view, thing, things.get(thing), gesture)


def _placing(view: Position, thing: str, standing: Disc | None, gesture: Gesture) -> Plan[Action]:
    """`standing` is where the thing is now, unless it is new."""
    name, art, about = feature(view, thing)
    rows: list[Row] = [Note(about)]
    aim: Spot | None = from_units(gesture.point) if gesture.point else None
    radius = None
    if battlefield.is_scenery(thing):
        usual = round(standing.radius) if standing else battlefield.USUAL
        radius = gesture.number("size", usual, battlefield.SMALLEST, battlefield.LARGEST)
        rows.append(Choice("size", msg("Size"), str(radius), _SIZES))
        if standing and aim is None:
            if radius == usual:
                rows.append(Button(msg("Take it away"), Gesture(pieces=(thing,), verb="clear")))
            else:
                aim = standing.at
    actions, marks = list[Action](), list[Mark]()
    if aim:
        place, drawn = _nearest_place(view, thing, aim, radius), radius or 150
        actions.append(place)
        marks += [Zone(circle(place.at, drawn + 30)), Sprite(art, in_units(place.at), 2 * drawn / UNIT)]
    return Plan(
        name,
        actions,
        rows,
        marks,
        prompt=msg("Tap where it should go."),
        confirm=msg("Put it here"),
    )


def _nearest_place(view: Position, thing: str, aim: Spot, radius: int | None) -> Place:
    wanted = Disc(FIELD.clamp(Disc(aim, 13 * UNIT + (radius or 0))), 150)
    spot = Crowd(FIELD).nearest_clear(
        wanted,
        12 * UNIT,
        lambda at: allowed(battlefield.footprint, view, Place(thing=thing, at=at, radius=radius)),
    )
    if spot is None:
        raise IllegalAction("CB-2", msg("There is no room for it there."))
    return Place(thing=thing, at=spot, radius=radius)


def _choosing_edge(pending: Setup, gesture: Gesture) -> Plan[Action]:
    require(not gesture.target, "CB-2", msg("Tap an edge of the field."))
    edges = free_edges(pending)
    marks = [
        Hotspot(in_units(from_edge(edge, 0, DEPTH / 2)), 5, _EDGES[edge], Gesture(verb="edge", cell=edge))
        for edge in edges
    ]
    chosen = next((edge for edge in edges if edge == gesture.cell), None)
    if gesture.point:
        point = from_units(gesture.point)
        chosen = min(edges, key=lambda edge: as_seen_from(edge, point)[1])
    if chosen is None:
        return Plan(
            msg("Choose your edge"),
            rows=[Note(msg("Your army will start on the strip along it."))],
            marks=marks,
        )
    strip = [
        in_units(from_edge(chosen, right, forward))
        for right, forward in ((-HALF_WIDTH, 0), (HALF_WIDTH, 0), (HALF_WIDTH, DEPTH), (-HALF_WIDTH, DEPTH))
    ]
    return Plan(
        msg("Lead {army}", army=ARMIES[chosen]),
        [ChooseEdge(edge=chosen)],
        kicker=_EDGES[chosen],
        confirm=msg("Take this edge"),
        marks=[Zone(strip), *marks],
    )
