"""Stampedes, from the d8 to where they come to rest: ST-14, ST-15 and the turning aside of ST-18."""

import math

from games.kit.dice import Dice
from games.kit.geometry.discs import Crowd, Disc, RoundBoard
from games.kit.geometry.paths import Path
from games.kit.geometry.points import Spot, ahead, in_units
from games.kit.refusal import applying
from games.kit.ruleset import Step
from games.stampede.rules.events import Bolted, BoltingBegan, Leg, Ran, Stop, TurnedAside
from games.stampede.rules.livestock.lanes import heading_of, lane
from games.stampede.rules.livestock.trampling import trample
from games.stampede.rules.pens import pen_if_inside
from games.stampede.rules.position import FIELD, Group, Position


def about_to_bolt(position: Position) -> list[Group]:
    return [group for group in position.groups() if position.pieces[group[0]].bolts_in == 1]


def bolt_all(position: Position, dice: Dice) -> Step[Position]:
    """The end of a turn. Each animal still counts as stampeding until its own bolt is over."""
    bolting = about_to_bolt(position)
    driven = [animal for animal in position.animals() if position.pieces[animal].bolts_in == 2]
    step = Step(position, (BoltingBegan(),) if bolting else ())
    for group in bolting:
        way = dice.roll(8)
        # A position does not record whether a fright (ST-14) or a drive (ST-12) set the animal off.
        bolt = Bolted(rule="ST-14", also=("ST-12",), dice=(way,), group=group)
        step = step.then(Step(step.position, (bolt,)))
        step = step.then(stampede(step.position, group, heading_of(way), dice))
        step = step.then(Step(step.position.with_figures(step.position.survivors(group), bolts_in=0)))
    return step.then(Step(step.position.with_figures(driven, bolts_in=1)))


def stampede(position: Position, group: Group, heading: float, dice: Dice) -> Step[Position]:
    """The animals keep their places in the position until they stop. `trail` holds their shifts meanwhile."""
    step, left = Step(position), float(position.profile(group[0]).run)
    trail: list[Spot] = [(0, 0)]
    fought: set[str] = set()
    while True:
        stretch = lane(step.position, list(_bases(position, group, trail[-1]).values()), heading, left)
        met = next((meeting for meeting in stretch.meetings if meeting[1] not in fought), None)
        if met is None:
            end = ahead(trail[-1], heading, stretch.length)
            step = step.then(
                come_to_rest(step.position, group, [*trail, end], stretch.stop, after_melee=bool(fought))
            )
            return step.then(pen_if_inside(step.position, step.position.survivors(group)))
        if fought and dice.looking_ahead:
            break
        along, soldier = met
        if along:
            trail.append(ahead(trail[-1], heading, along))
            left -= along
            ran = _ran(position, group, trail[-2], trail[-1], "soldier", after_melee=bool(fought))
            step = step.then(Step(step.position, (ran,)))
        fought.add(soldier)
        melee, beaten = trample(step.position, _bases(position, group, trail[-1]), soldier, dice)
        step = step.then(melee)
        if not (group := step.position.survivors(group)):
            return step
        if beaten and dice.looking_ahead:
            break
        if beaten:
            way = dice.roll(8)
            heading = heading_of(way)
            turned = TurnedAside(rule="ST-18", also=("ST-14",), dice=(way,), group=group)
            step = step.then(Step(step.position, (turned,)))
    # Odds stop at the first trampling, so the animals are left where they would next need a die.
    return step.then(come_to_rest(step.position, group, [*trail, trail[-1]], "", after_melee=True))


def come_to_rest(
    position: Position, group: Group, trail: list[Spot], stop: Stop, *, after_melee: bool = False
) -> Step[Position]:
    """FM-4 for all of them at once: each other figure is in the way once for each animal."""
    others = [position.base(piece) for piece in sorted(position.pieces) if piece not in group]
    starts = [position.pieces[animal].at for animal in group]
    # The trail is a shift, not a place, and has already been kept on the field.
    anywhere = RoundBoard(2 * FIELD.side)
    crowd = Crowd(anywhere, (Disc((x - at.x, y - at.y), size) for at in starts for (x, y), size in others))
    whole = Path.through(*trail)
    path = whole.until_last_clear(position.profile(group[0]).radius, crowd) or Path.through(trail[0])
    if path.length < whole.length:
        stop = "crowded" if len(path.spots) == len(trail) else "fell-back"
    ran = _ran(position, group, trail[-2], path.stop, stop, after_melee=after_melee)
    return Step(position.shifted(group, path.stop), (ran,))


def _bases(position: Position, group: Group, shift: Spot) -> dict[str, Disc]:
    bases = {animal: position.base(animal) for animal in group}
    return {animal: Disc((x + shift[0], y + shift[1]), radius) for animal, ((x, y), radius) in bases.items()}


def _ran(position: Position, group: Group, start: Spot, end: Spot, stop: Stop, *, after_melee: bool) -> Ran:
    before, after = _bases(position, group, start), _bases(position, group, end)
    legs = tuple(Leg(one, in_units(before[one].at), in_units(after[one].at)) for one in group)
    rule, *also = applying(
        {
            "ST-16": stop == "soldier",
            "FM-4": stop in ("crowded", "fell-back"),
            "ST-15": True,
            "ST-22": stop == "pond",
            "ST-23": stop == "copse",
            "ST-18": after_melee,
            "ST-11": len(group) > 1,
        }
    )
    return Ran(
        rule=rule, also=tuple(also), group=group, legs=legs, length=round(math.dist(start, end)), stop=stop
    )
