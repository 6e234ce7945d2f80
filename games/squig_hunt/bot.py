"""What the computer weighs."""

import math

from games.kit.dice import Dice
from games.kit.discs import gap, touch
from games.kit.points import ahead, rounded
from games.kit.refusal import allowed
from games.squig_hunt import goblins
from games.squig_hunt.actions import Action, End, Move
from games.squig_hunt.errands import go_for, homeward, quarry
from games.squig_hunt.position import Position
from games.squig_hunt.rules import offers_for
from games.squig_hunt.setting_up import check_start

BANKED = 100
GOBLIN = 22


def candidates(view: Position, seat: int, dice: Dice) -> list[list[Action]]:
    """One goblin's choices at a time, which keeps them few. The turn ends when none has any."""
    if view.setting_up:
        goblin = dice.pick(view.goblins(seat))
        spot = rounded(ahead(view.mouth(seat).at, dice.roll(360), 900))
        return (
            [[Move(piece=goblin, to=spot)]] if allowed(check_start, view, seat, goblin, spot) else [[End()]]
        )
    able = [goblin for goblin in view.goblins(seat) if offers_for(view, goblin)]
    if not able:
        return [[End()]]
    goblin = min(able, key=lambda goblin: _nearest_prey(view, seat, goblin))
    mover = goblins.mover(view, goblin)
    prey = sorted(quarry(view, seat).items(), key=lambda item: gap(mover.base, item[1]))
    found = [actions for target, _ in prey if (actions := go_for(view, goblin, target, mover))]
    if allowed(goblins.check_can_move, view, goblin):
        spots = [
            homeward(view, seat, mover),
            mover.towards(ahead(mover.base.at, dice.roll(360), mover.allowance)),
        ]
        if not view.catch_of(goblin):
            wanted = [
                disc for target, disc in prey if view.pieces[target].kind == "squig" or view.catch_of(target)
            ]
            spots += [mover.towards(disc.at) for disc in wanted[:3]]
        found += [[Move(piece=goblin, to=spot)] for spot in dict.fromkeys(spots)]
    return found


def evaluate(view: Position, seat: int) -> float:
    rivals = [
        _worth(view, other) for other in range(view.seats) if other != seat and other not in view.resigned
    ]
    return _worth(view, seat) - (max(rivals) + sum(rivals) / len(rivals)) / (2 * math.sqrt(len(rivals)))


def _worth(view: Position, seat: int) -> float:
    loose, worth = view.standing(view.squigs()).values(), float(BANKED * view.banked[seat])
    turns_left = view.rounds - view.round
    for goblin in view.goblins(seat):
        base = view.base(goblin)
        worth += GOBLIN
        if view.catch_of(goblin):
            turns = max(0, gap(base, view.mouth(seat))) / goblins.CARRY
            worth += BANKED * 0.85 * 0.8**turns if turns <= turns_left + 1 else 0
        else:
            worth += 8 * 0.5 ** (_nearest_prey(view, seat, goblin) / goblins.RUN)
        if view.pieces[goblin].at:
            # A squig in contact bites half the time, and two bites in three eat him.
            worth -= sum(GOBLIN / 3 for squig in loose if touch(base, squig))
    return worth


def _nearest_prey(view: Position, seat: int, goblin: str) -> float:
    wanted = [
        squig for squig in view.squigs() if view.pieces[view.pieces[squig].carried_by or squig].seat != seat
    ]
    at = view.base(goblin).at
    return min((math.dist(at, view.base(squig).at) for squig in wanted), default=0)
