"""A player's aim, drawn on the spectators' board."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from app.live.aims import Aim
from app.matches.match import Match
from app.web.render.table.previews import drawn_marks
from app.web.render.table_cards import view_of_seat
from app.web.render.text import as_words
from games.kit.odds import percent
from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Plan
from games.kit.play import odds
from games.kit.refusal import IllegalAction
from games.kit.text import Text, labels, msg


def draw_aim(match: Match, aim: Aim) -> dict[str, Any]:
    plan, gesture = match.worded(_plan(match, aim)), aim.gesture or Gesture()
    # Of the marks that the player can tap, only the chosen one is part of the aim.
    marks = [mark for mark in plan.marks if not isinstance(mark, Hotspot) or mark.is_chosen(gesture)]
    return {
        "type": "aim",
        "seq": aim.seq,
        "text": as_words(_in_words(match, aim.seat, plan)) if plan.actions else "",
        "parts": drawn_marks(view_of_seat(match, None), replace(plan, marks=marks), gesture),
    }


def _plan(match: Match, aim: Aim) -> Plan[Any]:
    """An empty one, unless an action is lined up."""
    view, gesture = view_of_seat(match, aim.seat), aim.gesture
    if gesture and view.camera:
        with suppress(IllegalAction):
            point = view.camera.on_board(gesture.point) if gesture.point else None
            plan = match.game.plan(view.position, aim.seat, gesture.but(point=point))
            if plan.actions:
                return plan
    return Plan("")


def _in_words(match: Match, seat: int, plan: Plan[Any]) -> Text:
    chance: Text = ""
    if plan.aim:
        found = odds(match.game, match.view(seat), seat, plan.actions) if plan.shows_odds else None
        good = found.good if found and len(found.rows) > 1 else plan.chance
        chance = "" if good is None else msg("{chance} {aim}", chance=percent(good), aim=plan.aim)
    return msg("{who} is lining up: {what}", who=match.names[seat], what=labels(plan.title, chance))
