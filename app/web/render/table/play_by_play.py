"""The lines of the play-by-play, each with the cues that act it out on the board."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from app.languages import READER
from app.matches.match import Entry, Match
from app.matches.narration import line_for
from app.web.render.table.cues import cue_for_page
from app.web.render.table.table_view import TableView
from app.web.render.templating import macro
from app.web.render.text import as_words
from games.kit.events import Cue, Event


class _Told(NamedTuple):
    event: Event
    html: str
    heading: str
    cues: tuple[Cue, ...]


def lines(view: TableView, entries: Iterable[Entry]) -> list[dict[str, Any]]:
    return [line for entry in entries for line in _seen(view, entry.seq, _tell(view.match, entry))]


def recent_lines(view: TableView, after: int) -> list[dict[str, Any]]:
    """Of the steps that travel with a frame. They are put into words once for all who read one language."""
    match, found = view.match, []
    for entry in match.recent:
        if entry.seq > after:
            told = match.once(("lines", READER.get(), entry.seq), partial(_tell, match, entry))
            found += _seen(view, entry.seq, told)
    return found


def _tell(match: Match, entry: Entry) -> list[_Told]:
    told = []
    for event in entry.events:
        narration = line_for(match, event)
        if narration.heading:
            html = macro("table/line.html", "heading")(narration.text, entry.seq)
        else:
            html = macro("table/line.html", "line")(
                narration.text, event.seat, event.rules, entry.seq, narration.weight
            )
        told.append(
            _Told(event, str(html), as_words(narration.text) if narration.heading else "", narration.cues)
        )
    return told


def _seen(view: TableView, seq: int, told: list[_Told]) -> list[dict[str, Any]]:
    return [
        {
            "seq": seq,
            "html": html,
            "heading": heading,
            "cues": [cue_for_page(cue, view.camera) for cue in cues],
        }
        for event, html, heading, cues in told
        if event.seen_by(view.seat)
    ]
