"""A draft, as the parts of the editor's page."""

from typing import Any

from app.languages import READER
from app.matches.options import option_fields
from app.web.render.camera import Camera
from app.web.render.figures import swollen
from app.web.render.house_rules import house_rule_rows
from app.web.render.templating import macro
from app.workshop.drafts import Draft, options_held
from games.kit.editing import Tool
from games.kit.refusal import IllegalAction
from games.kit.scene import Scene

PARTS = "workshop/editor-parts.html"


def scene_of(draft: Draft) -> Scene:
    return draft.game.scene(draft.game.view(draft.board, None), None)


def editor_parts(draft: Draft, selected: str | None, pixels: int) -> dict[str, str]:
    """`pixels` is how wide the board is on the screen."""
    game, position, scene = draft.game, draft.position, swollen(scene_of(draft), pixels)
    editor = game.editor if position else None
    things, camera = editor.things(position) if editor else (), Camera.on(scene)
    chosen = next((thing for thing in things if thing.id == selected), None)
    groups: dict[Any, list[Tool]] = {}
    for tool in editor.tools(position) if editor else ():
        groups.setdefault(tool.group, []).append(tool)
    options = draft.options.as_json()
    return {
        "draft-board": macro(PARTS, "board")(
            scene,
            camera,
            things,
            chosen,
            editor.step if editor else 1,
            {one.id: one.height for one in scene.pieces},
        ),
        "palette": macro(PARTS, "palette")(groups, game.editor is not None),
        "selected": macro(PARTS, "selected")(chosen),
        "house-rules": macro(PARTS, "house_rules")(house_rule_rows(game, options), editor is not None),
        "starting": macro(PARTS, "starting")(
            game,
            draft.seats,
            editor is not None,
            editor.settings(position) if editor else (),
            _fields(draft),
            options,
        ),
        "lacking": macro(PARTS, "lacking")(_lacking(draft), editor is not None),
    }


def _fields(draft: Draft) -> dict[str, dict[str, Any]]:
    """Once the board is arranged, only the options that a position holds still matter."""
    fields = option_fields(draft.game, READER.get())
    held = options_held(draft.game, draft.position) if draft.position else fields
    return {name: field for name, field in fields.items() if name in held and not field.get("clock")}


def _lacking(draft: Draft) -> IllegalAction | None:
    try:
        if draft.position and draft.game.editor:
            draft.game.editor.check_ready(draft.position)
    except IllegalAction as refusal:
        return refusal
    return None
