import pytest

from games.kit.words import listed, number_of, opening


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ([], ""),
        (["Dot"], "Dot"),
        (["Dot", "Nell"], "Dot and Nell"),
        (["Dot", "Nell", "Ned"], "Dot, Nell and Ned"),
    ],
)
def test_names_are_listed_with_one_and(names, words):
    assert listed(names) == words


def test_only_one_is_singular():
    assert [number_of(count, "shot") for count in range(3)] == ["0 shots", "1 shot", "2 shots"]


def test_opening_a_sentence_keeps_the_capitals_inside_it():
    assert opening("the flock and Ned") == "The flock and Ned"
