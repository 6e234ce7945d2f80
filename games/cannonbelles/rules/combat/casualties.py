"""Leaving the field, by defeat or as a prisoner, and what that sets loose: CB-19, CB-20, CB-23, CB-27."""

from collections.abc import Collection, Mapping

from games.cannonbelles.rules.events import PrisonersFreed
from games.cannonbelles.rules.position import FIELD, KINDS, Position
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import rounded
from games.kit.refusal import applying
from games.kit.ruleset import Step


def take_off(position: Position, defeated: Mapping[str, int], prisoners: Mapping[str, str]) -> Step[Position]:
    """`defeated` gives the army that did it to each figure, and `prisoners` each one's escort."""
    before = position
    for piece, victor in defeated.items():
        figure = before.pieces[piece]
        position = position.counting_defeated(figure.seat, figure.kind, 1)
        scorers = [victor] if victor != figure.seat else [seat for seat in before.playing if seat != victor]
        for seat in scorers:
            position = position.scoring(seat, KINDS[figure.kind].value)
    taken = {
        piece: before.pieces[piece].but(at=None, freed=False, held_by=escort)
        for piece, escort in prisoners.items()
    }
    position = position.without(defeated).with_figures(taken)
    return drop_all(before, position, {*defeated, *prisoners})


def drop_all(before: Position, position: Position, gone: Collection[str]) -> Step[Position]:
    """The food that they carried goes home, and their prisoners are freed where they stood."""
    for token, food in before.food.items():
        if food.carried_by in gone:
            position = position.with_food(token, carried_by=None)
    loose = sorted(piece for piece, figure in position.pieces.items() if figure.held_by in gone)
    if not loose:
        return Step(position)
    crowd = position.crowd()
    for piece in loose:
        figure, stood = position.pieces[piece], before.base(piece).at
        radius = KINDS[figure.kind].radius
        spot = crowd.nearest_clear(Disc(stood, radius), 2 * FIELD.side) or rounded(stood)
        crowd.add(Disc(spot, radius))
        position = position.with_figure(piece, at=spot, held_by=None, freed=figure.is_soldier)
    figures = position.census(loose)
    also = applying({"CB-22": "monarch" in figures, "ALL-1": position.resigned != before.resigned})
    return Step(position, (PrisonersFreed(rule="CB-20", also=also, figures=figures),))
