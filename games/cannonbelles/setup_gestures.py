"""What a tap means during set-up: the field, the edge, and the army builder."""

from games.cannonbelles import battlefield
from games.cannonbelles.actions import Action, ChooseEdge, Clear, Deploy, End, Place
from games.cannonbelles.armies import MOST_CANNONS, READY_MADE, STATIONS, drawn_up, enlist, ready_made
from games.cannonbelles.back_lines import ARMIES, DEPTH, as_seen_from, from_edge
from games.cannonbelles.position import FIELD, KINDS, Edge, Position, Setup, Troops
from games.cannonbelles.scene import THINGS, figure_piece
from games.cannonbelles.setting_up import free_edges
from games.kit.discs import Crowd, Disc
from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Mark, Plan, Stepper, Zone
from games.kit.points import UNIT, Spot, circle, from_units, in_units
from games.kit.refusal import IllegalAction, allowed, require
from games.kit.scene import Sprite

_SIZES = [("150", "Small"), ("200", "Medium"), ("250", "Large"), ("400", "Huge")]
_BODIES = {
    "infantry": "Infantry",
    "cavalry": "Cavalry",
    "monarch": "Queen",
    "cannon1": "Gun 1",
    "cannon2": "Gun 2",
    "cannon3": "Gun 3",
}


def plan_setup(view: Position, pending: Setup, seat: int, gesture: Gesture) -> Plan[Action]:
    if pending.stage == "armies":
        return _building(view, pending, seat, gesture)
    return _choosing_edge(pending, gesture) if pending.stage == "edges" else _arranging(view, gesture)


def builder_choices(army: Deploy, edge: Edge) -> dict[str, str]:
    """The builder's settings that give an army like this one."""
    bodies = {"infantry": army.infantry, "cavalry": army.cavalry, "monarch": (army.monarch,)}
    bodies |= {f"cannon{number}": (at,) for number, at in enumerate(army.cannon, start=1)}
    stations = {
        f"at-{body}": round(as_seen_from(edge, places[-1 if body == "infantry" else 0])[0] / UNIT)
        for body, places in bodies.items()
        if places
    }
    counts = {"infantry": len(army.infantry), "cavalry": len(army.cavalry), "cannon": len(army.cannon)}
    return {name: str(number) for name, number in (counts | stations).items()}


def _arranging(view: Position, gesture: Gesture) -> Plan[Action]:
    if gesture.verb == "end":
        return Plan(
            "Is the field ready?", [End()], detail="The others then choose their edges.", confirm="Done"
        )
    things = battlefield.things(view)
    thing = battlefield.NEW if gesture.verb == "add" else next(iter(gesture.pieces), "")
    require(thing in things or gesture.verb == "add", "CB-2", "Pick something on the field first.")
    if gesture.verb == "clear":
        battlefield.clear(view, Clear(thing=thing))
        return Plan("Take it away", [Clear(thing=thing)], at_once=True)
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
        for right, forward in ((-2400, 0), (2400, 0), (2400, DEPTH), (-2400, DEPTH))
    ]
    return Plan(
        f"Lead {ARMIES[chosen]}",
        [ChooseEdge(edge=chosen)],
        kicker=f"The {chosen} edge",
        confirm="Take this edge",
        marks=[Zone(strip), *marks],
    )


def _building(view: Position, pending: Setup, seat: int, gesture: Gesture) -> Plan[Action]:
    """The draft lives in the gesture alone, so nothing is stored until it is locked in."""
    edge, points = view.edges[seat], pending.points
    usual, troops, steppers = ready_made("grand-battery", points), Troops(), []
    for kind in reversed(usual.counts):
        # Infantry comes last, so that it gives way when a dearer figure is added.
        most = min((points - troops.value) // KINDS[kind].value, MOST_CANNONS if kind == "cannon" else points)
        troops = troops.plus(
            kind, gesture.number(kind, usual.counts[kind] if kind != "infantry" else most, 0, most)
        )
        steppers.append(
            Stepper(kind, f"{kind.capitalize()} · {KINDS[kind].value}", troops.counts[kind], 0, most)
        )
    stations = {body: gesture.number(f"at-{body}", station, -24, 24) for body, station in STATIONS.items()}
    army = drawn_up(troops, edge, stations)
    present = {"infantry": troops.infantry, "cavalry": troops.cavalry, "monarch": 1} | {
        f"cannon{n}": troops.cannon >= n for n in (1, 2, 3)
    }
    bodies = [(body, label) for body, label in _BODIES.items() if present[body]]
    body = next((body for body, _ in bodies if body == gesture.choices.get("body")), bodies[0][0])
    deployed = view.but(pieces=enlist(army, seat, edge, points))
    marks: list[Mark] = [figure_piece(deployed, piece) for piece in deployed.pieces]
    marks += [
        Hotspot(
            in_units(from_edge(edge, right * UNIT, DEPTH + 300)),
            2.5,
            f"{_BODIES[body]} at {right}",
            Gesture(verb="deploy", choices={f"at-{body}": str(right)}),
        )
        for right in range(-20, 21, 5)
        if right != stations[body]
    ]
    presets = {name.replace("-", " ").title(): ready_made(name, points) for name in READY_MADE}
    kept = {name: value for name, value in gesture.choices.items() if name not in troops.counts}
    return Plan(
        "Your army",
        [army],
        meter=("Points", troops.value, points),
        steppers=steppers,
        choices=[Choice("body", "", body, bodies)],
        buttons=[
            Button(
                label,
                Gesture(
                    verb="deploy", choices=kept | {kind: str(count) for kind, count in preset.counts.items()}
                ),
            )
            for label, preset in presets.items()
            if preset != troops
        ],
        prompt=f"Buy troops. Tap a dot to place: {_BODIES[body]}.",
        confirm="Lock in",
        marks=marks,
    )
