"""The lines of the play-by-play, each with the cues that act it out on the board."""

from collections.abc import Iterable
from typing import Any

from app.matches.match import Entry
from app.web.render.camera import Camera
from app.web.render.table_view import TableView
from app.web.render.templating import fragment
from app.web.render.text import as_words
from games.kit.events import Blast, Cue, Die, Event, Missile, Roll, Shout, Travel


def lines(view: TableView, entries: Iterable[Entry]) -> list[dict[str, Any]]:
    return [
        _line(view, entry.seq, event)
        for entry in entries
        for event in entry.events
        if event.seen_by(view.seat)
    ]


def _line(view: TableView, seq: int, event: Event) -> dict[str, Any]:
    narration = view.narration(event)
    if narration.heading:
        html = fragment("table/line.html", "heading", narration.text, seq)
    else:
        html = fragment("table/line.html", "line", narration.text, event.seat, event.rules, seq)
    return {
        "seq": seq,
        "html": html,
        "heading": as_words(narration.text) if narration.heading else "",
        "cues": [_cue(cue, view.camera) for cue in narration.cues],
    }


def _cue(cue: Cue, camera: Camera | None) -> dict[str, Any]:
    assert camera, "nothing is acted out before there is a board"
    fields: dict[str, Any] = vars(cue) | {"type": type(cue).__name__}
    if isinstance(cue, Travel | Missile | Blast):
        fields["path"] = [camera.place(point) for point in cue.path]
    if isinstance(cue, Blast):
        fields["radius"] = camera.length(cue.radius)
    if isinstance(cue, Shout):
        fields["text"] = as_words(cue.text)
    if isinstance(cue, Roll):
        fields["title"], fields["verdict"] = as_words(cue.title), as_words(cue.verdict)
        fields["dice"] = [_die(die, camera) for die in cue.dice]
    return fields


def _die(die: Die, camera: Camera) -> dict[str, Any]:
    return vars(die) | {"bearing": None if die.bearing is None else camera.turned(die.bearing)}
