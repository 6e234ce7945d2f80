"""Checks on a chosen position. Set-up's limits on terrain do not apply: what it holds is in force."""

from games.kit.model import ensure
from games.kit.squares import STRAIGHT, heading, line
from games.kit.text import msg
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.meadow import INNER_POINTS
from games.slaughtership.rules.position import Options, Position
from games.slaughtership.rules.turns import actions_left


def validate(position: Position, seats: int, options: Options) -> Position:
    position = position.filled_in(rounds=options.rounds)
    ensure(position.setup is None, "setup", msg("a chosen position must be past set-up"))
    _check_terrain(position)
    ensure(position.pieces, "pieces", msg("there must be at least one rabbit"))
    position = position.but(
        pieces={
            piece: rabbit.filled_in(luck=position.full_luck(rabbit.seat))
            for piece, rabbit in position.pieces.items()
        }
    )
    for piece, rabbit in position.pieces.items():
        full = position.full_luck(rabbit.seat)
        ensure(rabbit.luck <= full, f"pieces.{piece}.luck", msg("may be at most {most}", most=full))
        other = position.rabbit_on(rabbit.at) or piece
        ensure(
            other == piece,
            f"pieces.{piece}.at",
            msg("{piece} is on {square} too", piece=other, square=rabbit.at),
        )
        ensure(
            rabbit.at not in position.rocks,
            f"pieces.{piece}.at",
            msg("{square} holds a rock", square=rabbit.at),
        )
    acted = position.acted
    most = position.rules.actions
    ensure(len(acted) <= most, "acted", msg("may list at most {most}", most=most))
    ensure(len(set(acted)) == len(acted), "acted", msg("a rabbit acts once in a turn"))
    ensure(
        not set(acted) & set(position.side(1 - position.turn)),
        "acted",
        msg("lists a rabbit of the other side"),
    )
    ensure(
        actions_left(position) or outcome(position),
        "acted",
        msg("nobody can still act, so the turn would have ended"),
    )
    return position


def _check_terrain(position: Position) -> None:
    points = {f"trees.{index}": tree for index, tree in enumerate(position.trees)}
    points |= {f"hedges.{index}.at": hedge.at for index, hedge in enumerate(position.hedges)}
    for field, point in points.items():
        ensure(point in INNER_POINTS, field, msg("must be a grid point off the rim, from a1 to g7"))
    for index, (start, middle, end) in enumerate(position.roads):
        straight = line(start, end) == [start, middle, end] and heading(start, end) in STRAIGHT
        ensure(straight, f"roads.{index}", msg("must be three squares in order along a row or column"))
    ensure(position.carrots not in position.rocks, "carrots", msg("that square holds a rock"))
