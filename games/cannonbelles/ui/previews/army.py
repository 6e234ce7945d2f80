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
from games.cannonbelles.rules.position import KINDS, Edge, Position, Setup, Troops
from games.cannonbelles.ui.scene import figure_piece
from games.kit.geometry.points import UNIT, in_units
from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Plan, Stepper
from games.kit.refusal import require

_BODIES = {
    "infantry": "Infantry",
    "cavalry": "Cavalry",
    "monarch": "Queen",
    "cannon1": "Cannon 1",
    "cannon2": "Cannon 2",
    "cannon3": "Cannon 3",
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
    require(not gesture.aimed, "CB-3", "Nothing on the field can be picked until the armies are deployed.")
    edge, points = view.edges[seat], pending.points
    usual, troops, steppers = ready_made("grand-battery", points), Troops(), []
    for kind in reversed(usual.counts):
        # Infantry comes last, so that it gives way when a dearer figure is added.
        most = min((points - troops.value) // KINDS[kind].value, MOST_CANNONS if kind == "cannon" else points)
        troops = troops.plus(
            kind, gesture.number(kind, usual.counts[kind] if kind != "infantry" else most, 0, most)
        )
        steppers.append(
            Stepper(kind, f"{kind.capitalize()}, {KINDS[kind].value} each", troops.counts[kind], 0, most)
        )
    stations = {body: gesture.number(f"at-{body}", station, -24, 24) for body, station in STATIONS.items()}
    army = drawn_up(troops, edge, stations)
    deployed = view.but(pieces=enlist(army, seat, edge, points))
    figures = [figure_piece(deployed, piece) for piece in deployed.pieces]
    plan = Plan[Action]("Your army", [army], confirm="Lock in", warning=_flaw(deployed, seat), marks=figures)
    if "body" in gesture.choices:
        return _placing(plan, edge, troops, stations, gesture)
    buttons = [
        _button(label, gesture.choices | {kind: str(count) for kind, count in preset.counts.items()})
        for label, preset in _presets(points).items()
        if preset != troops
    ]
    return replace(
        plan,
        meter=("Points", troops.value, points),
        steppers=steppers,
        buttons=[*buttons, _button("Place them →", gesture.choices | {"body": "infantry"})],
        prompt="Buy troops. Infantry makes up the rest.",
    )


def _presets(points: int) -> dict[str, Troops]:
    """With few points some ready-made armies come out alike, and each is offered once."""
    names: dict[Troops, str] = {}
    for name in READY_MADE:
        names.setdefault(ready_made(name, points), name.replace("-", " ").title())
    if len(names) == 1:
        return {"Ready-made army": next(iter(names))}
    return {name: troops for troops, name in names.items()}


def _flaw(deployed: Position, seat: int) -> str:
    """CB-7 and CB-26: what is legal to buy, but no use."""
    if not deployed.soldiers(seat):
        return "You have no soldiers. The game ends when only one army has any."
    guns = deployed.on_field("cannon", seat=seat)
    short = sum(len(crew_near(deployed, gun, seat)) < CREW for gun in guns)
    if short > 1:
        return f"{short} cannons are short of crew. Each needs four soldiers within 6 inches to fire or move."
    return (
        "A cannon is short of crew. It needs four soldiers within 6 inches to fire or move." if short else ""
    )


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
            f"{_BODIES[body]} at {right}",
            Gesture(verb="deploy", choices={f"at-{body}": str(right)}),
        )
        for right in range(-20, 21, 5)
        if right != stations[body]
    ]
    buying = {name: value for name, value in gesture.choices.items() if name != "body"}
    return replace(
        plan,
        choices=[Choice("body", "", body, bodies)],
        buttons=[_button("Troops", buying)],
        prompt=f"{_BODIES[body]}: tap a dot to line up behind it.",
        marks=[*plan.marks, *dots],
    )


def _button(label: str, choices: dict[str, str]) -> Button:
    return Button(label, Gesture(verb="deploy", choices=choices))
