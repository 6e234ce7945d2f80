"""A match as the frames of its page, for one viewer."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from starlette.requests import HTTPConnection

from app.http.addresses import shared_base
from app.http.services import Services
from app.languages import READER
from app.live.rooms import RenderedFrame
from app.matches.match import Match
from app.web.render.parts import Parts, assembled, drawn
from app.web.render.table.measure import measure_of
from app.web.render.table.play_by_play import lines, recent_lines
from app.web.render.table.table_parts import live_parts, position_parts
from app.web.render.table.table_view import TableView
from app.web.render.text import as_words
from games.kit.text import ENGLISH, Language


class PageFrame(RenderedFrame):
    """A socket gets only the parts and the lines that are new to it."""

    def __init__(self, match: Match, view: TableView, parts: Parts) -> None:
        super().__init__(_fields(match, view))
        self.view, self.parts, self._recent = view, parts, match.recent
        self.picks: dict[str, Any] | None = None  # once a page has asked for them

    def since(self, previous: Self | None) -> Mapping[str, Any]:
        sent_parts = previous.parts if previous else {}
        sent_seq = previous._recent[-1].seq if previous else -1
        after = max(sent_seq, self._recent[0].seq - 1)
        changed = [name for name, part in self.parts.items() if sent_parts.get(name) != part]
        return self.fields | {
            "lines": recent_lines(self.view, after),
            "lines_after": after,
            "parts": {name: str(drawn(self.parts[name])) for name in changed},  # Markup is slow to serialise
        }


class PageRenderer(NamedTuple):
    root: str
    shared_base: str
    language: Language = ENGLISH  # the reader's, so that only readers of one language share frames

    @classmethod
    def of(cls, connection: HTTPConnection, services: Services) -> Self:
        return cls(services.settings.prefix, shared_base(connection, services), READER.get())

    def __call__(self, match: Match, seat: int | None) -> PageFrame:
        view = TableView(match, seat)
        return PageFrame(match, view, position_parts(view) | live_parts(view, self.root, self.shared_base))


def past_frame(match: Match, seat: int | None) -> dict[str, Any]:
    """An earlier step: its stored position, and the lines that led to it."""
    view = TableView(match, seat, past=True)
    return {
        "seq": match.seq,
        "parts": assembled(position_parts(view)),
        "lines": lines(view, match.recent[-1:]),
    }


def _fields(match: Match, view: TableView) -> dict[str, Any]:
    seat, last = view.seat, match.recent[-1]
    start = view.start
    return {
        "seq": match.seq,
        "answers": last.action_id if last.seat in view.own_seats else None,
        "status": view.status,
        "seat": seat,
        "seats": view.own_seats,
        "turn_key": None if seat is None else match.turn_key(seat),
        "hand_over": as_words(view.names[seat]) if seat is not None and view.hides_secrets else "",
        "acting": view.prompt is not None,
        "start": start.model_dump(exclude_defaults=True) if start else None,
        "measure": measure_of(view),
        "timer": _timer(match, view),
    }


def _timer(match: Match, view: TableView) -> dict[str, Any] | None:
    table = match.table
    if table.timer is None:
        return None
    return table.timer.model_dump() | {"mine": view.prompt is not None, "paused_at": table.paused_at}
