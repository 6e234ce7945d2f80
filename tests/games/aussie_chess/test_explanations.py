"""Lines, refusals and cards say what decided them. The rule that explains each best is written first."""

import pytest

from games.kit.book.rulebook import lessons
from games.kit.hexes import CELLS
from games.kit.offers import Gesture
from games.kit.plans import Fact, Hotspot
from games.kit.refusal import IllegalAction
from tests.games.aussie_chess.positions import GAME, actions, after, facts, position, scrums, warning


def tap(view, piece, cell):
    return GAME.plan(view, view.turn, Gesture(pieces=(piece,), point=CELLS[cell]))


@pytest.mark.parametrize(
    ("animals", "script", "words", "rules"),
    [
        ("S3:e3 N8:a5", "S3-e4", "stepped to e4", "AC-6"),
        ("S3:e3 N8:a5", "S3-e4 S3-e5", "stepped to e5", "AC-7 AC-6"),
        ("S3:e7 N8:a5", "S3-e8", "into the trap", "AC-11 AC-6"),
        ("S3:e6 N8:a5", "S3-e7 S3-e8", "into the trap", "AC-11 AC-6 AC-7"),
        ("S3:e8 N8:a5", "S3-e9", "into the den", "AC-19 AC-6"),
        ("S1:e7 N8:a5", "S1-e8 S1-e9", "into the den", "AC-19 AC-6 AC-7"),
        ("S7:d3 N8:a5", "S7-d6", "leapt", "AC-8"),
        ("S3:e3 N2:e4 N8:a5", "S3-e4", "captured", "AC-9"),
        ("S3:e3 N2:e4 N8:d4", "S3-e4", "3 against 3", "AC-9 AC-10"),
        ("S1:e3 N8:e2 N7:a5", "S1-e2", "1 against 0", "AC-11 AC-9"),
        ("S3:e3 N2:e4", "S3-e4", "captured", "AC-9 AC-19"),
        ("S3:e3 S4:e6 N7:e5 N8:a5", "S3-e4", "besieged", "AC-12"),
        ("S3:e3 S5:e6 N7:e5 N8:f5", "S3-e4", "3 + 5 against 8", "AC-12 AC-10"),
        ("S2:e3 N8:e5", "S2-e4 S2xN8", "pushed to e6", "AC-13"),
        ("S2:e5 N8:e7", "S2-e6 S2xN8", "pushed to e8", "AC-13 AC-14"),
        ("S2:a3 N8:a5", "S2-a4 S2xN8", "held its ground", "AC-14 AC-13"),
        ("S2:e3 N8:e5! N7:a5", "S2-e4 S2xN8", "left the board", "AC-15 AC-13"),
        ("S2:e3 N8:e5!", "S2-e4 S2xN8", "left the board", "AC-15 AC-13 AC-19"),
        ("S2:d3 S8:e3 N7:e5", "S2-e4", "for free", "AC-16 AC-13"),
        ("S2:d3 S8:e3 N7:e5! N1:a5", "S2-e4", "left the board", "AC-16 AC-13 AC-15"),
        ("S8:e3 N2:e5 N3:e6", "S8-e4", "as it came near", "AC-17 AC-13"),
        ("S2:d3 S8:e3 N7:e5 N1:e6", "S2-e4", "as it came near", "AC-17 AC-13 AC-14 AC-18"),
        ("S8:a1 N8:i5!", "S8-a2", "no longer hurt", "AC-15"),
    ],
)
def test_a_line_cites_every_rule_that_decided_it(animals, script, words, rules):
    *earlier, last = script.split()
    events = GAME.apply(after(position(animals), " ".join(earlier)), 0, actions(last)[0], None).events
    (line,) = [event for event in events if words in str(GAME.narrate(event, ["Ada", "Ben"]).text)]
    assert (line.rule, set(line.rules)) == (rules.split()[0], set(rules.split()))


@pytest.mark.parametrize(
    ("animals", "script", "rules"),
    [
        ("S3:e4 N8:e5", "S3-e5", ("AC-9",)),
        ("S5:e4 N5:e5 N2:f5", "S5-e5", ("AC-10", "AC-9")),
        ("S8:e8 N1:e7", "S8-e7", ("AC-11", "AC-9")),
        ("S6:e3 N8:a5", "S6-e5", ("AC-8", "AC-6")),
        ("S8:e3 N8:e5", "S8-e4 S8-d4", ("AC-7", "AC-3")),
    ],
)
def test_a_refusal_cites_every_rule_that_decided_it(animals, script, rules):
    with pytest.raises(IllegalAction) as refused:
        after(position(animals), script)
    assert refused.value.rules == rules


@pytest.mark.parametrize(
    ("animals", "script", "cell", "rule"),
    [
        ("S3:e3 N8:a5", "", "e6", "AC-6"),
        ("S3:e3 N8:a5", "", "e1", "AC-6"),
        ("S8:e3 N8:a5", "", "e5", "AC-7"),  # land does not suit a crocodile
        ("S3:c3 N8:a5", "", "c5", "AC-7"),  # nor the river a dingo
        ("S7:e3 N8:a5", "", "e5", "AC-7"),  # nor anything a cassowary
        ("S3:e3 S2:e4 N8:a5", "", "e5", "AC-6"),
        ("S3:e3 N2:e4 N8:a5", "", "e5", "AC-9"),
        ("S3:e3 N2:d4 N3:c4 N8:a5", "", "e5", "AC-17"),
        ("S7:c3 N1:c4", "", "c5", "AC-8"),
        ("S1:a1 S2:a2 S3:b1 N8:b2", "", "b2", "AC-9"),
        ("S5:a1 S2:a2 S3:b1 N5:b2 N1:c2", "", "b2", "AC-10"),
        ("S8:d1 S3:d2 S4:e2 N1:c1", "", "c1", "AC-11"),
        ("S3:e3 S2:a1 N8:a5", "S3-e4", "a1", "AC-5"),
        ("S3:e3 N8:a5", "S3-e4", "e3", "AC-7"),
    ],
)
def test_a_tap_is_refused_by_the_rule_that_bars_it(animals, script, cell, rule):
    with pytest.raises(IllegalAction) as refused:
        tap(after(position(animals), script), animals[:2], cell)
    assert refused.value.rule == rule


@pytest.mark.parametrize(
    ("animals", "cell", "why", "rule"),
    [
        ("S3:e4 N8:e5", "e5", "A level 3 cannot capture a level 8", "AC-9"),
        ("S5:e4 N5:e5 N2:f5", "e5", "strength to 6", "AC-10"),
        ("S8:e8 N1:e7", "e7", "in a trap", "AC-11"),
        ("S7:d3 N8:d4", "d4", "A level 7 cannot capture a level 8", "AC-9"),
    ],
)
def test_a_kick_offered_in_place_of_a_capture_first_says_why(animals, cell, why, rule):
    plan = tap(position(animals), animals[:2], cell)
    first = plan.all(Fact)[0]
    assert (str(plan.confirm), str(first.label), first.rule) == ("Kick", "No capture", rule)
    assert why in str(first.value)


def test_a_capture_that_is_allowed_is_never_called_barred():
    view = position("S8:e4 N3:e5 N1:a5")
    kick = GAME.plan(view, 0, Gesture(pieces=("S8",), via="d4", target="N3"))
    assert str(kick.confirm) == "Kick" and "No capture" not in facts(kick)


def test_no_two_marks_share_a_gesture_so_only_a_second_tap_on_the_same_one_confirms():
    for view in scrums(10):
        for offer in GAME.offers(view, view.turn):
            held = GAME.plan(view, view.turn, offer.gesture)
            first = next(mark for mark in held.marks if isinstance(mark, Hotspot))
            for plan in (held, GAME.plan(view, view.turn, first.gesture)):
                gestures = [str(mark.gesture) for mark in plan.marks if isinstance(mark, Hotspot)]
                assert len(set(gestures)) == len(gestures) and not plan.at_once


@pytest.mark.parametrize("aim", [{"target": "N8"}, {"cell": "e5"}, {"point": CELLS["e5"]}])
def test_a_card_opened_by_a_button_cannot_be_confirmed_on_the_board(aim):
    half_played = after(position("S3:e3 N8:a5"), "S3-e4")
    arranging = GAME.setup(2, GAME.options.validate_python({"setup": "full"}), None).position
    for view, verb in ((half_played, "end"), (arranging, "arrange")):
        assert GAME.plan(view, 0, Gesture(verb=verb)).actions
        with pytest.raises(IllegalAction):
            GAME.plan(view, 0, Gesture(verb=verb, **aim))


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (position("S3:a1 N3:i5", turn=1, quiet=99), "50 turns"),
        (position("S3:a1 N3:i5", turn=1, time="called"), "draw"),
        (position("S8:a1 N3:i5", turn=1, time="called"), "loses the game"),
    ],
)
def test_ending_a_half_played_turn_warns_as_the_whole_turn_does(start, words):
    assert words in warning(tap(start, "N3", "i4"))
    assert words in warning(GAME.plan(after(start, "N3-i4"), 1, Gesture(verb="end")))


def test_a_finished_game_promises_no_draw():
    assert "a draw in 5 turns" in str(GAME.scene(position("S3:e8 N8:a5", quiet=95), 0).stage)
    assert str(GAME.scene(after(position("S3:e8 N8:a5", quiet=95), "S3-e9"), 0).stage) == "Round 1"


def test_the_capture_lesson_quotes_the_numbers_on_the_board():
    lesson = next(one for one in lessons(GAME) if one.title == "Capture")
    view = position("S5:e5 N3:e6 N8:d5")
    assert all(lesson.position["pieces"][piece]["at"] == one.at for piece, one in view.pieces.items())
    assert "5 against 4" in facts(tap(view, "S5", "e6"))["Capture"]
    assert lesson.lesson.done.startswith("5 beats 4.")
