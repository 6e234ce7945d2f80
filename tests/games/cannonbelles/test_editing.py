"""The workshop's editor."""

import json
import math

import pytest

from games.cannonbelles.rules.combat.shooting import guns_that_can_fire
from games.cannonbelles.rules.position import Options
from games.cannonbelles.ui.editing.figures import MOST_FIGURES
from games.kit.dice import ScriptedDice
from games.kit.play import begin
from games.kit.refusal import IllegalAction
from games.kit.testing.editing import check_draft
from games.registry import GAMES
from tests.games.cannonbelles.fields import field

GAME = GAMES["cannonbelles"]
EDITOR = GAME.editor
BLANK = EDITOR.blank(2, Options())


def drafted(position):
    return EDITOR.from_moment(begin(GAME, 2, {}, position, ScriptedDice([])).position)


def test_a_rank_stands_across_its_armys_front():
    draft, _ = EDITOR.place(EDITOR.blank(3, Options()), "rank-2", (20, 30))
    assert sorted(thing.at for thing in EDITOR.things(draft)) == [(20, y) for y in (27, 28.5, 30, 31.5, 33)]


@pytest.mark.parametrize("at", [(36, 20), (0, 0)])
def test_a_cannon_with_its_crew_can_fire(at):
    draft, cannon = EDITOR.place(EDITOR.change(BLANK, None, "round", 2), "battery-0", at)
    assert guns_that_can_fire(draft) == [cannon]


def test_a_near_miss_settles_beside_what_is_in_the_way():
    draft, _ = EDITOR.place(BLANK, "tree", (30, 30))
    draft, soldier = EDITOR.place(draft, "infantry-0", (31, 30))
    assert 198 <= math.dist(draft.base(soldier).at, (3000, 3000)) <= 225


@pytest.mark.parametrize(
    ("tool", "at", "rule"),
    [
        ("monarch-0", (9, 9), "CB-3"),
        ("copse", (36, 1), "CB-2"),
        ("food", (30, 30), "CB-2"),
        ("cavalry-1", (30, 30), "FM-3"),
        ("rank-0", (-9, 30), "CB-1"),
    ],
)
def test_a_refusal_cites_its_rule(tool, at, rule):
    with pytest.raises(IllegalAction) as refused:
        EDITOR.place(drafted(field({"scenery": [{"at": [30, 30], "radius": 4}]}, aM=[36, 3])), tool, at)
    assert refused.value.rule == rule


def test_prisoners_and_pies_are_not_left_with_nobody():
    pie = {"food": {"f1": {"at": [20, 20], "carried_by": "a02"}}}
    draft = drafted(field(pie, a01=[30, 30], a02=[40, 30], b01="a01", b02="a01"))
    draft = EDITOR.remove(EDITOR.remove(EDITOR.move(draft, "b02", (50, 50)), "a01"), "a02")
    assert sorted(draft.pieces) == ["a99", "b02", "b99"] and check_draft(GAME, draft, 2, Options())


def test_settings_reach_the_position():
    draft = drafted(field({"scores": [9, 0], "earned": [{"captured": 9}, {}]}, aM=[36, 69]))
    for thing, setting, value in [
        (None, "score-0", 4),
        (None, "starts", 1),
        ("aM", "eaten", 3),
        ("aM", "jailer", 1),
        ("aM", "cavalry", 2),
    ]:
        draft = EDITOR.change(draft, thing, setting, value)
    assert (draft.scores, draft.earned[0].captured, draft.turn, draft.first) == ((4, 0), 0, 1, 1)
    assert (draft.pieces["aM"].eaten, draft.pieces["aM"].imprisoned_by, draft.defeated[0].cavalry) == (
        3,
        1,
        2,
    )
    assert check_draft(GAME, draft, 2, Options())


def test_the_fullest_field_makes_a_small_file():
    draft = BLANK
    for number in range(MOST_FIGURES // 5):
        draft, _ = EDITOR.place(
            draft, f"rank-{number % 2}", (10.11 + 10 * (number % 6), 10.11 + 4 * (number // 6))
        )
    with pytest.raises(IllegalAction, match="room for"):
        EDITOR.place(draft, "infantry-0", (36, 60))
    assert len(json.dumps(draft.as_json())) < 40_000
