"""The field as the strong computer sees it, for one decision."""

import math

from games.kit.geometry.points import Spot
from games.stampede.bot.evaluation import LAMB
from games.stampede.bot.strong.combat import wound_worth
from games.stampede.bot.strong.prizes import Man, Prize
from games.stampede.rules.position import Position
from games.stampede.rules.soldiers import allowance

STILL_TO_MOVE = 0.5  # how many marches nearer a soldier counts, until his move is settled
VICTORY = 10  # in points


class Sketch:
    def __init__(self, view: Position) -> None:
        self.view, self.march = view, allowance(view)
        self.party = {
            soldier: self._man(soldier, view.pieces[soldier].at, self.can_move(soldier))
            for soldier in view.soldiers(view.turn)
        }
        self.enemies = {one: self._man(one, view.pieces[one].at) for one in view.soldiers(1 - view.turn)}
        self.prizes = [Prize(view, group, list(self.enemies.values())) for group in view.groups()]

    def can_move(self, soldier: str) -> bool:
        figure = self.view.pieces[soldier]
        return not (figure.moved or figure.down)

    def to_nearest_animals(self, at: Spot) -> float:
        return min(math.dist(at, prize.middle) for prize in self.prizes)

    def party_with(self, soldier: str, at: Spot, *, still_to_move: bool = False) -> list[Man]:
        others = [man for other, man in self.party.items() if other != soldier]
        return [*others, self._man(soldier, at, still_to_move)]

    def settle(self, soldier: str) -> None:
        """He stays where he is this turn."""
        self.party[soldier] = self._man(soldier, self.party[soldier].at)

    def ending(self, points: float) -> float:
        """The worth of ending the game now, with so many more points to our side."""
        view, ours, theirs = self.view, self.view.turn, 1 - self.view.turn
        lead = view.scores[ours] - view.scores[theirs] + LAMB * (view.lamb[ours] - view.lamb[theirs])
        return VICTORY * max(-1, min(1, lead + points))

    def _man(self, soldier: str, at: Spot, still_to_move: bool = False) -> Man:
        figure, marches = self.view.pieces[soldier], STILL_TO_MOVE if still_to_move else 0
        if figure.down:
            marches = -1  # getting up will cost him a move
        return Man(at, marches * self.march, wound_worth(self.view, figure.wounds))
