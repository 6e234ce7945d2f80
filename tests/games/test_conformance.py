import pytest

from games.kit.testing import wording
from games.kit.testing.suite import checks_of
from games.kit.text import msg, sentences
from games.registry import GAMES


@pytest.mark.parametrize(
    "check",
    [
        pytest.param(check, id=f"{name}: {check.name}", marks=[pytest.mark.slow] if check.variant else [])
        for name, game in GAMES.items()
        for check in checks_of(game)
    ],
)
def test_every_game_passes_the_suite(check):
    check.run()


def test_words_outside_a_message_are_noticed():
    text = sentences(
        msg("{who} hopped to {square} with {piece}.", who="Ada", square="e4", piece="a rabbit"), "Oops"
    )
    assert list(wording.untranslated(text)) == ["rabbit", "Oops"]


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("1 points", True),
        ("Ada lost 1 men.", True),
        ("It takes 1 more turns.", True),
        ("1 point, 11 points and 2.1 inches", False),
        ("A 1 loses the pot, and 1 is too few to get 1 across.", False),
    ],
)
def test_a_plural_after_one_is_noticed(text, wrong):
    assert bool(wording.plurals_of_one(text)) == wrong
