"""Each house rule changes the play, the odds and the words."""

from fractions import Fraction

import pytest

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.events import Roll
from games.kit.model import Malformed
from games.kit.offers import Gesture
from games.kit.plans import Note
from games.kit.play import begin, odds, play, read_actions
from games.kit.refusal import IllegalAction
from tests.games.slaughtership.test_rules import GAME, action, hedge, meadow

HEDGE = {"hedges": [hedge("e3")]}


def under(position, **rules):
    return begin(GAME, 2, {"rules": rules}, position, SeededDice(0)).position


def played(view, words, *dice):
    return play(GAME, view, view.turn, read_actions(GAME, action(words)), ScriptedDice(dice))


def odds_of(view, words):
    return odds(GAME, view, view.turn, read_actions(GAME, action(words)))


def told(step):
    """From the event as it is stored."""
    line = GAME.narrate(GAME.events.validate_json(step.events[0].model_dump_json()), "AB")
    return str(line.text), next(cue for cue in line.cues if isinstance(cue, Roll))


def card(view, **gesture):
    return GAME.plan(view, view.turn, Gesture(**gesture))


def notes(plan):
    return " ".join(str(note.text) for note in plan.all(Note))


@pytest.mark.parametrize("actions", [1, 2, 4])
def test_actions_a_turn(actions):
    view = under(meadow("B1:a1 B2:b1 B3:c1 B4:d1 B5:e1 s1:h8"), actions=actions)
    assert str(GAME.prompts(view)[0].count[0]) == f"Action 1 of {actions}"
    assert f"still have {actions} action" in notes(card(view, verb="end"))
    for number, file in enumerate("abcd"[:actions], start=1):
        assert view.turn == 0
        view = played(view, f"move B{number} {file}2").position
    assert view.turn == 1


@pytest.mark.parametrize("sides", ["host-big", "host-small", "roll-off"])
def test_set_up_gives_each_side_its_own_luck(sides):
    options = {"sides": sides, "rules": {"big_luck": 11, "small_luck": 2}}
    view = begin(GAME, 2, options, None, SeededDice(0)).position
    pips = {(piece.id[0], piece.pips) for piece in GAME.scene(view, None).pieces}
    assert pips == {("B", (11, 11)), ("s", (2, 2))}


def test_luck_that_is_left_out_is_full_and_luck_that_is_given_stays():
    pieces = {"B1": {"seat": 1, "at": "a1"}, "B2": {"seat": 1, "at": "h1", "luck": 7}}
    view = under(
        {"big": 1, "turn": 1, "pieces": pieces | {"s1": {"seat": 0, "at": "a3"}}}, big_luck=9, small_luck=2
    )
    assert [rabbit.luck for rabbit in view.pieces.values()] == [9, 7, 2]
    assert (
        notes(card(view, pieces=("B1",), target="s1")) == "Butterpine has 2 luck. A 4 or more scares him off."
    )
    assert odds_of(view, "shoot B1 s1").rows[-1][1] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("position", "rules", "field"),
    [
        (meadow("B1:a1:8 s1:h8"), {}, "pieces.B1.luck"),
        (meadow("B1:a1 s1:h8"), {"small_luck": 6}, "pieces.s1.luck"),
        (meadow("B1:a1 B2:b1 B3:c1 s1:h8", acted=["B1", "B2"]), {"actions": 1}, "acted"),
    ],
)
def test_a_chosen_position_keeps_within_them(position, rules, field):
    with pytest.raises(Malformed, match=f"position.{field}"):
        under(position, **rules)


def test_musket_range():
    view = under(meadow("B1:a1 s1:a4 s2:c1"), musket_range=2)
    with pytest.raises(IllegalAction, match=r"Butterpine is 3 away\. A musket reaches 2\."):
        card(view, pieces=("B1",), target="s1")
    assert odds_of(view, "shoot B1 s2").good == Fraction(2, 3)


def test_backfire():
    view = under(meadow("B1:a1 s1:a3 s2:c1:2", turn=1), backfire=3)
    step = played(view, "shoot s1 B1", 1, 1)
    assert step.position.pieces["s1"].luck == 4 and "Butterpine lost 3 luck." in told(step)[0]
    assert str(odds_of(view, "shoot s1 B1").rows[0][0].label) == "Backfire: Butterpine loses 3 luck"
    step = played(view, "shoot s2 B1", 1, 1)
    assert "s2" not in step.position.pieces
    assert "with only 2 luck left" in str(GAME.highlight(step.position, step.events, "AB").text)


def test_tree_save():
    view = under(meadow("B1:e2 s1:e5", trees=["e5", "d3"]), tree_save=6)
    step = played(view, "shoot B1 s1", 6, 5)
    assert [one.position.pieces["s1"].luck for one in (step, played(view, "shoot B1 s1", 6, 6))] == [4, 7]
    _, roll = told(step)
    assert roll.chance.share == odds_of(view, "shoot B1 s1").good == Fraction(5, 12)
    assert str(roll.needs[-1].text) == "saves on 6 or more"
    assert "stops 17% of the hits" in notes(card(view, pieces=("B1",), target="s1"))
    assert "stops 17% of the shots" in notes(card(view, pieces=("B1",), cell="e3"))


def test_hedge_trip():
    view = under(meadow("B1:e3 s1:h8", **HEDGE), hedge_trip=3)
    step = played(view, "move B1 e4", 3)
    assert step.position.pieces["B1"].down and not played(view, "move B1 e4", 4).position.pieces["B1"].down
    line, roll = told(step)
    assert "rolled a 3, tripped" in line and str(roll.needs[0].text) == "needs 4 or more"
    assert roll.chance.share == odds_of(view, "move B1 e4").good == Fraction(1, 2)
    assert "rolled a 3" in str(GAME.highlight(step.position, step.events, "AB").text)


@pytest.mark.parametrize(("cover", "words"), [(0, "and may trip big rabbits."), (3, "adds 3 to")])
def test_hedge_cover(cover, words):
    view = under(meadow("B1:e3 s1:e5", **HEDGE), hedge_cover=cover)
    assert played(view, "shoot B1 s1", 6).position.pieces["s1"].luck == 3 + cover
    assert odds_of(view, "shoot B1 s1").good == Fraction(4 - cover, 6)
    assert str(card(view, pieces=("B1",), target="s1").kicker).endswith(f"distance {2 + cover}")
    setting_up = begin(
        GAME, 2, {"setup": "full", "rules": {"hedge_cover": cover}}, None, SeededDice(0)
    ).position
    assert words in notes(card(setting_up, verb="hedge"))


def test_the_strong_computer_fears_only_the_shots_that_they_allow():
    def worth(**rules):
        return GAME.styles["strong"].evaluate(
            under(meadow("B1:e2 s1:e5", round=10, trees=["d1"]), **rules), 0
        )

    assert worth(tree_save=6) < worth() < worth(musket_range=2)


def test_standard_rules_add_nothing_to_what_is_stored():
    view = under(meadow("B1:e3 B2:e1 s1:e5", **HEDGE))
    assert view.model_dump(exclude_defaults=True)["pieces"]["B1"] == {"seat": 0, "at": "e3"}
    for words in ("move B1 e4", "shoot B1 s1"):
        assert not {"hedge_trip", "tree_save"} & set(played(view, words, 2).events[0].as_json())
