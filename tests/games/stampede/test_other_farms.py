"""The livestock and ground that only scenarios have: ST-21 to ST-23."""

import pytest

from games.kit.book.rulebook import shelf
from games.kit.dice import SeededDice
from games.kit.play import begin
from games.kit.testing.random_play import RandomMatch
from games.kit.testing.wording import NAMES, check_answers, check_step
from tests.games.stampede.farm import GAME, after, animal, at, do, field, hay, refusal, soldier, step

ME = {"a1": soldier(0, 45, 30)}


def test_a_mule_is_frightened_by_a_shot_at_it_or_a_double_march():
    position = field(ME | {"mule1": animal("mule", 52, 30)})
    assert after(position, do("fire", target="mule1"), 100).pieces["mule1"].bolts_in
    assert after(position, do("march", to=[45, 50], double=True)).pieces["mule1"].bolts_in


def test_a_horse_runs_home_from_afar():
    position = field({"a1": soldier(0, 45, 46), "horse1": animal("horse", 45, 41)})
    assert after(position, do("herd", target="horse1", to=[45, 15], run=True)).scores == (5, 0)
    assert str(GAME.scene(position, 0).goal).endswith("A horse scores 5.")


@pytest.mark.parametrize(
    ("ground", "shot", "march"),
    [("haystacks", "ST-4", "FM-3"), ("ponds", None, "FM-3"), ("copses", "ST-23", None)],
)
def test_what_each_kind_of_ground_stops(ground, shot, march):
    position = field(ME | {"b1": soldier(1, 45, 50)}, **{ground: [hay(45, 36, 4)]})
    fire = do("fire", target="b1")
    assert refusal(position, fire) == shot if shot else after(position, fire, 1).pieces["b1"].wounds == 2
    assert refusal(position, do("march", to=[45, 42])) == march
    assert refusal(position, do("march", to=[45, 36])) == "FM-3"


@pytest.mark.parametrize(
    ("ground", "words", "rule"), [("ponds", "pond", "ST-22"), ("copses", "copse", "ST-23")]
)
def test_both_stop_animals(ground, words, rule):
    position = field(ME | {"ox1": animal("ox", 45, 35)}, **{ground: [hay(45, 46, 4)]})
    assert refusal(position, do("herd", target="ox1", to=[45, 44])) == "ST-10"
    driven = step(position, do("drive", target="ox1", bearing=0))
    assert at(driven.position, "ox1") == [45, 40] and rule in driven.events[-1].rules
    assert str(GAME.narrate(driven.events[-1], NAMES).text).endswith(f"ran 5 cm, and stopped at a {words}.")


def test_a_position_without_them_does_not_mention_them():
    assert not {"ponds", "copses", "rules"} & field(ME).as_json().keys()


@pytest.mark.parametrize("scenario", shelf(GAME).values(), ids=shelf(GAME))
def test_each_scenario_is_played_out_and_reads_well(scenario):
    match = RandomMatch(GAME, 2, scenario.options, 0)
    match.position = begin(GAME, 2, scenario.options, scenario.position, SeededDice(0)).position
    for turn in match:
        check_step(GAME, turn.step, 2)
        check_answers(match, turn)
