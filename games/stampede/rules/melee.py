"""Melees and wounds: ST-5, and what a removed figure is worth under ST-6 and ST-7."""

from typing import NamedTuple

from games.kit.dice import Dice
from games.kit.geometry.discs import touch
from games.kit.geometry.points import in_units
from games.kit.refusal import applying, require
from games.kit.ruleset import Step
from games.kit.text import msg
from games.stampede.rules.actions import Fight
from games.stampede.rules.events import Fought, Removed, Wounded
from games.stampede.rules.names import name_of
from games.stampede.rules.position import Position, added
from games.stampede.rules.soldiers import check_deed

ATTACKING = 2
WOUNDING_MARGIN = 3


class Melee(NamedTuple):
    """The attacker comes first in both."""

    faces: tuple[int, int]
    totals: tuple[int, int]

    @property
    def margin(self) -> int:
        return self.totals[0] - self.totals[1]

    @property
    def wounds(self) -> bool:
        return abs(self.margin) >= WOUNDING_MARGIN


def melee(attacker_adds: int, defender_adds: int, dice: Dice) -> Melee:
    faces = dice.roll(10), dice.roll(10)
    return Melee(faces, (faces[0] + attacker_adds, faces[1] + defender_adds))


def check_fight(position: Position, soldier: str, target: str) -> None:
    check_deed(position, soldier)
    figure = position.pieces.get(target)
    enemy = figure and figure.kind == "soldier" and figure.seat != position.pieces[soldier].seat
    require(enemy, "ST-5", msg("Only an enemy soldier can be fought."))
    touching = touch(position.base(soldier), position.base(target))
    require(
        touching,
        "ST-5",
        msg("{name} is not touching {target}.", name=name_of(soldier), target=name_of(target)),
    )


def fight(position: Position, action: Fight, dice: Dice) -> Step[Position]:
    soldier, target, seat = action.piece, action.target, position.turn
    check_fight(position, soldier, target)
    fought = melee(position.profile(soldier).might + ATTACKING, position.profile(target).might, dice)
    line = in_units(position.pieces[soldier].at), in_units(position.pieces[target].at)
    event = Fought(
        seat=seat,
        rule="ST-5",
        piece=soldier,
        target=target,
        dice=fought.faces,
        path=line,
        totals=fought.totals,
    )
    step = Step(position.with_figure(soldier, acted=True), (event,))
    if not fought.wounds:
        return step
    loser, victor = (target, seat) if fought.margin > 0 else (soldier, 1 - seat)
    return step.then(wound(step.position, loser, victor, "ST-5"))


def wound(position: Position, piece: str, by: int | None, rule: str, *also: str) -> Step[Position]:
    """`by` is the side that dealt it, or None for an animal. The rules are those under which it was dealt."""
    figure = position.pieces[piece]
    left = figure.wounds - 1
    if left:
        wounded = Wounded(seat=figure.seat, rule=rule, also=also, piece=piece, left=left)
        return Step(position.with_figure(piece, wounds=left), (wounded,))
    is_lamb = figure.kind == "sheep" and by is not None
    # ST-4 removes a figure with no wounds left, however it lost them.
    best, *others = dict.fromkeys((*applying({"ST-7": is_lamb}), "ST-6", rule, *also, "ST-4"))
    event = Removed(seat=figure.seat, rule=best, also=tuple(others), piece=piece, figure=figure.kind, by=by)
    if figure.seat is not None:
        position = position.scoring(1 - figure.seat, position.profile(piece).worth)
    elif figure.kind == "sheep" and by is not None:
        position = position.but(lamb=added(position.lamb, by, 1))
    return Step(position.without(piece), (event,))
