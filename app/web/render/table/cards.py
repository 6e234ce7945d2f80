"""All that a decision card shows. As one value, a card that comes up again is not drawn again."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from app.web.render.table.table_view import TableView
from games.kit.odds import Odds
from games.kit.offers import Gesture
from games.kit.plans import Button, Caution, Choice, Fact, Meter, Note, Plan, Stepper
from games.kit.scene import Piece
from games.kit.text import Text


class Card(NamedTuple):
    title: Text
    kicker: Text
    aim: Text
    confirm: Text  # empty if there is nothing to play
    piece: Piece | None
    odds: Odds | None
    chance: Fraction | None
    facts: tuple[Fact, ...]
    cautions: tuple[Caution, ...]
    notes: tuple[Note, ...]
    meters: tuple[Meter, ...]
    steppers: tuple[Stepper, ...]
    choices: tuple[Choice, ...]
    buttons: tuple[Button, ...]
    looked_at: bool  # it is of a piece that cannot be played
    in_hand: bool  # the turn's own buttons stay beneath it, since it asks nothing yet or cannot be put down
    way_back: str  # "", "start-again" or "cancel"
    aimed: bool
    in_lesson: bool
    can_undo: bool
    allows_hints: bool


def card_of(view: TableView, plan: Plan[Any], gesture: Gesture, odds: Odds | None) -> Card:
    start, piece = view.start, view.pieces.get(plan.portrait)
    at_start, is_draft = gesture == start, bool(start and start.verb)
    only_chosen = start and is_draft and gesture.but(choices=start.choices) == start
    looked_at = bool(gesture.pieces) and gesture.pieces[0] not in view.ready
    return Card(
        title=plan.title,
        kicker=plan.kicker,
        aim=plan.aim,
        confirm=plan.confirm if plan.actions else "",
        piece=piece and Piece("", "", piece.art, (0, 0), 0, piece.seat, "", "", piece.pips, piece.pips_label),
        odds=odds,
        chance=(odds.good if odds else plan.chance) if plan.aim else None,
        facts=tuple(plan.all(Fact)),
        cautions=tuple(row for row in plan.all(Caution) if row.text),
        notes=tuple(row for row in plan.all(Note) if row.text),
        meters=tuple(plan.all(Meter)),
        steppers=tuple(plan.all(Stepper)),
        choices=tuple(replace(row, among=tuple(row.among)) for row in plan.all(Choice)),
        buttons=tuple(plan.all(Button)),
        looked_at=looked_at,
        in_hand=looked_at or (not is_draft and (at_start or not plan.actions)),
        way_back="" if at_start else "start-again" if only_chosen else "cancel",
        aimed=gesture.aimed,
        in_lesson=view.lesson is not None,
        can_undo=is_draft and view.can_undo,
        allows_hints=view.allows_hints,
    )
