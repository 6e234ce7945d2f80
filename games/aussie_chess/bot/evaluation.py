"""What a position is worth to the computer. It is worth as much to one side as it costs the other."""

from functools import lru_cache

from games.aussie_chess.rules.animals import SPECIES, Species
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.moving import reach
from games.aussie_chess.rules.outback import Outback
from games.aussie_chess.rules.position import Animal, Position


def _worth(species: Species) -> int:
    """Apart from its level. Any animal can kick, guard or enter the den, which is worth a good deal."""
    worth = 240
    if "land" in species.suits:
        worth += 50
    if "trap" in species.suits:
        worth += 90
    if species.jumps:
        worth += 20
    return worth


WORTH = {kind: _worth(species) for kind, species in SPECIES.items()}
A_LEVEL = 45
AS_GOOD_AS_WON = 20_000
AT_THE_DOOR = 900  # it enters the den next turn, unless it is stopped now
PAST_THE_GUARD = 90  # for each step by which a runner is nearer the den than any defender
NEARNESS = (0, 95, 95, 76, 58, 42, 27, 13)  # by steps from the enemy's den
IN_A_TRAP, HURT, GUARDED, REPEATING = 45, 35, 4, 70


def evaluate(view: Position, seat: int) -> float:
    if view.arranging:
        return 0
    board, mover = Board(view), view.turn
    sides: tuple[list[Animal], list[Animal]] = ([], [])
    for one in view.pieces.values():
        sides[one.seat].append(one)
    ours, theirs = sides[mover], sides[1 - mover]
    if any(_at_the_door(board, one) for one in ours):
        return AS_GOOD_AS_WON if seat == mover else -AS_GOOD_AS_WON
    worth = _worth_of_side(board, ours, theirs) - _worth_of_side(board, theirs, ours)
    # The side to move takes its best prize. The other's best can be saved, but not its second best too.
    prizes, threats = _prizes(board, ours, theirs), _prizes(board, theirs, ours)
    worth += 0.75 * prizes[0] - 0.1 * threats[0] - 0.4 * threats[1]
    worth -= sum(_door_threat(board, one, ours) for one in theirs if _at_the_door(board, one))
    if not view.moving:
        worth += REPEATING * _repetitions(view)
    return worth if seat == mover else -worth


def _repetitions(view: Position) -> int:
    """How often the side that has just moved has come back to a position, less the other side's count.

    It goes back three turns, or a search would hide a repetition behind the moves that follow it.
    """
    starts = (*view.seen, view.fingerprint())
    latest = range(len(starts) - 1, 0, -1)[:3]
    return sum(
        sign * starts[:turn].count(starts[turn]) for sign, turn in zip((1, -1, 1), latest, strict=False)
    )


def _worth_of_side(board: Board, side: list[Animal], enemies: list[Animal]) -> float:
    if not side:
        return 0
    seat, worth, outback, rules = side[0].seat, 0, board.outback, board.rules
    to_den, cells = outback.steps[outback.dens[1 - seat]], {one.at for one in side} - outback.traps
    nearness, guarded, neighbours = nearness_on(outback), GUARDED * rules.friend_bonus, outback.neighbours
    for one in side:
        worth += WORTH[one.kind] + A_LEVEL * rules.level(one.kind) + nearness[to_den[one.at]]
        if one.hurt:
            worth -= HURT
        worth += guarded * len(cells.intersection(neighbours[one.at])) if one.at in cells else -IN_A_TRAP
    runner = min([to_den[one.at] for one in side])
    guard = min([to_den[one.at] for one in enemies], default=0)
    return worth + PAST_THE_GUARD * max(0, guard - max(runner, 2))


@lru_cache(maxsize=64)
def nearness_on(outback: Outback) -> tuple[int, ...]:
    """It goes on falling where the way is long, so that there is always a reason to advance."""
    farthest = max(max(outback.steps[den].values()) for den in outback.dens)
    return (*NEARNESS, *(-NEARNESS[-1] * beyond for beyond in range(farthest + 1 - len(NEARNESS))))


def _at_the_door(board: Board, one: Animal) -> bool:
    """Whether it could enter the den in one turn."""
    outback = board.outback
    den = outback.dens[1 - one.seat]
    to_den = outback.steps[den]
    if den in outback.jumps[one.at] and den in reach(board, one):
        return True
    if to_den[one.at] == 2:
        suits = SPECIES[one.kind].suits
        return any(
            to_den[cell] == 1 and cell not in board.on and outback.terrain[cell] in suits
            for cell in outback.neighbours[one.at]
        )
    return to_den[one.at] == 1


def _door_threat(board: Board, runner: Animal, defenders: list[Animal]) -> float:
    """Among traps a neighbour can take it, which is counted as a prize. Two steps away there is a kick."""
    steps = board.outback.steps[runner.at]
    nearest = min((steps[one.at] for one in defenders), default=3)
    if nearest == 1 and (runner.at in board.outback.traps or "trap" in SPECIES[runner.kind].suits):
        return 0
    return AT_THE_DOOR / 4 if nearest <= 2 else AT_THE_DOOR * 3


def _prizes(board: Board, side: list[Animal], enemies: list[Animal]) -> list[int]:
    """The worth of each enemy that one turn could remove, best first, and then zeros."""
    prey, steps = {one.at: one for one in enemies}, board.outback.steps
    prizes = {
        cell
        for one in side
        for cell in reach(board, one)
        if cell in prey and board.level(one) >= board.strength(board.on[cell])
    }
    prizes.update(
        enemy.at for enemy in enemies if enemy.hurt and any(steps[enemy.at][one.at] <= 2 for one in side)
    )
    kinds = [prey[cell].kind for cell in prizes]
    return [*sorted([WORTH[kind] + A_LEVEL * board.rules.level(kind) for kind in kinds], reverse=True), 0, 0]
