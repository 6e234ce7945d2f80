"""Hands each edit to the figures, the terrain or the draft as a whole."""

from collections.abc import Sequence

from games.kit.editing import Editor, Setting, Thing, Tool, one_of
from games.kit.events import XY
from games.kit.geometry.points import from_units
from games.kit.refusal import require
from games.kit.text import msg
from games.stampede.rules.position import Options, Position
from games.stampede.ui.editing import drafts, figures, terrain


class FarmEditor(Editor[Position]):
    def blank(self, seats: int, options: Options) -> Position:
        return drafts.blank(options)

    def from_moment(self, position: Position) -> Position:
        return drafts.from_moment(position)

    def under(self, draft: Position, options: Options) -> Position:
        return drafts.under(draft, options)

    def tools(self, draft: Position) -> Sequence[Tool]:
        return [*terrain.TOOLS, *figures.TOOLS]

    def things(self, draft: Position) -> Sequence[Thing]:
        return [*terrain.things(draft), *figures.things(draft)]

    def settings(self, draft: Position) -> Sequence[Setting]:
        return drafts.settings(draft)

    def place(self, draft: Position, tool: str, at: XY) -> tuple[Position, str | None]:
        is_figure = one_of(self.tools(draft), tool) in figures.TOOLS
        return (figures.place if is_figure else terrain.place)(draft, tool, from_units(at))

    def move(self, draft: Position, thing: str, to: XY) -> Position:
        one_of(self.things(draft), thing)
        return (figures.move if thing in draft.pieces else terrain.move)(draft, thing, from_units(to))

    def remove(self, draft: Position, thing: str) -> Position:
        one_of(self.things(draft), thing)
        return draft.without(thing) if thing in draft.pieces else terrain.remove(draft, thing)

    def change(self, draft: Position, thing: str | None, setting: str, value: int) -> Position:
        offered = self.settings(draft) if thing is None else one_of(self.things(draft), thing).settings
        require(any(one.name == setting for one in offered), None, msg("That is no longer there."))
        if thing is None:
            return drafts.change(draft, setting, value)
        if thing in draft.pieces:
            return figures.change(draft, thing, setting, value)
        return terrain.resize(draft, thing, value)

    def check_ready(self, draft: Position) -> None:
        drafts.check_ready(draft)
