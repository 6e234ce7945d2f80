"""A match as the parts of its page, for one viewer."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import urlsplit

from app.live.rooms import Picture
from app.matches.match import Entry, Match
from app.web.camera import Camera
from app.web.pages import is_local
from app.web.templating import render
from games.kit.dice import commitment
from games.kit.events import Cue
from games.kit.offers import Offer
from games.kit.play import tell
from games.kit.scene import Piece

PARTS = ("stage", "seats", "prompt", "ground", "pieces", "waiting", "idle", "standing", "table-menu")


class Seen:
    """What the templates may know of a match. Of its position, they get only what the view shows."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self.id, self.seat, self.status, self.about = match.id, seat, match.status, match.game.about
        self.sitters, self.names, self.terms = match.table.sitters, match.names, match.terms
        self.outcome, self.prompts, self.allows_hints = match.table.outcome, match.prompts, match.allows_hints
        self.invite = None if seat is None else match.invite
        self.code = None if seat is None else match.table.code
        self.lesson = match.terms.lesson
        script = self.lesson.scenario.script[match.table.lesson_step :] if self.lesson else ()
        self.goal = script[0].goal if script else ""
        self.commitment = commitment(match.secret)

        self.view = match.view(seat)
        self.scene = None if self.view is None else match.game.scene(self.view, seat)
        self.camera = Camera(self.scene) if self.scene else None
        self.pieces: dict[str, Piece] = {piece.id: piece for piece in self.scene.pieces} if self.scene else {}
        self.resigned = self.view.resigned if self.view else ()
        self.prompt = None if seat is None else match.prompts.get(seat)
        self._game = match.game

    @property
    def offers(self) -> Iterable[Offer]:
        return self._game.offers(self.view, self.seat) if self.prompt and self.seat is not None else ()

    @property
    def seat_order(self) -> list[int]:
        """The viewer's own card comes last, nearest to them."""
        seats, own = len(self.sitters), self.seat or 0
        return [(own + step) % seats for step in range(1, seats + 1)]

    def lines(self, entries: Iterable[Entry]) -> list[dict[str, Any]]:
        """The play-by-play, each line with the cues that act it out."""
        lines = []
        for entry in entries:
            for event in entry.events:
                if event.seen_by(self.seat):
                    telling = tell(self._game, event, self.names)
                    html = render("table/line.html", telling=telling, event=event)
                    heading, cues = (
                        telling.subject if telling.heading else "",
                        list(map(self._cue, telling.cues)),
                    )
                    lines.append({"seq": entry.seq, "html": html, "heading": heading, "cues": cues})
        return lines

    def _cue(self, cue: Cue) -> dict[str, Any]:
        fields: dict[str, Any] = asdict(cue) | {"type": type(cue).__name__}
        if "path" in fields and self.camera:
            fields["path"] = list(map(self.camera.place, fields["path"]))
        if "radius" in fields and self.camera:
            fields["radius"] = self.camera.length(fields["radius"])
        for die in fields.get("dice", ()):
            if die["bearing"] is not None and self.camera:
                die["bearing"] = self.camera.turned(die["bearing"])
        return fields


@dataclass(frozen=True)
class PagePainter:
    root: str
    shared_base: str

    def __call__(self, match: Match, seat: int | None) -> Picture:
        seen = Seen(match, seat)
        offers = list(seen.offers)
        context = {
            "seen": seen,
            "root": self.root,
            "shared_base": self.shared_base,
            "only_here": is_local(urlsplit(self.shared_base).hostname),
            "ready": {offer.piece for offer in offers},
            "buttons": list({offer.verb: offer for offer in offers if offer.piece is None}.values()),
        }
        start, timer = seen.prompt and seen.prompt.start, match.table.timer
        fields = {
            "seq": match.seq,
            "acting": seen.prompt is not None,
            "start": start and start.model_dump(exclude_defaults=True),
            "measure": seen.scene
            and seen.camera
            and {
                "unit": seen.about.unit,
                "scale": seen.camera.scale,
                "swell": seen.scene.swell,
                "lasso": seen.about.lasso,
            },
            "timer": timer
            and {"deadline": timer.deadline, "warnings": timer.warnings, "mine": timer.seat == seat},
            "lines": seen.lines(match.recent),
            "lines_after": match.recent[0].seq - 1,
        }
        return Picture(fields, {part: render(f"table/{part}.html", **context) for part in PARTS})
