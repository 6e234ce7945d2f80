"""The whole turns that one animal can play; and which of them a tap on a cell means."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from games.aussie_chess.rules.actions import Action
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import outcome
from games.aussie_chess.rules.events import Attack, KickedBack
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.turns import act
from games.aussie_chess.ui.orders import Turn, only_moves, whole_turns
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.remembering import once_for_a_position
from games.kit.ruleset import Outcome, Step


class Played(NamedTuple):
    after: Position
    events: tuple[Event, ...]
    outcome: Outcome | None
    attacks: list[Attack]
    hits: dict[str, Attack]


class Route:
    """It is played out only when something is asked that takes playing to know."""

    def __init__(self, view: Position, actions: Turn, gesture: Gesture, *, plain: bool) -> None:
        self._view, self.actions, self.gesture = view, actions, gesture
        self.plain = plain  # it is sure to do nothing but move the animal, and the game is sure to go on
        self.via = gesture.via
        self.first = self.via or gesture.cell  # the cell of its first move
        # The cell that it is aimed at: where it ends, or where it kicks.
        self.spot = gesture.cell or view.pieces[gesture.target or ""].at

    @cached_property
    def played(self) -> Played:
        step = Step(self._view)
        for action in self.actions:
            step = step.then(act(step.position, action))
        attacks = [event for event in step.events if isinstance(event, Attack)]
        hits = {attack.at: attack for attack in attacks if not isinstance(attack, KickedBack)}
        return Played(step.position, step.events, outcome(step.position), attacks, hits)

    @property
    def after(self) -> Position:
        return self.played.after

    @property
    def outcome(self) -> Outcome | None:
        return None if self.plain else self.played.outcome

    @property
    def attacks(self) -> list[Attack]:
        """Its captures, sieges and kicks, by either side."""
        return [] if self.plain else self.played.attacks

    @property
    def hits(self) -> dict[str, Attack]:
        """The last thing that it does to each enemy, by that enemy's cell."""
        return {} if self.plain else self.played.hits

    @property
    def gain(self) -> tuple[int, ...]:
        """What it wins at once, weightiest first."""
        after, ending, seat = self.after, self.outcome, self._view.turn
        return (
            int(ending is not None and ending.winners == (seat,)),
            sum(after.rules.level(one.kind) * (-1 if one.seat == seat else 1) for one in after.taken),
            sum(-1 if one.seat == seat else 1 for one in after.pieces.values() if one.hurt),
        )

    @property
    def jumps(self) -> bool:
        start = self._view.pieces[self.gesture.pieces[0]].at
        return self.first is not None and self.first not in self._view.outback.neighbours[start]

    def ends_like(self, other: "Route") -> bool:
        """Whether the two leave every animal the same."""
        if self.plain and other.plain:
            return self.spot == other.spot
        return self.after.pieces == other.after.pieces


class Routes:
    """All of one animal's, with what a tap on each cell means while none of them is on show."""

    def __init__(self, routes: Sequence[Route]) -> None:
        self.all = routes
        self._aimed_at: dict[str, list[Route]] = {}
        for route in routes:
            self._aimed_at.setdefault(route.spot, []).append(route)
            # A lone move can also be asked for by tapping an enemy that it besieges or kicks for free.
            if not route.via:
                for cell in route.hits:
                    if cell != route.spot:
                        self._aimed_at.setdefault(cell, []).append(route)
        self.meant: Mapping[str, Route] = {spot: self._likeliest(spot) for spot in sorted(self._aimed_at)}

    def ways_to(self, spot: str) -> list[Route]:
        """What a tap there can mean, likeliest first, with one route for each different result."""
        ways: list[Route] = []
        for route in self._ranked(spot):
            if not any(route.ends_like(way) for way in ways):
                ways.append(route)
        return ways

    def meant_after(self, shown: Route) -> dict[str, Route]:
        """What a tap on each cell means next. What can follow the first move on show comes first."""
        meant = dict(self.meant)
        for route in self.all:
            if route.first == shown.first:
                rival = meant[route.spot]
                # Where one step does as well as two, the tap is a change of mind, and more can follow it.
                if rival.via or rival.first == route.first or not rival.ends_like(route):
                    meant[route.spot] = route
        return meant | {shown.spot: shown}

    def _likeliest(self, spot: str) -> Route:
        """The first of `_ranked`, which can mostly be told without playing any."""
        aimed = self._aimed_at[spot]
        if len(aimed) == 1:
            return aimed[0]
        for route in aimed:
            if route.spot == spot and not route.via:
                return route
        return self._ranked(spot)[0]

    def _ranked(self, spot: str) -> list[Route]:
        aimed = self._aimed_at.get(spot, [])
        if all(route.plain for route in aimed):  # so their gains are equal
            return sorted(aimed, key=lambda way: bool(way.via))
        return sorted(
            aimed, key=lambda way: (way.spot == spot and not way.via, way.gain, not way.via), reverse=True
        )


def gesture_of(actions: Sequence[Action]) -> Gesture:
    # By their types' names, since `isinstance` is slow on models.
    orders = [action for action in actions if action.type == "move" or action.type == "kick"]
    if not orders:
        return Gesture(verb="end")
    first, last = orders[0], orders[-1]
    via = first.to if len(orders) > 1 and first.type == "move" else None
    if last.type == "kick":
        return _gesture(last.piece, via, None, last.target)
    return _gesture(last.piece, via, last.to, None)


@lru_cache(maxsize=8192)
def _gesture(piece: str, via: str | None, cell: str | None, target: str | None) -> Gesture:
    return Gesture(pieces=(piece,), via=via, cell=cell, target=target)


@once_for_a_position
def board_of(view: Position) -> Board:
    """Only to be looked at."""
    return Board(view)


@once_for_a_position
def routes_of(view: Position, piece: str) -> Routes:
    board, mover, routes = board_of(view), view.pieces[piece], []
    may_be_plain = not view.moving and _outlasts_a_move(view)
    for turn in whole_turns(view, board, piece):
        if turn[0].type == "end":
            continue
        gesture = gesture_of(turn)
        via, cell = gesture.via, gesture.cell
        plain = (
            may_be_plain
            and cell is not None
            and only_moves(board, mover, cell)
            and (via is None or only_moves(board, mover, via))
        )
        routes.append(Route(view, turn, gesture, plain=plain))
    return Routes(routes)


@once_for_a_position
def _outlasts_a_move(view: Position) -> bool:
    """Whether a turn that only moves an animal is sure to bring none of the endings of AC-20."""
    if view.time or view.quiet + 1 >= view.rules.quiet_limit:
        return False
    if max(Counter(view.seen).values(), default=0) + 1 >= view.rules.repeats:
        return False
    board = board_of(view)
    enemies = [one for one in view.pieces.values() if one.seat != view.turn]
    beside_them = {cell for one in enemies for cell in board.outback.neighbours[one.at]}
    return len(beside_them.difference(board.on, board.outback.dens)) > 1  # the mover can fill only one
