"""ST-1 to ST-8, where the cases leave them out."""

from itertools import combinations

import pytest

from games.kit.dice import SeededDice
from games.kit.geometry.discs import gap
from games.kit.model import Malformed
from games.kit.play import begin
from tests.games.stampede.farm import END, GAME, after, animal, at, do, field, flock, hay, refusal, soldier

DUEL = {"a1": soldier(0, 45, 45), "b1": soldier(1, 47.5, 45)}


def opening(seed, **options):
    return begin(GAME, 2, options, None, SeededDice(seed)).position


@pytest.mark.parametrize("seed", range(20))
def test_the_farm_is_laid_out_the_same_for_both_sides(seed):
    position = opening(seed)
    written = position.as_json()
    grazing = sorted((one["kind"], *one["at"]) for one in written["pieces"].values() if one["seat"] is None)
    sheep = [("sheep", *spot) for spot in ((43, 43), (43, 47), (45, 45), (47, 43), (47, 47))]
    assert grazing == [("donkey", 10, 45), ("donkey", 80, 45), ("ox", 27, 45), ("ox", 63, 45), *sheep]
    stacks = sorted((one["at"][1], one["at"][0], one["radius"]) for one in written["haystacks"])
    assert all(20 <= y <= 34 and 10 <= x <= 80 and 3 <= radius <= 5 for y, x, radius in stacks[:2])
    assert sorted((90 - y, 90 - x, radius) for y, x, radius in stacks[:2]) == stacks[2:]
    assert all(gap(*pair) >= 800 for pair in combinations(position.obstacles(), 2))
    assert (position.turn, position.scores[position.first], sum(position.scores)) == (position.first, 0, 3)
    for seat, edge in enumerate((0, 90)):
        assert [abs(at(position, one)[1] - edge) <= 10 for one in position.soldiers(seat)] == [True] * 6


def test_in_full_set_up_the_starter_sets_down_first_and_placing_is_no_move():
    position = next(one for seed in range(20) if (one := opening(seed, setup="full")).first == 0)
    assert position.soldiers(1) == []
    assert refusal(position, do("march", to=[70, 10.1])) == "ST-2"
    assert refusal(position, do("march", to=at(position, "a2"))) == "FM-3"
    assert refusal(position, do("reload")) == "ST-2"
    position = after(after(position, do("march", to=[70, 4])), END)
    assert list(GAME.prompts(position)) == [1]
    assert refusal(position, do("march", "b1", to=[70, 79.9])) == "ST-2"
    position = after(position, END)
    assert (position.setting_up, position.round, position.turn) == (False, 1, 0)
    assert at(position, "a1") == [70, 4] and not position.pieces["a1"].moved


def test_a_soldier_has_one_move_and_one_deed_in_either_order():
    position = after(field({"a1": soldier(0, 45, 45, loaded=False)}), do("reload"))
    assert refusal(position, do("fire", target="b6")) == "ST-3"
    assert refusal(position, do("march", to=[45, 50], double=True)) == "ST-3"
    assert refusal(position, do("march", to=[45, 57.1])) == "FM-3"
    position = after(position, do("march", to=[45, 57]))
    assert refusal(position, do("march", to=[45, 58])) == "ST-3"
    assert refusal(position, do("march", "b6", to=[80, 80])) == "ST-2"


@pytest.mark.parametrize(("apart", "chance"), [(10, 60), (10.01, 40), (20, 40), (20.01, 20), (30, 20)])
def test_range_is_measured_between_rims(apart, chance):
    position = field({"a1": soldier(0, 45, 20), "b1": soldier(1, 45, round(22.5 + apart, 2))})
    shot = do("fire", target="b1")
    assert [after(position, shot, roll).pieces["b1"].wounds for roll in (chance, chance + 1)] == [2, 3]


@pytest.mark.parametrize(
    ("pieces", "action"),
    [
        ({"b1": soldier(1, 45, 52.6)}, do("fire", target="b1")),
        ({"b1": soldier(1, 45, 40), "a2": soldier(0, 46, 30)}, do("fire", target="b1")),
        ({"a2": soldier(0, 45, 30)}, do("fire", target="a2")),
        ({"a1": soldier(0, 45, 20, loaded=False), "b1": soldier(1, 45, 30)}, do("fire", target="b1")),
        ({}, do("fire", target="nobody")),
        ({}, do("reload")),
    ],
    ids=["too far", "a friend in the way", "at a friend", "empty", "at nobody", "already loaded"],
)
def test_what_a_musket_cannot_do(pieces, action):
    assert refusal(field({"a1": soldier(0, 45, 20)} | pieces), action) == "ST-4"


@pytest.mark.parametrize(
    ("faces", "wounds"), [((5, 5), (3, 3)), ((6, 5), (3, 2)), ((1, 5), (3, 3)), ((1, 6), (2, 3))]
)
def test_a_fight_wounds_whoever_loses_by_three_and_knocks_nobody_down(faces, wounds):
    position = after(field(DUEL), do("fight", target="b1"), *faces)
    assert (position.pieces["a1"].wounds, position.pieces["b1"].wounds) == wounds
    assert not any(figure.down for figure in position.pieces.values())


def test_only_a_touching_enemy_soldier_can_be_fought():
    position = field(
        DUEL | {"b1": soldier(1, 47.7, 45), "a2": soldier(0, 42.5, 45), "ox1": animal("ox", 45, 48.25)}
    )
    assert [refusal(position, do("fight", target=one)) for one in ("b1", "a2", "ox1")] == ["ST-5"] * 3


def test_an_attacker_who_is_removed_scores_for_his_enemy():
    position = field(DUEL | {"a1": soldier(0, 45, 45, wounds=1)})
    assert after(position, do("fight", target="b1"), 1, 10).scores == (0, 2)


def test_one_sheep_in_a_pen_takes_the_flock_in_for_the_pens_owner():
    position = field({"a1": soldier(0, 45, 58), **flock((45, 62), (45, 65))})
    position = after(position, do("herd", target="sheep1", to=[45, 72]))
    assert position.scores == (0, 2) and position.animals() == ["ox2"]


def test_a_shot_sheep_is_roast_lamb_but_a_shot_donkey_is_nobodys():
    pieces = {"a1": soldier(0, 45, 30), "donkey1": animal("donkey", 55, 30, wounds=1), **flock((45, 40))}
    lamb, donkey = (after(field(pieces), do("fire", target=one), 1) for one in ("sheep1", "donkey1"))
    assert (lamb.lamb, lamb.scores) == ((1, 0), (0, 0))
    assert (donkey.lamb, donkey.scores, "donkey1" in donkey.pieces) == ((0, 0), (0, 0), False)


def test_penning_the_last_animal_ends_the_game_and_equal_scores_draw():
    pieces = {"a1": soldier(0, 45, 28), "b1": soldier(1, 80, 80), "ox1": animal("ox", 45, 22)}
    position = field(pieces, {}, scores=[0, 3], lamb=[0, 1], round=4)
    position = after(position, do("herd", target="ox1", to=[45, 15]), 3)
    assert (GAME.outcome(position).winners, position.scores) == ((0, 1), (4, 4))
    assert (position.round, position.turn, position.lamb) == (4, 0, (0, 1))
    assert refusal(position, END) == "ST-8"


def test_when_both_sides_are_trampled_away_nobody_pens_what_remains():
    pieces = {"a1": soldier(0, 41, 52, wounds=1), "b1": soldier(1, 49, 56, wounds=1)}
    position = after(field(pieces | {"ox1": animal("ox", 45, 40, bolts_in=1)}, {}), END, 1, 9, 1, 9, 1)
    assert GAME.outcome(position).scores == (2, 2) and at(position, "ox1") == [45, 56]


def test_calling_time_lets_the_second_player_finish_the_round():
    position = after(GAME.call_time(field({}, round=4, first=1, turn=1)), END)
    assert GAME.outcome(position) is None
    assert GAME.outcome(after(position, END)).winners == (0, 1)


@pytest.mark.parametrize(
    ("pieces", "rest", "named"),
    [
        ({"a1": animal("soldier", 45, 45)}, {}, "pieces.a1.seat"),
        ({"a1": soldier(2, 45, 45)}, {}, "pieces.a1.seat"),
        ({"a1": soldier(0, 45, 45, bolts_in=1)}, {}, "pieces.a1.bolts_in"),
        ({"a1": soldier(0, 45, 45, wounds=0)}, {}, "pieces.a1.wounds"),
        ({"a1": soldier(0, 89.5, 45)}, {}, "pieces.a1.at"),
        ({"a1": soldier(0, 45, 45)}, {"haystacks": [hay(45, 48, 3)]}, "pieces.a1.at"),
        ({"ox1": animal("ox", 45, 45, seat=0)}, {}, "pieces.ox1.seat"),
        ({"ox1": animal("ox", 45, 45, down=True)}, {}, "pieces.ox1.down"),
        (flock((45, 45), wounds=2), {}, "pieces.sheep1.wounds"),
        (flock((45, 45)) | {"sheep2": animal("sheep", 50, 45, bolts_in=1)}, {}, "pieces.sheep2.bolts_in"),
        ({}, {"round": 11}, "round"),
        ({}, {"setting_up": True}, "setting_up"),
        ({}, {"provosts": [[3], []]}, "provosts"),
    ],
)
def test_an_impossible_position_names_its_field(pieces, rest, named):
    with pytest.raises(Malformed) as error:
        field(pieces, **rest)
    assert error.value.field == f"position.{named}"
