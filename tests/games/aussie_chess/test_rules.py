import json

import pytest

from games.kit.book.scenario import referee
from games.kit.hexes import CELLS
from games.kit.play import listed_actions, read_actions
from games.kit.refusal import IllegalAction, allowed
from games.registry import GAMES
from tests.games.aussie_chess.positions import (
    GAME,
    action,
    after,
    played,
    position,
    scrums,
    shorthand,
    written,
)

# The rule, the animals, what is played, the animals afterwards, and whether seat 0's turn goes on.
PLAYS = [
    ("AC-8 a jump crosses a long run", "S7:a2 N8:i1", "S7-e6", "S7:e6 N8:i1", False),
    ("AC-7 no step follows a jump", "S6:c3 N8:i1", "S6-c5", "S6:c5 N8:i1", False),
    ("AC-13 a kick follows a jump", "S6:c3 N8:c6", "S6-c5 S6xN8", "S6:c5 N8:c7!", False),
    ("AC-10 a friend in a trap adds nothing", "S5:e6 N5:e7 N1:e8", "S5-e7", "S5:e7 N1:e8", False),
    ("AC-11 trap captures trap", "S1:d8 N8:e8 N7:f7", "S1-e8", "S1:e8 N7:f7", False),
    ("AC-9 level is taken before moving", "S8:e7 N1:e8 N7:a1", "S8-e8", "S8:e8 N7:a1", False),
    ("AC-12 a guard lifts a siege", "S3:e3 S4:e6 N7:e5 N1:f5", "S3-e4", "S3:e4 S4:e6 N7:e5 N1:f5", True),
    ("AC-12 on a second step", "S3:d2 S4:e6 N7:e5 N8:a5", "S3-e3 S3-e4", "S3:e4 S4:e6 N8:a5", False),
    ("AC-12 walking between is safe", "S2:d4 N8:e4 N7:e6", "S2-e5", "S2:e5 N8:e4 N7:e6", True),
    ("AC-12 no help from a trap", "S8:e5 S7:e8 N1:e7", "S8-e6", "S8:e6 S7:e8 N1:e7", True),
    (
        "AC-12 a trapped enemy falls to trapped besiegers",
        "S1:f7 S2:d7 N8:e8 N7:a1",
        "S1-f8",
        "S1:f8 S2:d7 N7:a1",
        True,
    ),
    (
        "AC-12 sieges are judged together",
        "S3:e4 S8:e7 S2:g5 N1:e6 N5:f5",
        "S3-e5",
        "S3:e5 S8:e7 S2:g5 N5:f5",
        True,
    ),
    ("AC-14 a den stops a push", "S2:e6 N8:e8", "S2-e7 S2xN8", "S2:e7 N8:e8!", False),
    ("AC-14 into a trap", "S2:e5 N8:e7", "S2-e6 S2xN8", "S2:e6 N8:e8!", False),
    ("AC-13 from a trap", "S3:e3 N8:d2", "S3-e2 S3xN8", "S3:e2 N8:c2!", False),
    ("AC-15 two kicks in one turn", "S2:b4 S8:a3 N7:a5 N8:i1", "S2-a4 S2xN7", "S2:a4 S8:a3 N8:i1", False),
    (
        "AC-15 a free kick's mark outlasts its turn",
        "S2:d3 S8:e3 N7:e5",
        "S2-e4 end",
        "S2:e4 S8:e3 N7:e6!",
        False,
    ),
    ("AC-15 a mark on the mover's own side stays", "S8:a1! N8:i5!", "S8-a2", "S8:a2! N8:i5", False),
    ("AC-17 a hurt mover is removed", "S8:e3! S1:a1 N2:e5 N3:e6", "S8-e4", "S1:a1 N2:e5 N3:e6", False),
    (
        "AC-17 only the first pair from north kicks",
        "S2:d5 N3:e6 N4:e7 N5:f5 N6:g5",
        "S2-e5",
        "S2:e4! N3:e6 N4:e7 N5:f5 N6:g5",
        False,
    ),
    ("AC-18 a capture is kicked back", "S8:e3 N1:e4 N2:e5 N3:e6", "S8-e4", "S8:e3! N2:e5 N3:e6", False),
    (
        "AC-18 a free kick comes before the enemy's",
        "S2:d3 S8:e3 N7:e5 N6:e6",
        "S2-e4",
        "S2:e4! S8:e3 N7:e5! N6:e6",
        False,
    ),
    (
        "AC-18 a push sets off no siege",
        "S8:e3 S7:e7 S6:f5 N1:e5",
        "S8-e4 S8xN1",
        "S8:e4 S7:e7 S6:f5 N1:e6!",
        False,
    ),
]


@pytest.mark.parametrize(
    ("before", "script", "expected", "goes_on"), [play[1:] for play in PLAYS], ids=[play[0] for play in PLAYS]
)
def test_a_turn_plays_out_by_the_rule(before, script, expected, goes_on):
    reached = after(position(before), script)
    assert shorthand(reached) == set(expected.split())
    assert (reached.turn, bool(reached.moving)) == ((0, True) if goes_on else (1, False))


@pytest.mark.parametrize(
    ("animals", "script", "refused", "rule"),
    [
        ("S3:e3 N8:e4", "", "N8-e5", "AC-5"),
        ("S3:e3 N8:e4", "", "S3xN8", "AC-5"),
        ("S3:e3 S2:e5 N8:a5", "S3-e4", "S3xS2", "AC-13"),
        ("S3:e3 N8:a5", "S3-e4", "S3xN8", "AC-13"),
        ("S6:e3 N8:a5", "", "S6-z9", "AC-6"),
        ("S6:e3 S2:e7 N8:a5", "", "S6-e7", "AC-6"),
        ("S1:e3 N8:a5", "S1-e2", "S1-e1", "AC-6"),
        ("S3:e3 N8:a5", "S3-e4", "S3-e3", "AC-7"),
        ("S3:e3 N8:a5", "S3-e4", "S3-e6", "AC-7"),
        ("S8:e3 N8:e5", "S8-e4", "S8-d4", "AC-7"),
        ("S6:c3 N8:c6", "S6-c5", "S6-d6", "AC-7"),
        ("S6:d3 N8:a5", "S6-c3", "S6-c5", "AC-7"),
        ("S6:d4 N8:a5", "", "S6-d6", "AC-8"),
        ("S6:c3 S1:c4 N8:a5", "", "S6-c5", "AC-8"),
        ("S8:c3 N8:a5", "", "S8-c5", "AC-6"),
        ("S6:c3 N7:c5 N1:c6", "", "S6-c5", "AC-9"),
    ],
)
def test_a_refusal_names_the_first_rule_that_fits(animals, script, refused, rule):
    before = after(position(animals), script)
    with pytest.raises(IllegalAction) as refusal:
        after(before, refused)
    assert refusal.value.rule == rule


def test_the_legal_list_is_exactly_what_the_rules_accept():
    for start in scrums(12):
        halfway = [
            played(start, read_actions(GAME, move)) for move in listed_actions(GAME, start, start.turn)
        ]
        for now in [start, *[one for one in halfway if one.moving][:3]]:
            words = [f"{piece}-{cell}" for piece in now.pieces for cell in CELLS]
            words += [f"{piece}x{target}" for piece in now.pieces for target in now.pieces]
            accepted = [action(word) for word in [*words, "end"] if allowed(after, now, word)]
            assert sorted(map(json.dumps, listed_actions(GAME, now, now.turn))) == sorted(
                map(json.dumps, accepted)
            )


SHUTTLE = "S8-a2 N8-i4 S8-a1 N8-i5 "


@pytest.mark.parametrize(
    ("start", "script", "winners", "reason"),
    [
        (position("S1:e7 N8:a5"), "S1-e8 S1-e9", (0,), "platypus got into Blue's den"),
        (position("S8:e3! N2:e5 N3:e6"), "S8-e4", (1,), "Red's last animal"),
        (position("S1:a1 N8:a2 N7:b2 N6:b1"), "", (1,), "Red had no move"),
        (position("S1:a1 N8:a2 N7:b2 N6:b1", quiet=100), "", (1,), "Red had no move"),
        (position("S8:a1 N8:i5"), SHUTTLE * 2, (0, 1), "third time"),
        (position("S8:a1 N8:i5", quiet=99), "S8-a2", (0, 1), "50 turns"),
        (position("S8:a1 N7:i5", time="called"), "S8-a2 N7-i4", (0,), "8 to 7"),
        (position("S8:a1 N8:i5", time="called", turn=1), "N8-i4", (0, 1), "came to 8"),
    ],
)
def test_the_result_says_why(start, script, winners, reason):
    final = after(start, script)
    outcome = GAME.outcome(final)
    assert outcome.winners == winners
    assert reason in str(GAME.explain(final, outcome, ["Ada", "Ben"]))


@pytest.mark.parametrize(
    ("now", "leaders", "deciding"),
    [
        (position("S8:a1 N7:i5"), (0,), "levels"),
        (position("S1:e9 N8:a5"), (0,), "den"),
        (position("S8:a1 N7:i5", time="up"), (0,), "levels"),
        (position("S8:a1 N7:i5", quiet=100), (0, 1), None),
        (position("S8:a1 N7:i5", resigned=[0]), (1,), None),
    ],
)
def test_the_standing_never_disagrees_with_the_result(now, leaders, deciding):
    standing = GAME.standing(now)
    assert standing.leaders == leaders
    assert (None if standing.deciding is None else standing.rows[standing.deciding].id) == deciding


def test_a_position_with_a_mark_is_not_the_same_as_one_without():
    twice = after(position("S8:a1 N8:i5!"), SHUTTLE * 2)
    assert GAME.outcome(twice) is None
    assert GAME.outcome(after(twice, "S8-a2")).winners == (0, 1)


def test_a_removal_resets_the_quiet_count_at_once_and_for_its_whole_turn():
    besieged = after(position("S3:e3 S4:e6 N7:e5 N8:a5", quiet=99), "S3-e4")
    assert (besieged.quiet, after(besieged, "end").quiet, after(besieged, "end N8-a4").quiet) == (0, 0, 1)


def test_a_win_does_not_end_the_turn():
    won = after(position("S8:e8 N8:a5!", quiet=5), "S8-e9")
    assert (won.turn, won.moving, won.quiet, won.pieces["N8"].hurt) == (0, None, 5, True)


@pytest.mark.parametrize(
    ("raw", "field"),
    [
        (written(""), "pieces"),
        (written("S1:a6 N1:a1"), "pieces.S1.at"),
        (written("S1:a1 N1:a1"), "pieces.S1.at"),
        (written("S1:e1 N1:a1"), "pieces.S1.at"),
        (written("S1:e9 N1:e1"), "pieces.S1.at"),
        ({"pieces": {"X": {"seat": 0, "kind": "koala", "at": "a1"}}}, "pieces.X.kind"),
        (
            {
                "pieces": {
                    f"X{n}": {"seat": 0, "kind": "dingo", "at": at} for n, at in enumerate(list(CELLS)[:9])
                }
            },
            "pieces",
        ),
        (written("S1:a1 N1:a5", moving="S1"), "moving"),
        (written("S1:a1 N1:a5", arranging=[0]), "arranging"),
        (written("S1:a1 N1:a5", seen=[1]), "seen"),
        (written("S1:a1 N1:a5", turn=2), "turn"),
    ],
)
def test_an_impossible_position_is_an_error_that_names_the_field(raw, field):
    assert referee({"game": "aussie-chess", "position": raw}, GAMES)["error"].startswith(
        f"position.{field}: "
    )
