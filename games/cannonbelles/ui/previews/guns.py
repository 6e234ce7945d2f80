"""Aiming a cannon, and hauling one or a full queen."""

import math
import re
from dataclasses import replace
from fractions import Fraction

from games.kit.words import number_of

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Action, Fire
from games.cannonbelles.rules.combat import shooting
from games.cannonbelles.rules.deployment.back_lines import FACING
from games.cannonbelles.rules.names import counted, inches
from games.cannonbelles.rules.position import FIELD, Position
from games.cannonbelles.ui import orders
from games.cannonbelles.ui.previews.forecast import melee_facts, order_facts
from games.cannonbelles.ui.previews.troops import footprints
from games.cannonbelles.ui.scene import status
from games.kit.geometry.discs import kept_on
from games.kit.geometry.points import Spot, bearing, between, circle, in_units, measured
from games.kit.odds import branches, percent
from games.kit.offers import Gesture
from games.kit.plans import Arrow, Button, Choice, Plan, Tag, Tape, Zone
from games.kit.refusal import allowed

SLING = 4  # inches of shot for each inch pulled back
BACKWARDS = 120  # degrees from the way that the army faces


def plan_gun(view: Position, piece: str, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    fires, hauls = (
        allowed(shooting.check_can_fire, view, piece),
        allowed(marching.check_can_be_hauled, view, piece),
    )
    told = [soldier for soldier in marching.fresh_crew(view, piece) if soldier in gesture.pieces]
    deed = gesture.choices.get("deed", "haul" if told else "fire")
    firing = fires and (deed != "haul" or not hauls)
    plan = _firing(view, piece, gesture, aim) if firing else _hauling(view, piece, told, gesture, aim)
    if fires and not firing and plan.actions:
        plan = replace(plan, warning="A cannon that is hauled cannot fire this turn.")
    either = Choice("deed", "", "fire" if firing else "haul", [("fire", "Fire"), ("haul", "Haul")])
    if fires and hauls and not gesture.aimed:
        return replace(plan, choices=[either, *plan.choices])
    if firing and hauls and not plan.actions:  # a cannon dragged forward was perhaps meant to go there
        haul = Button("Haul it instead", Gesture(pieces=(piece,), choices={"deed": "haul"}))
        return replace(plan, buttons=[*plan.buttons, haul])
    return plan


def exact_shot(shot: Fire) -> Gesture:
    """A shot that is meant however poor. Its aim is a cell, which the next pull or tap does not inherit."""
    return Gesture(pieces=(shot.piece,), cell=f"{shot.at.x},{shot.at.y}", choices={"deed": "fire"})


def _exact_aim(gesture: Gesture) -> Spot | None:
    found = re.fullmatch(r"(-?\d+),(-?\d+)", gesture.cell or "")
    return (int(found[1]), int(found[2])) if found else None


def _doubt(view: Position, shot: Fire, enemy: Fraction, own: Fraction, *, at_a_piece: bool) -> str:
    """Why a shot may be a slip. Letting go of the slingshot fires whatever actions the plan has."""
    turned = (bearing(view.base(shot.piece).at, shot.at) - FACING[view.edges[view.turn]]) % 360
    if BACKWARDS < turned < 360 - BACKWARDS and not at_a_piece:
        return "That shot would go backwards"
    if not enemy:
        return "That shot cannot hit the enemy"
    return "That shot is more likely to hit your own side" if own > enemy else ""


def _firing(view: Position, piece: str, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    muzzle, exact = view.base(piece).at, _exact_aim(gesture)
    aim = exact or aim
    in_range = Zone(kept_on(FIELD, circle(muzzle, shooting.RANGE, 120)), "48 in range")
    if aim is None:
        detail = "Pull back from the cannon and let go, or tap where to aim."
        kicker = f"{number_of(view.shots, 'shot')} left"
        return Plan(
            "Cannon",
            kicker=kicker,
            detail=detail,
            prompt="Pull back and let go, or tap a target.",
            portrait=piece,
            marks=[in_range],
            sling=SLING,
        )
    shot = orders.shot_at(view, piece, aim)
    endings = [
        (step.events[0], chance)
        for step, chance in branches(lambda dice: shooting.fire(view, shot, dice)).endings
    ]
    chances = {
        "To blow up a cannon": sum((chance for event, chance in endings if event.target), Fraction()),
        "To hit the enemy": sum(
            (chance for event, chance in endings if event.facts.get("enemies")), Fraction()
        ),
        "To hit your own side": sum(
            (chance for event, chance in endings if event.facts.get("friends")), Fraction()
        ),
    }
    corners = [(line, 2) for line in range(3, 12)] + [(line, 12) for line in range(11, 2, -1)]
    scatter = Zone(
        [in_units(shooting.scatter(muzzle, shot.at, line, reach)[1]) for line, reach in corners],
        tone="danger",
    )
    plan = Plan[Action](
        f"A shot of {inches(math.dist(muzzle, shot.at))}",
        [shot],
        facts=[
            (label, f"{percent(chance)} ({chance})" if chance else "none")
            for label, chance in chances.items()
        ],
        own_odds=True,
        prompt="It lands somewhere in the red zone.",
        confirm="Fire",
        art="gi-cannon",
        marks=[
            in_range,
            scatter,
            Arrow([in_units(muzzle), in_units(shot.at)]),
            Tag(
                in_units(between(muzzle, shot.at, 0.45)),
                f"{percent(chances['To hit the enemy'])} to hit",
                strong=True,
            ),
        ],
        sling=SLING,
    )
    enemy, own = chances["To hit the enemy"], chances["To hit your own side"]
    doubt = _doubt(view, shot, enemy, own, at_a_piece=bool(gesture.target))
    if exact or not doubt:
        return plan
    return replace(
        plan,
        title=doubt,
        actions=[],
        facts=[],
        detail="To aim, pull back from the cannon.",
        prompt="Pull away from the enemy, or tap a target.",
        buttons=[Button("Aim there anyway", exact_shot(shot))],
    )


def _hauling(view: Position, piece: str, told: list[str], gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    marching.check_can_be_hauled(view, piece)
    fastest, start = gesture.choices.get("crew") == "fast", view.base(piece).at
    crew = (
        told[: marching.CREW] if len(told) >= marching.CREW else orders.haulers(view, piece, fastest=fastest)
    )
    allowance = marching.hauling_allowance(view, crew)
    paces = {
        marching.hauling_allowance(view, orders.haulers(view, piece, fastest=fast)) for fast in (True, False)
    }
    crews = Choice("crew", "Crew", "fast" if fastest else "foot", [("foot", "On foot"), ("fast", "Fastest")])
    load = marching.NAMES[view.pieces[piece].kind]
    plan = Plan[Action](
        f"Haul {load}",
        kicker=status(view, piece),
        detail=f"Hauled by {counted(view.census(crew))}.",
        prompt=f"Tap where to haul {load}.",
        confirm="Haul",
        marks=[Zone(kept_on(FIELD, circle(start, allowance)), f"{measured(allowance)} in reach")],
        choices=[crews] if len(paces) > 1 and len(told) < marching.CREW else [],
        holds=[piece, *crew],
    )
    if aim is None:
        return plan
    order = orders.haul_order(view, piece, crew, aim)
    tape = Tape([in_units(start), in_units(order.to)], f"{measured(math.dist(start, order.to))} in")
    after = marching.haul(view, order).position
    marks = [*plan.marks, tape, *footprints(after, plan.holds)]
    facts = [*melee_facts(after, crew), *order_facts(view, after)]
    return replace(plan, actions=[order], facts=facts, marks=marks, prompt="Confirm, or tap elsewhere.")
