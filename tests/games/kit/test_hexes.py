import math
from collections import Counter

import pytest

from games.kit.hexes import AROUND, CELLS, NEIGHBOURS, cell_at, opposite, outline, ray, steps_between


def test_the_files_grow_from_five_cells_to_nine_and_back():
    assert list(Counter(cell[0] for cell in CELLS).values()) == [5, 6, 7, 8, 9, 8, 7, 6, 5]


def test_ways_run_clockwise_from_north_and_stop_at_the_rim():
    assert AROUND["e5"] == ("e6", "f5", "f4", "e4", "d4", "d5")
    assert AROUND["a1"] == ("a2", "b2", "b1", None, None, None)
    assert ray("c3", 1) == ["d4", "e5", "f5", "g5", "h5", "i5"]


def test_neighbours_are_one_apart_and_the_opposite_way_leads_back():
    for cell, around in AROUND.items():
        for way, beside in enumerate(around):
            if beside:
                assert math.dist(CELLS[cell], CELLS[beside]) == pytest.approx(1, abs=0.001)
                assert AROUND[beside][opposite(way)] == cell


@pytest.mark.parametrize("start", ["a1", "e5", "h3"])
def test_steps_between_cells_are_those_of_the_shortest_walk(start):
    reached = {start}
    for steps in range(9):
        assert reached == {cell for cell in CELLS if steps_between(start, cell) <= steps}
        reached |= {beside for cell in reached for beside in NEIGHBOURS[cell]}


def test_a_point_belongs_to_the_cell_that_is_drawn_round_it():
    for cell in CELLS:
        assert {cell_at(corner) for corner in outline(cell, 0.98)} == {cell}
    assert cell_at((0, -1)) is None
