import pytest

from games.aussie_chess.rules.house_rules import Rules
from games.aussie_chess.ui.biographies import BIOGRAPHIES
from games.kit.book.rulebook import rulebook
from games.kit.dice import SeededDice
from games.kit.offers import Gesture
from games.kit.play import begin
from games.kit.refusal import IllegalAction, allowed
from tests.games.aussie_chess.positions import GAME, KINDS, after, facts, warning, written

THERE_AND_BACK = "S8-a2 N8-i4 S8-a1 N8-i5"


def under(animals, **rules):
    return begin(GAME, 2, {"rules": rules}, written(animals), SeededDice(0)).position


def reason(view):
    return str(GAME.explain(view, GAME.outcome(view), ("Ada", "Ben")))


@pytest.mark.parametrize("number", range(1, 9))
def test_a_level_decides_captures_and_the_standing(number):
    animals, rule = f"S{number}:e4 N{7 if number == 8 else 8}:e5", f"{KINDS[number - 1]}_level"
    assert not allowed(after, under(animals, **{rule: 2}), f"S{number}-e5")
    strong = under(animals, **{rule: 9})
    assert GAME.outcome(after(strong, f"S{number}-e5")).winners == (0,)
    assert GAME.standing(strong).rows[1].values[0] == 9
    assert GAME.evaluate(strong, 0) > GAME.evaluate(under(animals, **{rule: 2}), 0)


def test_friends_add_their_bonus():
    animals = "S4:e4 N3:e5 N1:e6"
    assert allowed(after, under(animals), "S4-e5")
    with pytest.raises(IllegalAction, match="strength to 5"):
        after(under(animals, friend_bonus=2), "S4-e5")
    assert allowed(after, under("S3:e4 N3:e5 N1:e6", friend_bonus=0), "S3-e5")
    card = GAME.plan(under("S8:a1 S1:a3 N1:i5", friend_bonus=2), 0, Gesture(pieces=("S8",), cell="a2"))
    assert facts(card)["Strength there"] == "8 + 2 from 1 friend = 10"


def test_a_jump_clears_only_so_much_river():
    assert allowed(after, under("S6:a4 N1:i5"), "S6-e4")
    with pytest.raises(IllegalAction, match="at most 2 cells"):
        after(under("S6:a4 N1:i5", longest_jump=2), "S6-e4")


def test_repeats_draw_sooner_or_later():
    assert reason(after(under("S8:a1 N8:i5", repeats=2), THERE_AND_BACK)).endswith("the second time.")
    twice = after(under("S8:a1 N8:i5", repeats=4), f"{THERE_AND_BACK} {THERE_AND_BACK}")
    assert "A fourth time is a draw" in warning(GAME.plan(twice, 0, Gesture(pieces=("S8",), cell="a2")))
    assert GAME.outcome(after(twice, THERE_AND_BACK)).cause == "repetition"


def test_quiet_turns_draw_sooner():
    start = under("S8:a1 N8:i5", quiet_turns=5, repeats=5)
    drawn = after(start, f"{THERE_AND_BACK} {THERE_AND_BACK} S8-a2 N8-i4")
    assert reason(drawn) == "Each side had 5 turns in a row with no animal removed."


def test_they_hold_during_a_secret_set_up():
    start = begin(GAME, 2, {"setup": "full", "rules": {"dingo_level": 9}}, None, SeededDice(0)).position
    assert GAME.view(start, None).rules == Rules(dingo_level=9)


def test_the_rulebook_has_each_biography():
    text = " ".join(rulebook(GAME).split())
    assert all(str(BIOGRAPHIES[kind]) in text for kind in KINDS)
