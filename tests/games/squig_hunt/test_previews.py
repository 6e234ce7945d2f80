"""What a player is told, before committing and at the end."""

import pytest

from games.kit.dice import SeededDice
from games.kit.offers import Gesture
from games.kit.plans import Caution, Note, Tag
from games.kit.play import begin, odds
from games.kit.refusal import IllegalAction
from tests.games.squig_hunt.test_rules import GAME, cavern, planned, said

RIVAL = {"b1": [25, 0]}
LAST_ROUND = {"round": 12}


def opened(chosen, seats=2):
    return begin(GAME, seats, {}, chosen, SeededDice(0)).position


def with_a1_done(chosen):
    chosen["pieces"]["a1"] |= {"moved": True, "acted": True}
    return chosen


@pytest.mark.parametrize(
    ("figures", "target"),
    [({}, "q01"), ({}, "b1"), ({"b2": None}, "b2"), ({"q02": "a1", "q03": [0, -15]}, "q03")],
    ids=["a far squig", "a far rival", "a rival in his tunnel", "with full hands"],
)
def test_a_tap_that_can_bring_no_try_says_on_the_card_and_the_board_that_it_is_only_a_run(figures, target):
    shown = planned(cavern(a1=[0, -20], q01=[0, 10], **RIVAL, **figures), pieces=("a1",), target=target)
    assert [action.type for action in shown.actions] == ["move"]
    assert (str(shown.title), str(shown.confirm)) == ("Snik can only run", "Just run")
    assert said(shown, Tag) == "Only a run"


@pytest.mark.parametrize(("rest", "warning"), [({}, ""), (LAST_ROUND, "This is your last turn of the hunt.")])
def test_a_turn_ends_at_once_only_when_there_is_nothing_to_warn_of(rest, warning):
    shown = planned(with_a1_done(cavern(rest, a1=[0, -20], q01=[0, 0], **RIVAL)), verb="end")
    assert (said(shown, Caution), shown.at_once) == (warning, not warning)


@pytest.mark.parametrize(
    ("rest", "figures", "warning"),
    [
        ({}, {"a1": [0, -10], "q02": [9, 9]}, ""),
        (
            {},
            {"a1": [0, -10], "q02": [2.5, -18]},
            "Snik will be touching a squig, which may bite next round.",
        ),
        (LAST_ROUND, {"a1": [0, -10], "q02": [2.5, -18]}, ""),
        ({}, {"a1": [0, -25]}, "Banking the last squig ends the hunt."),
    ],
)
def test_head_home_gives_the_same_warning_as_the_run_that_it_stands_for(rest, figures, warning):
    chosen = cavern(rest, q01="a1", **RIVAL, **figures)
    home, run = planned(chosen, verb="home"), planned(chosen, pieces=("a1",), cell="tunnel")
    assert (said(home, Caution), said(run, Caution), home.at_once) == (warning, warning, not warning)


@pytest.mark.parametrize("verb", ["end", "home"])
@pytest.mark.parametrize("aim", [{"target": "b1"}, {"point": (0, 0)}])
def test_a_tap_on_the_board_neither_ends_the_turn_nor_heads_home(verb, aim):
    with pytest.raises(IllegalAction):
        planned(cavern(a1=[0, -20], q01="a1", q02=[0, 0], **RIVAL), verb=verb, **aim)


def test_a_tap_on_a_squig_does_not_move_a_goblin_who_is_being_placed():
    view = begin(GAME, 2, {"setup": "full"}, None, SeededDice(0)).position
    assert not GAME.plan(view, 0, Gesture(pieces=("a1",), target="q01")).actions


def test_a_net_at_the_mouth_says_that_it_banks_and_that_the_last_squig_ends_the_hunt():
    chosen = cavern(a1=[0, -31], q01=[0, -28.5], **RIVAL)
    shown = planned(chosen, pieces=("a1",), target="q01")
    assert "the hunt ends" in said(shown, Caution)
    assert str(odds(GAME, opened(chosen), 0, shown.actions).rows[-1][0].note) == "it is banked at once"


@pytest.mark.parametrize(
    ("banked", "resigned", "winners", "why"),
    [
        ([1, 0, 0], [], (0,), "Most squigs banked: 1."),
        ([1, 0, 3], [2], (0,), "Most squigs banked by a player who stayed to the end: 1."),
        (
            [1, 1, 0],
            [],
            (1,),
            "The winner is level with a rival on squigs (1), but has more goblins left: 2.",
        ),
    ],
)
def test_the_reason_is_true_beside_every_tribes_figures(banked, resigned, winners, why):
    third = {} if resigned else {f"c{number}": [4 * number, 20] for number in (1, 2, 3)}
    rest = {"finished": True, "banked": banked, "resigned": resigned}
    position = opened(cavern(rest, a1=[0, -20], b1=[25, 0], b2=[20, 0], q01=[0, 0], **third), seats=3)
    outcome, scene = GAME.outcome(position), GAME.scene(position, None)
    assert (outcome.winners, outcome.cause) == (winners, "last-round")
    assert str(GAME.explain(position, outcome, "ABC")) == f"The last round is over. {why}"
    assert GAME.standing(position).leaders == winners
    assert ("cannot win" in str(GAME.standing(position).rows[0].label)) == bool(resigned)
    assert [str(scene.sides[seat].tally_label) for seat in (0, 2)] == ["squig banked", "squigs banked"]


def test_a_carrier_who_taps_a_squig_is_shown_the_rule_that_denies_him_a_try():
    shown = planned(cavern(a1=[0, -20], q01="a1", q02=[0, -15], **RIVAL), pieces=("a1",), target="q02")
    why = shown.all(Note)[0]
    assert (str(why.text), why.rule) == ("His hands are full.", "SH-12")


@pytest.mark.parametrize(
    ("figures", "cause", "why"),
    [
        ({"a1": [0, -20], **RIVAL}, "no-squigs", "Every squig has been caught."),
        ({"q01": [0, 0]}, "no-goblins", "There are no goblins left."),
    ],
)
def test_a_hunt_that_ends_early_says_what_ran_out(figures, cause, why):
    position = opened(cavern({"banked": [2, 1]}, **figures))
    outcome = GAME.outcome(position)
    assert outcome.cause == cause
    assert str(GAME.explain(position, outcome, "AB")) == f"{why} Most squigs banked: 2."
