"""Moving, shooting, kicking and standing up. Each check runs in the order of the rules' numbers."""

from games.kit.dice import Dice
from games.kit.events import XY, Event
from games.kit.narration import cited
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Step
from games.kit.squares import SQUARES, STRAIGHT, beside, heading, line
from games.slaughtership.rules.actions import Kick, Move, Shoot, Stand
from games.slaughtership.rules.meadow import (
    crosses_hedge,
    hedges_crossed,
    passes_hedge_diagonally,
    under_tree,
)
from games.slaughtership.rules.position import Position, name_of

RANGE = 5
_COVER_RULES = {"bramble": "SD-11", "tree": "SD-14", "carrots": "SD-23"}


def route(position: Position, piece: str, to: str) -> list[str]:
    """The squares of a legal move, from where the rabbit stands."""
    name, start = name_of(piece), position.pieces[piece].at
    require(to in SQUARES, "SD-7", "That square is not on the board.")
    squares = line(start, to)
    by_road = tuple(squares) in position.roads or tuple(reversed(squares)) in position.roads
    require(len(squares) == 2 or by_road, "SD-7", f"{name} can hop just one square.")
    straight = heading(start, to) in STRAIGHT
    require(straight or not position.is_big(piece), "SD-7", f"{name} is too big to hop diagonally.")
    require(not position.rabbit_on(to), "SD-7", f"There is already a rabbit on {to}.")
    hedged = hedges_crossed(position, squares)
    if hedged and not by_road and not position.is_big(piece):
        require(straight, "SD-8", f"{name} is too small to cross a hedge, even at a corner (SD-9).")
        raise IllegalAction("SD-8", f"{name} is too small to cross a hedge.")
    require(not set(squares) & set(position.rocks), "SD-21", "There is a rock in the way.")
    if by_road:
        require(not position.rabbit_on(squares[1]), "SD-22", "A rabbit is blocking the road.")
        require(not hedged, "SD-22", "A hedge lies across the road.")
    return squares


def firing_distance(position: Position, piece: str, target: str) -> int:
    """The distance of a legal shot."""
    name = name_of(target)
    require(_are_enemies(position, piece, target), "SD-10", "You can only shoot at an enemy rabbit.")
    squares = line(position.pieces[piece].at, position.pieces[target].at)
    require(squares, "SD-10", f"{name} is not in a straight line from {name_of(piece)}.")
    hedges = hedges_crossed(position, squares)
    distance = len(squares) - 1 + hedges
    counting = ", counting hedges" if hedges else ""
    require(distance <= RANGE, "SD-10", f"{name} is {distance} away{counting}. A musket reaches {RANGE}.")
    require(squares[-1] not in position.brambles, "SD-11", f"{name} is hiding in a bramble.")
    require(not set(squares) & set(position.rocks), "SD-21", "There is a rock in the way.")
    return distance


def square_behind(position: Position, piece: str, target: str) -> str:
    """Where a legal kick would push its target."""
    name = name_of(target)
    require(_are_enemies(position, piece, target), "SD-16", "You can only kick an enemy rabbit.")
    start, end = position.pieces[piece].at, position.pieces[target].at
    require(len(line(start, end)) == 2, "SD-16", f"{name} is too far away to kick.")
    behind = beside(end, heading(start, end))
    if behind is None or position.rabbit_on(behind):
        raise IllegalAction("SD-16", f"There is no room behind {name}.")
    require(behind not in position.rocks, "SD-21", f"There is a rock behind {name}.")
    return behind


def move(position: Position, action: Move, dice: Dice) -> Step[Position]:
    squares = route(position, action.piece, action.to)
    rolls = (dice.roll(),) if hedges_crossed(position, squares) else ()
    tripped = rolls == (1,)
    cover = _cover(position, action.to)
    facts = {"to": action.to, "tripped": tripped, "into": cover}
    rule, also = cited(
        {
            "SD-8": rolls,
            "SD-22": len(squares) == 3,
            "SD-7": True,
            "SD-9": passes_hedge_diagonally(position, squares),
        }
    )
    also += (_COVER_RULES[cover],) if cover else ()
    path = _path(*squares)
    event = Event("move", position.turn, rule, action.piece, dice=rolls, path=path, facts=facts, also=also)
    return Step(position.with_rabbit(action.piece, at=action.to, down=tripped), (event,))


def shoot(position: Position, shot: Shoot, dice: Dice) -> Step[Position]:
    distance = firing_distance(position, shot.piece, shot.target)
    shooter, target = position.pieces[shot.piece], position.pieces[shot.target]
    rolls = [dice.roll()]
    if rolls == [1] and shot.reroll and not position.is_big(shot.piece):  # SD-13
        rolls.append(dice.roll())
    backfire = rolls == [1, 1]
    loser = shot.piece if backfire else shot.target
    lost = 1 if backfire else min(max(0, rolls[-1] - distance), target.luck)  # SD-12
    save = dice.roll() if lost and not backfire and under_tree(position, target.at) else None
    if save and save >= 4:  # SD-14
        lost = 0
    luck = position.pieces[loser].luck - lost
    facts = {"distance": distance, "lost": lost, "save": save, "backfire": backfire, "fled": not luck}
    path = _path(shooter.at, target.at)
    rule, also = cited(
        {
            "SD-15": not luck,
            "SD-14": save and not lost,
            "SD-12": not backfire,
            "SD-13": len(rolls) == 2,
            "SD-10": True,
            "SD-9": passes_hedge_diagonally(position, line(shooter.at, target.at)),
            "SD-19": not luck and position.side(position.pieces[loser].seat) == [loser],
        }
    )
    also += ("SD-14",) if save and lost else ()
    event = Event("shoot", shooter.seat, rule, shot.piece, shot.target, tuple(rolls), path, facts, also=also)
    if luck:
        return Step(position.with_rabbit(loser, luck=luck), (event,))
    staying = {piece: rabbit for piece, rabbit in position.pieces.items() if piece != loser}  # SD-15
    return Step(position.but(pieces=staying), (event,))


def kick(position: Position, action: Kick, dice: Dice) -> Step[Position]:
    behind = square_behind(position, action.piece, action.target)
    kicker, target = position.pieces[action.piece], position.pieces[action.target]
    mine, theirs = dice.roll(), dice.roll()
    won = mine > theirs or (mine == theirs and position.is_big(action.piece))  # SD-17
    felled = won and crosses_hedge(position, target.at, behind)  # SD-18
    facts = {"won": won, "felled": felled, "to": behind}
    path = _path(kicker.at, target.at, behind)
    rule, also = cited(
        {
            "SD-18": felled,
            "SD-17": True,
            "SD-9": won and passes_hedge_diagonally(position, [target.at, behind]),
            "SD-6": target.down,
        }
    )
    rolls = (mine, theirs)
    event = Event("kick", kicker.seat, rule, action.piece, action.target, rolls, path, facts, also=also)
    if won:
        position = position.with_rabbit(action.target, at=behind, down=target.down or felled)
    return Step(position, (event,))


def stand(position: Position, action: Stand) -> Step[Position]:
    event = Event("stand", position.turn, "SD-6", action.piece)
    return Step(position.with_rabbit(action.piece, down=False), (event,))


def _are_enemies(position: Position, piece: str, target: str) -> bool:
    return target in position.pieces and position.pieces[target].seat != position.pieces[piece].seat


def _cover(position: Position, square: str) -> str | None:
    if square == position.carrots:
        return "carrots"
    return "bramble" if square in position.brambles else "tree" if under_tree(position, square) else None


def _path(*squares: str) -> tuple[XY, ...]:
    return tuple(SQUARES[square] for square in squares)
