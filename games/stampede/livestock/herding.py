"""Herding and driving: ST-9 to ST-12."""

import math
from dataclasses import dataclass

from games.kit.citing import applying
from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.geometry.discs import EPSILON, SLACK, Crowd, Disc, passes_through, within
from games.kit.geometry.points import Point, in_units, measured
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Step
from games.kit.words import citing, opening
from games.stampede.actions import Drive, Herd
from games.stampede.livestock.stampedes import stampede
from games.stampede.names import group_name, name_of
from games.stampede.pens import pen_if_inside
from games.stampede.position import Group, Position
from games.stampede.soldiers import check_both, check_deed

CLOSE = 500


@dataclass(frozen=True)
class Drove:
    """A herder and his animals, which all shift by one straight line (ST-10)."""

    name: str
    bases: dict[str, Disc]
    allowance: int
    hay: list[Disc]
    crowd: Crowd  # everything else

    @classmethod
    def of(cls, position: Position, soldier: str, animal: str, run: bool) -> "Drove":
        group, profile = position.group_of(animal), position.profile(animal)
        bases = {piece: position.base(piece) for piece in (*group, soldier)}
        allowance = profile.run if run else profile.trot
        return cls(opening(group_name(group)), bases, allowance, position.hay(), position.crowd(but=bases))

    def check(self, shift: Point) -> None:
        near = math.hypot(*shift) <= self.allowance + SLACK + EPSILON
        too_far = f"{self.name} can go only {measured(self.allowance)} cm at that pace."
        require(near, "ST-10", citing(too_far, "ST-2"))
        ends = {
            piece: Disc((x + shift.x, y + shift.y), radius) for piece, ((x, y), radius) in self.bases.items()
        }
        for piece, (start, radius) in self.bases.items():
            for at, size in self.hay:
                if passes_through(start, ends[piece].at, at, size + radius - SLACK):
                    raise IllegalAction("ST-10", f"{name_of(piece)} would run into a haystack.")
        for piece, end in ends.items():
            require(self.crowd.has_room(end), "FM-3", f"There is no room for {name_of(piece)} there.")


def is_close(position: Position, base: Disc, group: Group) -> bool:
    return any(within(base, position.base(animal), CLOSE) for animal in group)


def guards(position: Position, seat: int, group: Group) -> list[str]:
    """The seat's enemies who are close enough to stop it being herded."""
    return [one for one in position.soldiers(1 - seat) if is_close(position, position.base(one), group)]


def check_biddable(position: Position, animal: str) -> None:
    require(position.is_animal(animal), "ST-9", "Only animals can be herded or driven.")
    figure, name = position.pieces[animal], opening(group_name(position.group_of(animal)))
    require(not figure.bolts_in, "ST-9", f"{name} is stampeding, and will not be led.")
    require(not figure.herded, "ST-9", f"{name} has been herded this turn.")


def check_drive(position: Position, soldier: str, animal: str) -> None:
    check_deed(position, soldier)
    check_biddable(position, animal)
    group = position.group_of(animal)
    close = is_close(position, position.base(soldier), group)
    require(close, "ST-9", f"{name_of(soldier)} must be within 5 cm of {group_name(group)}.")


def check_herd(position: Position, soldier: str, animal: str) -> None:
    check_drive(position, soldier, animal)
    group = position.group_of(animal)
    if near := guards(position, position.turn, group):
        raise IllegalAction(
            "ST-9", f"{name_of(near[0])} is too close, so {group_name(group)} can only be driven."
        )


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
    legs = [
        [piece, *(list(in_units(one.pieces[piece].at)) for one in (position, after))] for piece in drove.bases
    ]
    facts = {"group": list(group), "legs": legs, "length": round(math.hypot(*shift)), "run": action.run}
    also = applying({"ST-3": action.run, "ST-11": len(group) > 1})
    event = Event("herd", position.turn, "ST-10", soldier, animal, facts=facts, also=also)
    return Step(after, (event,)).then(pen_if_inside(after, group))


def drive(position: Position, action: Drive, dice: Dice) -> Step[Position]:
    check_drive(position, action.piece, action.target)
    group = position.group_of(action.target)
    facts = {"group": list(group), "heading": action.bearing}
    also = applying({"ST-11": len(group) > 1})
    event = Event("drive", position.turn, "ST-12", action.piece, action.target, facts=facts, also=also)
    position = position.with_figure(action.piece, acted=True).with_figures(group, bolts_in=2)
    return Step(position, (event,)).then(stampede(position, group, action.bearing, dice))
