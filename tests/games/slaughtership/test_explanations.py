"""Lines, refusals and cards say what decided them. The rule that explains each best is written first."""

import pytest

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.offers import Gesture
from games.kit.plans import Caution, Fact, Note, Tag
from games.kit.play import Resign, begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.squares import SQUARES
from games.kit.testing.random_play import RandomMatch
from tests.games.slaughtership.test_rules import GAME, ROAD, action, hedge, meadow
from tests.games.slaughtership.test_setup import VARIANTS, full

HEDGE = {"hedges": [hedge("e3")]}  # parts e3 and f3 from e4 and f4


def view_of(position):
    return begin(GAME, 2, {}, position, SeededDice(0)).position


def played(position, words, *dice):
    view = view_of(position)
    return play(GAME, view, view.turn, read_actions(GAME, action(words)), ScriptedDice(dice))


def tap(position, piece, square):
    view = view_of(position)
    return GAME.plan(view, view.turn, Gesture(pieces=(piece,), point=SQUARES[square]))


def assert_cites(event, rules):
    assert (event.rule, set(event.rules)) == (rules.split()[0], set(rules.split()))


@pytest.mark.parametrize(
    ("position", "deed", "dice", "words", "rules"),
    [
        (meadow("B1:a1 s1:h8"), "move B1 a2", [], "hopped to", "SD-7"),
        (meadow("B1:a1 s1:h8", brambles=["a2"]), "move B1 a2", [], "hid in", "SD-7 SD-11"),
        (meadow("B1:a1 s1:h8", trees=["a2"]), "move B1 a2", [], "under the tree", "SD-7 SD-14"),
        (meadow("B1:a1 s1:d5", turn=1, carrots="d4"), "move s1 d4", [], "carrots", "SD-7 SD-23"),
        (meadow("B1:e3 s1:h8", **HEDGE), "move B1 e4", [1], "tripped", "SD-8 SD-7"),
        (meadow("B1:a1 s1:d4", turn=1, **HEDGE), "move s1 e3", [], "hopped to", "SD-7 SD-9"),
        (meadow("B1:a2 s1:h8", **ROAD), "move B1 a4", [], "dashed", "SD-22 SD-7"),
        (meadow("B1:a1 s1:a3"), "shoot B1 s1", [5], "lost 3 luck", "SD-12 SD-10"),
        (meadow("B1:e3 s1:f4", **HEDGE), "shoot B1 s1", [2], "distance 2", "SD-12 SD-9 SD-10"),
        (meadow("B1:a1 s1:a3", trees=["a3"]), "shoot B1 s1", [5, 4], "tree stopped", "SD-14 SD-10 SD-12"),
        (meadow("B1:a1 s1:a3", trees=["a3"]), "shoot B1 s1", [5, 3], "no help", "SD-12 SD-10 SD-14"),
        (meadow("B1:a1 s1:a3:1 s2:h8"), "shoot B1 s1", [3], "ran away", "SD-15 SD-10 SD-12"),
        (meadow("B1:a1 s1:a3:1"), "shoot B1 s1", [3], "ran away", "SD-15 SD-10 SD-12 SD-19"),
        (meadow("B1:a1 s1:a3", turn=1), "shoot s1 B1", [1, 4], "1 and then 4", "SD-12 SD-10 SD-13"),
        (meadow("B1:a1 s1:a3", turn=1), "shoot s1 B1", [1, 1], "backfired", "SD-13 SD-10"),
        (meadow("B1:a1 s1:a3:1 s2:h8", turn=1), "shoot s1 B1", [1, 1], "ran away", "SD-15 SD-10 SD-13"),
        (meadow("B1:a1 s1:a2"), "kick B1 s1", [3, 3], "pushed back", "SD-17"),
        (meadow("B1:e2 s1:e3", **HEDGE), "kick B1 s1", [1, 2], "stood firm", "SD-17"),
        (meadow("B1:e2 s1:e3", **HEDGE), "kick B1 s1", [2, 1], "tumbled", "SD-18 SD-17"),
        (meadow("B1:d2 s1:e3", **HEDGE), "kick B1 s1", [2, 1], "tumbled", "SD-18 SD-9 SD-17"),
    ],
)
def test_a_line_cites_every_rule_that_decided_it(position, deed, dice, words, rules):
    line = played(position, deed, *dice).events[0]
    assert words in str(GAME.narrate(line, ["Ada", "Ben"]).text)
    assert_cites(line, rules)


def test_each_thing_placed_cites_its_own_rule():
    events = [
        event for turn in RandomMatch(GAME, 2, {"setup": "full", **VARIANTS}, 0) for event in turn.step.events
    ]
    placed = {event.what: event for event in events if event.kind == "place"}
    expected = dict.fromkeys(("tree", "hedge", "bramble"), "SD-2 SD-1")
    expected |= {"rock": "SD-21 SD-1", "road": "SD-22 SD-1", "carrots": "SD-23", "rabbit": "SD-3"}
    for what, rules in expected.items():
        assert_cites(placed[what], rules)


@pytest.mark.parametrize(
    ("position", "square", "rule"),
    [
        (meadow("B1:a1 B2:c1 s1:h8", acted=["B2"]), "c1", "SD-5"),
        (meadow("B1:a1 B2:a2 s1:h8"), "a2", "SD-7"),
        (meadow("B1:a1 s1:b3"), "b3", "SD-10"),
        (meadow("B1:a1 s1:a3", brambles=["a3"]), "a3", "SD-11"),
        (meadow("B1:a2 s1:a1", brambles=["a1"]), "a1", "SD-16"),
        (meadow("B1:a1 s1:a2", brambles=["a2"], rocks=["a3"]), "a2", "SD-21"),
    ],
)
def test_a_tap_is_refused_by_the_rule_that_bars_it(position, square, rule):
    with pytest.raises(IllegalAction) as refused:
        tap(position, "B1", square)
    assert refused.value.rule == rule
    assert ("SD-11" in refused.value.also) == (rule in ("SD-16", "SD-21"))


def test_a_bunny_stopped_at_a_hedge_s_middle_is_told_the_rule_for_corners_too():
    with pytest.raises(IllegalAction) as refused:
        tap(meadow("B1:a1 s1:e4", turn=1, **HEDGE), "s1", "f3")
    assert refused.value.rules == ("SD-8", "SD-9")


@pytest.mark.parametrize("what", ["tree", "hedge"])
@pytest.mark.parametrize(
    ("seat", "point", "rule"),
    [
        (0, (2.5, 4.5), "SD-2"),
        (1, (2.5, 4.5), "SD-2"),
        (0, (2.5, 0.5), "SD-2"),
        (1, (0.5, 6.5), "SD-2"),
        (1, (2.5, 8.5), "SD-2"),
        (1, (2.5, 2.5), "SD-1"),
    ],
)
def test_the_centre_line_and_the_rim_are_refused_alike_for_both_players(what, seat, point, rule):
    with pytest.raises(IllegalAction) as refused:
        GAME.plan(full(*["bramble a1"][:seat]), seat, Gesture(verb=what, point=point))
    assert refused.value.rule == rule


@pytest.mark.parametrize(
    ("position", "square", "confirm", "label", "rule"),
    [
        (meadow("B1:a2 s1:a1"), "a1", "Fire", "No kick", "SD-16"),
        (meadow("B1:a1 s1:a2 s2:a3"), "a2", "Fire", "No kick", "SD-16"),
        (meadow("B1:a1 s1:a2", rocks=["a3"]), "a2", "Fire", "No kick", "SD-21"),
        (meadow("B1:a1 s1:a2", brambles=["a2"]), "a2", "Kick", "No shot", "SD-11"),
    ],
)
def test_a_neighbour_s_card_says_why_the_other_attack_is_barred(position, square, confirm, label, rule):
    plan = tap(position, "B1", square)
    assert str(plan.confirm) == confirm
    assert [(str(fact.label), fact.rule) for fact in plan.all(Fact)] == [(label, rule)]


@pytest.mark.parametrize(
    ("position", "piece", "square", "words"),
    [
        (meadow("B1:d5 s1:h8"), "B1", "d4", "no longer be across"),
        (meadow("B1:a1 s1:d4", turn=1, carrots="d4"), "s1", "d5", "leave the carrots"),
        (meadow("B1:d3 s1:d4", brambles=["d4"]), "B1", "d4", "back into his own half"),
        (meadow("B1:d6 s1:d5", brambles=["d5"]), "B1", "d5", "into your half"),
        (meadow("B1:d6 s1:d5", brambles=["d5"], carrots="d4"), "B1", "d5", "onto the carrots"),
        (meadow("B1:a1 s1:a3:1", turn=1), "s1", "a1", "runs away and you lose the game"),
        (meadow("B1:a1 s1:d5", turn=1, round=10), "s1", "d4", "you win"),
        (meadow("B1:a1 s1:d5", turn=1, round=10), "s1", "d6", "in a draw"),
        (meadow("B1:a5 s1:d5", turn=1, round=10), "s1", "d6", "you will lose"),
        (meadow("B1:d3 s1:d5", turn=1, round=10), "s1", "d3", "the dice will decide"),
    ],
)
def test_a_card_says_what_is_at_stake(position, piece, square, words):
    plan = tap(position, piece, square)
    assert any(words in str(row.text) for row in (*plan.all(Note), *plan.all(Caution)))


def test_ending_the_turn_warns_only_when_it_ends_the_game():
    def cautions(number):
        plan = GAME.plan(view_of(meadow("B1:a5 s1:d5", turn=1, round=number)), 1, Gesture(verb="end"))
        return [str(caution.text) for caution in plan.all(Caution)]

    assert cautions(9) == [] and cautions(10) == ["This ends the game, and you will lose."]


def test_no_other_attack_s_label_hangs_over_the_square_that_confirms():
    for square in ("d4", "d5"):
        marks = tap(meadow("B1:d3 s1:d5 s2:c3 s3:e4"), "B1", square).marks
        assert {mark.at for mark in marks if isinstance(mark, Tag)} <= {SQUARES[square]}


def test_no_tap_on_the_board_plays_at_once_or_confirms_a_button_s_card():
    verbs = set()
    for turn in RandomMatch(GAME, 2, {"setup": "full", "rounds": 1, **VARIANTS}, 0):
        for offer in GAME.offers(turn.before, turn.seat):
            verbs.add(offer.verb)
            if offer.verb in ("end", "big", "small"):
                with pytest.raises(IllegalAction):
                    GAME.plan(turn.before, turn.seat, offer.gesture.but(target="B1"))
        assert not GAME.plan(turn.before, turn.seat, GAME.gesture_for(turn.before, turn.actions)).at_once
    assert verbs >= {"end", "big", "small", "rabbit"}


@pytest.mark.parametrize("setup", ["quick", "full"])
def test_carrots_has_its_own_goal_from_the_start(setup):
    def goal(**options):
        return GAME.scene(
            begin(GAME, 2, {"setup": setup, **options}, None, SeededDice(0)).position, None
        ).goal

    assert "carrots" in str(goal(carrots=True)) and goal() == ""


@pytest.mark.parametrize("extra", [{}, {"carrots": "d4"}])
def test_after_a_wipe_out_the_standing_marks_the_winner_s_rabbits(extra):
    final = played(meadow("B1:a1:1 s1:a3", turn=1, **extra), "shoot s1 B1", 6).position
    standing = GAME.standing(final)
    deciding = standing.rows[standing.deciding]
    assert (standing.leaders, deciding.id, deciding.values) == ((1,), "rabbits", (0, 1))
    assert not any(row.values[0] for row in standing.rows)


@pytest.mark.parametrize("extra", [{}, {"carrots": "d4"}])
def test_a_leader_who_resigns_is_not_marked_as_leading(extra):
    final = play(GAME, view_of(meadow("B1:a5 s1:h8", **extra)), 0, [Resign()], SeededDice(0)).position
    standing = GAME.standing(final)
    assert (standing.leaders, standing.deciding) == ((1,), None)
