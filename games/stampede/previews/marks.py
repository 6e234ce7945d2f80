"""Marks and words that several previews share."""

from collections.abc import Sequence

from games.kit.events import XY
from games.kit.geometry.discs import kept_on
from games.kit.geometry.points import UNIT, Spot, ahead, circle, in_units, measured
from games.kit.plans import Mark, Tag
from games.kit.words import listed
from games.stampede.actions import Action, March
from games.stampede.errands import Errands
from games.stampede.names import group_name
from games.stampede.position import FIELD, Group, Position
from games.stampede.scene import animal_piece


def around(centre: Spot, radius: float) -> list[XY]:
    return kept_on(FIELD, circle(centre, radius))


def swept(start: Spot, heading: float, length: float, width: float) -> list[XY]:
    """All that is within `width` of a straight line."""
    ends = ((ahead(start, heading, length), heading), (start, heading + 180))
    return kept_on(
        FIELD,
        [in_units(ahead(end, facing + turn, width)) for end, facing in ends for turn in range(-90, 91, 10)],
    )


def label(view: Position, group: Group, text: str, strong: bool = False) -> Tag:
    """Clear of a figure, or of the whole flock."""
    above = view.profile(group[0]).radius / UNIT + (1.2 if len(group) > 1 else 0.3)
    return Tag(in_units(view.middle(group)), text, above, strong)


def frightened(view: Position, groups: Sequence[Group]) -> tuple[list[Mark], str]:
    """Each as it would look in its fright, and a warning that names them."""
    marks: list[Mark] = [
        animal_piece(view.with_figure(animal, bolts_in=1), animal) for group in groups for animal in group
    ]
    return marks, f"Frightens {listed([group_name(group) for group in groups])}." if groups else ""


def walking_up(errands: Errands, actions: Sequence[Action]) -> tuple[Position, list[Mark], str]:
    """The field after the march that an errand may start with, and that march's marks and words."""
    first = actions[0] if actions else None
    if not isinstance(first, March):
        return errands.view, [], ""
    length = measured(errands.mover.route(first.to).length)
    return (
        errands.standing_at(first.to),
        errands.mover.marks(first.piece, first.to),
        f"marches {length} cm first",
    )
