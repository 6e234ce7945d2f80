"""Swiss pairing, over whole tournaments with drop-outs and latecomers."""

import random
from collections import Counter
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from app.competitions.pairings import Fixture
from app.competitions.swiss import rounds_needed, swiss_round

BYE = None


def can_avoid_repeats(entrants, met):
    """By trying every pairing. `met` holds pairs, and a bye is a meeting with BYE."""

    @cache
    def can_pair(left):
        first = next(iter(left), ...)
        return first is ... or any(
            can_pair(left - {first, other})
            for other in left - {first}
            if frozenset((first, other)) not in met
        )

    return can_pair(frozenset([*entrants, BYE] if len(entrants) % 2 else entrants))


def rounds_of(entrants, rounds, churn, seed):
    """Gives who was to be paired, the meetings before, and the draw, for each round."""
    chance, points = random.Random(seed), dict.fromkeys(range(entrants), 0)
    played, byes, arrived = [], [], entrants
    for number in range(1, rounds + 1):
        drawn = swiss_round(number, points, played, byes)
        met = {frozenset(one.members) for one in played} | {frozenset((one, BYE)) for one in byes}
        yield dict(points), met, drawn
        played += drawn.fixtures
        for fixture in drawn.fixtures:
            first = chance.choice((0, 1, 2, 2, 0))
            points[fixture.members[0]] += first
            points[fixture.members[1]] += 2 - first
        if drawn.bye is not None:
            byes.append(drawn.bye)
            points[drawn.bye] += 2
        for one in list(points):
            if chance.random() < churn and len(points) > 2:
                del points[one]
        while chance.random() < 2 * churn and len(points) < 64:
            points[arrived], arrived = 0, arrived + 1


@settings(max_examples=60)
@given(st.integers(7, 64), st.sampled_from([0, 0.05, 0.3]), st.integers(0, 10**6))
def test_everyone_still_in_is_paired_once_and_meets_nobody_twice_while_that_can_be_avoided(
    entrants, churn, seed
):
    for points, met, drawn in rounds_of(entrants, rounds_needed(entrants) + 1, churn, seed):
        meetings = [one.members for one in drawn.fixtures] + ([] if drawn.bye is None else [(drawn.bye, BYE)])
        assert Counter(one for pair in meetings for one in pair if one is not BYE) == Counter(points.keys())
        assert (drawn.bye is None) == (len(points) % 2 == 0)
        if any(frozenset(pair) in met for pair in meetings):
            assert not can_avoid_repeats(points, met)


@settings(max_examples=40)
@given(st.integers(7, 64), st.integers(0, 10**6))
def test_nobody_has_one_side_three_times_more_than_the_other(entrants, seed):
    leaning = Counter()
    for _, _, drawn in rounds_of(entrants, rounds_needed(entrants), 0, seed):
        leaning.update(one.members[0] for one in drawn.fixtures)
        leaning.subtract(one.members[1] for one in drawn.fixtures)
        assert max(map(abs, leaning.values())) <= 2


def test_winners_meet_winners_and_the_bye_goes_to_the_lowest_who_has_had_none():
    played = [Fixture(round=1, members=pair) for pair in ((0, 1), (2, 3), (4, 5))]
    drawn = swiss_round(2, {0: 2, 1: 0, 2: 0, 3: 2, 4: 1, 5: 1, 6: 2}, played, byes=[6])
    assert drawn.bye in (1, 2)
    assert any(set(one.members) <= {0, 3, 6} for one in drawn.fixtures)


def test_a_latecomer_gets_a_game_and_not_the_bye():
    played = [Fixture(round=1, members=pair) for pair in ((0, 1), (2, 3))]
    assert swiss_round(2, {0: 2, 1: 0, 2: 2, 3: 0, 9: 0}, played, byes=[]).bye in (1, 3)


def test_the_rounds_are_enough_to_leave_one_entrant_unbeaten():
    assert [rounds_needed(entrants) for entrants in (7, 8, 9, 32, 33, 64)] == [3, 3, 4, 5, 6, 6]
