"""A match as the frames of its page, for one viewer."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.http.addresses import is_local, shared_base
from app.http.services import Services
from app.live.rooms import RenderedFrame
from app.matches.match import Match
from app.web.render.menu import menu_of
from app.web.render.parts import Part, Parts, asking, assembled, drawn, idle, own_seats, position_parts
from app.web.render.table_view import TableView
from app.web.render.templating import render


class PageFrame(RenderedFrame):
    """A socket gets only the parts and the lines that are new to it."""

    def __init__(self, match: Match, view: TableView, parts: Parts) -> None:
        super().__init__(_fields(match, view))
        self.view, self.parts, self._recent = view, parts, match.recent

    def since(self, previous: Self | None) -> Mapping[str, Any]:
        held, told = (previous.parts, previous._recent[-1].seq) if previous else ({}, -1)
        after = max(told, self._recent[0].seq - 1)
        return self.fields | {
            "lines": self.view.lines(entry for entry in self._recent if entry.seq > after),
            "lines_after": after,
            "parts": {name: drawn(part) for name, part in self.parts.items() if held.get(name) != part},
        }


class PageRenderer(NamedTuple):
    root: str
    shared_base: str

    @classmethod
    def of(cls, connection: HTTPConnection, services: Services) -> Self:
        return cls(services.settings.prefix, shared_base(connection, services))

    def __call__(self, match: Match, seat: int | None) -> PageFrame:
        view, path = TableView(match, seat), f"/tables/{match.id}"
        menu = (
            "table/table-menu.html",
            "table_menu",
            menu_of(view),
            self.root + path,
            self.shared_base + path,
        )
        others = {
            "table-menu": menu,
            "idle": idle(view, self.root),
            "asking": asking(view),
            "waiting": self._waiting(view),
        }
        return PageFrame(match, view, position_parts(view) | own_seats(view) | others)

    def _waiting(self, view: TableView) -> Part:
        if view.scene:
            return '<section id="waiting" hidden></section>'
        only_here = is_local(urlsplit(self.shared_base).hostname)
        return render(
            "table/waiting.html", view=view, root=self.root, shared_base=self.shared_base, only_here=only_here
        )


def past_frame(match: Match, seat: int | None) -> dict[str, Any]:
    """An earlier step: its stored position, and the lines that led to it."""
    view = TableView(match, seat, past=True)
    return {
        "seq": match.seq,
        "parts": assembled(position_parts(view)),
        "lines": view.lines(match.recent[-1:]),
    }


def _fields(match: Match, view: TableView) -> dict[str, Any]:
    seat, table = view.seat, match.table
    start, timer = view.prompt and view.prompt.start, table.timer
    return {
        "seq": match.seq,
        "status": view.status,
        "seat": seat,
        "seats": view.held,
        "turn_key": None if seat is None else match.turn_key(seat),
        "hand_over": view.names[seat or 0] if view.hides_secrets else "",
        "acting": view.prompt is not None,
        "start": start and start.model_dump(exclude_defaults=True),
        "measure": _measure(view),
        "timer": timer
        and timer.model_dump() | {"mine": view.prompt is not None, "paused_at": table.paused_at},
    }


def _measure(view: TableView) -> dict[str, Any] | None:
    if not view.scene or not view.camera:
        return None
    return {
        "unit": view.about.unit,
        "scale": view.camera.scale,
        "swell": view.scene.swell,
        "lasso": view.about.lasso,
    }
