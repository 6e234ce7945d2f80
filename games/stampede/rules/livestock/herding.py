"""Herding and driving: ST-9 to ST-12."""

import math
from dataclasses import dataclass

from games.kit.dice import Dice
from games.kit.geometry.discs import EPSILON, SLACK, Crowd, Disc, passes_through, within
from games.kit.geometry.points import Point, in_units, measured
from games.kit.refusal import IllegalAction, applying, require
from games.kit.ruleset import Step
from games.kit.text import Message, Text, msg
from games.stampede.rules.actions import Drive, Herd
from games.stampede.rules.events import Driven, Herded, Leg
from games.stampede.rules.ground import GROUND, GroundKind, own_rules
from games.stampede.rules.livestock.stampedes import stampede
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.pens import pen_if_inside
from games.stampede.rules.position import Group, Position
from games.stampede.rules.soldiers import check_both, check_deed

CLOSE = 500


@dataclass(frozen=True)
class Drove:
    """A herder and his animals, which all shift by one straight line (ST-10)."""

    name: Text
    bases: dict[str, Disc]
    allowance: int
    terrain: list[tuple[GroundKind, Disc]]
    crowd: Crowd  # everything else

    @classmethod
    def of(cls, position: Position, soldier: str, animal: str, run: bool) -> "Drove":
        group, profile = position.group_of(animal), position.profile(animal)
        bases = {piece: position.base(piece) for piece in (*group, soldier)}
        allowance = profile.run if run else profile.trot
        return cls(group_name(group), bases, allowance, position.terrain(), position.crowd(but=bases))

    def check(self, shift: Point) -> None:
        if math.hypot(*shift) > self.allowance + SLACK + EPSILON:
            too_far = msg(
                "{animals:cap} can go only {length} at that pace.",
                animals=self.name,
                length=measured(self.allowance, "cm"),
            )
            raise IllegalAction("ST-10", too_far, also=("ST-2",))
        ends = {
            piece: Disc((x + shift.x, y + shift.y), radius) for piece, ((x, y), radius) in self.bases.items()
        }
        for piece, (start, radius) in self.bases.items():
            for kind, (at, size) in self.terrain:
                if passes_through(start, ends[piece].at, at, size + radius - SLACK):
                    why = msg(
                        "{name} would run into {ground}.", name=name_of(piece), ground=GROUND[kind].name
                    )
                    raise IllegalAction("ST-10", why, own_rules(kind))
        for piece, end in ends.items():
            if not self.crowd.has_room(end):
                raise IllegalAction("FM-3", msg("There is no room for {name} there.", name=name_of(piece)))


def is_close(position: Position, base: Disc, group: Group) -> bool:
    return any(within(base, position.base(animal), CLOSE) for animal in group)


def guards(position: Position, seat: int, group: Group) -> list[str]:
    """The seat's enemies who are close enough to stop it being herded."""
    return [one for one in position.soldiers(1 - seat) if is_close(position, position.base(one), group)]


def check_can_be_led(position: Position, animal: str) -> None:
    require(position.is_animal(animal), "ST-9", msg("Only animals can be herded or driven."))
    figure, group = position.pieces[animal], position.group_of(animal)
    if figure.bolts_in:
        raise _refusal(group, msg("{animals:cap} is stampeding, and will not be led."))
    if figure.herded:
        raise _refusal(group, msg("{animals:cap} has been herded this turn."))


def check_drive(position: Position, soldier: str, animal: str) -> None:
    check_deed(position, soldier)
    check_can_be_led(position, animal)
    group = position.group_of(animal)
    if not is_close(position, position.base(soldier), group):
        too_far = msg("{name} must be within {length} of {animals}.")
        raise _refusal(group, too_far.given(name=name_of(soldier), length=measured(CLOSE, "cm")))


def check_herd(position: Position, soldier: str, animal: str) -> None:
    check_drive(position, soldier, animal)
    group = position.group_of(animal)
    if near := guards(position, position.turn, group):
        raise _refusal(
            group, msg("{name} is too close, so {animals} can only be driven.", name=name_of(near[0]))
        )


def _refusal(group: Group, why: Message) -> IllegalAction:
    """Under ST-9. It gives `why` its argument `animals`."""
    return IllegalAction("ST-9", why.given(animals=group_name(group)), applying({"ST-11": len(group) > 1}))


def herd(position: Position, action: Herd) -> Step[Position]:
    soldier, animal = action.piece, action.target
    if action.run:
        check_both(position, soldier)
    check_herd(position, soldier, animal)
    group, start = position.group_of(animal), position.pieces[animal].at
    shift = Point(action.to.x - start.x, action.to.y - start.y)
    drove = Drove.of(position, soldier, animal, action.run)
    drove.check(shift)
    after = position.shifted(drove.bases, shift).with_figures(group, herded=True)
    after = after.with_figure(soldier, acted=True, moved=action.run or position.pieces[soldier].moved)
    legs = tuple(
        Leg(piece, in_units(position.pieces[piece].at), in_units(after.pieces[piece].at))
        for piece in drove.bases
    )
    event = Herded(
        seat=position.turn,
        rule="ST-10",
        also=applying({"ST-3": action.run, "ST-11": len(group) > 1}),
        piece=soldier,
        target=animal,
        group=group,
        legs=legs,
        length=round(math.hypot(*shift)),
        run=action.run,
    )
    return Step(after, (event,)).then(pen_if_inside(after, group))


def drive(position: Position, action: Drive, dice: Dice) -> Step[Position]:
    check_drive(position, action.piece, action.target)
    group = position.group_of(action.target)
    event = Driven(
        seat=position.turn,
        rule="ST-12",
        also=applying({"ST-11": len(group) > 1}),
        piece=action.piece,
        target=action.target,
        group=group,
        heading=action.bearing,
    )
    position = position.with_figure(action.piece, acted=True).with_figures(group, bolts_in=2)
    return Step(position, (event,)).then(stampede(position, group, action.bearing, dice))
