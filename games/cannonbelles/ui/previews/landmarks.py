"""What is marked for the troops in hand: pies, queens, flags and home."""

import math
from collections.abc import Collection, Sequence

from games.cannonbelles.rules.actions import Action, Feed, Take
from games.cannonbelles.rules.deployment.back_lines import FACING, nearest_on_line
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui import orders
from games.cannonbelles.ui.scene import flag_banner
from games.kit.geometry.points import UNIT, Spot, in_units
from games.kit.offers import Gesture
from games.kit.plans import Button, Hotspot, Mark
from games.kit.remembering import once_for_a_position
from games.kit.text import Text, msg

HOME = "home"
_CLOSE = 5 * UNIT  # about a fingertip, with the whole field on a phone


def place_of(view: Position, thing: str) -> Spot:
    return view.food[thing].at if thing in view.food else view.base(thing).at


def errands_for(view: Position, piece: str) -> dict[str, list[Action]]:
    """For each pie and queen that he can get to this turn."""
    goals = [*sorted(view.food), *_queens(view)]
    return {goal: errand for goal in goals if (errand := _errand(view, (piece,), goal))}


def errand_buttons(view: Position, group: Sequence[str], aim: Spot) -> list[Button]:
    """For a march that is aimed at a pie or a queen, or close by."""
    close = [goal for goal in (*view.food, *_queens(view)) if math.dist(place_of(view, goal), aim) <= _CLOSE]
    for goal in close:
        match _errand(view, tuple(group), goal):
            case [*_, Take() | Feed() as deed]:
                label = msg("Fetch the food") if isinstance(deed, Take) else msg("Feed the queen")
                return [Button(label, Gesture(pieces=(deed.piece,), target=goal, choices={"who": "one"}))]
    return []


def landmarks(view: Position, walking: list[str], errands: Collection[str], held: Gesture) -> list[Mark]:
    def ring(goal: str, label: Text) -> Hotspot:
        return Hotspot(in_units(place_of(view, goal)), 1.6, label, held.but(target=goal), "ring")

    pies = [goal for goal in errands if goal in view.food]
    marks: list[Mark] = [ring(pie, msg("Fetch the food")) for pie in pies]
    carrying = not view.carriers().isdisjoint(walking)
    for queen in _queens(view):
        if queen in errands:
            marks.append(ring(queen, msg("Feed the queen")))
        elif carrying and view.pieces[queen].seat == view.turn and queen not in walking:
            # Unmarked, a tap would pick her up.
            marks.append(ring(queen, msg("Walk towards the queen")))
    if not walking:
        return marks
    for flag, at in _flags(view).items():
        # Unmarked, a tap on the flag would snap to the ring of a pie beside it.
        if any(math.dist(place_of(view, pie), at) <= _CLOSE for pie in pies):
            banner = in_units(flag_banner(at, FACING[view.edges[view.turn]]).at)
            marks.append(Hotspot(banner, 1.5, msg("March to the flag"), held.but(cell=flag), "bare"))
    escorts = view.escorts()
    if any(view.pieces[piece].freed or piece in escorts for piece in walking):
        home = in_units(_home(view, walking))
        marks.append(Hotspot(home, 1.8, msg("Your back line"), held.but(cell=HOME), "ring"))
    return marks


def named_places(view: Position, walking: list[str]) -> dict[str, Spot]:
    """By the cells that their marks name."""
    return {HOME: _home(view, walking), **_flags(view)}


@once_for_a_position
def _queens(view: Position) -> list[str]:
    return list(view.on_field("monarch"))


@once_for_a_position
def _errand(view: Position, group: tuple[str, ...], goal: str) -> list[Action]:
    """By which one of the group gets to a pie or a queen this turn. Empty if none can."""
    if goal in view.food:
        return orders.fetch_order(view, group, goal)
    carriers = view.carriers()
    return next(filter(None, (orders.feed_order(view, one, goal) for one in group if one in carriers)), [])


def _flags(view: Position) -> dict[str, Spot]:
    return {f"o{number}": at for number, at in enumerate(view.objectives, start=1)}


def _home(view: Position, walking: list[str]) -> Spot:
    return nearest_on_line(view.edges[view.turn], orders.middle(view, walking))
