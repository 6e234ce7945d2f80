"""Each house rule changes play, and what the cards say of it."""

import pytest

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.offers import Gesture
from games.kit.plans import Caution, Note
from games.kit.play import begin, odds, read_actions
from games.kit.testing.random_play import RandomMatch, house_rule_sets
from games.kit.testing.wording import NAMES, check_answers, check_step
from games.kit.text import ENGLISH
from tests.games.stampede.farm import BYSTANDERS, GAME, after, animal, do, refusal, said, soldier

ME = {"a1": soldier(0, 45, 30)}
FIRE = do("fire", target="b1")


def under(pieces, **rules):
    return begin(GAME, 2, {"rules": rules}, {"pieces": BYSTANDERS | pieces}, ScriptedDice([])).position


def set_up(**rules):
    return begin(GAME, 2, {"rules": rules}, None, SeededDice(0))


def card(position, action):
    return GAME.plan(position, 0, GAME.gesture_for(position, read_actions(GAME, action)))


def chances(position, action):
    rows = odds(GAME, position, 0, read_actions(GAME, action)).rows
    return {result.id: round(100 * share) for result, share in rows}


def test_the_march_and_so_the_double_march():
    position = under(ME, march=15)
    assert refusal(under(ME), do("march", to=[45, 45])) == "FM-3"
    assert refusal(position, do("march", to=[45, 45])) is None
    assert refusal(position, do("march", to=[45, 60], double=True)) is None
    assert refusal(position, do("march", to=[45, 61], double=True)) == "FM-3"
    note = GAME.plan(position, 0, Gesture(pieces=("a1",))).all(Note)[0].text
    assert str(note) == "He can march 15 cm and do one deed, or double-march 30 cm."
    assert ENGLISH.measuring_in("in")(note) == "He can march 5.9 in and do one deed, or double-march 11.8 in."


@pytest.mark.parametrize(
    ("rules", "apart", "chance"),
    [
        ({}, 20, 40),
        ({"musket_range": 60}, 20, 60),
        ({"musket_range": 60}, 45, 20),
        ({"hit_chance": 80}, 10, 80),
        ({"hit_chance": 80}, 20, 53),
        ({"hit_chance": 80}, 30, 26),
    ],
)
def test_the_range_and_the_chance_to_hit(rules, apart, chance):
    position = under(ME | {"b1": soldier(1, 45, 32.5 + apart)}, **rules)
    assert chances(position, FIRE)["hit"] == chance
    assert [after(position, FIRE, face).pieces["b1"].wounds for face in (chance, chance + 1)] == [2, 3]


def test_a_shot_out_of_range_says_how_far_a_musket_reaches():
    position = under(ME | {"b1": soldier(1, 45, 52.5)}, musket_range=15)
    assert refusal(position, FIRE) == "ST-4"
    assert said(card(position, FIRE), Caution) == "Gosling is 20 cm away, and a musket reaches 15 cm."


def test_a_soldiers_wounds():
    assert {one.wounds for one in set_up(wounds=5).position.pieces.values() if one.seat is not None} == {5}
    assert "b1" not in after(under(ME | {"b1": soldier(1, 45, 40)}, wounds=1), FIRE, 1).pieces
    assert (5, 5) in [piece.pips for piece in GAME.scene(under(ME, wounds=5), 0).pieces]


@pytest.mark.parametrize(
    ("rules", "action", "faces"),
    [({"earshot": 30}, FIRE, [100]), ({"passing": 20}, do("march", to=[45, 10], double=True), [])],
)
def test_how_far_a_noise_frightens(rules, action, faces):
    pieces = ME | {"b1": soldier(1, 45, 40), "ox1": animal("ox", 68.26, 29)}
    if "passing" in rules:
        pieces["ox1"] = animal("ox", 62, 29)
    for position, frightened in ((under(pieces), False), (under(pieces, **rules), True)):
        assert after(position, action, *faces).pieces["ox1"].bolts_in == frightened
        assert ("Frightens Bruno the ox." in said(card(position, action), Caution)) == frightened


def test_how_near_a_stampede_tramples():
    pieces = ME | {"ox1": animal("ox", 45, 36), "b1": soldier(1, 56, 48)}
    drive = do("drive", target="ox1", bearing=0)
    assert not after(under(pieces), drive).pieces["b1"].down
    position = under(pieces, trampling=9)
    assert after(position, drive, 5, 5).pieces["b1"].down
    assert "knocked-down" in chances(position, drive)
    assert "against Gosling's d10" in said(card(position, drive), Note)


@pytest.mark.parametrize("kind", ["ox", "donkey", "sheep"])
def test_what_an_animal_is_worth(kind):
    position = under({"a1": soldier(0, 45, 26), "one": animal(kind, 45, 20)}, **{f"{kind}_worth": 5})
    herd = do("herd", target="one", to=[45, 12])
    assert after(position, herd).scores == (5, 0)
    assert "Into your pen, for 5!" in said(card(position, herd), Note)
    assert "5" in str(GAME.scene(position, 0).goal) and not GAME.scene(under(ME), 0).goal


@pytest.mark.parametrize("size", range(1, 10))
def test_a_flock_of_any_size_is_as_near_to_each_side(size):
    position = set_up(flock=size).position
    flock = position.group_of("sheep1")
    assert len(flock) == size and position.middle(flock) == (4500, 4500)
    assert all(position.crowd(but=[sheep]).has_room(position.base(sheep)) for sheep in flock)


@pytest.mark.parametrize(("points", "ending"), [(0, "starts."), (1, "with 1 point."), (8, "with 8 points.")])
def test_the_head_start(points, ending):
    position, events = set_up(head_start=points)
    assert position.scores[1 - position.first] == points
    assert str(GAME.narrate(events[0], NAMES).text).endswith(ending)


@pytest.mark.parametrize("rules", house_rule_sets(GAME, mixed=1))
def test_a_match_at_the_ends_of_the_bounds_is_played_out_and_reads_well(rules):
    match = RandomMatch(GAME, 2, {"rules": rules, "rounds": 2}, 0)
    for turn in match:
        check_step(GAME, turn.step, 2)
        check_answers(match, turn)
