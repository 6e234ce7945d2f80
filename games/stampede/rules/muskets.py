"""Firing and reloading: ST-4."""

from typing import NamedTuple

from games.kit.dice import Dice
from games.kit.geometry.discs import EPSILON, Disc, gap, passes_through, within
from games.kit.geometry.points import UNIT, in_units, measured
from games.kit.refusal import IllegalAction, applying, require
from games.kit.ruleset import Step
from games.kit.text import Text, msg
from games.stampede.rules.actions import Fire, Reload
from games.stampede.rules.events import Fired, Reloaded
from games.stampede.rules.ground import GROUND, own_rules
from games.stampede.rules.livestock import cover, fright
from games.stampede.rules.melee import wound
from games.stampede.rules.names import name_of
from games.stampede.rules.position import Position
from games.stampede.rules.soldiers import check_deed


class Chance(NamedTuple):
    """Out of 100."""

    at_range: int
    among_animals: int

    @property
    def total(self) -> int:
        return self.at_range + self.among_animals


class Blocker(NamedTuple):
    rule: str
    name: Text
    disc: Disc


def musket_range(position: Position) -> int:
    return position.rules.musket_range * UNIT


def bands(position: Position) -> list[tuple[int, int]]:
    """The reach of each third of the range, nearest first, and the chance within it."""
    whole, best = musket_range(position), position.rules.hit_chance
    return [(round(whole * third / 3), best * (4 - third) // 3) for third in (1, 2, 3)]


def chance(position: Position, firer: Disc, target: str) -> Chance:
    apart = gap(firer, position.base(target))
    at_range = next((points for reach, points in bands(position) if apart <= reach + EPSILON), 0)
    return Chance(at_range, cover.modifier(position, target))


def blockers(position: Position, soldier: str, firer: Disc, target: str) -> list[Blocker]:
    """What the line of sight crosses, animals first. `firer` is where the soldier stands, or would."""
    start, end = firer.at, position.pieces[target].at
    found = [
        Blocker("ST-19", name_of(animal), position.base(animal))
        for animal in cover.in_the_way(position, start, target)
    ]
    found += [
        Blocker("ST-4", name_of(other), position.base(other))
        for other in position.soldiers()
        if other not in (soldier, target) and passes_through(start, end, *position.base(other))
    ]
    return found + [
        Blocker((*own_rules(kind), "ST-4")[0], GROUND[kind].name, disc)
        for kind, disc in position.terrain()
        if GROUND[kind].stops_shots and passes_through(start, end, *disc)
    ]


def check_can_fire(position: Position, soldier: str) -> None:
    check_deed(position, soldier)
    require(position.pieces[soldier].loaded, "ST-4", msg("{name} must reload first.", name=name_of(soldier)))


def check_shot(position: Position, soldier: str, target: str) -> None:
    check_can_fire(position, soldier)
    figure, firer = position.pieces.get(target), position.base(soldier)
    fair = figure and figure.seat != position.pieces[soldier].seat
    require(fair, "ST-4", msg("Only an enemy soldier or an animal can be fired at."))
    if blocking := blockers(position, soldier, firer, target):
        first, *others = blocking
        blocked = msg("The shot is blocked by {blocker}.", blocker=first.name)
        raise IllegalAction(first.rule, blocked, also=tuple(other.rule for other in others))
    if not within(firer, position.base(target), musket_range(position)):
        raise IllegalAction("ST-4", out_of_range(position, soldier, target))


def out_of_range(position: Position, soldier: str, target: str) -> Text:
    return msg(
        "{target} is {length} away, and a musket reaches {most}.",
        target=name_of(target),
        length=measured(gap(position.base(soldier), position.base(target)), "cm"),
        most=measured(musket_range(position), "cm"),
    )


def check_reload(position: Position, soldier: str) -> None:
    check_deed(position, soldier)
    empty = not position.pieces[soldier].loaded
    require(empty, "ST-4", msg("{name}'s musket is already loaded.", name=name_of(soldier)))


def fire(position: Position, shot: Fire, dice: Dice) -> Step[Position]:
    soldier, target, seat = shot.piece, shot.target, position.turn
    check_shot(position, soldier, target)
    firer = position.base(soldier)
    odds, roll = chance(position, firer, target), dice.roll(100)
    needed = odds.total
    line = in_units(firer.at), in_units(position.pieces[target].at)
    saved_by_cover = needed < roll <= odds.at_range
    rule = "ST-20" if saved_by_cover else "ST-4"
    also = applying({"ST-4": saved_by_cover, "ST-20": bool(odds.among_animals) and not saved_by_cover})
    event = Fired(
        seat=seat,
        rule=rule,
        also=also,
        piece=soldier,
        target=target,
        dice=(roll,),
        path=line,
        chance=needed,
        hit=roll <= needed,
    )
    # Found first, since a sheep that the shot removes still takes its flock along.
    startled = fright.by_shot(position, firer, target)
    step = Step(position.with_figure(soldier, loaded=False, acted=True), (event,))
    if event.hit:
        step = step.then(wound(step.position, target, seat, "ST-4"))
    return step.then(fright.frighten(step.position, startled))


def reload(position: Position, action: Reload) -> Step[Position]:
    check_reload(position, action.piece)
    event = Reloaded(seat=position.turn, rule="ST-4", piece=action.piece)
    return Step(position.with_figure(action.piece, loaded=True, acted=True), (event,))
