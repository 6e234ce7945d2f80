"""The workshop's editor for a cavern."""

from collections.abc import Sequence

from games.kit.editing import Editor, Setting, Thing, Tool, one_of
from games.kit.events import XY
from games.kit.geometry.points import from_units
from games.squig_hunt.rules.position import Options, Position
from games.squig_hunt.ui.editing import drafts, figures, rocks


class CavernEditor(Editor[Position]):
    def blank(self, seats: int, options: Options) -> Position:
        return self.under(Position(order=tuple(range(seats)), banked=(0,) * seats), options)

    def from_moment(self, position: Position) -> Position:
        return drafts.from_moment(position)

    def under(self, draft: Position, options: Options) -> Position:
        """The figures stay as they are: the numbers of goblins and squigs are for the usual set-up."""
        return draft.but(rules=options.rules, rounds=options.rounds, round=min(draft.round, options.rounds))

    def tools(self, draft: Position) -> Sequence[Tool]:
        return [rocks.TOOL, *figures.tools(draft)]

    def things(self, draft: Position) -> Sequence[Thing]:
        return [*figures.things(draft), *rocks.things(draft)]

    def settings(self, draft: Position) -> Sequence[Setting]:
        return drafts.settings(draft)

    def place(self, draft: Position, tool: str, at: XY) -> tuple[Position, str]:
        chosen: Tool = one_of(self.tools(draft), tool)
        if chosen == rocks.TOOL:
            return rocks.place(draft, from_units(at))
        return figures.place(draft, chosen.seat, from_units(at))

    def move(self, draft: Position, thing: str, to: XY) -> Position:
        move = figures.move if self._is_figure(draft, thing) else rocks.move
        return move(draft, thing, from_units(to))

    def remove(self, draft: Position, thing: str) -> Position:
        remove = figures.remove if self._is_figure(draft, thing) else rocks.remove
        return remove(draft, thing)

    def change(self, draft: Position, thing: str | None, setting: str, value: int) -> Position:
        if thing is None:
            return drafts.change(draft, setting, value)
        if self._is_figure(draft, thing):
            return figures.change(draft, thing, setting, bool(value))
        return rocks.resize(draft, thing, value)

    def check_ready(self, draft: Position) -> None:
        drafts.check_ready(draft)

    def _is_figure(self, draft: Position, thing: str) -> bool:
        """Refuses one that is no longer there."""
        return one_of(self.things(draft), thing).id in draft.pieces
