"""What the page shows in answer to a gesture."""

from typing import Any

from app.matches.match import Match
from app.web.render.table_view import TableView
from app.web.render.templating import render
from games.kit.dice import SeededDice
from games.kit.offers import Gesture
from games.kit.plans import Plan
from games.kit.play import odds, play, write_actions
from games.kit.refusal import IllegalAction


def preview(match: Match, seat: int | None, gesture: Gesture, *, past: bool = False) -> dict[str, Any]:
    """The gesture's point is in the drawing's coordinates, as is the one in the answer."""
    view = TableView(match, seat, past=past)
    if view.camera is None:
        return {"refusal": "Play has not started."}
    held = (
        view.pieces.get(gesture.pieces[0])
        if gesture.pieces and not gesture.verb and not gesture.aimed
        else None
    )
    if held and not any(offer.piece == held.id for offer in view.openings):
        return _shown(
            match, view, gesture, Plan(held.name, kicker=held.status, detail=held.about, portrait=held.id)
        )
    if seat is None or view.prompt is None:
        return {
            "refusal": "The game is over."
            if view.outcome
            else "The game is paused."
            if view.paused
            else "It is not your turn."
        }
    try:
        point = gesture.point and view.camera.on_board(gesture.point)
        return _shown(match, view, gesture, match.game.plan(view.position, seat, gesture.but(point=point)))
    except IllegalAction as refusal:
        return {"refusal": refusal.message, "rule": refusal.rule}


def drawn_gesture(match: Match, seat: int, gesture: Gesture) -> dict[str, Any]:
    """A gesture in the game's coordinates, as the page would have made it."""
    camera = TableView(match, seat).camera
    return gesture.but(point=gesture.point and camera and camera.place(gesture.point)).model_dump(
        exclude_defaults=True
    )


def _plays_at_once(match: Match, view: TableView, gesture: Gesture, plan: Plan[Any]) -> bool:
    """Whatever a game's plan says, only a labelled button may roll dice or end the turn unconfirmed."""
    if not plan.at_once or not plan.actions or view.seat is None:
        return False
    from_button = gesture == Gesture(verb=gesture.verb)
    if from_button:
        return True
    dice = SeededDice(0)
    step = play(match.game, view.position, view.seat, plan.actions, dice)
    same_players = match.game.prompts(step.position).keys() == match.game.prompts(view.position).keys()
    same_turn = same_players and not any(event.kind == "turn" for event in step.events)
    return same_turn and not dice.rolled


def _shown(match: Match, view: TableView, gesture: Gesture, plan: Plan[Any]) -> dict[str, Any]:
    seat = view.seat
    chances = (
        odds(match.game, view.position, seat, plan.actions)
        if plan.actions and not plan.own_odds and seat is not None
        else None
    )
    context = {
        "view": view,
        "plan": plan,
        "gesture": gesture,
        "odds": chances if chances and len(chances.rows) > 1 else None,
    }
    return {
        "action": write_actions(plan.actions) if plan.actions else None,
        # The key of the position that was planned on, so that a preview cannot be confirmed in another.
        "turn_key": None if seat is None else match.turn_key(seat),
        "at_once": _plays_at_once(match, view, gesture, plan),
        "prompt": plan.prompt,
        "holds": plan.holds,
        "sling": plan.sling,
        "close_up": [view.camera.place(point) for point in plan.close_up] if view.camera else [],
        "parts": {part: render(f"table/{part}.html", **context) for part in ("zones", "marks", "decision")},
    }
