import pytest

from games.kit.dice import SeededDice
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.registry import GAMES

GAME = GAMES["cannonbelles"]


def act(position, seat=None, **action):
    return play(
        GAME, position, position.turn if seat is None else seat, read_actions(GAME, action), SeededDice(0)
    ).position


@pytest.fixture
def arranging():
    return begin(GAME, 2, {"setup": "full"}, None, SeededDice(0)).position


@pytest.fixture
def deploying(arranging):
    chooser = act(arranging, type="end")
    return act(chooser, type="edge", edge=("south", "north")[chooser.turn])


def test_the_other_player_chooses_an_edge_and_the_arranger_faces_them(arranging):
    choosing = act(arranging, type="end")
    assert choosing.turn == 1 - arranging.turn
    edges = act(choosing, type="edge", edge="west").edges
    assert (edges[choosing.turn], edges[arranging.turn]) == ("west", "east")


@pytest.mark.parametrize(
    "place",
    [
        {"thing": "f1", "at": [36, 12.5]},
        {"thing": "new", "at": [20, 20]},
        {"thing": "o1", "at": [12, 36]},
        {"thing": "s1", "at": [36, 36], "radius": 9},
    ],
)
def test_nothing_is_placed_near_a_back_line_or_in_scenery(arranging, place):
    with pytest.raises(IllegalAction) as refused:
        act(arranging, type="place", **place)
    assert refused.value.rule == "CB-2"


@pytest.mark.parametrize(
    ("army", "rule"),
    [
        ({"cannon": [[x, 4] for x in (14, 18, 22, 26)]}, "CB-3"),
        ({"cavalry": [[13 + 1.6 * n, 5] for n in range(16)]}, "CB-3"),
        ({"infantry": [[20, 6.01]]}, "CB-3"),
        ({"infantry": [[36, 2.5]]}, "FM-3"),
    ],
)
def test_an_army_must_be_affordable_and_on_its_line(deploying, army, rule):
    with pytest.raises(IllegalAction) as refused:
        act(deploying, 0, type="deploy", monarch=[36, 2], **army)
    assert refused.value.rule == rule


def test_armies_are_revealed_together_and_no_list_can_probe_the_reveal(deploying):
    one_in = act(deploying, 0, type="deploy", monarch=[36, 2], infantry=[[20, 3]])
    assert [len(GAME.view(one_in, viewer).setup.hidden) for viewer in (0, 1, None)] == [2, 0, 0]
    second = {"type": "deploy", "monarch": [36, 70], "cavalry": [[20, 69]]}
    assert sorted(act(one_in, 1, **second).pieces) == ["a01", "aM", "bK01", "bM"]
    with pytest.raises(IllegalAction, match="Nothing may follow a reveal"):
        play(GAME, one_in, 1, read_actions(GAME, [second, {"type": "end"}]), SeededDice(0))
