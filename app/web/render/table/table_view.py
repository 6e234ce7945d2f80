"""What the templates may know of a match. Of its position, they get only what the viewer's view shows."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from app.matches.commands.next_level import level_earned
from app.matches.commands.requests import can_take_back, can_undo
from app.matches.endings import forfeited_seat, why_it_ended
from app.matches.match import Match
from app.matches.narration import line_for
from app.matches.table_events import TableEvent
from app.people.names import computer_name
from app.web.render.camera import Camera
from app.web.render.figures import Figures
from games.kit.dice import commitment
from games.kit.events import Event, Narration
from games.kit.offers import Gesture, Offer
from games.kit.scene import Piece, Sprite
from games.kit.text import Message, Text


class Leader(NamedTuple):
    name: Text
    label: Text  # of the row of the standing that puts them ahead
    value: int


class TableView:
    def __init__(self, match: Match, seat: int | None, *, past: bool = False) -> None:
        """A `past` match is only looked at, so nobody is asked to act in it."""
        self.match = match
        table, seated = match.table, seat is not None

        self.id = match.id
        self.about = match.game.about
        self.options = match.options
        self.lesson = match.options.lesson
        self.challenge = match.options.challenge
        self.fixture = self.challenge and self.challenge.fixture
        self.status = match.status
        self.past = past
        self.sitters = table.sitters
        self.names = match.names
        self.not_coming = table.not_coming
        self.prompts = match.prompts
        self.proposal = table.proposal
        self.outcome = table.outcome
        self.allows_hints = match.allows_hints
        self.timed = table.timer is not None
        self.time_called = table.time_called
        self.paused = table.paused_at is not None
        self.paused_by_host = table.held

        self.seat = seat
        self.own_seats = match.shared_with(seat)  # several, on a shared device
        self.invite = match.invite if seated else None
        self.code = table.code if seated else None

        self.position = match.view(seat)
        self.resigned = self.position.resigned if self.position else ()
        # People who share a device share one way up, as they would a real board.
        nearest_seat = min(self.own_seats, default=None)
        self.scene = match.worded(match.game.scene(self.position, nearest_seat)) if self.position else None
        self.standing = match.standing(self.position)
        self.camera = Camera.on(self.scene) if self.scene else None
        self.pieces: dict[str, Piece] = {piece.id: piece for piece in self.scene.pieces} if self.scene else {}

        self.playing = seated and match.status == "playing" and seat not in self.resigned
        self.stood_in = self.playing and seat in match.computers
        may_act = not (past or self.paused or self.stood_in)
        self.prompt = match.prompts.get(seat) if seat is not None and may_act else None
        self.last_preview: tuple[object, dict[str, Any]] | None = None  # what was meant, and the answer

    @property
    def commitment(self) -> str:
        return commitment(self.match.secret)

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.pieces)

    # How the game stands.

    @property
    def progress(self) -> tuple[int, int] | None:
        """The round in progress, which is 0 during the set-up, and the number of rounds."""
        progress = self.match.game.progress(self.position) if self.position else None
        return (0, progress[1]) if progress and self.match.setting_up else progress

    @property
    def shows_leader(self) -> bool:
        return self.standing is not None and not self.match.setting_up and not self.lesson

    @property
    def leader(self) -> Leader | None:
        standing = self.standing
        if standing is None or standing.deciding is None or len(standing.leaders) > 1:
            return None
        seat, row = standing.leaders[0], standing.rows[standing.deciding]
        return Leader(self.names[seat], row.label, row.values[seat])

    @property
    def goal(self) -> Text:
        if self.scene and self.scene.goal:
            return self.scene.goal
        return self.about.goal

    @property
    def lesson_goal(self) -> Text:
        """What the learner is to do next. Empty once the lesson is done."""
        steps_left = self.lesson.scenario.script[self.match.table.lesson_step :] if self.lesson else ()
        return Message(steps_left[0].goal) if steps_left and steps_left[0].goal else ""

    @property
    def why_it_ended(self) -> Text:
        return why_it_ended(self.match, self.own_seats)

    @property
    def forfeited_seat(self) -> int | None:
        return forfeited_seat(self.match)

    @property
    def next_computer(self) -> Text | None:
        """The stronger opponent that the viewer's win has earned."""
        level = level_earned(self.match, self.own_seats)
        return computer_name(level).shown if level else None

    @property
    def landmarks(self) -> dict[Text, list[Sprite]]:
        """The ground that matters to play, by name."""
        by_name: dict[Text, list[Sprite]] = {}
        for thing in self.scene.ground if self.scene else ():
            if isinstance(thing, Sprite) and thing.name:
                by_name.setdefault(thing.name, []).append(thing)
        return by_name

    def seconds_left(self, now: float) -> float | None:
        """In the turn in progress, if it is timed."""
        table = self.match.table
        return max(0, table.timer.seconds_left(table.clock_time(now))) if table.timer else None

    def narration(self, event: Event) -> Narration:
        return line_for(self.match, event)

    # The seats.

    @property
    def inviting_seat(self) -> int:
        return min(self.match.people, default=0)

    @property
    def seat_order(self) -> list[int]:
        """The viewer's own card comes last, nearest to them."""
        seats, own = len(self.sitters), min(self.own_seats, default=0)
        return [(own + step) % seats for step in range(1, seats + 1)]

    @property
    def hides_secrets(self) -> bool:
        """Whether the others at this device should look away before the seat is shown its view."""
        others = [other for other in self.own_seats if other != self.seat]
        return self.playing and any(
            other in self.prompts or self.match.view(other) != self.position for other in others
        )

    # What the viewer can do.

    @cached_property
    def openings(self) -> Sequence[Offer]:
        if self.prompt is None or self.seat is None:
            return ()
        return self.match.worded(self.match.game.openings(self.position, self.seat))

    @cached_property
    def ready(self) -> list[str]:
        """The pieces that can act."""
        return list(dict.fromkeys(offer.piece for offer in self.openings if offer.piece))

    @cached_property
    def start(self) -> Gesture | None:
        """What is in hand before anything is picked."""
        if self.prompt and self.prompt.start:
            return self.prompt.start
        return Gesture(pieces=(self.ready[0],)) if len(self.ready) == 1 else None

    @property
    def can_undo(self) -> bool:
        return self.seat is not None and can_undo(self.match, self.seat)

    @property
    def can_take_back(self) -> bool:
        return self.seat is not None and can_take_back(self.match, self.seat)

    @property
    def is_asked(self) -> bool:
        """Whether a proposal is waiting for the viewer's answer."""
        return self.proposal is not None and any(seat in self.proposal.waiting for seat in self.own_seats)

    @property
    def last_answer(self) -> Text:
        """How the latest step disposed of a proposal that came to nothing, for those who are playing."""
        if self.playing:
            for event in reversed(self.match.recent[-1].events):
                if isinstance(event, TableEvent) and event.what in ("decline", "lapse", "withdraw"):
                    return self.narration(event).text
        return ""
