"""An animal's melee with a soldier: ST-16 to ST-18."""

from collections.abc import Mapping

from games.kit.citing import applying
from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.geometry.discs import Disc, gap, within
from games.kit.ruleset import Step
from games.stampede.livestock.lanes import TRAMPLING
from games.stampede.melee import melee, wound
from games.stampede.position import Group, Position

OUTNUMBERED = -2


def is_outnumbered(position: Position, group: Group, soldier: str) -> bool:
    base = position.base(soldier)
    return len(group) > 1 or any(
        position.pieces[other].bolts_in and within(base, position.base(other), TRAMPLING)
        for other in position.animals()
        if other not in group
    )


def trample(
    position: Position, running: Mapping[str, Disc], soldier: str, dice: Dice
) -> tuple[Step[Position], bool]:
    """`running` is where the animals have got to. Also says whether the soldier beat them."""
    base, seat = position.base(soldier), position.pieces[soldier].seat
    animal = min(running, key=lambda one: (round(gap(running[one], base), 4), one))
    outnumbered = is_outnumbered(position, tuple(running), soldier)
    soldier_adds = position.profile(soldier).might + OUTNUMBERED * outnumbered
    fought = melee(position.profile(animal).might, soldier_adds, dice)
    facts = {"totals": list(fought.totals), "outnumbered": outnumbered}
    also = applying({"ST-5": True, "ST-17": outnumbered, "ST-18": True})
    event = Event("trample", seat, "ST-16", animal, soldier, fought.faces, facts=facts, also=also)
    step = Step(position.with_figure(soldier, down=True) if fought.margin > 0 else position, (event,))
    if fought.wounds:
        loser, victor = (soldier, None) if fought.margin > 0 else (animal, seat)
        step = step.then(wound(step.position, loser, victor, "ST-5", "ST-16"))
    return step, fought.margin < 0


def get_up(position: Position, seat: int) -> Step[Position]:
    fallen = [soldier for soldier in position.soldiers(seat) if position.pieces[soldier].down]
    events = tuple(Event("up", seat, "ST-18", soldier) for soldier in fallen)
    return Step(position.with_figures(fallen, down=False, moved=True), events)
