import random

import pytest

from games.aussie_chess.rules.maps import SIGNS, STANDARD_MAP, map_of, signs_of
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.hexes import CELLS
from games.kit.model import Malformed
from games.kit.offers import Gesture
from games.kit.play import play
from games.kit.refusal import IllegalAction, allowed
from games.kit.story.narration import Action, tale_of
from games.kit.testing import wording
from games.kit.testing.random_play import RandomMatch, house_rule_sets
from games.kit.testing.stories import check_story
from tests.games.aussie_chess.positions import (
    GAME,
    actions,
    after,
    any_start,
    played,
    position,
    shorthand,
)


def painted(**signs):
    return map_of(signs_of(STANDARD_MAP) | signs)


def test_only_a_painted_map_is_written_out():
    assert "map" not in position("S1:a1 N1:a5", map=STANDARD_MAP.replace(" ", "\n")).as_json()
    assert position("S1:a1 N1:a5", map=painted(e5="~")).as_json()["map"] == painted(e5="~")


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"map": "....."}, "map"),
        ({"map": f".{STANDARD_MAP}"}, "map"),
        ({"map": painted(e5="?")}, "map"),
        ({"map": painted(e1=".")}, "map"),
        ({"map": painted(e5="B")}, "map"),
        ({"map": painted(i2="-", h1="-", h2="-")}, "map"),
        ({"map": painted(a1="-")}, "pieces.S1.at"),
        ({"map": painted(a1="R", e1=".")}, "pieces.S1.at"),
        ({"map": painted(e5="-"), "trail": ["e5"]}, "trail"),
        ({"map": painted(b1="."), "arranging": [0, 1], "pieces": {}}, "map"),
        ({"arranging": [0, 1]}, "arranging"),
    ],
)
def test_an_impossible_map_is_refused_by_field(fields, field):
    with pytest.raises(Malformed) as error:
        position("S1:a1 N1:a5", **fields)
    assert error.value.field == f"position.{field}"


def test_a_gap_is_rim():
    start = position("S7:e3 N8:e5", map=painted(e6="-"))
    assert "N8:e5!" in shorthand(after(start, "S7-e4 S7xN8"))
    assert not allowed(after, position("S7:e5 N8:a1", map=painted(e6="-")), "S7-e6")
    assert not allowed(after, position("S7:e4 N8:a1", map=painted(e5="~", e6="-")), "S7-e7")


def test_a_den_can_be_leapt_into_and_the_computer_sees_it_coming():
    moat = painted(e8="~", e7="~")
    step = play(GAME, position("S6:e6 N8:a1", map=moat), 0, actions("S6-e9"), SeededDice(0))
    assert "leapt the river into the den" in str(GAME.narrate(step.events[0], wording.NAMES).text)
    assert "leapt in from e6" in str(GAME.highlight(step.position, step.events, wording.NAMES).text)
    view = position("S6:e6 N2:d8 N8:a1", map=moat, turn=1)
    reached = played(view, choose(GAME, view, 1, "strong", SeededDice(0)))
    assert not (GAME.outcome(reached) is None and allowed(after, reached, "S6-e9"))


def test_a_screen_reader_is_told_the_map():
    ground = GAME.scene(position("S1:a1 N1:a5", map=painted(e5="~", e4="-")), 0).ground
    named = {one.where: str(one.name) for one in ground if getattr(one, "name", "")}
    assert (named["e5"], named["e4"]) == ("River", "Off the board")


def test_the_players_can_set_up_on_painted_totems():
    now = position("", map=painted(b1=".", e4="r"), arranging=[0, 1], turn=1)
    for seat in (0, 1):
        card = GAME.plan(GAME.view(now, seat), seat, Gesture(verb="arrange"))
        now = play(GAME, now, seat, card.actions, SeededDice(0)).position
    assert "e4" in {one.at for one in now.pieces.values()} and list(GAME.prompts(now)) == [1]


@pytest.mark.parametrize("number", range(6))
def test_any_map_plays_to_an_end_that_can_be_told(number):
    options = {"rules": house_rule_sets(GAME)[number] | {"quiet_turns": 15}}
    match = RandomMatch(GAME, 2, options, number)
    match.position, steps = any_start(random.Random(number), options), []
    for turn in match:
        wording.check_step(GAME, turn.step, 2)
        wording.check_answers(match, turn)
        GAME.evaluate(turn.before, 0)
        steps.append(Action(len(steps), turn.seat, turn.before, turn.step.position, turn.step.events))
    end = match.position
    check_story(GAME, tale_of(GAME, steps, end, GAME.outcome(end), wording.NAMES[:2], number))


def test_every_sign_can_be_painted_and_the_board_holds_still():
    draft, signs = position("S1:a1 N1:a5"), set()
    for tool in (tool for tool in GAME.editor.tools(draft) if tool.paints):
        changed, _ = GAME.editor.place(draft, tool.id, CELLS["i5"])
        signs.add(signs_of(changed.map)["i5"])
        assert GAME.scene(changed, None)[:2] == GAME.scene(draft, None)[:2]
        GAME.editor.check_ready(changed)
    assert signs == set(SIGNS)


@pytest.mark.parametrize(
    ("tool", "cell", "rule"),
    [
        ("off", "a1", "AC-1"),
        ("den-0", "a1", "AC-6"),
        ("dingo-0", "a5", "AC-6"),
        ("dingo-0", "e1", "AC-6"),
        ("dingo-0", "e9", "AC-19"),
        ("dingo-0", "e5", "AC-1"),
    ],
)
def test_the_editor_refuses_by_rule(tool, cell, rule):
    with pytest.raises(IllegalAction, match=cell) as refusal:
        GAME.editor.place(position("S1:a1 N1:a5", map=painted(e5="-")), tool, CELLS[cell])
    assert refusal.value.rule == rule


def test_each_animal_has_a_name_of_its_own():
    draft, _ = GAME.editor.place(position("S1:a1 N1:a5"), "platypus-0", CELLS["e5"])
    assert len({piece.name for piece in GAME.scene(draft, None).pieces}) == 3
