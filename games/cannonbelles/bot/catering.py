"""How the computer keeps its queen fed, and steals the enemy queen's fifth meal."""

import math
from collections.abc import Sequence

from games.cannonbelles.bot.evaluation import turns_to_come
from games.cannonbelles.bot.posts import Duty, advance
from games.cannonbelles.rules import feeding, marching
from games.cannonbelles.rules.actions import Actions, Feed, Move
from games.cannonbelles.rules.deployment.back_lines import (
    DEPTH,
    HALF_WIDTH,
    as_seen_from,
    distance_to_line,
    from_edge,
    on_line,
)
from games.cannonbelles.rules.position import FULL, Position, near
from games.cannonbelles.ui import orders
from games.kit.geometry.discs import Disc, gap, nearest
from games.kit.geometry.points import UNIT, ahead, bearing
from games.kit.refusal import allowed

ARMS_LENGTH = 4 * UNIT  # what a waiter need not walk, of the way from a token's centre to the queen's


def own_queen(view: Position) -> str | None:
    return next(iter(view.on_field("monarch", seat=view.turn)), None)


def seat_queen(view: Position, queen: str) -> Actions:
    """On her back line, where she is safe and digests, if a token is one walk from it. Else by the token."""
    if not view.food or not allowed(marching.check_can_walk, view, queen):
        return []
    edge, base, food = view.edges[view.turn], view.base(queen), view.food[_larder(view, queen)].disc
    right, _ = as_seen_from(edge, food.at)
    seat = from_edge(edge, max(-HALF_WIDTH, min(HALF_WIDTH, right)), DEPTH - 20)
    if math.dist(seat, food.at) > view.allowance("infantry") + ARMS_LENGTH:
        beside = ahead(food.at, bearing(food.at, base.at), ARMS_LENGTH)
        return [] if near(base, food, 5) else advance(view, {queen: beside})
    if on_line(edge, base.at) and math.dist(base.at, seat) < 3 * UNIT:
        return []
    clear = view.crowd().nearest_clear(Disc(seat, base.radius), 3 * UNIT, lambda spot: on_line(edge, spot))
    return advance(view, {queen: clear or seat})


def stuff_enemy(view: Position) -> Actions:
    """Only the fifth meal scores, so it feeds an enemy's queen only if it can fill her."""
    for queen in _enemy_queens(view):
        meals = [meal for carrier in _carriers(view) if (meal := orders.feed_order(view, carrier, queen))]
        if meals and view.pieces[queen].eaten + len(meals) >= FULL:
            return meals[0]
    return []


def serve(view: Position, queen: str, *, raids: bool) -> Actions:
    if raids and view.pieces[queen].eaten == FULL - 2 and _is_stalked(view, queen):
        return []
    for carrier in _carriers(view):
        if not (raids and _quarry(view, carrier)) and (meal := _meal(view, carrier, queen)):
            return meal
    return []


def fetch(view: Position, queen: str, free: Sequence[str]) -> Actions:
    """From the nearest token. A second waiter stands ready beside it, so that she eats on every turn."""
    if not view.food:
        return []
    token, turns = _larder(view, queen), turns_to_come(view, view.turn)
    food = view.food[token].disc
    waiting = [piece for piece, base in view.armed(view.turn).items() if near(base, food, 1)]
    if errand := orders.fetch_order(view, waiting, token):
        return errand
    if waiting or not free or not turns:
        return []

    def walks(piece: str) -> tuple[int, int, float]:
        figure, away = view.pieces[piece], gap(view.base(piece), food) - UNIT
        needed = math.ceil(away / view.allowance(figure.kind))
        return needed + 1 if figure.moved else needed, view.worth([piece]), away

    waiter = min(free, key=walks)
    if view.pieces[waiter].moved:
        return []
    return advance(view, {waiter: ahead(food.at, bearing(food.at, view.base(queen).at), 1.5 * UNIT)})


def forage(view: Position, queen: str, spare: Sequence[str]) -> Actions:
    """One rider at a time fetches from the token that is next nearest to home."""
    riders = [piece for piece in spare if view.pieces[piece].kind == "cavalry"]
    busy = any(view.pieces[carrier].kind == "cavalry" for carrier in _carriers(view))
    if busy or not riders or len(view.food) < 2 or turns_to_come(view, view.turn) < 2:
        return []
    edge, others = view.edges[view.turn], sorted(view.food.keys() - {_larder(view, queen)})
    token = min(others, key=lambda token: distance_to_line(edge, view.food[token].at))
    return orders.fetch_order(view, riders, token)


def waiters(view: Position, queen: str) -> set[str]:
    """The one who stands ready at the token, if there is one."""
    armed = view.armed(view.turn)
    if not (view.food and armed and turns_to_come(view, view.turn)):
        return set()
    food = view.food[_larder(view, queen)].disc
    waiter = nearest(armed, [food])
    return {waiter} if near(armed[waiter], food, 1) else set()


def carrier_duty(view: Position, carrier: str, queen: str, *, raids: bool) -> Duty:
    """Within one move of the queen whom he is to feed."""
    reach = view.allowance(view.pieces[carrier].kind)
    if raids and (quarry := _quarry(view, carrier)):
        soon = view.pieces[quarry].eaten >= FULL - 3
        return Duty(view.base(quarry).at, reach if soon else 1.8 * reach)
    return Duty(view.base(queen).at, reach / 2)


def _carriers(view: Position) -> list[str]:
    return sorted(piece for piece in view.carriers() if view.pieces[piece].seat == view.turn)


def _enemy_queens(view: Position) -> list[str]:
    return [queen for queen in view.on_field("monarch") if view.pieces[queen].seat != view.turn]


def _larder(view: Position, queen: str) -> str:
    return nearest({token: food.disc for token, food in view.food.items()}, [view.base(queen)])


def _quarry(view: Position, carrier: str) -> str | None:
    """The enemy queen for whom a rider keeps his pie: one who is eating in the open, and may be filled."""
    turns = turns_to_come(view, view.turn)
    hungry = {
        queen: view.base(queen)
        for queen in _enemy_queens(view)
        if max(1, FULL - 1 - turns) <= view.pieces[queen].eaten < FULL
        and not on_line(view.edges[view.pieces[queen].seat], view.base(queen).at)
    }
    rides = view.pieces[carrier].kind == "cavalry"
    return nearest(hungry, [view.base(carrier)]) if hungry and rides and turns else None


def _is_stalked(view: Position, queen: str) -> bool:
    """A fourth meal would leave the fifth to an enemy rider, unless it can be served at once."""
    stalked = any(
        view.pieces[piece].seat != view.turn
        and view.pieces[piece].kind == "cavalry"
        and gap(view.base(piece), view.base(queen)) < view.allowance("cavalry") + UNIT
        for piece in view.carriers()
    )
    return stalked and sum(bool(orders.feed_order(view, carrier, queen)) for carrier in _carriers(view)) < 2


def _meal(view: Position, carrier: str, queen: str) -> Actions:
    """It brings back soldiers, unless it has no cannon left and time to use one."""
    errand = orders.feed_order(view, carrier, queen)
    if not (errand and isinstance(feed := errand[-1], Feed) and feed.revive.cannon):
        return errand
    if not view.on_field("cannon", seat=view.turn) and turns_to_come(view, view.turn) > 2:
        return errand
    gunless = view.counting_defeated(view.turn, "cannon", -view.defeated[view.turn].cannon)
    soldiers = feed.but(revive=feeding.best_meal(gunless, queen))
    there = marching.move(view, errand[0]).position if isinstance(errand[0], Move) else view
    return [*errand[:-1], soldiers] if allowed(feeding.check_feed, there, soldiers) else errand
