"""The order in which the strong computer plays a turn."""

from collections.abc import Callable, Iterator

from games.kit.dice import Dice
from games.stampede.bot.candidates import candidates
from games.stampede.bot.strong.droving import best_droving
from games.stampede.bot.strong.sketch import Sketch
from games.stampede.bot.strong.skirmishing import Skirmisher
from games.stampede.rules.actions import Action, End
from games.stampede.rules.ending import is_decided
from games.stampede.rules.position import Position


def think(view: Position, seat: int, dice: Dice, out_of_time: Callable[[], bool]) -> list[Action]:
    """It keeps the line that it is given at set-up, which has a soldier opposite each animal."""
    if view.setting_up or is_decided(view):
        return [End()]
    for actions in _matters(Sketch(view)):
        if actions:
            return actions
        if out_of_time():
            return dice.pick(candidates(view, seat, dice))
    return [End()]


def _matters(sketch: Sketch) -> Iterator[list[Action]]:
    """What to do about each animal and then each soldier, so that no musket spoils the herding."""
    for prize in sorted(sketch.prizes, key=lambda prize: prize.runs_to(prize.our_pen, prize.middle)):
        yield best_droving(sketch, prize)
    for soldier in _in_order(sketch):
        yield Skirmisher(sketch, soldier).best()
        sketch.settle(soldier)


def _in_order(sketch: Sketch) -> list[str]:
    """Those with something left to do: any who have begun, and then the nearest to the animals."""
    waiting = []
    for soldier, man in sketch.party.items():
        can_move, can_act = sketch.can_move(soldier), not sketch.view.pieces[soldier].acted
        if can_move or can_act:
            waiting.append((can_move and can_act, sketch.to_nearest_animals(man.at), soldier))
    return [soldier for *_, soldier in sorted(waiting)]
