import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.kit.book.scenario import mismatches, referee
from games.registry import GAMES
from tests.games.test_cases import CASES
from tests.support.players import DUEL, HOP, SHOT

GOOD = {"game": "slaughtership", "position": DUEL, "script": [{"seat": 0, "action": SHOT, "dice": [4]}]}


def changed(scenario, path, value):
    holder = scenario = copy.deepcopy(scenario)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return scenario


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        (["game"], "chess", "game: there is no game 'chess'"),
        (["seats"], 3, "seats:"),
        (["options"], {"rounds": 0}, "options.rounds:"),
        (["options"], {"rock": True}, "options.rock:"),
        (["scirpt"], [], "scirpt:"),
        (["position", "pieces", "B1", "at"], "z9", "position.pieces.B1.at:"),
        (["position", "pieces", "B1", "luck"], True, "position.pieces.B1.luck:"),
        (["position", "pieces", "B2", "at"], "e2", "position.pieces.B2.at: B1 is on e2 too"),
        (["position", "rocks"], ["e2"], "position.pieces.B1.at:"),
        (["position", "acted"], ["B1", "B2"], "position.acted:"),
        (["position", "trees"], ["h8"], "position.trees.0:"),
        (["position", "roads"], [["a2", "b3", "c4"]], "position.roads.0:"),
        (["position", "resigned"], [0, 1], "position.resigned:"),
        (["script", 0, "seat"], 2, "script.0.seat:"),
        (["script", 0, "dice"], [], "script.0.dice: too few"),
        (["script", 0, "dice"], [4, 4], "script.0.dice: too many"),
        (["script", 0, "dice"], [0], "script.0.dice.0: a d6 has no face 0"),
        (["script", 0, "action"], {"type": "shoot", "piece": "B1"}, "script.0.action.target:"),
        (["script", 0, "action"], {"type": "fly"}, "script.0.action.type:"),
    ],
)
def test_an_error_names_its_field(path, value, named):
    assert referee(changed(GOOD, path, value), GAMES)["error"].startswith(named)


def paths(value, path=()):
    for key, member in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        yield (*path, key)
        yield from paths(member, (*path, key))


ODD = [
    None,
    True,
    -1,
    0,
    1,
    5,
    99,
    10**400,
    0.5,
    1e308,
    float("nan"),
    "",
    "a1",
    "\0",
    "\ud800",
    [],
    [[]],
    [0, 0],
    [1e9, 0],
    {},
    {"a": 1},
]


@pytest.mark.parametrize("game", GAMES)
@given(st.data())
def test_no_damage_to_a_scenario_causes_a_crash(game, data):
    case = data.draw(st.sampled_from([case for case in CASES if case["game"] == game]))
    for _ in range(6):
        damaged = changed(
            case, data.draw(st.sampled_from(list(paths(case)))), data.draw(st.sampled_from(ODD))
        )
        assert referee(damaged, GAMES, legal=True).keys() & {"error", "mismatches"}


def test_a_refusal_is_a_mismatch_unless_expected_and_its_dice_are_ignored():
    scenario = changed(GOOD, ["script", 0, "seat"], 1)
    assert referee(scenario, GAMES)["mismatches"][0].startswith("refused: expected null")
    assert referee(scenario | {"expect": {"refused": {"step": 0, "rule": "SD-5"}}}, GAMES)["mismatches"] == []


def test_a_list_is_played_whole_or_not_at_all_and_only_its_last_member_rolls():
    played = referee(changed(GOOD, ["script", 0, "action"], [HOP, SHOT]), GAMES)
    assert played["position"]["pieces"]["B2"]["at"] == "a2"
    for actions in ([SHOT, HOP], [HOP, HOP]):
        refused = referee(changed(GOOD, ["script", 0, "action"], actions), GAMES)
        assert refused["refused"] and refused["position"]["acted"] == []


@pytest.mark.parametrize(
    ("expected", "actual", "matches"),
    [
        ({"a": 1}, {"a": 1.05, "b": 2}, True),
        ({"a": 1}, {"a": 1.06}, False),
        ({"a": None}, {}, True),
        ({"a": {}}, {}, False),
        ({"a": [1]}, {"a": [1, 2]}, False),
        ({"a": True}, {"a": 1}, False),
    ],
)
def test_expectations_match_as_subsets(expected, actual, matches):
    assert (list(mismatches(expected, actual)) == []) is matches
