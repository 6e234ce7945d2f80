"""The quick answers to what a soldier can get to, held to the rules."""

import math
import random

import pytest

from games.kit.geometry.points import ahead, bearing, rounded
from games.kit.refusal import allowed
from games.stampede.rules import muskets
from games.stampede.ui.orders import Orders
from tests.games.stampede.farm import animal, field, hay, soldier


def scattered(seed):
    """Each thing somewhere in its own square, so that none overlaps another."""
    luck = random.Random(seed)
    squares = luck.sample([(x, y) for x in range(25, 70, 10) for y in range(25, 70, 10)], 9)
    own, enemy, ox, *stacks = [(x + luck.randint(-1, 1), y + luck.randint(-1, 1)) for x, y in squares]
    pieces = {"a1": soldier(0, *own), "b1": soldier(1, *enemy), "ox1": animal("ox", *ox)}
    return field(pieces, haystacks=[hay(*at, 3) for at in stacks])


def chance_from(position, spot):
    there = position.with_figure("a1", at=spot)
    is_clear = allowed(muskets.check_shot, there, "a1", "b1")
    return muskets.chance(there, there.base("a1"), "b1").at_range if is_clear else 0


@pytest.mark.parametrize("seed", range(25))
def test_closing_in_finds_the_best_chance_at_the_edge_of_any_range_that_he_can_march_to(seed):
    position = scattered(seed)
    orders, mark = Orders(position, "a1"), position.base("b1")
    facing, actions = bearing(mark.at, orders.base.at), orders.close_in("b1")
    assert orders.can_close_in("b1") == bool(actions)
    found = chance_from(position, actions[0].to if actions else orders.base.at)
    for reach, _ in muskets.bands(position):
        for turn in range(0, 360, 6):
            spot = rounded(ahead(mark.at, facing + turn, mark.radius + orders.base.radius + reach - 20))
            if math.dist(spot, orders.base.at) <= orders.allowance and allowed(orders.mover.route, spot):
                assert chance_from(position, spot) <= found
