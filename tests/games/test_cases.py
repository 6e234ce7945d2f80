"""Every game's examples and lessons are scenarios, and must play out as they say."""

import pytest

from games.kit.book.lessons import LEARNER, is_on_course
from games.kit.book.rulebook import examples, lessons, rulebook
from games.kit.book.scenario import referee
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.play import Resign, begin, play, read_actions
from games.registry import GAMES

CASES = [
    one.model_dump(mode="json", exclude_unset=True)
    for game in GAMES.values()
    for one in examples(game) + lessons(game)
]
LESSONS = [
    pytest.param(game, lesson, id=f"{name}: {lesson.title}")
    for name, game in GAMES.items()
    for lesson in lessons(game)
]


@pytest.mark.parametrize("case", CASES, ids=[f"{case['game']}: {case['title']}" for case in CASES])
def test_the_rules_match_the_case(case):
    report = referee(case, GAMES)
    assert report.get("error") is None
    assert report["mismatches"] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_has_four_to_seven_lessons_and_diagrams_for_rules_that_exist(game):
    assert 4 <= len(lessons(game)) <= 7
    drawn = [one.title.split()[0] for one in examples(game) if one.diagram]
    assert len(drawn) >= 4 and all(f"**{rule}**" in rulebook(game) for rule in drawn)


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_each_step_of_a_lesson_is_one_gesture_and_its_goal_is_not_met_by_doing_nothing(game, lesson):
    position = begin(game, lesson.seats, lesson.options, lesson.position, SeededDice(0)).position
    assert lesson.lesson and game.time_allowed(position) is None
    for number, step in enumerate(lesson.script):
        actions = read_actions(game, step.action)
        meant = game.plan(position, LEARNER, game.gesture_for(position, actions)).actions
        assert step.seat == LEARNER and step.goal
        assert is_on_course(game, lesson, number, position, meant)
        assert not is_on_course(game, lesson, number, position, [Resign()])
        position = play(game, position, LEARNER, meant, ScriptedDice(step.dice)).position
