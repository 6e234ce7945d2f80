"""The few actions that did most to decide a match, by the computer's estimate."""

from collections.abc import Sequence
from typing import NamedTuple

from app.matches.narration import public_events
from app.reports.actions import Action
from app.reports.report import TurningPoint
from games.kit.play import narrate
from games.kit.story.tale import Highlight
from games.kit.text import Text, msg

MOST = 3
LEAST_SWING = 0.03  # in a seat's chance of winning


class Swing(NamedTuple):
    action: Action
    before: Sequence[float]
    after: Sequence[float]

    @property
    def seat(self) -> int:
        """Whose chance changed most."""
        return max(range(len(self.after)), key=lambda seat: abs(self.after[seat] - self.before[seat]))

    @property
    def size(self) -> float:
        return abs(self.after[self.seat] - self.before[self.seat])


def turning_points(swings: Sequence[Swing], winner: int | None, names: Sequence[Text]) -> list[TurningPoint]:
    """Those that the game remarks on, no two of one turn or one kind. Failing that, the largest."""
    large = [one for one in swings if one.size >= LEAST_SWING and not one.action.is_resignation]
    large.sort(key=lambda one: one.size, reverse=True)
    chosen: list[tuple[Swing, Highlight]] = []
    for swing in large:
        if len(chosen) < MOST and (highlight := _highlight(swing.action, names)):
            turn = swing.action.before.table.turn_since
            if all(
                turn != one.action.before.table.turn_since and highlight.title != its.title
                for one, its in chosen
            ):
                chosen.append((swing, highlight))
    if not chosen:
        chosen = [(one, plain) for one in large if (plain := _plainly(one.action, names))][:1]
    points = [_point(swing, highlight, winner) for swing, highlight in chosen]
    return sorted(points, key=lambda point: point.seq)


def _highlight(action: Action, names: Sequence[Text]) -> Highlight | None:
    return action.after.game.highlight(action.after.view(None), public_events(action.entry), names)


def _plainly(action: Action, names: Sequence[Text]) -> Highlight | None:
    lines = [narrate(action.after.game, event, names) for event in public_events(action.entry)]
    text = next((line.text for line in lines if not line.heading), None)
    return Highlight(msg("The biggest swing"), text, text) if text else None


def _point(swing: Swing, highlight: Highlight, winner: int | None) -> TurningPoint:
    before = swing.action.before
    seat = (winner or 0) if len(swing.after) == 2 else swing.seat  # for two, as in the graph
    return TurningPoint(
        seq=swing.action.after.seq,
        stage=before.game.scene(before.view(None), None).stage,
        title=highlight.title,
        text=highlight.text,
        pieces=highlight.pieces,
        seat=seat,
        chance_before=swing.before[seat],
        chance_after=swing.after[seat],
    )
