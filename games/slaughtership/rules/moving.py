"""Moving: SD-7 to SD-9, with rocks and roads."""

from games.kit.dice import Dice
from games.kit.refusal import IllegalAction, applying, require
from games.kit.ruleset import Step
from games.kit.squares import SQUARES, STRAIGHT, heading, line
from games.kit.text import msg
from games.slaughtership.rules.actions import Move
from games.slaughtership.rules.events import Cover, Moved
from games.slaughtership.rules.meadow import hedges_crossed, passes_hedge_diagonally, path_through, under_tree
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position

ROCK_IN_THE_WAY = msg("There is a rock in the way.")
_COVER_RULES: dict[Cover, str] = {"bramble": "SD-11", "tree": "SD-14", "carrots": "SD-23"}


def route(position: Position, piece: str, to: str) -> list[str]:
    """The squares of a legal move, from where the rabbit stands. The checks follow the rules' numbers."""
    name, start = name_of(piece), position.pieces[piece].at
    if to not in SQUARES:
        raise IllegalAction("SD-7", msg("That square is not on the board."))
    squares = line(start, to)
    by_road = tuple(squares) in position.roads or tuple(reversed(squares)) in position.roads
    if len(squares) != 2 and not by_road:
        raise IllegalAction("SD-7", msg("{name} can hop just one square.", name=name))
    straight, big = heading(start, to) in STRAIGHT, position.is_big(piece)
    if big and not straight:
        raise IllegalAction("SD-7", msg("{name} is too big to hop diagonally.", name=name))
    if position.rabbit_on(to):
        raise IllegalAction("SD-7", msg("There is already a rabbit on {square}.", square=to))
    hedged = hedges_crossed(position, squares)
    if hedged and not by_road and not big:
        if straight:
            raise IllegalAction("SD-8", msg("{name} is too small to cross a hedge.", name=name))
        at_a_corner = msg("{name} is too small to cross a hedge, even at a corner.", name=name)
        raise IllegalAction("SD-8", at_a_corner, also=("SD-9",))
    require(not set(squares) & set(position.rocks), "SD-21", ROCK_IN_THE_WAY)
    if by_road:
        require(not position.rabbit_on(squares[1]), "SD-22", msg("A rabbit is blocking the road."))
        require(not hedged, "SD-22", msg("A hedge lies across the road."))
    return squares


def move(position: Position, action: Move, dice: Dice) -> Step[Position]:
    squares = route(position, action.piece, action.to)
    rolls = (dice.roll(),) if hedges_crossed(position, squares) else ()
    tripped = any(roll <= position.rules.hedge_trip for roll in rolls)  # SD-8
    cover = _cover(position, action.to)
    rule, *also = applying(
        {
            "SD-8": rolls,
            "SD-22": len(squares) == 3,
            "SD-7": True,
            "SD-9": passes_hedge_diagonally(position, squares),
        }
    )
    if cover:
        also.append(_COVER_RULES[cover])
    moved = Moved(
        seat=position.turn,
        rule=rule,
        also=tuple(also),
        dice=rolls,
        piece=action.piece,
        path=path_through(*squares),
        to=action.to,
        tripped=tripped,
        into=cover,
        hedge_trip=position.rules.hedge_trip,
    )
    return Step(position.with_rabbit(action.piece, at=action.to, down=tripped), (moved,))


def _cover(position: Position, square: str) -> Cover | None:
    if square == position.carrots:
        return "carrots"
    if square in position.brambles:
        return "bramble"
    return "tree" if under_tree(position, square) else None
