"""The moments that a report shows, as pictures."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from app.matches.match import Match
from app.matches.narration import line_for, public_events
from app.reports.report import BetterMove, TurningPoint
from app.reports.stored_text import named
from app.web.render import diagrams
from app.web.render.diagrams import Diagram
from app.web.render.templating import macro
from games.kit.events import Cue, Leave, Missile, Shout, Travel
from games.kit.plans import CONFIRM, Plan
from games.kit.play import read_actions
from games.kit.text import Text, labels


class Moment(NamedTuple):
    point: TurningPoint
    picture: Markup


class Suggestion(NamedTuple):
    move: BetterMove
    stage: Text
    played: Text
    better: Text
    diagram: Diagram


def moment_of(point: TurningPoint, before: Match, after: Match, names: Sequence[Text]) -> Moment:
    """Each is drawn by itself, since a large army's picture takes a while."""
    cues = [cue for event in public_events(after.recent[-1]) for cue in line_for(after, event).cues]
    wanted = [cue for cue in cues if _is_about(cue, point.pieces)] if point.pieces else cues
    scene = before.game.scene(before.view(None), None)
    diagram = diagrams.of_cues(scene, wanted, set(point.pieces))
    return Moment(point, macro("table/board/drawing.html", "pictured")(diagram, named(point.title, names)))


def suggestion_of(move: BetterMove, then: Match, seat: int) -> Suggestion:
    game, view = then.game, then.view(seat)

    def plan_of(written: Any) -> Plan[Any]:
        return game.plan(view, seat, game.gesture_for(view, read_actions(game, written)))

    scene, gesture = game.scene(view, seat), game.gesture_for(view, read_actions(game, move.better))
    played, better = plan_of(move.played), plan_of(move.better)
    diagram = diagrams.of_plan(scene, better, {*gesture.pieces, gesture.target or ""})
    return Suggestion(move, scene.stage, _in_words(played), _in_words(better), diagram)


def _in_words(plan: Plan[Any]) -> Text:
    """A card with no figure on it asks a question, such as whether to end the turn."""
    return labels(plan.title, plan.kicker) if plan.portrait or plan.confirm == CONFIRM else plan.confirm


def _is_about(cue: Cue, pieces: tuple[str, ...]) -> bool:
    """One step can hold a whole herd's moves."""
    if isinstance(cue, Travel | Shout | Leave):
        return cue.piece in pieces
    return isinstance(cue, Missile)
