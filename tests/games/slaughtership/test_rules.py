from fractions import Fraction

import pytest

from games.kit.ai.search import choose
from games.kit.book.scenario import referee
from games.kit.dice import SeededDice
from games.kit.play import begin, listed_actions, odds, play, read_actions
from games.kit.refusal import allowed
from games.kit.squares import SQUARES
from games.kit.testing.random_play import RandomMatch
from games.registry import GAMES

GAME = GAMES["slaughtership"]
ROAD = {"roads": [["a2", "a3", "a4"]]}


def meadow(rabbits, **rest):
    """`rabbits` reads like "B1:e2 s1:e4:3", with the luck last."""
    pieces = {}
    for piece, at, *luck in (rabbit.split(":") for rabbit in rabbits.split()):
        pieces[piece] = {"seat": int(piece[0] == "s"), "at": at, "luck": int(*luck or [7])}
    return {"pieces": pieces, **rest}


def action(words):
    kind, piece, aim = words.split()
    return {"type": kind, "piece": piece, "to" if kind == "move" else "target": aim}


def after(position, words, *dice, **fields):
    step = {"seat": position.get("turn", 0), "action": action(words) | fields, "dice": dice}
    return referee({"game": "slaughtership", "position": position, "script": [step]}, GAMES)


def hedge(at, runs="east-west"):
    return {"at": at, "runs": runs}


@pytest.mark.parametrize(
    ("position", "words", "rule"),
    [
        (meadow("B1:a1 s1:h8"), "move s1 h7", "SD-5"),
        (meadow("B1:a1 s1:h8"), "move B1 a0", "SD-7"),
        (meadow("B1:a1 s1:h8"), "move B1 a1", "SD-7"),
        (meadow("B1:a1 s1:h8", rocks=["b2"]), "move B1 b2", "SD-7"),
        (meadow("B1:a1 s1:h8", rocks=["a2"]), "move B1 a2", "SD-21"),
        (meadow("B1:a1 s1:e4", turn=1, rocks=["e3"], hedges=[hedge("e3")]), "move s1 e3", "SD-8"),
        (
            meadow("B1:a1 s1:d4", turn=1, hedges=[hedge("c4"), hedge("d3", "north-south")]),
            "move s1 e5",
            "SD-8",
        ),
        (meadow("B1:a2 s1:a3", **ROAD), "move B1 a4", "SD-22"),
        (meadow("B1:a2 s1:a4", **ROAD), "move B1 a4", "SD-7"),
        (meadow("B1:h1 s1:a4", turn=1, hedges=[hedge("a2")], **ROAD), "move s1 a2", "SD-22"),
        (meadow("B1:a1 B2:a2 s1:h8"), "shoot B1 B2", "SD-10"),
        (meadow("B1:a1 s1:a6", hedges=[hedge("a2")]), "shoot B1 s1", "SD-10"),
        (meadow("B1:a1 s1:a4", brambles=["a4"], rocks=["a2"]), "shoot B1 s1", "SD-11"),
        (meadow("B1:a2 s1:a1"), "kick B1 s1", "SD-16"),
        (meadow("B1:a1 s1:b2", rocks=["c3"]), "kick B1 s1", "SD-21"),
    ],
)
def test_a_refusal_names_the_lowest_rule_broken(position, words, rule):
    assert after(position, words)["refused"]["rule"] == rule


def test_a_bunny_may_keep_a_1_and_a_big_rabbit_never_rerolls():
    assert after(meadow("B1:a1 s1:a2", turn=1), "shoot s1 B1", 1, reroll=False)["mismatches"] == []
    assert after(meadow("B1:a1 s1:a2"), "shoot B1 s1", 1, reroll=True)["mismatches"] == []


def test_the_last_bunny_can_scare_itself_off_and_no_tree_saves_it():
    report = after(meadow("B1:a1 s1:a2:1", turn=1, trees=["a1"]), "shoot s1 B1", 1, 1)
    assert report["outcome"]["winners"] == [0]
    assert report["position"]["turn"] == 1


@pytest.mark.parametrize(("extra", "winners"), [({}, [0, 1]), ({"carrots": "d4"}, [0])])
def test_a_level_game_is_drawn_unless_the_bunnies_missed_the_carrots(extra, winners):
    assert (
        after(meadow("B1:a1 s1:h8", round=10, turn=1, **extra), "move s1 h7")["outcome"]["winners"] == winners
    )


@pytest.mark.parametrize(
    ("position", "words", "chances"),
    [
        (meadow("B1:a1 s1:a3"), "shoot B1 s1", "2/6 1/6 1/6 1/6 1/6"),
        (meadow("B1:a1 s1:a3:2"), "shoot B1 s1", "2/6 1/6 3/6"),
        (meadow("B1:a1 s1:a5", trees=["a5"]), "shoot B1 s1", "10/12 1/12 1/12"),
        (meadow("B1:a1 s1:a5", turn=1), "shoot s1 B1", "1/36 21/36 7/36 7/36"),
        (meadow("B1:a1 s1:a2"), "kick B1 s1", "15/36 21/36"),
        (meadow("B1:a2 s1:a3", turn=1), "kick s1 B1", "21/36 15/36"),
        (meadow("B1:a1 s1:h8", hedges=[hedge("a1")]), "move B1 a2", "1/6 5/6"),
    ],
)
def test_the_odds_have_one_row_for_each_result(position, words, chances):
    view = begin(GAME, 2, {}, position, SeededDice(0)).position
    found = odds(GAME, view, view.turn, read_actions(GAME, action(words)))
    assert [chance for _, chance in found.rows] == list(map(Fraction, chances.split()))


def test_the_listed_actions_are_exactly_the_legal_ones():
    match = RandomMatch(GAME, 2, {"rocks": True, "roads": True}, 1)
    for turn in list(match)[::3]:
        pieces = turn.before.pieces
        tries = [{"type": "end"}, *({"type": "stand", "piece": piece} for piece in pieces)]
        tries += [action(f"move {piece} {square}") for piece in pieces for square in SQUARES]
        tries += [action(f"{kind} {a} {b}") for kind in ("shoot", "kick") for a in pieces for b in pieces]
        legal = [
            one
            for one in tries
            if allowed(play, GAME, turn.before, turn.seat, read_actions(GAME, one), SeededDice(0))
        ]
        assert sorted(map(str, listed_actions(GAME, turn.before, turn.seat))) == sorted(map(str, legal))


def test_the_computer_beats_random_play():
    wins = 0
    for seed in range(10):
        match, levels = RandomMatch(GAME, 2, {}, seed), {seed % 2: "easy", 1 - seed % 2: "random"}
        while prompts := GAME.prompts(match.position):
            (seat,) = prompts
            match.play(seat, choose(GAME, match.position, seat, levels[seat], SeededDice(len(match.turns))))
        wins += GAME.outcome(match.position).winners == (seed % 2,)
    assert wins >= 9
