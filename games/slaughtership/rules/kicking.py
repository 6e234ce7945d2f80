"""Kicking: SD-16 to SD-18."""

from games.kit.dice import Dice
from games.kit.refusal import IllegalAction, applying
from games.kit.ruleset import Step
from games.kit.squares import beside, heading, line
from games.kit.text import msg
from games.slaughtership.rules.actions import Kick
from games.slaughtership.rules.events import Kicked
from games.slaughtership.rules.meadow import crosses_hedge, passes_hedge_diagonally, path_through
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position


def are_neighbours(position: Position, piece: str, target: str) -> bool:
    return len(line(position.pieces[piece].at, position.pieces[target].at)) == 2


def square_behind(position: Position, piece: str, target: str) -> str:
    """Where a legal kick would push its target. The checks follow the rules' numbers."""
    name = name_of(target)
    if not position.is_enemy(piece, target):
        raise IllegalAction("SD-16", msg("You can only kick an enemy rabbit."))
    if not are_neighbours(position, piece, target):
        raise IllegalAction("SD-16", msg("{name} is too far away to kick.", name=name))
    start, end = position.pieces[piece].at, position.pieces[target].at
    behind = beside(end, heading(start, end))
    if behind is None or position.rabbit_on(behind):
        raise IllegalAction("SD-16", msg("There is no room behind {name}.", name=name))
    if behind in position.rocks:
        raise IllegalAction("SD-21", msg("There is a rock behind {name}.", name=name))
    return behind


def kick(position: Position, action: Kick, dice: Dice) -> Step[Position]:
    behind = square_behind(position, action.piece, action.target)
    kicker, target = position.pieces[action.piece], position.pieces[action.target]
    mine, theirs, wins_ties = dice.roll(), dice.roll(), position.is_big(action.piece)
    won = mine > theirs or (mine == theirs and wins_ties)  # SD-17
    felled = won and crosses_hedge(position, target.at, behind)  # SD-18
    rule, *also = applying(
        {
            "SD-18": felled,
            "SD-17": True,
            "SD-9": won and passes_hedge_diagonally(position, [target.at, behind]),
            "SD-6": target.down,
        }
    )
    kicked = Kicked(
        seat=kicker.seat,
        rule=rule,
        also=tuple(also),
        dice=(mine, theirs),
        piece=action.piece,
        target=action.target,
        path=path_through(kicker.at, target.at, behind),
        to=behind,
        won=won,
        felled=felled,
        wins_ties=wins_ties,
    )
    if won:
        position = position.with_rabbit(action.target, at=behind, down=target.down or felled)
    return Step(position, (kicked,))
