"""What the easy and normal computers weigh."""

import math
from collections.abc import Iterator

from games.kit.dice import Dice
from games.kit.geometry.discs import Disc, gap
from games.kit.geometry.points import ahead, rounded
from games.kit.refusal import allowed
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, End, Move
from games.squig_hunt.rules.position import RADIUS, Position
from games.squig_hunt.rules.setting_up import check_start
from games.squig_hunt.ui.orders import go_for, homeward, quarry

MOST_PREY = 8


def candidates(view: Position, seat: int, dice: Dice) -> list[list[Action]]:
    """One goblin's choices at a time, which keeps them few. The turn ends when none has any."""
    if view.setting_up:
        goblin = dice.pick(view.goblins(seat))
        spot = rounded(ahead(view.mouth(seat).at, dice.roll(360), 900))
        if allowed(check_start, view, seat, goblin, spot):
            return [[Move(piece=goblin, to=spot)]]
        return [[End()]]
    able = _able_goblins(view, seat)
    if not able:
        return [[End()]]
    goblin = able[0]
    mover = goblins.mover(view, goblin)
    prey = _prey(view, seat, mover.base)
    found = [actions for target, _ in prey if (actions := go_for(view, goblin, target, mover))]
    if goblins.can_move(view, goblin):
        spots = [
            homeward(view, seat, mover),
            mover.towards(ahead(mover.base.at, dice.roll(360), mover.allowance)),
        ]
        if not view.catch_of(goblin):
            wanted = [disc for target, disc in prey if _yields_a_squig(view, target)]
            spots += [mover.towards(disc.at) for disc in wanted[:3]]
        # A goblin in a crowded tunnel may find no room at all, and cannot stay on the spot as others can.
        found += [
            [Move(piece=goblin, to=spot)] for spot in dict.fromkeys(spots) if allowed(mover.route, spot)
        ]
    return found or [[End()]]


def agenda(view: Position, seat: int, dice: Dice, *, gentle: bool = False) -> Iterator[list[list[Action]]]:
    """Goblin by goblin. Those nearest to their prey go first, so that the rest know how the dice fell.

    `gentle` attacks only to steal a squig. In set-up they stay put, being nearly as far forward as they may.
    """
    if not view.setting_up:
        for goblin in _able_goblins(view, seat):
            yield _choices(view, seat, goblin, gentle)
    yield [[End()]]


def _choices(view: Position, seat: int, goblin: str, gentle: bool) -> list[list[Action]]:
    mover, carrying = goblins.mover(view, goblin), view.catch_of(goblin)
    prey = [] if carrying else _prey(view, seat, mover.base)
    if gentle:
        prey = [(target, disc) for target, disc in prey if _yields_a_squig(view, target)]
    prey = prey[:MOST_PREY]
    found = [actions for target, _ in prey if (actions := go_for(view, goblin, target, mover))]
    if not goblins.can_move(view, goblin):
        return found
    here, aims = mover.base.at, [disc.at for _, disc in prey[:3]]
    spots = dict.fromkeys([homeward(view, seat, mover), *map(mover.towards, aims)])
    return found + [
        [Move(piece=goblin, to=spot)] for spot in spots if carrying or math.dist(spot, here) > RADIUS
    ]


def _able_goblins(view: Position, seat: int) -> list[str]:
    """Those that can still act, the nearest to a squig first."""
    able = [goblin for goblin in view.goblins(seat) if goblins.can_act(view, goblin)]
    return sorted(able, key=lambda goblin: _distance_to_a_squig(view, seat, goblin))


def _distance_to_a_squig(view: Position, seat: int, goblin: str) -> float:
    """To the nearest that his own tribe does not already hold."""
    at, tribe = view.base(goblin).at, view.goblins(seat)
    wanted = [squig for squig in view.squigs() if view.pieces[squig].carried_by not in tribe]
    return min((math.dist(at, view.base(squig).at) for squig in wanted), default=0)


def _prey(view: Position, seat: int, hunter: Disc) -> list[tuple[str, Disc]]:
    """The nearest first."""
    return sorted(quarry(view, seat).items(), key=lambda item: gap(hunter, item[1]))


def _yields_a_squig(view: Position, target: str) -> bool:
    return view.pieces[target].kind == "squig" or view.catch_of(target) is not None
