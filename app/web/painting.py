"""A match as the parts of its page, for one viewer."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.callers import Server
from app.live.rooms import Picture
from app.matches.match import Match
from app.web.pages import is_local, shared_base
from app.web.seen import Seen
from app.web.templating import render

BOARD_PARTS = ("stage", "seats", "prompt", "ground", "pieces", "standing")
PARTS = (*BOARD_PARTS, "waiting", "asking", "idle", "table-menu")


@dataclass(frozen=True)
class PagePainter:
    root: str
    shared_base: str

    @classmethod
    def of(cls, connection: HTTPConnection, server: Server) -> "PagePainter":
        return cls(server.settings.prefix, shared_base(connection, server))

    def __call__(self, match: Match, seat: int | None) -> Picture:
        seen, table = Seen(match, seat), match.table
        start, timer = seen.prompt and seen.prompt.start, table.timer
        fields = {
            "seq": match.seq,
            "status": match.status,
            "seat": seat,
            "turn_key": None if seat is None else match.turn_key(seat),
            "hand_over": match.names[seat or 0] if seen.hides_secrets else "",
            "acting": seen.prompt is not None,
            "start": start and start.model_dump(exclude_defaults=True),
            "measure": _measure(seen),
            "timer": timer
            and timer.model_dump() | {"mine": seen.prompt is not None, "paused_at": table.paused_at},
            "lines": seen.lines(match.recent),
            "lines_after": match.recent[0].seq - 1,
        }
        return Picture(fields, self._parts(seen, PARTS))

    def moment(self, match: Match, seat: int | None) -> dict[str, Any]:
        """An earlier step: its stored position, and the lines that led to it."""
        seen = Seen(match, seat, past=True)
        return {
            "seq": match.seq,
            "parts": self._parts(seen, BOARD_PARTS),
            "lines": seen.lines(match.recent[-1:]),
        }

    def _parts(self, seen: Seen, parts: tuple[str, ...]) -> dict[str, str]:
        context = {
            "seen": seen,
            "root": self.root,
            "shared_base": self.shared_base,
            "only_here": is_local(urlsplit(self.shared_base).hostname),
            "ready": {offer.piece for offer in seen.offers},
            "buttons": list({offer.verb: offer for offer in seen.offers if offer.piece is None}.values()),
        }
        return {part: render(f"table/{part}.html", **context) for part in parts}


def _measure(seen: Seen) -> dict[str, Any] | None:
    if not seen.scene or not seen.camera:
        return None
    return {
        "unit": seen.about.unit,
        "scale": seen.camera.scale,
        "swell": seen.scene.swell,
        "lasso": seen.about.lasso,
    }
