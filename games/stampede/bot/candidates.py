"""What the computer weighs."""

import math
from collections.abc import Iterator

from games.kit.dice import Dice, ScriptedDice
from games.kit.geometry.discs import gap
from games.kit.geometry.points import Point, Spot, ahead
from games.kit.refusal import allowed
from games.stampede.bot.evaluation import evaluate
from games.stampede.rules import muskets, soldiers
from games.stampede.rules.actions import Action, End, Fire, March, Reload
from games.stampede.rules.livestock import fright
from games.stampede.rules.placing import DEPTH, check_start
from games.stampede.rules.position import Position, from_side
from games.stampede.ui.orders import Orders

SHORTEST_MARCH = 300


def candidates(view: Position, seat: int, dice: Dice) -> list[list[Action]]:
    """One soldier's choices at a time, which keeps them few. The turn ends when none has any.

    Those nearest to the animals go first, so that the herding is done before a musket spoils it.
    """
    if view.setting_up:
        soldier, spot = dice.pick(view.soldiers(seat)), from_side(seat, Point(100 * dice.roll(89), DEPTH))
        shuffles = dice.roll(3) == 1 and spot != view.pieces[soldier].at
        legal = allowed(check_start, view, seat, soldier, spot)
        return [[March(piece=soldier, to=spot)]] if shuffles and legal else [[End()]]
    for soldier in _in_order(view, seat):
        orders = Orders(view, soldier)
        if found := _deeds(orders, dice) + _marches(orders, dice):
            return found
    return [[End()]]


def agenda(view: Position, seat: int, dice: Dice, *, gentle: bool = False) -> Iterator[list[list[Action]]]:
    """As `candidates`, but soldiers with nothing useful to do stay as they are.

    `gentle` only rustles, and never fires or fights.
    """
    if view.setting_up:
        yield candidates(view, seat, dice)
        return
    for soldier in _in_order(view, seat):
        orders = Orders(view, soldier)
        yield _deeds(orders, dice, gentle) + _marches(orders, dice)
    yield [[End()]]


def _in_order(view: Position, seat: int) -> list[str]:
    return sorted(view.soldiers(seat), key=lambda one: _by_distance(view, one, view.animals())[:1])


def _by_distance(view: Position, soldier: str, others: list[str]) -> list[tuple[float, str]]:
    return sorted((gap(view.base(soldier), view.base(other)), other) for other in others)


def _deeds(orders: Orders, dice: Dice, gentle: bool = False) -> list[list[Action]]:
    """Each one that rolls has a hundred branches to weigh, so at most two of those are put forward."""
    view, soldier = orders.view, orders.soldier
    if not orders.can_act:
        return []
    found: list[list[Action]] = []
    drives: list[list[Action]] = []
    for _, animal in _by_distance(view, soldier, [group[0] for group in view.groups()]):
        deeds = orders.herd_deeds(animal)
        found += [orders.herd(animal, deed == "run") for deed in deeds if deed != "drive"]
        if "trot" in deeds:
            # The straight way home may lead past the enemy, so one other way is always tried.
            aside = ahead(view.pieces[animal].at, dice.roll(360), view.profile(animal).run)
            found.append(orders.herd(animal, "run" in deeds, aside))
        if deeds and not drives:
            drives.append(orders.drive(animal))
    if gentle:
        return found + drives
    if allowed(muskets.check_reload, view, soldier):
        found.append([Reload(piece=soldier)])
    enemies = [enemy for _, enemy in _by_distance(view, soldier, view.soldiers(1 - view.turn))[:3]]
    attack = _best_shot(orders, enemies) or (orders.fight(enemies[0]) if enemies else [])
    return found + drives + ([attack] if attack else [])


def _best_shot(orders: Orders, enemies: list[str]) -> list[Action]:
    """Empty if every shot would do more harm, by frightening the wrong animals, than good."""
    if not orders.can_fire:
        return []
    view, seat = orders.view, orders.view.turn
    shots = [orders.fire(target) for target in (*enemies, *(group[0] for group in view.groups()))]
    shots += [orders.close_in(enemy) for enemy in enemies[:1]]

    def gain(actions: list[Action]) -> float:
        first, shot = actions[0], actions[-1]
        assert isinstance(shot, Fire), "a shot ends with firing"
        there = orders.standing_at(first.to) if isinstance(first, March) else view
        odds = muskets.chance(there, there.base(shot.piece), shot.target).total / 100
        hit, miss = (
            evaluate(muskets.fire(there, shot, ScriptedDice([face])).position, seat) for face in (1, 100)
        )
        return odds * hit + (1 - odds) * miss - evaluate(there, seat)

    gains = [(gain(shot), shot) for shot in shots if shot]
    return max([(0.0, []), *gains], key=lambda weighed: weighed[0])[1]


def _marches(orders: Orders, dice: Dice) -> list[list[Action]]:
    """Towards the nearest animals, and one at random. None once he has done his deed beside them."""
    view, soldier, base = orders.view, orders.soldier, orders.base
    if not orders.can_move:
        return []
    nearest = _by_distance(view, soldier, [group[0] for group in view.groups()])[:3]
    aims: list[Spot] = [orders.beside(animal) for _, animal in nearest]
    if not orders.can_act and any(math.dist(base.at, aim) < SHORTEST_MARCH for aim in aims):
        return []
    aims.append(ahead(base.at, dice.roll(360), soldiers.allowance(view)))
    marches = [March(piece=soldier, to=orders.mover.towards(aim)) for aim in aims]
    if orders.can_act:
        hurrying = soldiers.mover(view, soldier, double=True)
        for aim, march in zip(aims[:-1], list(marches), strict=False):
            to = hurrying.towards(aim)
            if to != march.to and (aim == aims[0] or not fright.by_double_march(view, soldier, to)):
                marches.append(March(piece=soldier, to=to, double=True))
    return [[march] for march in dict.fromkeys(marches)]
