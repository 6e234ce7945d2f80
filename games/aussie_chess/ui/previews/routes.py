"""The whole turns that one animal can play, played out; and which of them a tap on a cell means."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.aussie_chess.rules.actions import Action, End, Kick, Move
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import outcome
from games.aussie_chess.rules.events import Attack, Jumped, KickedBack
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.turns import act
from games.aussie_chess.ui.orders import Turn, whole_turns
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.ruleset import Outcome, Step


@dataclass(frozen=True)
class Route:
    actions: Turn
    gesture: Gesture
    spot: str  # the cell that it is aimed at: where it ends, or where it kicks
    after: Position
    events: tuple[Event, ...]
    outcome: Outcome | None
    gain: tuple[int, ...]  # what it wins at once, weightiest first

    @property
    def first(self) -> str | None:
        """The cell of its first move."""
        return self.gesture.via or self.gesture.cell

    @cached_property
    def attacks(self) -> list[Attack]:
        """Its captures, sieges and kicks, by either side."""
        return [event for event in self.events if isinstance(event, Attack)]

    @cached_property
    def hits(self) -> dict[str, Attack]:
        """The last thing that it does to each enemy, by that enemy's cell."""
        return {attack.at: attack for attack in self.attacks if not isinstance(attack, KickedBack)}

    @property
    def jumps(self) -> bool:
        return isinstance(self.events[0], Jumped)

    @property
    def aims(self) -> set[str]:
        """A lone move can also be asked for by tapping an enemy that it besieges or kicks for free."""
        return {self.spot} if self.gesture.via else {self.spot, *self.hits}


def gesture_of(actions: Sequence[Action]) -> Gesture:
    orders = [action for action in actions if isinstance(action, Move | Kick)]
    if not orders:
        return Gesture(verb="end")
    first, last = orders[0], orders[-1]
    via = first.to if len(orders) > 1 and isinstance(first, Move) else None
    if isinstance(last, Kick):
        return Gesture(pieces=(last.piece,), via=via, target=last.target)
    return Gesture(pieces=(last.piece,), via=via, cell=last.to)


def routes_of(view: Position, piece: str) -> list[Route]:
    return [
        _played(view, turn) for turn in whole_turns(view, Board(view), piece) if not isinstance(turn[0], End)
    ]


def ways_to(routes: Sequence[Route], spot: str) -> list[Route]:
    """What a tap there can mean, likeliest first, with one route for each different result."""
    aimed = [route for route in routes if spot in route.aims]
    aimed.sort(
        key=lambda way: (way.spot == spot and not way.gesture.via, way.gain, not way.gesture.via),
        reverse=True,
    )
    ways: list[Route] = []
    for route in aimed:
        if all(route.after.pieces != way.after.pieces for way in ways):
            ways.append(route)
    return ways


def meanings(routes: Sequence[Route], shown: Route | None) -> dict[str, Route]:
    """What a tap on each cell means next. What can follow the first move on show comes before the rest."""
    spots = sorted({spot for route in routes for spot in route.aims})
    meant = {spot: ways_to(routes, spot)[0] for spot in spots}
    if shown is None:
        return meant
    for route in routes:
        if route.first == shown.first:
            rival = meant[route.spot]
            # Where one step does as well as two, the tap is a change of mind, and more can follow it.
            if rival.gesture.via or rival.after.pieces != route.after.pieces or rival.first == route.first:
                meant[route.spot] = route
    return meant | {shown.spot: shown}


def _played(view: Position, turn: Turn) -> Route:
    step = Step(view)
    for action in turn:
        step = step.then(act(step.position, action))
    after, gesture, seat = step.position, gesture_of(turn), view.turn
    ending = outcome(after)
    gain = (
        int(ending is not None and ending.winners == (seat,)),
        sum(view.rules.level(one.kind) * (-1 if one.seat == seat else 1) for one in after.taken),
        sum(-1 if one.seat == seat else 1 for one in after.pieces.values() if one.hurt),
    )
    spot = gesture.cell or view.pieces[gesture.target or ""].at
    return Route(turn, gesture, spot, after, step.events, ending, gain)
