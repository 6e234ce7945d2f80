"""Computer players. They see one seat's view, and roll only dice of their own.

One search serves every game: expectiminimax over the best few candidates at each step, a step deeper at
a time, with alpha-beta cuts where no die is rolled. Every other seat is taken to play against this one.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from games.kit.ai.styles import Candidates, Level, Style
from games.kit.dice import Dice
from games.kit.model import Model
from games.kit.odds import branches
from games.kit.play import play
from games.kit.ruleset import BasePosition, Game

WIN = 1_000_000.0


def choose(
    game: Game,
    view: BasePosition,
    seat: int,
    level: Level,
    dice: Dice,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Sequence[Model]:
    """Once `out_of_time`, it answers with the best that it has found so far."""
    if level == "random":
        return dice.pick(game.candidates(view, seat, dice))
    style = game.styles[level]
    if style.think:
        return style.think(view, seat, dice, out_of_time)
    return _Search(game, seat, style, dice, out_of_time).best(view)


def best_among(
    game: Game, view: BasePosition, seat: int, style: Style, candidates: Candidates, dice: Dice
) -> tuple[Sequence[Model], float]:
    """With what it is worth to the seat, over all the ways that the dice can fall."""
    line = _Search(game, seat, style, dice, lambda: False).best_of(view, candidates)
    return line.actions, line.worth


@dataclass
class _Node:
    position: BasePosition
    worth: float  # to the thinker, without looking further
    over: bool
    mover: int = 0
    lines: "list[_Line] | None" = None  # kept, so that a deeper pass pays only for what is new


@dataclass
class _Line:
    actions: Sequence[Model]
    endings: list[tuple[_Node, float]]  # each with its chance
    worth: float


class _Spent(Exception):
    """The budget, or the time."""


class _Search:
    def __init__(
        self, game: Game, seat: int, style: Style, dice: Dice, out_of_time: Callable[[], bool]
    ) -> None:
        self._game, self._seat, self._style, self._dice = game, seat, style, dice
        self._evaluate = style.evaluate or game.evaluate
        self._out_of_time = out_of_time
        self._left = style.positions

    def best(self, view: BasePosition) -> Sequence[Model]:
        agenda = self._style.agenda or (lambda *asked: [self._game.candidates(*asked)])
        matters = filter(None, agenda(view, self._seat, self._dice))
        candidates, standing = next(matters), None
        for following in matters:
            standing = self._evaluate(view, self._seat) if standing is None else standing
            line = self.best_of(view, self._noticed(candidates))
            if line.worth > standing + 1e-6:
                return line.actions
            candidates = following
        noticed = self._noticed(candidates)
        return noticed[0] if len(noticed) == 1 else self.best_of(view, noticed).actions

    def _noticed(self, candidates: Candidates) -> Candidates:
        # Shuffled, so that equal actions do not always fall the same way.
        first, *others = self._dice.shuffled(candidates)
        return [first, *(one for one in others if self._dice.roll(100) > self._style.overlooks)]

    def best_of(self, view: BasePosition, candidates: Candidates) -> _Line:
        lines = [self._line(view, self._seat, candidates[0], 0)]
        with suppress(_Spent):
            for actions in candidates[1:]:
                self._check_budget()
                lines.append(self._line(view, self._seat, actions, 0))
        lines.sort(key=lambda line: -line.worth)
        best = lines[0]
        with suppress(_Spent):
            for depth in range(1, len(self._style.widths) + 1):
                if best.worth > 0.99 * WIN:
                    break
                # The best so far goes first, so a pass that is cut short can only have improved on it.
                alpha, lines = -math.inf, sorted(lines, key=lambda line: line is not best)
                for number, line in enumerate(lines):
                    if number >= self._style.widths[0] and alpha > -0.99 * WIN:
                        break
                    line.worth = self._follow(line, 1, depth, alpha, math.inf)
                    if line.worth > alpha:
                        best, alpha = line, line.worth
        return best

    def _follow(self, line: _Line, step: int, depth: int, alpha: float, beta: float) -> float:
        if len(line.endings) > 1:
            alpha, beta = -math.inf, math.inf  # an average needs true values, and not bounds
        return sum(chance * self._value(node, step, depth, alpha, beta) for node, chance in line.endings)

    def _value(self, node: _Node, step: int, depth: int, alpha: float, beta: float) -> float:
        if node.over or step > depth:
            return node.worth
        lines = self._lines(node, step)
        ours, last = node.mover == self._seat, step == depth
        better = max if ours else min
        value = node.worth if self._style.replies else -math.inf if ours else math.inf
        for line in lines[: 1 if last else self._style.widths[step]]:
            alpha, beta = (max(alpha, value), beta) if ours else (alpha, min(beta, value))
            if alpha >= beta:
                break
            value = better(value, self._follow(line, step + 1, depth, alpha, beta))
        return value

    def _lines(self, node: _Node, step: int) -> list[_Line]:
        """Best first, for the seat that is to act."""
        if node.lines is None:
            position, replies = node.position, self._style.replies
            asked = self._game.prompts(position)
            node.mover = mover = self._seat if self._seat in asked else min(asked)
            found = []
            for actions in (
                replies(position, mover) if replies else self._game.candidates(position, mover, self._dice)
            ):
                self._check_budget()
                found.append(self._line(position, mover, actions, step))
            node.lines = sorted(found, key=lambda line: line.worth, reverse=mover == self._seat)
        return node.lines

    def _line(self, position: BasePosition, mover: int, actions: Sequence[Model], step: int) -> _Line:
        def played(dice: Dice) -> BasePosition:
            self._left -= 1
            after: BasePosition = play(self._game, position, mover, actions, dice).position
            return after

        # Most throws come to the same few positions, and each of those needs weighing only once.
        reached: list[BasePosition] = []
        chances: list[float] = []
        for after, chance in branches(played, self._style.throws, self._style.throws).endings:
            if after in reached:
                chances[reached.index(after)] += float(chance)
            else:
                reached.append(after)
                chances.append(float(chance))
        endings = [(self._node(after, step), chance) for after, chance in zip(reached, chances, strict=True)]
        return _Line(actions, endings, round(sum(node.worth * chance for node, chance in endings), 6))

    def _node(self, position: BasePosition, step: int) -> _Node:
        outcome = self._game.outcome(position)
        if outcome is None:
            return _Node(position, self._evaluate(position, self._seat), over=False)
        # It wins as soon as it can, and loses as late.
        if self._seat not in outcome.winners:
            return _Node(position, step - WIN, over=True)
        return _Node(position, WIN - step if len(outcome.winners) == 1 else 0.0, over=True)

    def _check_budget(self) -> None:
        if self._left <= 0 or self._out_of_time():
            raise _Spent
