import re

import pytest

from games.kit.book.rulebook import package_of, shelf
from games.kit.dice import SeededDice
from games.kit.play import begin
from games.kit.refusal import IllegalAction
from games.kit.squares import SQUARES
from tests.games.slaughtership.test_rules import GAME, hedge

EDITOR = GAME.editor


def options(**given):
    return GAME.options.validate_python(given)


def built(words):
    """`words` reads like "tree:b2 big:a1"."""
    draft = EDITOR.blank(2, options())
    for tool, square in (word.split(":") for word in words.split()):
        draft, _ = EDITOR.place(draft, tool, SQUARES[square])
    return draft


def test_every_tool_puts_its_thing_on_the_board():
    draft = built(
        "tree:b2 hedge-east-west:e3 hedge-north-south:f6 bramble:h1 rock:h2 road-east-west:b7"
        " road-north-south:h6 carrots:a4 carrots:d4 big:h1 small:d4"
    )
    assert draft.model_dump(mode="json", exclude_defaults=True) == {
        "trees": ["b2"],
        "hedges": [hedge("e3"), hedge("f6", "north-south")],
        "brambles": ["h1"],
        "rocks": ["h2"],
        "roads": [["a7", "b7", "c7"], ["h5", "h6", "h7"]],
        "carrots": "d4",
        "pieces": {"B1": {"seat": 0, "at": "h1"}, "s1": {"seat": 1, "at": "d4"}},
    }
    for thing in EDITOR.things(draft):
        assert EDITOR.move(draft, thing.id, thing.at) == draft
        assert len(EDITOR.things(EDITOR.remove(draft, thing.id))) == len(EDITOR.things(draft)) - 1
    art = (package_of(GAME) / "art.svg").read_text(encoding="utf-8")
    assert all(f'id="{tool.art}"' in art for tool in EDITOR.tools(draft) if tool.art != "fig-tree")


@pytest.mark.parametrize(
    ("words", "rule", "message"),
    [
        ("rock:f4 big:f4", "SD-21", "Thumps can't stand on f4: nothing enters a rock."),
        ("big:f4 rock:f4", "SD-21", "A rock can't go on f4: Thumps is standing there."),
        ("big:f4 small:f4", "SD-7", "Butterpine can't stand on f4: Thumps is there already."),
        ("bramble:c3 tree:b2", "SD-2", "A tree and a bramble can't share c3."),
        ("tree:b2 hedge-east-west:b2", "SD-2", "That corner is taken: the tree stands there already."),
        ("tree:h2", "SD-2", "Trees and hedges stand away from the rim."),
        ("road-east-west:a2", "SD-22", "from a2 it would run off the meadow."),
        ("road-east-west:b2 rock:c2", "SD-22", "A road and a rock can't share c2."),
        ("carrots:d4 bramble:d4", "SD-23", "A bramble and the carrots can't share d4."),
        (" ".join(f"big:{file}1" for file in "abcdefgh") + " big:a2", "SD-3", "All 8 of the big rabbits"),
    ],
)
def test_a_refusal_says_why(words, rule, message):
    with pytest.raises(IllegalAction, match=re.escape(message)) as refused:
        built(words)
    assert refused.value.rule == rule


def test_a_road_turns_about_its_middle_where_there_is_room():
    assert EDITOR.change(built("road-east-west:b2"), "road:0", "runs", 1).roads == (("b1", "b2", "b3"),)
    with pytest.raises(IllegalAction, match="can't share b3"):
        EDITOR.change(built("road-east-west:b2 rock:b3"), "road:0", "runs", 1)


def test_full_luck_follows_the_house_rules_and_other_luck_is_kept_within_them():
    draft = EDITOR.change(
        EDITOR.change(built("big:a1 big:b1 small:a8 small:b8"), "B2", "luck", 3), "s2", "luck", 6
    )
    changed = EDITOR.under(draft, options(rules={"big_luck": 9, "small_luck": 4}))
    assert [rabbit.luck for rabbit in changed.pieces.values()] == [9, 3, 4, 4]


def test_the_settings_can_make_a_games_very_last_turn():
    draft = EDITOR.change(built("big:a1 small:a8"), None, "turn", 1)
    assert (draft.turn, draft.first) == (1, 1)
    for setting, value in {"round": 10, "halfway": 1, "turn": 0}.items():
        draft = EDITOR.change(draft, None, setting, value)
    assert (draft.round, draft.turn, draft.first) == (10, 0, 1)


@pytest.mark.parametrize("name", [name for name, one in shelf(GAME).items() if one.position])
def test_the_shelf_holds_nothing_that_the_editor_would_refuse(name):
    scenario = shelf(GAME)[name]
    draft = EDITOR.from_moment(begin(GAME, 2, scenario.options, scenario.position, SeededDice(0)).position)
    for thing in EDITOR.things(draft):
        EDITOR.move(draft, thing.id, thing.at)
