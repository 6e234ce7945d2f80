"""An animal's melee with a soldier: ST-16 to ST-18."""

from collections.abc import Mapping

from games.kit.dice import Dice
from games.kit.geometry.discs import Disc, gap, within
from games.kit.refusal import applying
from games.kit.ruleset import Step
from games.stampede.rules.events import GotUp, Trampled
from games.stampede.rules.livestock.lanes import trampling_reach
from games.stampede.rules.melee import melee, wound
from games.stampede.rules.position import Group, Position

OUTNUMBERED = -2


def is_outnumbered(position: Position, group: Group, soldier: str) -> bool:
    base = position.base(soldier)
    return len(group) > 1 or any(
        position.pieces[other].bolts_in and within(base, position.base(other), trampling_reach(position))
        for other in position.animals()
        if other not in group
    )


def soldier_adds(position: Position, soldier: str, outnumbered: bool) -> int:
    might = position.profile(soldier).might
    return might + OUTNUMBERED if outnumbered else might


def trample(
    position: Position, running: Mapping[str, Disc], soldier: str, dice: Dice
) -> tuple[Step[Position], bool]:
    """`running` is where the animals have got to. Also says whether the soldier beat them."""
    base, seat = position.base(soldier), position.pieces[soldier].seat
    animal = min(running, key=lambda one: (round(gap(running[one], base), 4), one))
    outnumbered = is_outnumbered(position, tuple(running), soldier)
    fought = melee(position.profile(animal).might, soldier_adds(position, soldier, outnumbered), dice)
    event = Trampled(
        seat=seat,
        rule="ST-16",
        also=applying({"ST-5": True, "ST-17": outnumbered, "ST-18": True}),
        piece=animal,
        target=soldier,
        dice=fought.faces,
        totals=fought.totals,
        outnumbered=outnumbered,
    )
    step = Step(position.with_figure(soldier, down=True) if fought.margin > 0 else position, (event,))
    if fought.wounds:
        loser, victor = (soldier, None) if fought.margin > 0 else (animal, seat)
        step = step.then(wound(step.position, loser, victor, "ST-5", "ST-16"))
    return step, fought.margin < 0


def get_up(position: Position, seat: int) -> Step[Position]:
    fallen = [soldier for soldier in position.soldiers(seat) if position.pieces[soldier].down]
    events = tuple(GotUp(seat=seat, rule="ST-18", piece=soldier) for soldier in fallen)
    return Step(position.with_figures(fallen, down=False, moved=True), events)
