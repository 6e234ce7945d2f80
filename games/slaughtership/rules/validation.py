"""Checks on a chosen position. Set-up's limits on terrain do not apply: what it holds is in force."""

from games.kit.model import ensure
from games.kit.squares import STRAIGHT, heading, line
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.meadow import INNER_POINTS
from games.slaughtership.rules.position import ACTIONS_A_TURN, Options, Position


def adopt(position: Position, seats: int, options: Options) -> Position:
    position = position.filled_in(rounds=options.rounds)
    ensure(position.setup is None, "setup", "a chosen position must be past set-up")
    _check_terrain(position)
    ensure(position.pieces, "pieces", "there must be at least one rabbit")
    for piece, rabbit in position.pieces.items():
        other = position.rabbit_on(rabbit.at)
        ensure(other == piece, f"pieces.{piece}.at", f"{other} is on {rabbit.at} too")
        ensure(rabbit.at not in position.rocks, f"pieces.{piece}.at", f"{rabbit.at} holds a rock")
    acted = position.acted
    ensure(len(set(acted)) == len(acted), "acted", "a rabbit acts once in a turn")
    ensure(
        not set(acted) & set(position.side(1 - position.turn)), "acted", "lists a rabbit of the other side"
    )
    can_act = len(acted) < ACTIONS_A_TURN and position.ready()
    ensure(can_act or outcome(position), "acted", "nobody can still act, so the turn would have ended")
    return position


def _check_terrain(position: Position) -> None:
    points = {f"trees.{index}": tree for index, tree in enumerate(position.trees)}
    points |= {f"hedges.{index}.at": hedge.at for index, hedge in enumerate(position.hedges)}
    for field, point in points.items():
        ensure(point in INNER_POINTS, field, "must be a grid point off the rim, from a1 to g7")
    for index, (start, middle, end) in enumerate(position.roads):
        straight = line(start, end) == [start, middle, end] and heading(start, end) in STRAIGHT
        ensure(straight, f"roads.{index}", "must be three squares in order along a row or column")
    ensure(position.carrots not in position.rocks, "carrots", "that square holds a rock")
