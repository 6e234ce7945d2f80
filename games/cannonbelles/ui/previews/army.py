"""The army builder. Its draft lives in the gesture alone, so nothing is stored until it is locked in."""

from collections.abc import Mapping
from dataclasses import replace

from games.cannonbelles.rules.actions import Action, Deploy
from games.cannonbelles.rules.deployment.armies import (
    MOST_CANNONS,
    READY_MADE,
    STATIONS,
    drawn_up,
    enlist,
    ready_made,
)
from games.cannonbelles.rules.deployment.back_lines import DEPTH, as_seen_from, from_edge
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.names import TROOP_TITLES, inches
from games.cannonbelles.rules.position import KINDS, Edge, Position, Setup, Troops
from games.cannonbelles.ui.scene import figure_piece
from games.kit.geometry.points import UNIT, in_units
from games.kit.offers import Gesture
from games.kit.plans import Button, Caution, Choice, Hotspot, Meter, Plan, Stepper
from games.kit.refusal import require
from games.kit.text import Text, msg, msg_in, plural

_BODIES: dict[str, Text] = {
    "infantry": TROOP_TITLES["infantry"],
    "cavalry": TROOP_TITLES["cavalry"],
    "monarch": TROOP_TITLES["monarch"],
    **{f"cannon{number}": msg("Cannon {number}", number=number) for number in range(1, MOST_CANNONS + 1)},
}
_READY_MADE_NAMES = {
    "grand-battery": msg("Grand Battery"),
    "flying-column": msg("Flying Column"),
    "big-parade": msg("Big Parade"),
}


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


def plan_army(view: Position, pending: Setup, seat: int, gesture: Gesture) -> Plan[Action]:
    require(
        not gesture.aimed, "CB-3", msg("Nothing on the field can be picked until the armies are deployed.")
    )
    edge, points = view.edges[seat], pending.points
    usual, troops, steppers = ready_made("grand-battery", points), Troops(), []
    for kind in reversed(usual.counts):
        # Infantry comes last, so that it gives way when a dearer figure is added.
        most = min((points - troops.value) // KINDS[kind].value, MOST_CANNONS if kind == "cannon" else points)
        troops = troops.plus(
            kind, gesture.number(kind, usual.counts[kind] if kind != "infantry" else most, 0, most)
        )
        label = msg("{troops}, {value} each", troops=TROOP_TITLES[kind], value=KINDS[kind].value)
        steppers.append(Stepper(kind, label, troops.counts[kind], 0, most))
    stations = {body: gesture.number(f"at-{body}", station, -24, 24) for body, station in STATIONS.items()}
    army = drawn_up(troops, edge, stations)
    deployed = view.but(pieces=enlist(army, seat, edge, points))
    figures = [figure_piece(deployed, piece) for piece in deployed.pieces]
    plan = Plan[Action](msg("Your army"), [army], _flaws(deployed, seat), figures, confirm=msg("Lock in"))
    if "body" in gesture.choices:
        return _placing(plan, edge, troops, stations, gesture)
    buttons = [
        _button(label, gesture.choices | {kind: str(count) for kind, count in preset.counts.items()})
        for preset, label in _presets(points).items()
        if preset != troops
    ]
    buttons.append(_button(msg("Place them →"), gesture.choices | {"body": "infantry"}))
    return replace(
        plan,
        rows=[
            *plan.rows,
            Meter(msg_in("to spend on an army", "Points"), troops.value, points),
            *steppers,
            *buttons,
        ],
        prompt=msg("Buy troops. Infantry makes up the rest."),
    )


def _presets(points: int) -> dict[Troops, Text]:
    """With few points some ready-made armies come out alike, and each is offered once."""
    names: dict[Troops, Text] = {}
    for army in READY_MADE:
        names.setdefault(ready_made(army, points), _READY_MADE_NAMES[army])
    if len(names) == 1:
        return dict.fromkeys(names, msg("Ready-made army"))
    return names


def _flaws(deployed: Position, seat: int) -> list[Caution]:
    """CB-7 and CB-26: what is legal to buy, but no use."""
    if not deployed.soldiers(seat):
        return [Caution(msg("You have no soldiers. The game ends when only one army has any."))]
    guns = deployed.on_field("cannon", seat=seat)
    short = [gun for gun in guns if len(crew_near(deployed, gun, seat)) < CREW]
    if not short:
        return []
    flaw = plural(
        "A cannon is short of crew. It needs four soldiers within {distance} to fire or move.",
        "{count} cannons are short of crew. Each needs four soldiers within {distance} to fire or move.",
        len(short),
        distance=inches(6),
    )
    return [Caution(flaw)]


def _placing(
    plan: Plan[Action], edge: Edge, troops: Troops, stations: Mapping[str, int], gesture: Gesture
) -> Plan[Action]:
    """The builder's second page, on show while a body is chosen."""
    present = {"infantry": troops.infantry, "cavalry": troops.cavalry, "monarch": 1}
    present |= {f"cannon{number}": troops.cannon >= number for number in (1, 2, 3)}
    bodies = [(body, label) for body, label in _BODIES.items() if present[body]]
    body = next((body for body, _ in bodies if body == gesture.choices["body"]), bodies[0][0])
    dots = [
        Hotspot(
            in_units(from_edge(edge, right * UNIT, DEPTH + 300)),  # in front, where no figure hides it
            2.5,
            msg("{troops} at {place}", troops=_BODIES[body], place=right),
            Gesture(verb="deploy", choices={f"at-{body}": str(right)}),
        )
        for right in range(-20, 21, 5)
        if right != stations[body]
    ]
    buying = {name: value for name, value in gesture.choices.items() if name != "body"}
    return replace(
        plan,
        rows=[*plan.rows, Choice("body", "", body, bodies), _button(msg("Troops"), buying)],
        prompt=msg("{troops}: tap a dot to line up behind it.", troops=_BODIES[body]),
        marks=[*plan.marks, *dots],
    )


def _button(label: Text, choices: dict[str, str]) -> Button:
    return Button(label, Gesture(verb="deploy", choices=choices))
