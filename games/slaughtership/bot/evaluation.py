"""How good a position is."""

from collections.abc import Callable
from functools import cache, lru_cache

from games.kit.refusal import IllegalAction
from games.kit.squares import SQUARES, row
from games.slaughtership.rules.house_rules import STANDARD, Rules
from games.slaughtership.rules.meadow import under_tree
from games.slaughtership.rules.position import Hedge, Position, Rabbit
from games.slaughtership.rules.shooting import firing_distance

ALIVE = 6  # what a rabbit is worth, besides its luck
THEIR_FIRE, OUR_FIRE = 0.8, 0.5  # they shoot first, and may move away before we do


def evaluate(view: Position, seat: int) -> float:
    if view.setup:
        return 0 if seat == view.big else 1  # the bunnies have the easier game
    return sum(_worth(view, rabbit) * (1 if rabbit.seat == seat else -1) for rabbit in view.pieces.values())


def evaluate_under_fire(view: Position, seat: int) -> float:
    """Also counts the shots that each side has lined up, as if the seat had just ended its turn."""
    if view.setup:
        return evaluate(view, seat)
    worth = evaluate(view, seat) - THEIR_FIRE * _volley(view, 1 - seat)
    if view.round < view.rounds:
        worth += OUR_FIRE * _volley(view, seat)
    return worth


def _volley(view: Position, seat: int) -> float:
    """The harm that the seat could expect to do in one turn of shooting."""
    harm = _harm_on(view.trees, view.hedges, view.brambles, view.rocks, view.rules)
    targets = [rabbit for rabbit in view.pieces.values() if rabbit.seat != seat]
    shots = [
        max([harm(rabbit.at, target.at, target.luck) for target in targets], default=0)
        for rabbit in view.pieces.values()
        if rabbit.seat == seat and not rabbit.down
    ]
    return sum(sorted(shots)[-view.rules.actions :])


@lru_cache(maxsize=16)
def _harm_on(
    trees: tuple[str, ...],
    hedges: tuple[Hedge, ...],
    brambles: tuple[str, ...],
    rocks: tuple[str, ...],
    rules: Rules,
) -> Callable[[str, str, int], float]:
    """The terrain never changes during play, so each shot across it is worked out once."""
    meadow = Position(trees=trees, hedges=hedges, brambles=brambles, rocks=rocks, rules=rules)

    @cache
    def harm(start: str, end: str, luck: int) -> float:
        duel = meadow.but(pieces={"shooter": Rabbit(seat=0, at=start), "target": Rabbit(seat=1, at=end)})
        try:
            distance = firing_distance(duel, "shooter", "target")
        except IllegalAction:
            return 0
        losses = (lost if lost < luck else luck + ALIVE for lost in range(1, 7 - distance))
        return float(sum(losses) * (1 - rules.share_saved if under_tree(meadow, end) else 1) / 6)

    return harm


def _cover(view: Position, square: str) -> float:
    if square in view.brambles:
        return 1.5
    return _shelter(view.rules.tree_save) if under_tree(view, square) else 0


@cache
def _shelter(tree_save: int) -> float:
    return 0.7 * float(STANDARD.but(tree_save=tree_save).share_saved / STANDARD.share_saved)


def _worth(view: Position, rabbit: Rabbit) -> float:
    rounds_left = view.rounds - view.round + 1
    worth = (
        ALIVE + rabbit.luck - (2 if rabbit.down else 0) + _cover(view, rabbit.at) * min(1, rounds_left / 4)
    )
    # Ground matters little while there is time to gain it, and more than anything when there is not.
    urgency = 1 + 12 / max(1, rounds_left) ** 2
    if view.carrots:
        (x, y), (to_x, to_y) = SQUARES[rabbit.at], SQUARES[view.carrots]
        away = abs(to_x - x) + abs(to_y - y)
        return worth + urgency * (0.8 * (14 - away) / 2 + (4 if away == 0 else 0))
    to_go = max(0, 5 - row(rabbit.at) if rabbit.seat == 0 else row(rabbit.at) - 4)
    return worth + urgency * (0.9 * (4 - to_go) + (1 if to_go == 0 else 0))
