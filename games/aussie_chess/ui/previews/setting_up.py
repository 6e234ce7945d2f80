"""Arranging the animals. The draft lives in the gesture, so nothing is stored until it is locked in."""

from collections.abc import Sequence

from games.aussie_chess.rules.actions import Action, Arrange
from games.aussie_chess.rules.animals import NUMBERS, SPECIES, Kind
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.setting_up import army, arrangement, shuffled
from games.aussie_chess.ui.figures import figure
from games.kit.dice import SeededDice
from games.kit.hexes import CELLS, cell_at
from games.kit.offers import Gesture
from games.kit.plans import Button, Hotspot, Mark, Note, Plan
from games.kit.refusal import require
from games.kit.scene import Sprite
from games.kit.text import msg

# A draft is written as the animals' numbers, totem by totem.
_KINDS = {str(number): kind for kind, number in NUMBERS.items()}
_FIRST_DRAFT = "52783614"
_LIFTED = 1.25


def setup_card(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    totems, order = view.outback.totems[seat], _draft(gesture)
    arrange = arrangement(view, seat, order)
    board = Board(view.but(pieces=army(seat, arrange)))
    held = cell_at(gesture.point) if gesture.point else gesture.cell
    require(held in totems or not gesture.aimed, "AC-4", msg("Tap two of your animals to swap them."))
    marks: list[Mark] = [figure(board, board.on[totem]) for totem in totems if totem != held]
    marks += [_hotspot(totems, order, totem, held) for totem in totems]
    if held:
        shown = figure(board, board.on[held])
        return Plan(
            shown.name,
            kicker=shown.status,
            rows=[Note(shown.about)],
            prompt=msg("Pick the animal to swap it with."),
            marks=[
                Sprite("ac-held", CELLS[held], 1),
                *marks,
                shown._replace(radius=shown.radius * _LIFTED, height=shown.height * _LIFTED),
            ],
        )
    return Plan(
        msg("Arrange your animals"),
        [arrange],
        rows=[
            Note(msg("Tap two animals to swap them. They stay secret until both sides lock in.")),
            Button(msg("Shuffle"), Gesture(verb="arrange"), seeded=True),
        ],
        prompt=msg("Swap or shuffle, then lock in."),
        confirm=msg("Lock in"),
        marks=marks,
    )


def gesture_to_arrange(view: Position, arrange: Arrange) -> Gesture:
    totems = next((side for side in view.outback.totems if set(side) == set(arrange.animals.values())), ())
    on = {arrange.animals.get(kind): kind for kind in SPECIES}
    return _holding([on[totem] for totem in totems if totem in on])


def _draft(gesture: Gesture) -> list[Kind]:
    written = gesture.choices.get("order", "")
    if sorted(written) == sorted(_KINDS):
        return [_KINDS[number] for number in written]
    # The seed is the player's own secret. One made from the position would be known to the other side.
    if seed := gesture.choices.get("seed"):
        return shuffled(SeededDice(seed))
    return [_KINDS[number] for number in _FIRST_DRAFT]


def _holding(order: Sequence[Kind], cell: str | None = None) -> Gesture:
    written = "".join(str(NUMBERS[kind]) for kind in order)
    return Gesture(verb="arrange", cell=cell, choices={"order": written})


def _hotspot(totems: Sequence[str], order: Sequence[Kind], totem: str, held: str | None) -> Hotspot:
    """None of these repeats the gesture in hand, so a double tap cannot lock in by accident."""
    here, swapped = totems.index(totem), list(order)
    name = NAMES[order[here]].the
    if held is None:
        label = msg("Pick up {animal} on {cell}", animal=name, cell=totem)
        return Hotspot(CELLS[totem], 0.47, label, _holding(order, totem), "bare")
    there = totems.index(held)
    swapped[here], swapped[there] = order[there], order[here]
    if totem == held:
        label = msg("Put {animal} back", animal=name)
    else:
        label = msg("Swap with {animal} on {cell}", animal=name, cell=totem)
    return Hotspot(CELLS[totem], 0.47, label, _holding(swapped), "bare")
