from fractions import Fraction

import pytest

from games.kit.odds import Result, branches, percent, weigh
from games.kit.text import msg


def test_a_handful_takes_one_branch_for_each_total():
    found = branches(lambda dice: sum(dice.handful(2)))
    assert found.exact
    assert sorted(found.endings) == [(total, Fraction(6 - abs(total - 7), 36)) for total in range(2, 13)]


def test_a_roll_that_depends_on_another_is_weighed_only_where_it_happens():
    wound, none = Result("wound", msg("A wound")), Result("none", msg("No wound"))
    odds = weigh(lambda dice: wound if dice.roll() >= 4 and dice.roll() >= 4 else none)
    assert [(row.id, chance) for row, chance in odds.rows] == [
        ("none", Fraction(3, 4)),
        ("wound", Fraction(1, 4)),
    ]


def test_rows_are_merged_by_id_and_ordered_by_rank_whatever_their_labels():
    def run(dice):
        face = dice.roll()
        if face > 4:
            return Result("high", msg("Alike"), faces=(face,), rank=1)
        return Result("low", msg("Alike"), faces=(face,))

    assert [(row.id, row.faces, chance) for row, chance in weigh(run).rows] == [
        ("low", (1, 2, 3, 4), Fraction(2, 3)),
        ("high", (5, 6), Fraction(1, 3)),
    ]


@pytest.mark.parametrize(
    "run", [lambda dice: dice.roll(360) * dice.roll(360), lambda dice: dice.roll_off((0, 1))[0]]
)
def test_too_many_branches_are_sampled_and_labelled_so(run):
    found = branches(run)
    assert not found.exact
    assert sum(chance for _, chance in found.endings) == 1
    assert found == branches(run)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0%"), ("1/1000", "1%"), ("1/8", "13%"), ("2/3", "67%"), ("999/1000", "99%"), ("1", "100%")],
)
def test_a_percentage_never_rounds_to_a_false_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown
