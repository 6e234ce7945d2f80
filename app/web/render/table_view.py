"""What the templates may know of a match. Of its position, they get only what the viewer's view shows."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from app.matches.commands.requests import can_take_back, can_undo
from app.matches.endings import forfeited_seat, why_it_ended
from app.matches.match import Entry, Match
from app.web.render.camera import Camera
from app.web.render.templating import fragment
from games.kit.dice import commitment
from games.kit.events import Cue
from games.kit.offers import Offer
from games.kit.scene import Piece, Sprite


class TableView:
    def __init__(self, match: Match, seat: int | None, *, past: bool = False) -> None:
        """A `past` match is only looked at, so nobody is asked to act in it."""
        table, playing = match.table, seat is not None and match.status == "playing"
        self._match = match
        self.id, self.seat, self.status, self.about = match.id, seat, match.status, match.game.about
        self.sitters, self.names, self.options = table.sitters, match.names, match.options
        self.outcome, self.prompts, self.allows_hints = table.outcome, match.prompts, match.allows_hints
        self.past, self.paused, self.proposal = past, table.paused_at is not None, table.proposal
        self.held, self.time_called, self.timed = (
            match.shared_with(seat),
            table.time_called,
            bool(table.timer),
        )
        self.held_by_host, self.not_coming = table.held, table.not_coming
        self.invite = None if seat is None else match.invite
        self.code = None if seat is None else table.code
        self.commitment = commitment(match.secret)
        self.lesson = match.options.lesson
        script = self.lesson.scenario.script[table.lesson_step :] if self.lesson else ()
        self.goal = script[0].goal if script else ""

        self.position = match.view(seat)
        # People who share a device share one way up, as they would a real board.
        self.scene = (
            None if self.position is None else match.game.scene(self.position, min(self.held, default=None))
        )
        self.camera = Camera.on(self.scene) if self.scene else None
        self.pieces: dict[str, Piece] = {piece.id: piece for piece in self.scene.pieces} if self.scene else {}
        self.resigned = self.position.resigned if self.position else ()
        self.playing = playing and seat not in self.resigned
        self.stood_in = self.playing and seat in match.computers
        self.prompt = (
            None if seat is None or past or self.paused or self.stood_in else match.prompts.get(seat)
        )

    @cached_property
    def openings(self) -> Sequence[Offer]:
        return (
            self._match.game.openings(self.position, self.seat)
            if self.prompt and self.seat is not None
            else ()
        )

    @property
    def leader(self) -> tuple[str, str, int] | tuple[()] | None:
        """The leader's name, with the deciding test and their figure in it. Empty while nobody leads."""
        standing = self.scene and self.scene.standing
        setting_up = self.scene and self.scene.progress and not self.scene.progress[0]
        if not standing or setting_up or self.lesson:
            return None
        if len(standing.leaders) > 1 or standing.deciding is None:
            return ()
        label, values = standing.rows[standing.deciding]
        return self.names[standing.leaders[0]], label, values[standing.leaders[0]]

    @property
    def game_goal(self) -> str:
        return (self.scene and self.scene.goal) or self.about.goal

    @property
    def reason(self) -> str:
        return why_it_ended(self._match, self.held)

    @property
    def forfeited(self) -> int | None:
        return forfeited_seat(self._match)

    @property
    def first_person(self) -> int:
        """The seat of whoever invites the others."""
        return min(self._match.people, default=0)

    @property
    def seconds_left(self) -> float | None:
        """In the turn in progress, if it is timed."""
        table = self._match.table
        return max(0, table.timer.deadline - table.clock_time) if table.timer else None

    @property
    def is_asked(self) -> bool:
        """Whether a proposal is waiting for the viewer's answer."""
        return self.proposal is not None and any(seat in self.proposal.waiting for seat in self.held)

    @property
    def last_answer(self) -> str:
        """How the latest step disposed of a proposal that came to nothing, for those who are playing."""
        events = self._match.recent[-1].events if self.playing else ()
        closing = [event for event in events if said_by(event) in ("decline", "lapse", "withdraw")]
        return told(self._match, closing[-1]).sentence if closing else ""

    @property
    def landmarks(self) -> list[Sprite]:
        ground = self.scene.ground if self.scene else ()
        return [one for one in ground if isinstance(one, Sprite) and one.name]

    @property
    def can_undo(self) -> bool:
        return self.seat is not None and can_undo(self._match, self.seat)

    @property
    def can_take_back(self) -> bool:
        return self.seat is not None and can_take_back(self._match, self.seat)

    @property
    def wish(self) -> str:
        return WISHES[self.proposal.what] if self.proposal else ""

    @property
    def hides_secrets(self) -> bool:
        """Whether the others at this device should look away before the seat is shown its view."""
        others = [other for other in self.held if other != self.seat]
        return self.playing and any(
            other in self.prompts or self._match.view(other) != self.position for other in others
        )

    @property
    def seat_order(self) -> list[int]:
        """The viewer's own card comes last, nearest to them."""
        seats, own = len(self.sitters), min(self.held, default=0)
        return [(own + step) % seats for step in range(1, seats + 1)]

    def lines(self, entries: Iterable[Entry]) -> list[dict[str, Any]]:
        """The play-by-play, each line with the cues that act it out."""
        return [
            {
                "seq": entry.seq,
                "html": fragment(
                    "table/line.html",
                    "line",
                    telling.subject,
                    telling.rest,
                    telling.heading,
                    event.seat,
                    event.rules,
                    entry.seq,
                ),
                "heading": telling.subject if telling.heading else "",
                "cues": list(map(self._cue, telling.cues)),
            }
            for entry in entries
            for event in entry.events
            if event.seen_by(self.seat) and (telling := told(self._match, event))
        ]

    def _cue(self, cue: Cue) -> dict[str, Any]:
        fields: dict[str, Any] = vars(cue) | {"type": type(cue).__name__}
        assert self.camera, "nothing is acted out before there is a board"
        if "path" in fields:
            fields["path"] = list(map(self.camera.place, fields["path"]))
        if "radius" in fields:
            fields["radius"] = self.camera.length(fields["radius"])
        if "dice" in fields:
            turned = self.camera.turned
            fields["dice"] = [
                vars(die) | {"bearing": None if die.bearing is None else turned(die.bearing)}
                for die in fields["dice"]
            ]
        return fields
