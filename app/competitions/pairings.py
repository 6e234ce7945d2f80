"""Who plays whom."""

from collections.abc import Sequence

from games.kit.model import Model


class Fixture(Model):
    round: int
    members: tuple[int, int]
    table: str | None = None
    walkover: int | None = None  # the seat that won, once a Swiss has moved on without this game


def round_robin(entrants: Sequence[int]) -> tuple[Fixture, ...]:
    """The circle method. Whoever faces the empty place has a bye."""
    circle: list[int | None] = [None, *entrants] if len(entrants) % 2 else [*entrants]
    fixtures = []
    for number in range(1, len(circle)):
        for place in range(len(circle) // 2):
            one, other = circle[place], circle[-1 - place]
            if one is not None and other is not None:
                swapped = (number if place == 0 else place) % 2
                fixtures.append(Fixture(round=number, members=(other, one) if swapped else (one, other)))
        circle.insert(1, circle.pop())
    return tuple(fixtures)
