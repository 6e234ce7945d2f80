import hashlib
import hmac
from collections import Counter

import pytest

from games.kit.dice import FairDice, ScriptedDice, SeededDice, commitment
from games.kit.model import Malformed


def test_fair_dice_follow_the_published_scheme():
    def by_the_book(count, sides):
        return int(hmac.new(b"abc", f"7:my-id:{count}".encode(), hashlib.sha256).hexdigest(), 16) % sides + 1

    dice = FairDice("abc", 7, "my-id")
    assert [dice.roll(6), dice.roll(360), dice.roll(100)] == [
        by_the_book(0, 6),
        by_the_book(1, 360),
        by_the_book(2, 100),
    ]


def test_the_commitment_is_the_sha256_of_the_secret_as_text():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_secret_step_and_id_each_change_the_rolls():
    throws = [("a", 1, "x"), ("b", 1, "x"), ("a", 2, "x"), ("a", 1, "y"), ("a", 1, None)]
    assert len({FairDice(*throw).handful(20) for throw in throws}) == len(throws)


def test_a_die_that_does_not_divide_the_digests_is_still_fair():
    # With three quarters of 2**256 sides, a plain remainder would land in the lowest third half the time.
    sides, dice = 3 * 2**254, FairDice("secret", 1, "id")
    assert 0.30 < sum(dice.roll(sides) <= sides // 3 for _ in range(3000)) / 3000 < 0.37


def test_first_rolls_are_even_across_actions():
    counts = Counter(FairDice("secret", seq, "id").roll() for seq in range(12_000))
    chi_squared = sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 7))
    assert chi_squared < 20.5  # the 0.1% point for five degrees of freedom


def test_a_tied_roll_off_is_rolled_again():
    assert ScriptedDice([3, 3, 2, 5]).roll_off((0, 1)) == (1, [2, 5])


def test_a_shuffle_picks_from_what_is_left_and_the_last_needs_no_roll():
    dice = ScriptedDice([3, 1])
    assert dice.shuffled("abc") == ["c", "a", "b"]
    assert dice.rolled == [(3, 3), (2, 1)]


def test_scripted_dice_refuse_a_face_that_the_die_lacks():
    with pytest.raises(Malformed, match="a d6 has no face 7"):
        ScriptedDice([7]).roll()


def test_a_seed_repeats():
    assert SeededDice(4).handful(30) == SeededDice(4).handful(30) != SeededDice(5).handful(30)
