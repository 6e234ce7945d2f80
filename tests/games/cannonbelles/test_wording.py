"""What the players are told."""

import pytest

from games.kit.dice import ScriptedDice
from games.kit.offers import Gesture
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
END = {"type": "end"}


def opened(position, seats=2):
    return begin(GAME, seats, {}, position, ScriptedDice([])).position


def step(position, action, *faces):
    return play(GAME, position, position.turn, read_actions(GAME, action), ScriptedDice(faces))


def first_line(played):
    return str(GAME.narrate(played.events[0], ["Ann", "Bob"]).text)


def ending(position):
    return str(GAME.explain(position, GAME.outcome(position), ["Ann", "Bob", "Cy", "Dot"]))


def walk(to):
    return step(opened(field(a01=[30, 10], a02=[32, 10])), {"type": "move", "to": {"a01": to}})


@pytest.mark.parametrize(
    ("to", "message"),
    [
        ([32, 10], "There is no room for a foot soldier there."),
        ([30, 23], "That is 13 in away, and a foot soldier can go 12 in."),
        ([30, 0], "A foot soldier must stay on the board."),
    ],
)
def test_a_figure_has_a_capital_only_at_the_start_of_a_refusal(to, message):
    with pytest.raises(IllegalAction) as refused:
        walk(to)
    assert str(refused.value.message) == message


@pytest.mark.parametrize(
    ("to", "sentence"),
    [
        ([30, 10], "Ann had a foot soldier stay put."),
        ([30, 11], "Ann marched a foot soldier 1 in."),
        ([30, 11.5], "Ann marched a foot soldier 1.5 in."),
    ],
)
def test_a_march_tells_one_figure_and_its_length(to, sentence):
    assert first_line(walk(to)) == sentence


def test_one_prisoner_is_not_told_as_several():
    home = step(opened(field(a01=[30, 3], b01="a01")), END)
    assert first_line(home) == "Ann brought a foot soldier home captive, for 3 points."


@pytest.mark.parametrize(
    ("standing", "fell"),
    [
        ({}, "nobody"),
        ({"a05": [36, 31]}, "a foot soldier of their own"),
        ({"a05": [36, 31], "bK1": [36, 33]}, "a rider, and a foot soldier of their own"),
    ],
)
def test_a_shot_knocks_over_nobody_only_if_nobody_falls(standing, fell):
    shot = step(
        opened(field(**GUN, **standing)), {"type": "fire", "piece": "aC1", "at": [36, 30]}, 3, 4, 3, 4
    )
    assert first_line(shot) == f"Ann fired (dead on) and knocked over {fell}."


def test_a_surrender_with_nobody_fallen_is_not_told_as_no_loss():
    fought = step(opened(field(aK1=[30, 30], **rank("b", 2, 30, 32))), END, 1)
    assert (
        first_line(step(fought.position, {"type": "losses"}))
        == "2 infantry surrendered to Ann, and nobody fell."
    )


def test_level_armies_share_the_best_score():
    last = opened(field({"round": 1, "rounds": 1, "turn": 2}, c99=[20, 40]), seats=3)
    assert ending(step(last, END).position) == "The last round is over. The best score, 0, was shared."


@pytest.mark.parametrize(
    ("scores", "told"), [([1, 2], "2 to 1"), ([1, 3, 2], "3 to 2 to 1"), ([4, 1, 3, 1], "4 to 3 to 1 to 1")]
)
def test_the_score_is_given_best_first(scores, told):
    last = opened(field({"rounds": 2, "turn": len(scores) - 1, "scores": scores}), seats=len(scores))
    assert ending(step(last, END).position) == f"The last round is over. The score was {told}."


def test_the_score_does_not_pass_over_a_resigned_army_in_silence():
    last = opened(field({"rounds": 2, "turn": 1, "scores": [1, 0, 9], "resigned": [2]}), seats=3)
    over = step(last, END).position
    assert GAME.outcome(over).winners == (0,)
    assert ending(over).endswith("Among the armies that did not resign, the score was 1 to 0.")


@pytest.mark.parametrize(
    ("dice", "error"),
    [((4, 5, 1, 3), "4° right, 12% short"), ((2, 4, 3, 4), "2° left"), ((3, 4, 6, 6), "20% long")],
)
def test_a_shot_says_how_far_it_strayed(dice, error):
    shot = step(opened(field(**GUN)), {"type": "fire", "piece": "aC1", "at": [36, 30]}, *dice)
    assert first_line(shot) == f"Ann fired ({error}) and knocked over nobody."


def test_a_full_queen_is_hauled_by_name():
    position = opened(field(aM={"at": [36, 10], "eaten": 5}, **rank("a", 4, 33, 7)))
    assert str(GAME.plan(position, 0, Gesture(pieces=("aM",))).prompt) == "Tap where to haul the queen."


def test_a_cannons_offers_name_the_fields_of_their_actions():
    offers = GAME.offers(opened(field(**GUN)), 0)
    assert {offer.verb: offer.blank.name for offer in offers if offer.piece == "aC1"} == {
        "fire": "at",
        "haul": "to",
    }


def test_what_a_score_is_made_of_breaks_no_tie():
    standing = GAME.standing(opened(field(**GUN, bM=[36, 60])))
    assert [row.id for row in standing.rows] == ["total"]
    assert {"defeated", "prisoners", "objectives"} <= {part.id for part in standing.parts}
