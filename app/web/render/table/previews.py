"""What the page shows in answer to a gesture."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from app.languages import READER
from app.live.questions import Pacing, PreviewQuestion, Question
from app.matches.match import Match
from app.web.render.table.cards import card_of
from app.web.render.table.confirming import confirming, step_without_dice
from app.web.render.table.frames import PageFrame
from app.web.render.table.table_view import TableView
from app.web.render.templating import macro, passing_fragment
from app.web.render.text import as_words
from games.kit.odds import Odds
from games.kit.offers import Gesture
from games.kit.plans import CloseUp, Holding, Note, Plan, Sling
from games.kit.play import odds, write_actions
from games.kit.refusal import IllegalAction
from games.kit.scene import Piece
from games.kit.text import Text, msg


def preview(match: Match, seat: int | None, gesture: Gesture, *, past: bool = False) -> dict[str, Any]:
    """The gesture's point is in the drawing's coordinates, as is the one in the answer."""
    return _preview(match, TableView(match, seat, past=past), gesture)


async def reply(frame: PageFrame, question: Question, pacing: Pacing) -> dict[str, Any]:
    """The frame's view has its scene and its offers worked out already."""
    view = frame.view
    if isinstance(question, PreviewQuestion):
        return await pacing.run(partial(_preview, view.match, view, question.gesture))
    if frame.picks is None:
        previews = {}
        for piece, answer in picks(view):
            previews[piece] = answer
            await asyncio.sleep(0)  # a scattered army must not hold up other tables
        frame.picks = previews
    return {"seq": view.match.seq, "previews": frame.picks}


def picks(view: TableView) -> Iterator[tuple[str, dict[str, Any]]]:
    """The preview of picking each piece that can act. One stands for its like that are picked with it."""
    covered: set[str] = set()
    for piece in view.ready:
        if piece not in covered:
            answer, art = _preview(view.match, view, Gesture(pieces=(piece,))), view.pieces[piece].art
            alike = [other for other in answer.get("holds", ()) if view.pieces[other].art == art]
            covered.update(alike)
            yield piece, answer | {"stands_for": alike}


def _preview(match: Match, view: TableView, gesture: Gesture) -> dict[str, Any]:
    seat = view.seat
    if view.camera is None:
        return _refusal(msg("Play has not started."))
    if piece := _piece_only_looked_at(view, gesture):
        card: Plan[Any] = Plan(piece.name, rows=[Note(piece.about)], kicker=piece.status, portrait=piece.id)
        return _answer(match, view, gesture, card)
    if view.outcome:
        return _refusal(msg("The game is over."))
    if view.paused:
        return _refusal(msg("The game is paused."))
    if seat is None or view.prompt is None:
        return _refusal(msg("It is not your turn."))
    point = view.camera.on_board(gesture.point) if gesture.point else None
    try:
        plan = match.worded(match.game.plan(view.position, seat, gesture.but(point=point)))
        # Most points of a drag mean the same as the last: the same cell, or the end of the figure's reach.
        meaning = READER.get(), gesture.but(point=bool(point)), plan
        if view.last_preview is None or view.last_preview[0] != meaning:
            view.last_preview = meaning, _answer(match, view, gesture, plan)
        return view.last_preview[1]
    except IllegalAction as refusal:
        return _refusal(match.worded(refusal.message), refusal.rules)


def drawn_gesture(match: Match, seat: int, gesture: Gesture) -> dict[str, Any]:
    """A gesture in the game's coordinates, as the page would have made it."""
    camera = TableView(match, seat).camera
    if camera and gesture.point:
        gesture = gesture.but(point=camera.place(gesture.point))
    return gesture.model_dump(exclude_defaults=True)


def _refusal(message: Text, rules: Sequence[str] = ()) -> dict[str, Any]:
    return {"refusal": as_words(message), "rules": rules}


def _piece_only_looked_at(view: TableView, gesture: Gesture) -> Piece | None:
    """A tap on a piece that the viewer cannot play asks what it is."""
    if not gesture.pieces or gesture.verb or gesture.aimed:
        return None
    tapped = gesture.pieces[0]
    return None if tapped in view.ready else view.pieces.get(tapped)


def _answer(match: Match, view: TableView, gesture: Gesture, plan: Plan[Any]) -> dict[str, Any]:
    assert view.camera, "there is a board to make gestures on"
    chances, confirmed = None, "always"
    if plan.actions and view.seat is not None:
        step = step_without_dice(match, view.seat, plan)
        chances = None if step else _odds_to_show(match, view, plan)
        confirmed = confirming(match, view.seat, gesture, plan, step)
    card = card_of(view, plan, gesture, chances)
    return {
        "action": write_actions(plan.actions) if plan.actions else None,
        # The key of the position that was planned on, so that a preview cannot be confirmed in another.
        "turn_key": None if view.seat is None else match.turn_key(view.seat),
        "confirming": confirmed,
        "prompt": as_words(plan.prompt),
        "holds": [piece for mark in plan.all(Holding) for piece in mark.pieces],
        "sling": next((mark.reach for mark in plan.all(Sling)), 0),
        "close_up": [view.camera.place(place) for mark in plan.all(CloseUp) for place in mark.places],
        "parts": {
            **drawn_marks(view, plan, gesture),
            "decision": str(passing_fragment("table/cards/decision.html", "decision", card)),
        },
    }


def drawn_marks(view: TableView, plan: Plan[Any], gesture: Gesture) -> dict[str, str]:
    return {
        "zones": str(macro("table/board/zones.html", "zones")(view, plan)),
        "marks": str(macro("table/board/marks.html", "marks")(view, plan, gesture)),
    }


def _odds_to_show(match: Match, view: TableView, plan: Plan[Any]) -> Odds | None:
    if not plan.shows_odds or view.seat is None:
        return None
    chances = odds(match.game, view.position, view.seat, plan.actions)
    return match.worded(chances) if len(chances.rows) > 1 else None
