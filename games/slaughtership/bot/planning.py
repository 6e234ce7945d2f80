"""The strong computer's search: the rest of its turn, over every fall of the dice."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from games.kit.dice import Dice
from games.slaughtership.bot.candidates import candidates
from games.slaughtership.bot.evaluation import evaluate_under_fire
from games.slaughtership.bot.ground import Warren, warrens_of
from games.slaughtership.bot.judge import WEIGHTS, Judge, Weights
from games.slaughtership.bot.turn import Deed, Side, Turn, deeds, endings, turn_of
from games.slaughtership.rules.actions import Action, Choose, End
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.position import Position, Rabbit

BUDGET = 400_000  # about 12,000 endings with four rabbits a side, and fewer with more
DEEPEST = 3  # actions
WIDTH = 2  # how many moves of each rabbit are followed further, and how many attacks
WIN = 10_000  # on the scale of `evaluate_under_fire`

Worth = Callable[[Side, Side], float]


def think(
    view: Position, seat: int, dice: Dice, out_of_time: Callable[[], bool], weights: Weights = WEIGHTS
) -> Sequence[Action]:
    if view.setup:
        return [Choose(side="small")] if view.setup.stage == "sides" else candidates(view, seat, dice)[0]
    warrens, turn = warrens_of(view), turn_of(view)
    turns_after = 2 * (view.rounds - view.round) + (seat == view.first)
    judge = Judge(warrens[seat], warrens[1 - seat], turns_after, weights)
    worth = _for_carrots(view) if view.carrots else judge.chance
    # Shuffled, so that equal actions do not always fall the same way.
    choices = dice.shuffled(list(deeds(warrens[seat], turn)))
    deed = _Plan(warrens[seat], worth, out_of_time).best(turn, choices)
    return [deed.action() if deed else End()]


def _for_carrots(view: Position) -> Worth:
    """The judge's weights know only the race across the line."""
    seat = view.turn
    last_turn = view.round == view.rounds and seat != view.first

    @cache
    def pieces(side: Side, owner: int) -> dict[str, Rabbit]:
        return {piece: Rabbit(seat=owner, at=at, luck=luck, down=down) for piece, at, luck, down in side}

    def worth(ours: Side, theirs: Side) -> float:
        after = view.but(pieces=pieces(ours, seat) | pieces(theirs, 1 - seat), round=view.round + last_turn)
        standing = evaluate_under_fire(after, seat)
        if ended := outcome(after):
            return standing + (WIN if seat in ended.winners else -WIN)
        return standing

    return worth


class _Spent(Exception):
    """The budget, or the time."""


class _Plan:
    def __init__(self, warren: Warren, worth: Worth, out_of_time: Callable[[], bool]) -> None:
        self._warren, self._worth, self._out_of_time = warren, cache(worth), out_of_time
        self._left = BUDGET
        self._dropped: set[Deed] = set()
        self._known: dict[tuple[Turn, int], float] = {}

    def best(self, turn: Turn, choices: list[Deed]) -> Deed | None:
        """None if it is best to end the turn."""
        standing = self._worth(turn.ours, turn.theirs)
        at_once: dict[Deed, float] = {}
        with suppress(_Spent):
            for deed in choices:
                at_once[deed] = self._after(turn, deed, 0)
        worths = at_once
        ranked = sorted(at_once, key=at_once.__getitem__, reverse=True)
        depth = min(DEEPEST, self._warren.ground.rules.actions - len(turn.acted))
        kept = _shortlist(ranked)
        # Only what was weighed and found wanting is dropped, so what an action makes possible is looked at.
        self._dropped = set(choices) - set(kept)
        with suppress(_Spent):
            for further in range(1, depth):
                worths = {deed: self._after(turn, deed, further) for deed in kept}
        # Rounded, so that of equal orders of play it starts with the action that gains most.
        best = max(worths, key=lambda deed: round(worths[deed], 10), default=None)
        return best if best and worths[best] > standing + 1e-10 else None

    def _after(self, turn: Turn, deed: Deed, further: int) -> float:
        found = endings(self._warren, turn, deed)
        self._left -= len(found) * (16 + len(turn.ours) * len(turn.theirs))
        if self._left < 0 or self._out_of_time():
            raise _Spent
        return sum([chance * self._value(ending, further) for ending, chance in found])

    def _value(self, turn: Turn, further: int) -> float:
        standing = self._worth(turn.ours, turn.theirs)
        if not further:
            return standing
        if (turn, further) not in self._known:
            open_to_it = (deed for deed in deeds(self._warren, turn) if deed not in self._dropped)
            self._known[turn, further] = max(
                [standing, *(self._after(turn, deed, further - 1) for deed in open_to_it)]
            )
        return self._known[turn, further]


def _shortlist(ranked: list[Deed]) -> list[Deed]:
    kept, seen = [], Counter[tuple[str, bool]]()
    for deed in ranked:
        kind = deed.piece, deed.verb == "move"
        seen[kind] += 1
        if seen[kind] <= WIDTH:
            kept.append(deed)
    return kept
