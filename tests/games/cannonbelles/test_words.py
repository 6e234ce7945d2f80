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
    return GAME.tell(played.events[0], ["Ann", "Bob"]).sentence


def walk(to):
    return step(opened(field(a01=[30, 10], a02=[32, 10])), {"type": "move", "to": {"a01": to}})


@pytest.mark.parametrize(
    ("to", "message"),
    [
        ([32, 10], "There is no room for a foot soldier there."),
        ([30, 23], "That is 13 in away, and a foot soldier can go 12."),
        ([30, 0], "A foot soldier must stay on the board."),
    ],
)
def test_a_figure_has_a_capital_only_at_the_start_of_a_refusal(to, message):
    with pytest.raises(IllegalAction) as refused:
        walk(to)
    assert refused.value.message == message


@pytest.mark.parametrize(
    ("to", "sentence"),
    [
        ([30, 10], "Ann had a foot soldier stay put."),
        ([30, 11], "Ann marched a foot soldier 1 inch."),
        ([30, 11.5], "Ann marched a foot soldier 1.5 inches."),
    ],
)
def test_one_figure_and_one_inch_are_singular(to, sentence):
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
    assert "The best score, 0, was shared." in GAME.outcome(step(last, END).position).reason


def test_a_full_queen_is_hauled_by_name():
    position = opened(field(aM={"at": [36, 10], "eaten": 5}, **rank("a", 4, 33, 7)))
    assert GAME.plan(position, 0, Gesture(pieces=("aM",))).prompt == "Tap where to haul the queen."


def test_a_cannons_offers_name_the_fields_of_their_actions():
    offers = GAME.offers(opened(field(**GUN)), 0)
    assert {offer.verb: offer.blank.name for offer in offers if offer.piece == "aC1"} == {
        "fire": "at",
        "haul": "to",
    }
