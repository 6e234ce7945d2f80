"""Marks and words that several previews share."""

from collections.abc import Sequence

from games.kit.events import XY
from games.kit.geometry.discs import kept_on
from games.kit.geometry.points import UNIT, Spot, ahead, circle, in_units, measured
from games.kit.plans import Mark, Tag
from games.kit.text import Text, listed, msg
from games.stampede.rules.actions import Action, March
from games.stampede.rules.names import group_name
from games.stampede.rules.position import FIELD, Group, Position
from games.stampede.ui.orders import Orders
from games.stampede.ui.scene import animal_piece


def around(centre: Spot, radius: float) -> list[XY]:
    return kept_on(FIELD, circle(centre, radius))


def swept(start: Spot, heading: float, length: float, width: float) -> list[XY]:
    """All that is within `width` of a straight line."""
    ends = ((ahead(start, heading, length), heading), (start, heading + 180))
    return kept_on(
        FIELD,
        [in_units(ahead(end, facing + turn, width)) for end, facing in ends for turn in range(-90, 91, 10)],
    )


def label(view: Position, group: Group, text: Text, strong: bool = False) -> Tag:
    """Clear of a figure, or of the whole flock."""
    above = view.profile(group[0]).radius / UNIT + (1.2 if len(group) > 1 else 0.3)
    return Tag(in_units(view.middle(group)), text, above, strong)


def frightened(view: Position, groups: Sequence[Group]) -> tuple[list[Mark], Text]:
    """Each as it would look in its fright, and a warning that names them."""
    marks: list[Mark] = [
        animal_piece(view.with_figure(animal, bolts_in=1), animal) for group in groups for animal in group
    ]
    if not groups:
        return marks, ""
    return marks, msg("Frightens {animals}.", animals=listed(group_name(group) for group in groups))


def walking_up(orders: Orders, actions: Sequence[Action]) -> tuple[Position, list[Mark], Text]:
    """The field after the march that an order may start with, and that march's marks and words."""
    first = actions[0] if actions else None
    if not isinstance(first, March):
        return orders.view, [], ""
    length = measured(orders.mover.route(first.to).length, "cm")
    return (
        orders.standing_at(first.to),
        orders.mover.marks(first.piece, first.to),
        msg("marches {length} first", length=length),
    )
