"""What the editor forgives, and what it refuses."""

import math

import pytest

from games.kit.refusal import IllegalAction
from tests.games.squig_hunt.test_house_rules import opened
from tests.games.squig_hunt.test_rules import GAME, cavern

EDITOR = GAME.editor
ROCK = {"rocks": [{"at": [0, 0], "radius": 4}]}
DRAFT = opened(cavern(ROCK, a1=[0, -20], a2=None, b1=[0, 20], q01="b1"))


@pytest.mark.parametrize("tool", ["goblin-0", "squig", "rock"])
@pytest.mark.parametrize(
    "aim", [(0, -18.5), (4.5, 0), (36, 0)], ids=["a goblin", "a rock's edge", "the wall"]
)
def test_a_near_miss_settles_close_by(tool, aim):
    draft, made = EDITOR.place(DRAFT, tool, aim)
    EDITOR.check_ready(draft)
    assert 0 < math.dist(aim, next(one.at for one in EDITOR.things(draft) if one.id == made)) < 4.1


@pytest.mark.parametrize(
    ("edit", "arguments", "rule", "words"),
    [
        (EDITOR.move, ("a1", (0, 0)), "SH-3", "Snik cannot stand on a rock."),
        (EDITOR.move, ("a1", (42, 0)), "SH-2", "Snik must stay inside the cavern."),
        (EDITOR.place, ("rock", (0, -34)), "SH-4", "block a tunnel"),
        (EDITOR.place, ("rock", (0, 20)), "SH-3", "squash Fizz"),
        (EDITOR.place, ("rock", (0, 0)), "SH-3", "Another rock"),
        (EDITOR.change, ("a2", "carrying", 1), "SH-15", "Grub is in his tunnel"),
        (EDITOR.change, ("b1", "in-tunnel", 1), "SH-15", "Fizz would bank"),
    ],
)
def test_a_refusal_cites_its_rule(edit, arguments, rule, words):
    with pytest.raises(IllegalAction, match=words) as refused:
        edit(DRAFT, *arguments)
    assert refused.value.rule == rule


def test_a_goblin_comes_out_takes_a_squig_and_is_removed_with_it():
    draft = EDITOR.change(EDITOR.change(DRAFT, "a2", "in-tunnel", 0), "a2", "carrying", 1)
    assert (draft.pieces["a2"].at, draft.catch_of("a2")) == ((0, -2700), "q02")
    assert sorted(EDITOR.remove(draft, "a2").pieces) == ["a1", "b1", "q01"]


def test_the_settings_of_a_rock_and_of_the_whole_draft():
    draft = EDITOR.change(DRAFT, "rock:0", "size", 6)
    for setting, value in (("starts", 1), ("banked-1", 3), ("round", 5)):
        draft = EDITOR.change(draft, None, setting, value)
    assert (draft.rocks[0].radius, draft.turn, draft.order) == (600, 1, (1, 0))
    assert (draft.banked, draft.round) == ((0, 3), 5)


def test_a_draft_says_what_it_lacks():
    with pytest.raises(IllegalAction, match="Add at least one squig"):
        EDITOR.check_ready(EDITOR.change(DRAFT, "b1", "carrying", 0))
    with pytest.raises(IllegalAction) as refused:
        EDITOR.check_ready(EDITOR.remove(DRAFT, "b1"))
    assert str(refused.value.message) == "Blue needs at least one goblin."
