"""The lines of the play-by-play, each with the cues that act it out on the board."""

from collections.abc import Iterable
from typing import Any

from app.matches.match import Entry
from app.web.render.cues import cue_for_page
from app.web.render.table_view import TableView
from app.web.render.templating import fragment
from app.web.render.text import as_words
from games.kit.events import Event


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
        "cues": [cue_for_page(cue, view.camera) for cue in narration.cues],
    }
