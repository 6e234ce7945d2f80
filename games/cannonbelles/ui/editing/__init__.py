"""The workshop's editor for the valley."""

from games.cannonbelles.rules.position import Options, Position
from games.cannonbelles.rules.setting_up import blank_fields
from games.cannonbelles.ui.editing import drafts, features, figures, settings
from games.kit.editing import Editor, Setting, Thing, Tool, one_of
from games.kit.events import XY
from games.kit.geometry.points import from_units


class FieldEditor(Editor[Position]):
    def blank(self, seats: int, options: Options) -> Position:
        return Position(**blank_fields(seats, options))

    def from_moment(self, position: Position) -> Position:
        return drafts.from_moment(position)

    def under(self, draft: Position, options: Options) -> Position:
        return drafts.under(draft, options)

    def check_ready(self, draft: Position) -> None:
        drafts.check_ready(draft)

    def tools(self, draft: Position) -> list[Tool]:
        return [*features.tools(draft), *figures.tools(draft)]

    def things(self, draft: Position) -> list[Thing]:
        return [*features.things(draft), *figures.things(draft)]

    def settings(self, draft: Position) -> list[Setting]:
        return settings.of_draft(draft)

    def place(self, draft: Position, tool: str, at: XY) -> tuple[Position, str]:
        seat = one_of(self.tools(draft), tool).seat
        if seat is None:
            return features.place(draft, tool, from_units(at))
        return figures.place(draft, tool, seat, from_units(at))

    def move(self, draft: Position, thing: str, to: XY) -> Position:
        one_of(self.things(draft), thing)
        return (figures.move if thing in draft.pieces else features.move)(draft, thing, from_units(to))

    def remove(self, draft: Position, thing: str) -> Position:
        one_of(self.things(draft), thing)
        return (figures.remove if thing in draft.pieces else features.remove)(draft, thing)

    def change(self, draft: Position, thing: str | None, setting: str, value: int) -> Position:
        if thing is None:
            return settings.change_draft(draft, setting, value)
        one_of(self.things(draft), thing)
        if thing in draft.pieces:
            return settings.change_figure(draft, thing, setting, value)
        return features.resize(draft, thing, value)
