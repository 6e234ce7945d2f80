import heapq
import math
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from games.kit.geometry.detours import shortest_path
from games.kit.geometry.discs import (
    SLACK,
    Crowd,
    Disc,
    Obstacle,
    RoundBoard,
    SquareBoard,
    gap,
    overlap,
    touch,
)
from games.kit.geometry.paths import Path
from games.kit.geometry.points import Point, ahead, from_units, in_units
from games.kit.moving import Mover
from games.kit.refusal import IllegalAction

RADIUS = 125
BOARD = RoundBoard(3500)
points = st.builds(Point, st.integers(-1500, 1500), st.integers(-1500, 1500))
rocks = st.lists(st.builds(Disc, points, st.integers(50, 600)), max_size=6)
figures = st.lists(st.builds(Disc, points, st.just(RADIUS)), max_size=25)


def clearance(spots, disc):
    """The least gap between a base that slides along the spots and a disc, by brute force."""
    return min(gap(Disc(spot, RADIUS), disc) for spot in sampled(spots))


def sampled(spots, every=10):
    for start, end in pairwise(spots):
        steps = int(math.dist(start, end) / every) + 1
        for step in range(steps + 1):
            yield tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))


def clear_spot(near, discs):
    spot = Crowd(BOARD, discs).nearest_clear(Disc(near, RADIUS), 3000)
    assume(spot)
    return spot


def by_polygons(start, end, obstacles, corners=20):
    """A second opinion: the shortest way round polygons that enclose the obstacles. A little too long."""
    rims = [(at, radius + RADIUS) for at, radius in obstacles]
    nodes = [end] + [
        ahead(at, 360 * n / corners, size / math.cos(math.pi / corners) + 1)
        for at, size in rims
        for n in range(corners)
    ]

    def is_open(a, b):
        for at, size in rims:
            along = (b[0] - a[0], b[1] - a[1])
            share = ((at[0] - a[0]) * along[0] + (at[1] - a[1]) * along[1]) / (math.dist(a, b) ** 2 or 1)
            share = max(0, min(1, share))
            if math.dist(at, (a[0] + along[0] * share, a[1] + along[1] * share)) < size:
                return False
        return True

    frontier, seen = [(0, start)], set()
    while frontier:
        length, here = heapq.heappop(frontier)
        if here == end:
            return length
        if here not in seen:
            seen.add(here)
            for there in nodes:
                if there not in seen and is_open(here, there):
                    heapq.heappush(frontier, (length + math.dist(here, there), tuple(there)))
    return math.inf


def test_the_way_round_one_rock_is_two_tangents_and_an_arc():
    path = shortest_path((0, -1000), (0, 1000), RADIUS, [Disc((0, 0), 375)])
    assert path.length == pytest.approx(2 * math.sqrt(1000**2 - 500**2) + 500 * math.pi / 3)


def test_a_gap_narrower_than_the_base_is_no_way_through():
    def length(apart):
        return shortest_path(
            (0, -1000), (0, 1000), RADIUS, [Disc((x * apart, 0), 300) for x in (-1, 1)]
        ).length

    assert length(425) == 2000
    assert length(420) > 2600


def test_a_ring_of_rocks_walls_a_figure_in():
    ring = [Disc(ahead((0, 0), heading, 800), 350) for heading in range(0, 360, 45)]
    assert shortest_path((0, 0), (0, 2000), RADIUS, ring) is None


@settings(max_examples=60)
@given(points, points, rocks)
def test_a_path_never_tunnels_and_no_other_is_shorter(start, end, obstacles):
    start, end = clear_spot(start, obstacles), clear_spot(end, obstacles)
    path, second_opinion = shortest_path(start, end, RADIUS, obstacles), by_polygons(start, end, obstacles)
    if path is None:
        assert second_opinion == math.inf
        return
    assert (path.spots[0], path.end) == (start, end)
    assert all(clearance(path.spots, rock) > -SLACK - 1 for rock in obstacles)
    assert Path.through(*path.spots).length == pytest.approx(path.length, rel=1e-3, abs=1e-3)
    assert path.length <= second_opinion + 1e-6


@given(
    points,
    st.tuples(st.floats(-9000, 9000), st.floats(-9000, 9000)),
    rocks,
    figures,
    st.sampled_from([800, 1600]),
)
def test_any_aim_gives_a_legal_move_that_is_still_legal_after_saving(
    start, aim, obstacles, others, allowance
):
    start = clear_spot(start, obstacles + others)
    mover = Mover("He", Disc(start, RADIUS), allowance, "cm", obstacles, Crowd(BOARD, obstacles + others))
    to = mover.towards(aim)
    path = mover.route(to)
    assert path.length <= allowance + SLACK + 1e-6
    assert math.hypot(*to) + RADIUS <= BOARD.radius + SLACK + 1e-6
    assert all(gap(Disc(to, RADIUS), other) >= -SLACK - 1e-6 for other in obstacles + others)
    points_in_json = TypeAdapter(Point)
    assert mover.route(points_in_json.validate_json(points_in_json.dump_json(to))) == path


@given(points, points, rocks, figures)
def test_a_snap_into_contact_touches_and_is_legal(start, target, obstacles, others):
    target = Disc(clear_spot(target, obstacles + others), RADIUS)
    everything = [*obstacles, *others, target]
    mover = Mover(
        "He", Disc(clear_spot(start, everything), RADIUS), 1600, "cm", obstacles, Crowd(BOARD, everything)
    )
    spot = mover.up_to(target)
    if spot:
        assert touch(Disc(spot, RADIUS), target) and mover.route(spot)
    elif not obstacles and not others:
        assert gap(mover.base, target) > 1600


@settings(max_examples=20)
@given(points, rocks)
def test_reach_ends_where_the_shortest_way_to_each_point_of_its_circle_runs_out(start, obstacles):
    start = clear_spot(start, obstacles)
    mover = Mover("He", Disc(start, RADIUS), 800, "cm", obstacles, Crowd(BOARD, obstacles))
    for heading, corner in zip(range(0, 360, 5), mover.reach().outline, strict=True):
        aim = ahead(start, heading, 800)
        if all(gap(Disc(aim, RADIUS), rock) >= 0 for rock in obstacles):
            path = shortest_path(start, aim, RADIUS, obstacles) or Path.through(start, aim)
            assert math.dist(from_units(corner), BOARD.clamp(Disc(path.cut(800).end, RADIUS))) < 1


@given(points, rocks, figures)
def test_a_crowd_names_the_same_disc_however_often_it_is_asked(spot, obstacles, others):
    base, crowd = Disc(spot, RADIUS), Crowd(BOARD, obstacles)
    for other in others:
        crowd.overlapped(base)
        crowd.add(other)
    overlapped = [disc for disc in obstacles + others if overlap(base, disc)]
    answers = {crowd.overlapped(base) for _ in range(20)}
    assert answers == {Crowd(BOARD, obstacles + others).overlapped(base)}
    assert answers <= (set(overlapped) or {None})


def test_a_tap_beyond_reach_goes_as_far_as_allowed_and_the_slack_is_two_hundredths():
    mover = Mover("Snik", Disc((0, 0), RADIUS), 1600, "cm", [], Crowd(BOARD))
    assert mover.towards((0, 9000)) == (0, 1600)
    assert mover.route(Point(0, 1602)).length == 1602
    with pytest.raises(IllegalAction, match=r"That is 16\.03 cm away, and Snik can go 16 cm\."):
        mover.route(Point(0, 1603))


@given(st.lists(points, min_size=2, max_size=4), figures)
def test_a_swept_base_stops_where_it_first_meets_another(spots, others):
    others = {str(n): other for n, other in enumerate(others) if gap(Disc(spots[0], RADIUS), other) > 0}
    path, met = Path.through(*spots).until_contact(RADIUS, others)
    assert all(clearance(path.spots, other) > -1e-3 for other in others.values())
    assert (
        gap(Disc(path.end, RADIUS), others[met]) == pytest.approx(0, abs=1e-3)
        if met
        else path.end == spots[-1]
    )


@given(st.lists(points, min_size=2, max_size=4), rocks, figures)
def test_a_figure_set_back_stops_at_the_last_clear_point(spots, obstacles, others):
    discs = obstacles + others
    whole = Path.through(clear_spot(spots[0], discs), *spots[1:])
    kept = whole.until_last_clear(RADIUS, Crowd(BOARD, discs))
    assert all(gap(Disc(kept.stop, RADIUS), disc) >= -SLACK - 1e-6 for disc in discs)
    for length in range(int(kept.length) + 2, int(whole.length), 15):
        assert any(gap(Disc(whole.cut(length).end, RADIUS), disc) < 1e-3 for disc in discs)


@given(points, rocks, figures)
def test_the_nearest_clear_spot_is_clear_and_nothing_roomy_is_much_nearer(wanted, obstacles, others):
    discs = obstacles + others
    spot = clear_spot(wanted, discs)
    assert all(gap(Disc(spot, RADIUS), disc) >= -SLACK - 1e-6 for disc in discs)
    for away in range(0, int(math.dist(spot, wanted)) - RADIUS // 2, 40):
        for heading in range(0, 360, 20):
            assert min(gap(Disc(ahead(wanted, heading, away), RADIUS), disc) for disc in discs) < RADIUS / 2


@given(st.integers(-(10**7), 10**7), st.integers(-(10**7), 10**7))
def test_hundredths_survive_the_notation(x, y):
    assert from_units(in_units((x, y))) == (x, y)
    rock = Obstacle(at=Point(x, y), radius=abs(x))
    assert Obstacle.model_validate_json(rock.model_dump_json()) == rock


def test_a_square_board_holds_a_base_to_its_edge():
    board = SquareBoard(9000)
    assert board.clamp(Disc((-50, 9500), RADIUS)) == (125, 8875)
    assert [board.holds(Disc((x, 500), RADIUS)) for x in (122, 123, 8877, 8878)] == [False, True, True, False]
