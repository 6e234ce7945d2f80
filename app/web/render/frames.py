"""A match as the frames of its page, for one viewer."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.http.dependencies import Server
from app.live.rooms import Picture
from app.matches.match import Match
from app.web.render.menu import menu_of
from app.web.render.parts import Part, Parts, asking, assembled, drawn, idle, own_seats, position_parts
from app.web.render.table_view import Seen
from app.web.render.templating import render
from app.web.visit import is_local, shared_base


class PagePicture(Picture):
    """A socket gets only the parts and the lines that are new to it."""

    def __init__(self, match: Match, seen: Seen, parts: Parts) -> None:
        super().__init__(_fields(match, seen))
        self.seen, self.parts, self._recent = seen, parts, match.recent

    def since(self, previous: Self | None) -> Mapping[str, Any]:
        held, told = (previous.parts, previous._recent[-1].seq) if previous else ({}, -1)
        after = max(told, self._recent[0].seq - 1)
        return self.fields | {
            "lines": self.seen.lines(entry for entry in self._recent if entry.seq > after),
            "lines_after": after,
            "parts": {name: drawn(part) for name, part in self.parts.items() if held.get(name) != part},
        }


class PagePainter(NamedTuple):
    root: str
    shared_base: str

    @classmethod
    def of(cls, connection: HTTPConnection, server: Server) -> Self:
        return cls(server.settings.prefix, shared_base(connection, server))

    def __call__(self, match: Match, seat: int | None) -> PagePicture:
        seen, path = Seen(match, seat), f"/tables/{match.id}"
        menu = (
            "table/table-menu.html",
            "table_menu",
            menu_of(seen),
            self.root + path,
            self.shared_base + path,
        )
        others = {
            "table-menu": menu,
            "idle": idle(seen, self.root),
            "asking": asking(seen),
            "waiting": self._waiting(seen),
        }
        return PagePicture(match, seen, position_parts(seen) | own_seats(seen) | others)

    def _waiting(self, seen: Seen) -> Part:
        if seen.scene:
            return '<section id="waiting" hidden></section>'
        only_here = is_local(urlsplit(self.shared_base).hostname)
        return render(
            "table/waiting.html", seen=seen, root=self.root, shared_base=self.shared_base, only_here=only_here
        )


def past_frame(match: Match, seat: int | None) -> dict[str, Any]:
    """An earlier step: its stored position, and the lines that led to it."""
    seen = Seen(match, seat, past=True)
    return {
        "seq": match.seq,
        "parts": assembled(position_parts(seen)),
        "lines": seen.lines(match.recent[-1:]),
    }


def _fields(match: Match, seen: Seen) -> dict[str, Any]:
    seat, table = seen.seat, match.table
    start, timer = seen.prompt and seen.prompt.start, table.timer
    return {
        "seq": match.seq,
        "status": seen.status,
        "seat": seat,
        "seats": seen.held,
        "turn_key": None if seat is None else match.turn_key(seat),
        "hand_over": seen.names[seat or 0] if seen.hides_secrets else "",
        "acting": seen.prompt is not None,
        "start": start and start.model_dump(exclude_defaults=True),
        "measure": _measure(seen),
        "timer": timer
        and timer.model_dump() | {"mine": seen.prompt is not None, "paused_at": table.paused_at},
    }


def _measure(seen: Seen) -> dict[str, Any] | None:
    if not seen.scene or not seen.camera:
        return None
    return {
        "unit": seen.about.unit,
        "scale": seen.camera.scale,
        "swell": seen.scene.swell,
        "lasso": seen.about.lasso,
    }
