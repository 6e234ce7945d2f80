"""ST-9 to ST-20, where the cases leave them out."""

import pytest

from tests.games.stampede.farm import END, after, animal, at, do, field, flock, hay, refusal, soldier, step

HERDER = {"a1": soldier(0, 45, 51), "ox1": animal("ox", 45, 45)}
BOLTING_OX = {"ox1": animal("ox", 45, 40, bolts_in=1)}
NORTH, EAST, SOUTH, WEST = 1, 3, 5, 7


def test_an_animal_is_herded_once_a_turn_and_then_cannot_be_driven():
    position = after(field(HERDER | {"a2": soldier(0, 51, 40)}), do("herd", target="ox1", to=[45, 40]))
    assert not position.pieces["a1"].moved
    assert refusal(position, do("herd", "a2", "ox1", to=[45, 35])) == "ST-9"
    assert refusal(position, do("drive", "a2", "ox1", bearing=270)) == "ST-9"
    assert not after(position, END).pieces["ox1"].herded


def test_a_guarded_animal_can_still_be_driven():
    position = after(field(HERDER | {"b1": soldier(1, 52, 45)}), do("drive", target="ox1", bearing=180))
    assert at(position, "ox1") == [45, 29] and position.pieces["ox1"].bolts_in == 2


@pytest.mark.parametrize(("kind", "trot", "run"), [("sheep", 12, 18), ("donkey", 14, 20), ("ox", 10, 16)])
def test_each_animal_has_its_own_trot_and_run(kind, trot, run):
    position = field({"a1": soldier(0, 45, 51), "it": animal(kind, 45, 45)})
    for length, running in ((trot, False), (run, True)):
        assert refusal(position, do("herd", target="it", to=[45 + length, 45], run=running)) is None
        assert refusal(position, do("herd", target="it", to=[45.1 + length, 45], run=running)) == "ST-10"


def test_the_herders_own_line_must_miss_the_haystacks_and_end_with_room():
    east = do("herd", target="ox1", to=[55, 45])
    assert refusal(field(HERDER, haystacks=[hay(50, 55, 3)]), east) == "ST-10"
    assert refusal(field(HERDER | {"a2": soldier(0, 55, 52)}), east) == "FM-3"
    assert refusal(field(HERDER | {"a2": soldier(0, 50, 51)}), east) is None


def test_an_animal_needs_room_even_in_a_pen():
    position = field({"a1": soldier(0, 45, 28), "a2": soldier(0, 45, 12), "ox1": animal("ox", 45, 22)})
    assert refusal(position, do("herd", target="ox1", to=[45, 13])) == "FM-3"


def test_an_enemy_beside_any_sheep_guards_the_flock():
    position = field({"a1": soldier(0, 34, 45), "b1": soldier(1, 56, 45), **flock((40, 45), (50, 45))})
    assert refusal(position, do("herd", target="sheep1", to=[40, 40])) == "ST-9"


def test_a_driver_in_the_way_is_trampled_by_his_own_drive():
    position = after(field(HERDER), do("drive", target="ox1", bearing=0), 5, 4)
    assert (position.pieces["a1"].down, position.pieces["a1"].wounds) == (True, 2)
    assert refusal(position, do("march", to=[50, 51])) == "ST-18"


def test_a_stampede_is_penned_where_it_ends_and_not_where_it_passes():
    through = field({"a1": soldier(0, 52, 20), "ox1": animal("ox", 52, 14)})
    assert at(after(through, do("drive", target="ox1", bearing=90)), "ox1") == [68, 14]
    assert after(field({"ox1": animal("ox", 45, 62, bolts_in=1)}), END, NORTH).scores == (0, 4)


def test_a_sheep_shot_dead_from_afar_still_takes_its_flock_along():
    position = field({"a1": soldier(0, 45, 15), **flock((45, 45), (45, 48))})
    assert after(position, do("fire", target="sheep1"), 20).pieces["sheep2"].bolts_in == 1


def test_a_double_march_frightens_as_if_it_went_straight():
    # The detour passes the haystack on the west, within 10 of the ox. The straight line is 10.75 from it.
    position = field({"a1": soldier(0, 45, 35), "ox1": animal("ox", 31, 45)}, haystacks=[hay(46, 45, 4)])
    assert after(position, do("march", to=[45, 55], double=True)).pieces["ox1"].bolts_in == 0


def test_fright_adds_nothing_to_a_driven_animal():
    position = field({"a1": soldier(0, 45, 35), "ox1": animal("ox", 45, 45, bolts_in=2)})
    position = after(after(position, do("fire", target="ox1"), 100), END)
    assert (at(position, "ox1"), position.pieces["ox1"].bolts_in) == ([45, 45], 1)


def test_a_flock_stops_when_any_sheep_would():
    position = field(flock((45, 45), (55, 45), bolts_in=1), haystacks=[hay(55, 60, 3.75)])
    assert at(after(position, END, NORTH), "sheep1") == [45, 55]


def test_an_animal_against_the_edge_can_run_along_it():
    position = field({"ox1": animal("ox", 88, 45, bolts_in=1)})
    assert [at(after(position, END, way), "ox1") for way in (SOUTH, EAST)] == [[88, 29], [88, 45]]


def test_a_flock_passes_other_figures_but_backs_off_one_that_any_sheep_would_land_on():
    others = {"donkey1": animal("donkey", 45, 52), "ox1": animal("ox", 55, 63)}
    position = after(field(flock((45, 45), (55, 45), bolts_in=1) | others), END, NORTH)
    assert [at(position, one) for one in ("sheep1", "sheep2")] == [[45, 59.75], [55, 59.75]]


def test_a_soldier_already_within_five_is_fought_only_if_the_heading_points_closer():
    position = field(BOLTING_OX | {"b1": soldier(1, 45, 46)})
    assert at(after(position, END, EAST), "ox1") == [61, 40]
    assert at(after(position, END, NORTH, 1, 4, WEST), "ox1") == [29, 40]


def test_a_tie_runs_on_and_each_soldier_is_fought_once_in_the_order_met():
    position = field(BOLTING_OX | {"b1": soldier(1, 50, 58), "b2": soldier(1, 40, 50)})
    played = step(position, END, NORTH, 3, 5, 3, 5)
    assert [event.target for event in played.events if event.kind == "trample"] == ["b2", "b1"]
    assert at(played.position, "ox1") == [45, 56]
    assert not any(figure.moved or figure.down for figure in played.position.pieces.values())


def test_an_animal_that_turns_back_at_the_same_soldier_does_not_fight_him_again():
    position = after(field(BOLTING_OX | {"b1": soldier(1, 50, 50)}), END, NORTH, 1, 4, NORTH)
    assert at(position, "ox1") == [45, 56]


def test_the_nearest_sheep_fights_and_its_flock_turns_even_if_it_dies():
    # Against a flock he adds nothing, so his 3 beats the sheep's 1 and his 4 kills it.
    position = field(flock((45, 40), (45, 43), bolts_in=1) | {"b1": soldier(1, 45, 55.5)})
    assert len(after(position, END, NORTH, 1, 3, EAST).group_of("sheep1")) == 2
    position = after(position, END, NORTH, 1, 4, EAST)
    assert "sheep2" not in position.pieces and position.lamb == (0, 1)
    assert at(position, "sheep1") == [58, 45]


def test_a_lone_sheep_outnumbers_nobody_and_rolls_no_turn_when_it_dies():
    position = after(field(flock((45, 40), bolts_in=1) | {"a1": soldier(0, 45, 50)}), END, NORTH, 1, 2)
    assert position.lamb == (1, 0)


def test_an_animal_that_has_bolted_is_calm_and_outnumbers_nobody():
    # The donkey ends beside the soldier, and then the ox's 1 + 4 only ties with his 3 + 2.
    pieces = {"donkey1": animal("donkey", 20, 52, bolts_in=1), "b1": soldier(1, 45, 52)}
    position = after(field(BOLTING_OX | pieces), END, EAST, 5, 5, NORTH, 1, 3)
    assert at(position, "donkey1") == [40, 52] and not position.pieces["b1"].moved


def test_a_soldier_who_is_down_keeps_his_deed_and_stays_down_through_the_enemys_turn():
    position = field(HERDER | {"a1": soldier(0, 45, 51, down=True)})
    assert refusal(position, do("herd", target="ox1", to=[45, 40], run=True)) == "ST-18"
    position = after(after(position, do("herd", target="ox1", to=[45, 40])), END)
    assert position.pieces["a1"].down
    figure = after(position, END).pieces["a1"]
    assert (figure.down, figure.moved, figure.acted) == (False, True, False)


def test_a_calm_sheep_hides_another_and_animals_give_each_other_no_cover():
    position = field({"a1": soldier(0, 45, 35), **flock((45, 45), (45, 48))})
    assert refusal(position, do("fire", target="sheep2")) == "ST-19"
    assert after(position, do("fire", target="sheep1"), 60).lamb == (1, 0)
