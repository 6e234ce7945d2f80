"""Aiming a cannon, and hauling one or a full queen."""

import math
import re
from dataclasses import replace
from fractions import Fraction

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Action, Fire
from games.cannonbelles.rules.combat import shooting
from games.cannonbelles.rules.deployment.back_lines import FACING
from games.cannonbelles.rules.names import FIGURE_TITLES, IN_A_SENTENCE, INCHES, counted
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui import orders
from games.cannonbelles.ui.lengths import field_of_fire, reach, tape
from games.cannonbelles.ui.previews.forecast import melee_facts, order_facts
from games.cannonbelles.ui.previews.marks import footprints
from games.cannonbelles.ui.previews.shot_chances import Chances, chances_of
from games.cannonbelles.ui.scene import status
from games.kit.geometry.points import Spot, bearing, between, in_units, measured
from games.kit.odds import percent
from games.kit.offers import Gesture
from games.kit.plans import (
    Arrow,
    Button,
    Caution,
    Choice,
    Fact,
    Holding,
    Mark,
    Note,
    Plan,
    Row,
    Sling,
    Tag,
    Zone,
)
from games.kit.refusal import allowed
from games.kit.remembering import once_for_a_position
from games.kit.text import Text, msg, msg_in, plural

SLING = 4  # inches of shot for each inch pulled back
BACKWARDS = 120  # degrees from the way that the army faces

_FIRE, _HAUL = msg_in("cannon", "Fire"), msg_in("cannon", "Haul")

_haulers = once_for_a_position(orders.haulers)


def plan_gun(view: Position, piece: str, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    fires, hauls = _can_fire(view, piece), _can_be_hauled(view, piece)
    with_soldiers = len(gesture.pieces) > 1
    told = [one for one in marching.fresh_crew(view, piece) if one in gesture.pieces] if with_soldiers else []
    deed = gesture.choices.get("deed", "haul" if told else "fire")
    firing = fires and (deed != "haul" or not hauls)
    plan = _firing(view, piece, gesture, aim) if firing else _hauling(view, piece, told, gesture, aim)
    rows = list(plan.rows)
    if fires and not firing and plan.actions:
        rows.append(Caution(msg("A cannon that is hauled cannot fire this turn.")))
    if fires and hauls and not gesture.aimed:
        rows.insert(0, Choice("deed", "", "fire" if firing else "haul", [("fire", _FIRE), ("haul", _HAUL)]))
    elif firing and hauls and not plan.actions:  # a cannon dragged forward was perhaps meant to go there
        rows.append(Button(msg("Haul it instead"), Gesture(pieces=(piece,), choices={"deed": "haul"})))
    return replace(plan, rows=rows)


@once_for_a_position
def _can_fire(view: Position, piece: str) -> bool:
    return allowed(shooting.check_can_fire, view, piece)


@once_for_a_position
def _can_be_hauled(view: Position, piece: str) -> bool:
    return allowed(marching.check_can_be_hauled, view, piece)


def exact_shot(shot: Fire) -> Gesture:
    """A shot that is meant however poor. Its aim is a cell, which the next pull or tap does not inherit."""
    return Gesture(pieces=(shot.piece,), cell=f"{shot.at.x},{shot.at.y}", choices={"deed": "fire"})


def _exact_aim(gesture: Gesture) -> Spot | None:
    found = re.fullmatch(r"(-?\d+),(-?\d+)", gesture.cell or "")
    return (int(found[1]), int(found[2])) if found else None


def _firing(view: Position, piece: str, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    muzzle, exact = view.base(piece).at, _exact_aim(gesture)
    aim = exact or aim
    marks: list[Mark] = [field_of_fire(muzzle, view.cannon_range), Sling(SLING)]
    if aim is None:
        return Plan(
            FIGURE_TITLES["cannon"],
            rows=[Note(msg("Pull back from the cannon and let go, or tap where to aim."))],
            marks=marks,
            kicker=plural("{count} shot left", "{count} shots left", view.shots),
            portrait=piece,
            prompt=msg("Pull back and let go, or tap a target."),
        )
    shot = orders.shot_at(view, piece, aim)
    chances = chances_of(view, shot)
    to_hit = msg("{chance} to hit", chance=percent(chances.enemy))
    marks += [
        _scatter_zone(muzzle, shot),
        Arrow([in_units(muzzle), in_units(shot.at)]),
        Tag(in_units(between(muzzle, shot.at, 0.45)), to_hit, strong=True),
    ]
    plan = Plan[Action](
        msg("A shot of {distance}", distance=measured(math.dist(muzzle, shot.at), INCHES)),
        [shot],
        rows=[
            replace(_chance_fact(msg("To hit the enemy"), chances.enemy), detail=True),
            _chance_fact(msg("To blow up a cannon"), chances.cannon),
            _chance_fact(msg("To hit your own side"), chances.own_side),
        ],
        marks=marks,
        prompt=msg("It lands somewhere in the red zone."),
        portrait=piece,
        aim=msg("to hit the enemy"),
        shows_odds=False,
        chance=chances.enemy,
        confirm=_FIRE,
    )
    doubt = _doubt(view, shot, chances, at_a_piece=bool(gesture.target))
    if exact or not doubt:
        return plan
    return replace(
        plan,
        title=doubt,
        actions=[],
        aim="",
        rows=[
            Note(msg("To aim, pull back from the cannon.")),
            Button(msg("Aim there anyway"), exact_shot(shot)),
        ],
        prompt=msg("Pull away from the enemy, or tap a target."),
    )


def _chance_fact(label: Text, chance: Fraction) -> Fact:
    return Fact(
        label, f"{percent(chance)} ({chance})" if chance else msg_in("chance", "none"), detail=not chance
    )


def _scatter_zone(muzzle: Spot, shot: Fire) -> Zone:
    """CB-10: along the shortest landings, and back along the longest."""
    totals = [(line, 2) for line in range(3, 12)] + [(line, 12) for line in range(11, 2, -1)]
    outline = [in_units(shooting.scatter(muzzle, shot.at, line, length)[1]) for line, length in totals]
    return Zone(outline, tone="danger")


def _doubt(view: Position, shot: Fire, chances: Chances, *, at_a_piece: bool) -> Text | None:
    """Why a shot may be a slip. Letting go of the slingshot fires whatever actions the plan has."""
    turned = (bearing(view.base(shot.piece).at, shot.at) - FACING[view.edges[view.turn]]) % 360
    if BACKWARDS < turned < 360 - BACKWARDS and not at_a_piece:
        return msg("That shot would go backwards")
    if not chances.enemy:
        return msg("That shot cannot hit the enemy")
    if chances.own_side > chances.enemy:
        return msg("That shot is more likely to hit your own side")
    return None


def _hauling(view: Position, piece: str, told: list[str], gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    if not _can_be_hauled(view, piece):
        marching.check_can_be_hauled(view, piece)  # to say why
    fastest, start = gesture.choices.get("crew") == "fast", view.base(piece).at
    named = len(told) >= marching.CREW
    crew = told[: marching.CREW] if named else _haulers(view, piece, fastest=fastest)
    rows: list[Row] = [Note(msg("Hauled by {crew}.", crew=counted(view.census(crew))))]
    paces = {marching.hauling_allowance(view, _haulers(view, piece, fastest=fast)) for fast in (True, False)}
    if len(paces) > 1 and not named:
        crews = [("foot", msg("On foot")), ("fast", msg_in("crew", "Fastest"))]
        rows.append(Choice("crew", msg_in("cannon", "Crew"), "fast" if fastest else "foot", crews))
    load, party = IN_A_SENTENCE[view.pieces[piece].kind], [piece, *crew]
    plan = Plan[Action](
        msg("Haul {load}", load=load),
        rows=rows,
        marks=[reach(start, marching.hauling_allowance(view, crew)), Holding(party)],
        kicker=status(view, piece),
        prompt=msg("Tap where to haul {load}.", load=load),
        confirm=_HAUL,
    )
    if aim is None:
        return plan
    order, (after, _) = orders.haul(view, piece, crew, aim)
    way = tape([in_units(start), in_units(order.to)], math.dist(start, order.to))
    return replace(
        plan,
        actions=[order],
        rows=[*rows, *melee_facts(after, crew), *order_facts(view, after)],
        marks=[*plan.marks, way, *footprints(after, party)],
        prompt=msg("Confirm, or tap elsewhere."),
        shows_odds=False,  # no dice are rolled
    )
