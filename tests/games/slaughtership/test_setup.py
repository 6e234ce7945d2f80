import pytest

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.squares import SQUARES
from games.registry import GAMES

GAME = GAMES["slaughtership"]
VARIANTS = {"rocks": True, "roads": True, "carrots": True}


def place(position, words, *dice):
    action = dict(zip(("what", "at", "runs"), words.split(), strict=False), type="place")
    return play(GAME, position, position.turn, read_actions(GAME, action), ScriptedDice(dice)).position


def full(*placings, **options):
    position = begin(GAME, 2, {"setup": "full", **options}, None, ScriptedDice([])).position
    for words in placings:
        position = place(position, words)
    return position


@pytest.mark.parametrize("seed", range(60))
def test_quick_set_up_gives_both_sides_the_same_meadow(seed):
    position = begin(GAME, 2, VARIANTS, None, SeededDice(seed)).position
    squares = [
        position.brambles,
        position.rocks,
        [r.at for r in position.pieces.values()],
        sum(position.roads, ()),
    ]
    points = [position.trees, [hedge.at for hedge in position.hedges]]
    assert list(map(len, squares + points)) == [4, 2, 8, 6, 2, 2]
    for edge, groups in ((9, squares), (8, points)):
        for group in groups:
            places = {SQUARES[name] for name in group}
            assert places == {(edge - x, edge - y) for x, y in places}
    assert position.carrots[1] == ("5" if position.big else "4")
    assert position.setup is None and position.turn == position.first


def test_full_set_up_runs_terrain_sides_rabbits_and_a_second_roll_off():
    position = full(
        "tree b2",
        "tree b6",
        "hedge e3 north-south",
        "hedge e5 east-west",
        "bramble g4",
        "bramble g5",
        "bramble h1",
    )
    position = place(position, "bramble h8", 2, 2, 1, 6)
    assert list(GAME.prompts(position)) == [1]
    position = play(
        GAME, position, 1, read_actions(GAME, {"type": "choose", "side": "small"}), ScriptedDice([])
    ).position
    for square in ["a1", "a8", "b1", "b8", "c1", "c8", "d1"]:
        position = place(position, f"rabbit {square}")
    position = place(position, "rabbit d8", 3, 4)
    assert (position.big, position.first, position.turn, position.round) == (0, 1, 1, 1)
    assert {piece: rabbit.at for piece, rabbit in position.pieces.items() if piece[1] == "4"} == {
        "B4": "d1",
        "s4": "d8",
    }


@pytest.mark.parametrize(
    ("earlier", "words", "rule"),
    [
        ([], "tree b6", "SD-1"),
        ([], "tree b4", "SD-2"),
        ([], "tree h2", "SD-2"),
        ([], "hedge b2", "SD-2"),
        ([], "rabbit a1", "SD-1"),
        ([], "rock c1", "SD-21"),
        ([], "road c4 north-south", "SD-1"),
        (["tree b2", "tree b6"], "tree e2", "SD-1"),
        (["tree b2", "tree b6"], "hedge b2 east-west", "SD-2"),
        (["tree b2", "tree b6"], "bramble c3", "SD-2"),
        (["tree b2", "tree b6"], "rock c3", "SD-21"),
        (["bramble c3", "tree b6"], "tree b2", "SD-2"),
        (["bramble c3", "tree b6"], "bramble c3", "SD-2"),
        (["bramble c3", "tree b6"], "road b3 east-west", "SD-22"),
        (["rock c3", "tree b6"], "tree b2", "SD-21"),
        (["road c3 east-west", "tree b6"], "rock d3", "SD-22"),
    ],
)
def test_terrain_is_refused_where_it_may_not_stand(earlier, words, rule):
    position = full(*earlier, **VARIANTS)
    with pytest.raises(IllegalAction) as refused:
        place(position, words)
    assert refused.value.rule == rule


@pytest.mark.parametrize(("sides", "big"), [("host-big", 0), ("host-small", 1)])
def test_agreed_sides_need_no_roll_off(sides, big):
    opening = begin(GAME, 2, {"sides": sides}, None, SeededDice(0))
    assert opening.position.big == opening.position.pieces["B1"].seat == big
