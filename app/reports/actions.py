"""The actions that make up a finished match."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from app.matches.match import Entry, Match
from app.matches.steps import Granted, Played
from app.matches.storage.rows import read_moments
from games.kit.events import Resigned
from games.kit.model import Model
from games.kit.play import read_actions


class StoredMatch(NamedTuple):
    """Its rows, which are far quicker to hand to another process than to read."""

    header: Mapping[str, Any]
    steps: Sequence[Mapping[str, Any]]

    def moments(self) -> list[Match]:
        return read_moments(self.header, self.steps)


class Action(NamedTuple):
    before: Match
    after: Match

    @property
    def entry(self) -> Entry:
        return self.after.recent[-1]

    @property
    def seat(self) -> int:
        assert self.entry.seat is not None, "only a seat acts"
        return self.entry.seat

    @property
    def is_resignation(self) -> bool:
        return any(isinstance(event, Resigned) for event in self.entry.events)

    @property
    def played(self) -> Sequence[Model]:
        """Nothing, if the rules have changed since, and so cannot be asked about it."""
        game, step = self.after.game, self.entry.step
        assert isinstance(step, Played)
        return read_actions(game, step.written) if self.entry.rules == game.version else ()


def actions_that_stood(moments: Sequence[Match]) -> list[Action]:
    """Without those that were undone or taken back."""
    actions: list[Action] = []
    for before, after in pairwise(moments):
        entry = after.recent[-1]
        if isinstance(entry.step, Played) and entry.seat is not None:
            actions.append(Action(before, after))
        elif isinstance(entry.step, Granted) and entry.step.back_to is not None:
            actions = [one for one in actions if one.after.seq <= entry.step.back_to]
    return actions
