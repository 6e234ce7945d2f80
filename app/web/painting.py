"""A match as the parts of its page, for one viewer."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.callers import Server
from app.live.rooms import Picture
from app.matches.match import Entry, Match
from app.web import parts
from app.web.menu import menu_of
from app.web.pages import is_local, shared_base
from app.web.seen import Seen
from app.web.templating import fragment, render


class PagePainter(NamedTuple):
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
        }
        path = f"/tables/{match.id}"
        links = (self.root + path, self.shared_base + path)
        drawn = _position(seen) | {
            "table-menu": fragment("table/table-menu.html", "table_menu", menu_of(seen), *links),
            "idle": self._idle(seen),
            "asking": self._asking(seen),
            "waiting": self._waiting(seen),
        }
        return Picture(match.seq, fields, drawn, partial(_news, seen, match.recent))

    def moment(self, match: Match, seat: int | None) -> dict[str, Any]:
        """An earlier step: its stored position, and the lines that led to it."""
        seen = Seen(match, seat, past=True)
        return {
            "seq": match.seq,
            "parts": parts.assembled(_position(seen)),
            "lines": seen.lines(match.recent[-1:]),
        }

    def _idle(self, seen: Seen) -> str:
        if seen.outcome:
            return render("table/result.html", seen=seen, root=self.root)
        offers = {offer.verb: offer for offer in seen.openings if offer.piece is None}.values()
        buttons = tuple((offer.verb, offer.label, offer.primary) for offer in offers)
        hint = seen.allows_hints and ("Show me" if seen.lesson else "Hint")
        tools = seen.prompt and (seen.can_undo, hint, buttons)
        return fragment("table/idle.html", "idle", seen.about.goal, seen.playing, seen.leader, tools)

    def _asking(self, seen: Seen) -> str:
        if seen.proposal or seen.paused or seen.stood_in:
            return render("table/asking.html", seen=seen)
        return '<section id="asking" role="status" hidden></section>'

    def _waiting(self, seen: Seen) -> str:
        if seen.scene:
            return '<section id="waiting" hidden></section>'
        only_here = is_local(urlsplit(self.shared_base).hostname)
        return render(
            "table/waiting.html", seen=seen, root=self.root, shared_base=self.shared_base, only_here=only_here
        )


def _position(seen: Seen) -> dict[str, str]:
    return dict(chain(parts.board(seen), parts.seats(seen), parts.standing(seen)), prompt=_prompt(seen))


def _prompt(seen: Seen) -> str:
    if seen.outcome or seen.paused or not seen.scene or (seen.lesson and seen.prompt):
        return render("table/prompt.html", seen=seen)
    if seen.prompt and seen.seat is not None:
        name = seen.names[seen.seat] if len(seen.held) > 1 else None
        return fragment("table/turns.html", "own", name, seen.prompt.text, seen.prompt.count)
    doings = tuple((seen.names[seat], prompt.doing) for seat, prompt in seen.prompts.items())
    return fragment("table/turns.html", "theirs", seen.playing and not seen.stood_in, doings)


def _news(seen: Seen, recent: Sequence[Entry], told: int) -> dict[str, Any]:
    after = max(told, recent[0].seq - 1)
    return {"lines": seen.lines(entry for entry in recent if entry.seq > after), "lines_after": after}


def _measure(seen: Seen) -> dict[str, Any] | None:
    if not seen.scene or not seen.camera:
        return None
    return {
        "unit": seen.about.unit,
        "scale": seen.camera.scale,
        "swell": seen.scene.swell,
        "lasso": seen.about.lasso,
    }
