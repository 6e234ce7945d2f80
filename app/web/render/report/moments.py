"""The moments that a report shows, as pictures."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from markupsafe import Markup

from app.matches.match import Match
from app.matches.narration import line_for, public_events, told
from app.reports.report import BetterMove, TurningPoint
from app.web.render import diagrams
from app.web.render.diagrams import Diagram
from app.web.render.templating import macro
from games.kit.dice import SeededDice
from games.kit.events import Cue, Leave, Missile, Shout, Travel
from games.kit.model import Model
from games.kit.plans import CONFIRM, Plan
from games.kit.play import play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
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


def moment_of(point: TurningPoint, before: Match, after: Match, final: Match) -> Moment:
    """Each is drawn by itself, since a large army's picture takes a while."""
    cues = [cue for event in public_events(after.recent[-1]) for cue in line_for(after, event).cues]
    wanted = [cue for cue in cues if _is_about(cue, point.pieces)] if point.pieces else cues
    scene = before.game.scene(before.view(None), None)
    diagram = diagrams.of_cues(scene, wanted, set(point.pieces))
    return Moment(point, macro("table/board/drawing.html", "pictured")(diagram, told(final, point.title)))


def suggestion_of(move: BetterMove, then: Match, seat: int) -> Suggestion:
    game, view = then.game, then.view(seat)
    played, better = (_plans(game, view, seat, read_actions(game, one)) for one in (move.played, move.better))
    scene, gesture = game.scene(view, seat), game.gesture_for(view, read_actions(game, move.better))
    marks = [mark for plan in better for mark in plan.marks]
    diagram = diagrams.of_plan(scene, Plan("", marks=marks), {*gesture.pieces, gesture.target or ""})
    did, could = (labels(*map(_in_words, plans)) for plans in (played, better))
    return Suggestion(move, scene.stage, "" if str(did) == str(could) else did, could, diagram)


def _plans(game: Game, view: Any, seat: int, actions: Sequence[Model]) -> list[Plan[Any]]:
    """One card for them all if there is such a card, and otherwise one for each."""
    with suppress(IllegalAction):
        whole = game.plan(view, seat, game.gesture_for(view, actions))
        if len(actions) == 1 or list(map(type, whole.actions)) == list(map(type, actions)):
            return [whole]
    if len(actions) == 1:
        return []
    after = game.view(
        play(game, view, seat, actions[:1], SeededDice(0)).position, seat
    )  # only the last may roll
    return _plans(game, view, seat, actions[:1]) + _plans(game, after, seat, actions[1:])


def _in_words(plan: Plan[Any]) -> Text:
    """A card with no figure on it asks a question, such as whether to end the turn."""
    return labels(plan.title, plan.kicker) if plan.portrait or plan.confirm == CONFIRM else plan.confirm


def _is_about(cue: Cue, pieces: tuple[str, ...]) -> bool:
    """One step can hold a whole herd's moves."""
    if isinstance(cue, Travel | Shout | Leave):
        return cue.piece in pieces
    return isinstance(cue, Missile)
