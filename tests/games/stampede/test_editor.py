"""What the editor makes of a tap, and of a change of rules."""

import math

import pytest

from games.kit.dice import SeededDice
from games.kit.play import begin
from games.kit.refusal import IllegalAction
from games.kit.text import Message
from tests.games.stampede.farm import END, GAME, after, animal, at, field, flock, hay, soldier

EDITOR = GAME.editor


def options(**rules):
    return GAME.options.validate_python({"rules": rules})


def refused(edit, *arguments):
    with pytest.raises(IllegalAction) as caught:
        edit(*arguments)
    return caught.value.rule, str(caught.value.message)


def test_a_near_miss_settles_beside_what_is_in_the_way():
    draft, piece = EDITOR.place(field({}, ponds=[hay(45, 45, 6)]), "soldier-0", (45, 39))
    assert math.dist(at(draft, piece), (45, 39)) < 1.6 and math.dist(at(draft, piece), (45, 45)) >= 7.25
    assert at(EDITOR.move(draft, piece, (-1, 45)), piece) == [1.25, 45]


@pytest.mark.parametrize(
    ("tool", "spot", "rule", "start"),
    [
        ("horse", (45, 45), "FM-3", "Comet the horse cannot stand in a pond."),
        ("mule", (45, 5), "ST-6", "Grumble the mule would be penned already."),
        ("copse", (45, 45), "FM-3", "There is no room for a copse there: a pond is in the way."),
        ("haystack", (20, 20), "FM-3", "There is no room for a haystack there: Abbot is in the way."),
        ("sheep", (120, 45), "ST-1", "Dot the sheep must stay on the field."),
    ],
)
def test_a_refusal_says_what_is_wrong(tool, spot, rule, start):
    draft = field({"a1": soldier(0, 20, 20)}, ponds=[hay(45, 45, 6)])
    cited, words = refused(EDITOR.place, draft, tool, spot)
    assert cited == rule and words.startswith(start)


def test_ponds_run_together_and_can_be_resized_and_removed():
    draft, pond = EDITOR.place(field({}, ponds=[hay(45, 45, 6)]), "pond", (50, 45))
    draft = EDITOR.remove(EDITOR.change(draft, pond, "width", 0), "pond:0")
    assert draft.as_json()["ponds"] == [hay(50, 45, 2)]


@pytest.mark.parametrize(
    ("tool", "most"),
    [("soldier-0", 8), ("soldier-1", 8), ("sheep", 9), ("ox", 4), ("donkey", 4), ("horse", 4), ("mule", 4)],
)
def test_every_figure_that_can_be_placed_has_its_own_name(tool, most):
    draft = EDITOR.blank(2, options())
    for number in range(most):
        draft, _ = EDITOR.place(draft, tool, (5 + 8 * number, 45))
    names = {thing.name for thing in EDITOR.things(draft)}
    assert len(names) == most and all(isinstance(name, Message) for name in names)
    assert refused(EDITOR.place, draft, tool, (45, 30))[0] == "ST-24"


def test_the_flock_bolts_as_one():
    draft = EDITOR.change(field(flock((40, 45), (50, 45))), "sheep2", "bolts_in", 2)
    draft, _ = EDITOR.place(draft, "sheep", (45, 45))
    assert [draft.pieces[sheep].bolts_in for sheep in draft.group_of("sheep1")] == [2, 2, 2]


def test_what_was_standard_follows_new_rules():
    draft = EDITOR.from_moment(begin(GAME, 2, {}, None, SeededDice(0)).position)
    draft = EDITOR.change(EDITOR.change(draft, "a1", "wounds", 2), None, "turn", 1)
    draft = EDITOR.under(draft, options(wounds=5, flock=8, head_start=6))
    assert (draft.pieces["a1"].wounds, draft.pieces["a2"].wounds) == (2, 5)
    assert len(draft.group_of("sheep1")) == 8 and draft.scores == (6, 0)
    assert EDITOR.under(EDITOR.change(draft, None, "scores-1", 2), options()).scores == (6, 2)


def test_the_last_moment_gives_back_what_the_provosts_did():
    last = field({"ox1": animal("ox", 45, 45)}, round=10, turn=1, scores=[4, 5], lamb=[2, 0])
    draft = EDITOR.from_moment(after(last, END, 6, 6))
    assert draft.scores == (4, 5) and draft.lamb == (2, 0) and GAME.outcome(draft) is None
