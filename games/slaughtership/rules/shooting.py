"""Shooting: SD-10 to SD-15."""

from games.kit.dice import Dice
from games.kit.refusal import IllegalAction, applying, require
from games.kit.ruleset import Step
from games.kit.squares import line
from games.kit.text import msg
from games.slaughtership.rules.actions import Shoot
from games.slaughtership.rules.events import Shot
from games.slaughtership.rules.meadow import hedges_crossed, passes_hedge_diagonally, path_through, under_tree
from games.slaughtership.rules.moving import ROCK_IN_THE_WAY
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position


def firing_distance(position: Position, piece: str, target: str) -> int:
    """The distance of a legal shot. The checks follow the rules' numbers."""
    name = name_of(target)
    if not position.is_enemy(piece, target):
        raise IllegalAction("SD-10", msg("You can only shoot at an enemy rabbit."))
    squares = line(position.pieces[piece].at, position.pieces[target].at)
    if not squares:
        out_of_line = msg(
            "{name} is not in a straight line from {shooter}.", name=name, shooter=name_of(piece)
        )
        raise IllegalAction("SD-10", out_of_line)
    for_hedges = hedges_crossed(position, squares) * position.rules.hedge_cover
    distance, most = len(squares) - 1 + for_hedges, position.rules.musket_range
    if distance > most:
        if for_hedges:
            too_far = msg("{name} is {distance} away, counting hedges. A musket reaches {most}.")
        else:
            too_far = msg("{name} is {distance} away. A musket reaches {most}.")
        raise IllegalAction("SD-10", too_far.given(name=name, distance=distance, most=most))
    if squares[-1] in position.brambles:
        raise IllegalAction("SD-11", msg("{name} is hiding in a bramble.", name=name))
    require(not set(squares) & set(position.rocks), "SD-21", ROCK_IN_THE_WAY)
    return distance


def shoot(position: Position, action: Shoot, dice: Dice) -> Step[Position]:
    distance = firing_distance(position, action.piece, action.target)
    shooter, target = position.pieces[action.piece], position.pieces[action.target]
    may_reroll, sheltered = (
        action.reroll and not position.is_big(action.piece),
        under_tree(position, target.at),
    )
    rolls = [dice.roll()]
    if rolls == [1] and may_reroll:  # SD-13
        rolls.append(dice.roll())
    backfire = rolls == [1, 1]
    loser = action.piece if backfire else action.target
    harm = position.rules.backfire if backfire else max(0, rolls[-1] - distance)  # SD-12
    lost = min(harm, position.pieces[loser].luck)
    save = dice.roll() if lost and not backfire and sheltered else None
    if save and save >= position.rules.tree_save:  # SD-14
        lost = 0
    luck = position.pieces[loser].luck - lost
    rule, *also = applying(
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
    if save and lost:
        also.append("SD-14")
    shot = Shot(
        seat=shooter.seat,
        rule=rule,
        also=tuple(also),
        dice=tuple(rolls),
        piece=action.piece,
        target=action.target,
        path=path_through(shooter.at, target.at),
        distance=distance,
        lost=lost,
        save=save,
        backfire=backfire,
        fled=not luck,
        may_reroll=may_reroll,
        sheltered=sheltered,
        tree_save=position.rules.tree_save,
    )
    if luck:
        return Step(position.with_rabbit(loser, luck=luck), (shot,))
    staying = {piece: rabbit for piece, rabbit in position.pieces.items() if piece != loser}  # SD-15
    return Step(position.but(pieces=staying), (shot,))
