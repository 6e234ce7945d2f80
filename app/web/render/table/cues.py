"""Cues as the page gets them: in the drawing's coordinates, and in the reader's words."""

from typing import Any

from app.web.render.camera import Camera
from app.web.render.text import as_words
from games.kit.events import Blast, Cue, Die, Missile, Need, Roll, Shout, Travel


def cue_for_page(cue: Cue, camera: Camera | None) -> dict[str, Any]:
    assert camera, "nothing is acted out before there is a board"
    fields: dict[str, Any] = vars(cue) | {"type": type(cue).__name__}
    if isinstance(cue, Roll | Travel | Missile | Blast):
        fields["path"] = [camera.place(point) for point in cue.path]
    if isinstance(cue, Blast):
        fields["radius"] = camera.length(cue.radius)
    if isinstance(cue, Shout):
        fields["text"] = as_words(cue.text)
    if isinstance(cue, Roll):
        fields["title"], fields["verdict"] = as_words(cue.title), as_words(cue.verdict)
        fields["dice"] = [_die(die, camera) for die in cue.dice]
        fields["needs"] = [_need(need) for need in cue.needs or [Need(cue.title, "", len(cue.dice))]]
        fields["chance"] = as_words(cue.chance.text) if cue.chance else ""
    return fields


def _die(die: Die, camera: Camera) -> dict[str, Any]:
    return vars(die) | {"bearing": None if die.bearing is None else camera.turned(die.bearing)}


def _need(need: Need) -> dict[str, Any]:
    return {
        "label": as_words(need.label),
        "text": as_words(need.text),
        "dice": need.dice,
        "landed": as_words(need.landed),
    }
