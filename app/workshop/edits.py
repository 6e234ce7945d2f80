"""What the editor's page can ask for. Its points are in the drawing's coordinates."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from app.workshop.drafts import Draft, draft_of
from games.kit.dice import SeededDice
from games.kit.editing import Editor, one_of
from games.kit.events import XY
from games.kit.house_rules import rules_in
from games.kit.model import Model, Name, ensure
from games.kit.offers import Coordinate
from games.kit.refusal import IllegalAction
from games.kit.text import msg

Point = tuple[Coordinate, Coordinate]
Id = Annotated[str, Field(max_length=64)]


class Show(Model):
    do: Literal["show"]


class Place(Model):
    do: Literal["place"]
    tool: Id
    points: tuple[Point, ...] = Field(min_length=1, max_length=200)  # several, for a stroke of paint


class Move(Model):
    do: Literal["move"]
    thing: Id
    point: Point


class Remove(Model):
    do: Literal["remove"]
    thing: Id


class Change(Model):
    do: Literal["change"]
    thing: Id | None = None
    name: Id
    value: int


class SetOption(Model):
    do: Literal["option", "rule"]
    name: Name
    value: bool | int | Name


class Start(Model):
    do: Literal["start"]
    value: Literal["nothing", "set-up", "afresh", "this-one"]
    seats: int | None = None
    seed: int = 0


Edit = Annotated[Show | Place | Move | Remove | Change | SetOption | Start, Field(discriminator="do")]


def edited(draft: Draft, edit: Edit, on_board: Callable[[XY], XY]) -> tuple[Draft, str | None]:
    """Also gives any thing that it made. Raises IllegalAction or Malformed."""
    if isinstance(edit, Show):
        return draft, None
    if isinstance(edit, SetOption):
        change: dict[str, Any] = {edit.name: edit.value}
        return draft.with_options(
            {"rules": rules_in(draft.options).as_json() | change} if edit.do == "rule" else change
        ), None
    if isinstance(edit, Start):
        return _started(draft, edit), None
    editor, position, made = draft.game.editor, draft.position, None
    if not (editor and position):
        raise IllegalAction(
            None, msg("This board is set up afresh for each game. To arrange it, keep this set-up first.")
        )
    if isinstance(edit, Place):
        position, made = _placed(editor, position, edit.tool, list(map(on_board, edit.points)))
    elif isinstance(edit, Change):
        settings = (
            one_of(editor.things(position), edit.thing).settings if edit.thing else editor.settings(position)
        )
        offered = any(one.name == edit.name and edit.value in one.values for one in settings)
        ensure(offered, "", msg("That is not one of its values."))
        position = editor.change(position, edit.thing, edit.name, edit.value)
    else:
        thing = one_of(editor.things(position), edit.thing).id
        position = (
            editor.move(position, thing, on_board(edit.point))
            if isinstance(edit, Move)
            else editor.remove(position, thing)
        )
    return replace(draft, position=position), made


def _placed(editor: Editor[Any], position: Any, tool: str, points: list[XY]) -> tuple[Any, str | None]:
    """A stroke passes over what cannot be painted, unless that is all of it."""
    painted = position
    for point in points if one_of(editor.tools(position), tool).paints else ():
        with suppress(IllegalAction):
            painted, _ = editor.place(painted, tool, point)
    return (painted, None) if painted != position else editor.place(position, tool, points[0])


def _started(draft: Draft, edit: Start) -> Draft:
    fresh = draft_of(draft.game, edit.seats or draft.seats, draft.options.as_json(), None)
    if edit.value == "afresh" or not (editor := draft.game.editor):
        return fresh
    if edit.value == "nothing":
        return draft_of(
            draft.game, fresh.seats, fresh.options.as_json(), editor.blank(fresh.seats, fresh.options)
        )
    position = (
        draft.board if edit.value == "this-one" and not edit.seats else fresh.set_up(SeededDice(edit.seed))
    )
    return draft_of(draft.game, fresh.seats, fresh.options.as_json(), position)
